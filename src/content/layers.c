#include "content/layers.h"

#include "base/file.h"
#include "formats/scan.h"

#include <dirent.h>
#include <stdio.h>
#include <sys/stat.h>

// Lowest priority first.
static const char *const install_archives[] = {"Deprecated.mpq", "War3.mpq",      "War3Local.mpq", "War3x.mpq",
                                               "War3xLocal.mpq", "War3Patch.mpq", "War3Mod.mpq"};
// A folder with none of these and no archive is not game data.
static const char *const data_folders[] = {"Units",     "Scripts",  "UI",        "Maps",      "PathTextures",
                                           "Custom_V0", "Melee_V0", "Custom_V1", "Doodads",   "TerrainArt",
                                           "Textures",  "Sound",    "Buildings", "Abilities", "ReplaceableTextures"};

// Spells the path with single backslashes. False when it is empty, too long, or climbs.
static bool normalize(const char *path, char normal[MAX_PATH_SIZE]) {
    size_t size = 0;
    while (*path) {
        Span part = {path, strcspn(path, "/\\")};
        path += part.size + (path[part.size] != 0);
        if (part.size == 0 || span_equals(part, span_of("."))) continue;
        if (span_equals(part, span_of("..")) || size + part.size + 2 > MAX_PATH_SIZE) return false;
        if (size) normal[size++] = '\\';
        memcpy(normal + size, part.data, part.size);
        size += part.size;
    }
    normal[size] = 0;
    return size > 0;
}

bool layers_accept_path(const char *path) {
    char normal[MAX_PATH_SIZE];
    return normalize(path, normal);
}

// Of names that differ only in case, the first in byte order is taken, so that the file system has no say.
static char *find_entry(const char *folder, Span name) {
    DIR *listing = opendir(folder);
    if (!listing) return NULL;
    char *best = NULL;
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (span_equals_any_case(span_of(entry->d_name), name) && (!best || strcmp(entry->d_name, best) < 0))
            text_set(&best, entry->d_name);
    closedir(listing);
    char *path = best ? text_format("%s/%s", folder, best) : NULL;
    free(best);
    return path;
}

char *layers_find_on_disk(const char *folder, const char *path) {
    char normal[MAX_PATH_SIZE];
    if (!normalize(path, normal)) return NULL;
    char *found = text_from_span(span_of(folder));
    for (Span rest = span_of(normal), part; found && span_split(&rest, '\\', &part);) {
        char *inner = find_entry(found, part);
        free(found);
        found = inner;
    }
    return found;
}

static bool folder_has(const char *folder, const char *path, bool as_folder) {
    char *found = layers_find_on_disk(folder, path);
    bool has = found && path_is_folder(found) == as_folder;
    free(found);
    return has;
}

static const KeptFile *find_kept(const Layer *layer, const char *path) {
    for (int32_t i = 0; layer->kept && i < layer->kept->count; i++)
        if (text_equals_any_case(layer->kept->items[i].path, path)) return &layer->kept->items[i];
    return NULL;
}

bool layer_has(const Layer *layer, const char *path) {
    return layer_find(layer, path).layer || (layer->folder && folder_has(layer->folder, path, true));
}

FilePlace layer_find(const Layer *layer, const char *path) {
    FilePlace location = {0};
    if (!normalize(path, location.path)) return location;
    if (layer->archive ? mpq_has(layer->archive, location.path)
                       : layer->folder && folder_has(layer->folder, location.path, false))
        location.layer = layer;
    if (find_kept(layer, location.path)) location.layer = layer;
    return location;
}

FilePlace layers_find_in_data(const Layers *layers, const char *path) {
    FilePlace location = {0};
    for (int32_t i = layers->data.count - 1; i >= 0 && !location.layer; i--)
        location = layer_find(&layers->data.items[i], path);
    return location;
}

FilePlace layers_find(const Layers *layers, const char *path) {
    FilePlace location = layer_find(&layers->map, path);
    if (!location.layer) location = layer_find(&layers->campaign, path);
    if (!location.layer && layers->variant) {
        char *variant_path = text_format("%s\\%s", layers->variant, path);
        location = layers_find_in_data(layers, variant_path);
        free(variant_path);
    }
    return location.layer ? location : layers_find_in_data(layers, path);
}

