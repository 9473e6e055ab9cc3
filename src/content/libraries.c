#include "content/loader.h"
#include "formats/profile.h"

const Libraries *content_libraries(const Content *content) { return &content->store->libraries; }

static bool load_library(Loader *loader, const char *name, Error *error) {
    Libraries *libraries = &loader->store->libraries;
    if (libraries->count == MAX_LIBRARIES)
        return error_set(error, ERROR_INPUT, "a map may use up to %d libraries", MAX_LIBRARIES);
    char *path = text_format("Scripts\\%s", name);
    FilePlace location = layers_find(&loader->store->layers, path);
    free(path);
    if (!location.layer)
        return error_set(error, ERROR_INPUT, "no Scripts folder, of the map or the game data, has '%s'", name);
    File file;
    if (!loader_read_at(loader, location, MAX_SCRIPT_SIZE, &file))
        return error_set(error, ERROR_INPUT, "%s", loader->error->message);
    libraries->files[libraries->count++] =
        (ScriptFile){.name = name, .text = {arena_text(loader->arena, file.text), file.text.size}};
    return true;
}

bool libraries_load(Loader *loader, Span names, Error *error) {
    for (Span name; profile_next_item(&names, &name);)
        if (!load_library(loader, arena_text(loader->arena, span_trim(name)), error)) return false;
    return true;
}
