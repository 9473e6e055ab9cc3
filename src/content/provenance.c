#include "base/file.h"
#include "content/loader.h"

#include <xxhash.h>

const Provenance *content_provenance(const Content *content) { return &content->store->provenance; }
uint64_t fingerprint_of(Span bytes) { return XXH3_64bits(bytes.data, bytes.size); }

const Fingerprint *fingerprints_find(const Fingerprints *files, FileSource source, const char *path) {
    array_each (file, files)
        if (file->source == source && text_equals_any_case(file->path, path)) return file;
    return NULL;
}

void provenance_note(Loader *loader, const FilePlace *location, Span bytes) {
    const Layers *layers = &loader->store->layers;
    Fingerprints *files = &loader->store->provenance.files;
    FileSource source = location->layer == &layers->map        ? FROM_MAP
                        : location->layer == &layers->campaign ? FROM_CAMPAIGN
                                                               : FROM_DATA;
    Fingerprint *known = (Fingerprint *)fingerprints_find(files, source, location->path);
    uint64_t hash = fingerprint_of(bytes);
    if (!known)
        array_push(files, (Fingerprint){text_from_span(span_of(location->path)), source, hash});
    else if (known->hash != hash)
        known->hash += hash;
}

void provenance_free(Provenance *provenance) {
    array_each (file, &provenance->files) free(file->path);
    array_free(&provenance->files);
    free(provenance->file);
    free(provenance->member);
}

bool content_read_from(const Content *content, FileSource source, const char *path, Bytes *contents, Error *error) {
    const Layers *layers = &content->store->layers;
    FilePlace location = source == FROM_DATA ? layers_find_in_data(layers, path)
                                             : layer_find(source == FROM_MAP ? &layers->map : &layers->campaign, path);
    if (!location.layer) return error_set(error, ERROR_INPUT, "%s: no such file", path);
    return location_read(&location, MAX_MEMBER_SIZE, contents, error);
}

NameList content_list(const Content *content, FileSource source, const char *folder) {
    const Layers *layers = &content->store->layers;
    NameList names = {0};
    if (source == FROM_DATA)
        array_each (layer, &layers->data) layer_list(layer, folder, &names);
    else
        layer_list(source == FROM_MAP ? &layers->map : &layers->campaign, folder, &names);
    return names;
}

char *content_next_map(const Content *content, const char *name) {
    const Provenance *provenance = content_provenance(content);
    const Layer *campaign = &content->store->layers.campaign;
    const char *file = path_name(name);
    if (!*file || name[0] == '/' || !layers_accept_path(name)) return NULL;
    const char *member = layer_has(campaign, name) ? name : layer_has(campaign, file) ? file : NULL;
    if (member) return text_format("%s/%s", provenance->file, member);

    char *folder = provenance->home == HOME_ON_DISK ? path_folder(provenance->file) : NULL;
    char *beside = layer_find_on_disk(&(Layer){.folder = folder}, file);
    free(folder);
    if (beside) return beside;
    // With backslashes it cannot be taken for a path from the current folder.
    char *inside = text_from_span(span_of(name));
    for (char *slash = inside; (slash = strchr(slash, '/'));) *slash = '\\';
    return inside;
}