bool location_blame(const FilePlace *location, Error *error) {
    error_prefix(error, location->path);
    return error_prefix(error, location->layer->name);
}

bool location_read(const FilePlace *location, size_t max_size, Bytes *contents, Error *error) {
    const Layer *layer = location->layer;
    const KeptFile *kept = find_kept(layer, location->path);
    if (kept) {
        contents->count = 0;
        bytes_append(contents, kept->contents.items, (size_t)kept->contents.count);
        return true;
    }
    if (layer->archive)
        return mpq_read(layer->archive, location->path, max_size, contents, error) || location_blame(location, error);
    char *path = layers_find_on_disk(layer->folder, location->path);
    if (!path) return error_set(error, ERROR_INPUT, "%s: %s: no such file", layer->name, location->path);
    bool ok = file_read(path, max_size, contents, error);
    free(path);
    return ok;
}

bool layer_open(Layer *layer, const char *path, const char *name, Error *error) {
    struct stat status;
    text_set(&layer->name, name);
    if (path_is_folder(path)) {
        text_set(&layer->folder, path);
        return true;
    }
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return error_set(error, ERROR_INPUT, "%s: not a regular file", name);
    layer->archive = mpq_open(path, error);
    return layer->archive || error_prefix(error, name);
}

static bool push_layer(Layers *layers, const char *path, Error *error) {
    array_push(&layers->data, (Layer){0});
    return layer_open(array_last(&layers->data), path, path, error);
}

bool layers_add_data(Layers *layers, const char *path, Error *error) {
    if (!path_exists(path)) return error_set(error, ERROR_INPUT, "%s: no such folder of game data", path);
    if (!push_layer(layers, path, error)) return false;
    if (!path_is_folder(path)) return true;

    bool is_data = false;
    for (int32_t i = 0; i < COUNT_OF(install_archives); i++) {
        char *archive = layers_find_on_disk(path, install_archives[i]);
        bool ok = !archive || push_layer(layers, archive, error);
        is_data |= archive != NULL;
        free(archive);
        if (!ok) return false;
    }
    if (!is_data && folder_has(path, ".build.info", false))
        return error_set(error, ERROR_INPUT, "%s: a CASC install, which is not supported; extract it to a folder",
                         path);
    for (int32_t i = 0; i < COUNT_OF(data_folders) && !is_data; i++) is_data = folder_has(path, data_folders[i], true);
    return is_data || error_set(error, ERROR_INPUT, "%s: not game data: it has no War3.mpq and no Units folder", path);
}

static void list_if_inside(const Layer *layer, const char *folder, Span entry, NameList *names) {
    char *path = text_from_span(entry);
    size_t start = strlen(folder) + (*folder != 0);
    if ((size_t)(path_name(path) - path) == start && strncasecmp(path, folder, strlen(folder)) == 0 &&
        layer_find(layer, path).layer)
        array_push(names, text_from_span(span_of(path + start)));
    free(path);
}

void layer_list(const Layer *layer, const char *folder, NameList *names) {
    Bytes list = {0};
    Error absent;
    if (layer->archive) mpq_read(layer->archive, "(listfile)", MAX_MEMBER_SIZE, &list, &absent);
    for (Span rest = span_of_bytes(&list), line; scan_line(&rest, &line);) list_if_inside(layer, folder, line, names);
    array_free(&list);
    for (int32_t i = 0; layer->kept && i < layer->kept->count; i++)
        list_if_inside(layer, folder, span_of(layer->kept->items[i].path), names);
    if (!layer->folder) return;
    char *path = *folder ? layers_find_on_disk(layer->folder, folder) : text_from_span(span_of(layer->folder));
    NameList found = path ? folder_list(path) : (NameList){0};
    array_each (name, &found) array_push(names, *name);
    array_free(&found);
    free(path);
}

void layer_close(Layer *layer) {
    mpq_close(layer->archive);
    free(layer->folder);
    free(layer->name);
}

void layers_free(Layers *layers) {
    array_each (layer, &layers->data) layer_close(layer);
    array_free(&layers->data);
    layer_close(&layers->campaign);
    layer_close(&layers->map);
}
