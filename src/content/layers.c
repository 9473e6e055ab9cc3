#include "content/layers.h"

#include "base/file.h"
#include "base/text_file.h"
#include "content/folder_search.h"
#include "formats/scan.h"

#include <sys/stat.h>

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

// Where a path would be in the layer's folder, for the caller to free. NULL when the layer cannot have it.
static char *path_in_folder(const Layer *layer, const char *path) {
    char normal[MAX_PATH_SIZE] = "";
    if (!layer->folder || (*path && !normalize(path, normal))) return NULL;
    const char *rest = normal, *inside = text_or_empty(layer->inside);
    if (layer->seen_as) {
        size_t size = strlen(layer->seen_as);
        if (strncasecmp(normal, layer->seen_as, size) != 0 || (normal[size] && normal[size] != '\\')) return NULL;
        rest += size + (normal[size] != 0);
    }
    return text_format("%s%s%s", inside, *inside && *rest ? "\\" : "", rest);
}

static char *find_on_disk(const Layer *layer, const char *path, char *find(const char *folder, const char *path)) {
    char *inside = *path ? path_in_folder(layer, path) : NULL;
    char *found = inside ? find(layer->folder, inside) : NULL;
    free(inside);
    return found;
}

char *layer_find_on_disk(const Layer *layer, const char *path) {
    return find_on_disk(layer, path, folder_find_file_or_folder);
}

static const KeptFile *find_kept(const Layer *layer, const char *path) {
    for (int32_t i = 0; layer->kept && i < layer->kept->count; i++)
        if (text_equals_any_case(layer->kept->items[i].path, path)) return &layer->kept->items[i];
    return NULL;
}

bool layer_has(const Layer *layer, const char *path) {
    char *inside = *path ? path_in_folder(layer, path) : NULL;
    bool has = (inside && folder_has_folder(layer->folder, inside)) || layer_find(layer, path).layer;
    free(inside);
    return has;
}

FilePlace layer_find(const Layer *layer, const char *path) {
    FilePlace location = {0};
    if (!normalize(path, location.path)) return location;
    char *on_disk = find_on_disk(layer, location.path, folder_find_file);
    if (on_disk || find_kept(layer, location.path) || (layer->archive && mpq_has(layer->archive, location.path)))
        location.layer = layer;
    free(on_disk);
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

static bool read_bytes(const FilePlace *location, size_t max_size, Bytes *contents, Error *error) {
    const Layer *layer = location->layer;
    const KeptFile *kept = find_kept(layer, location->path);
    if (kept) {
        contents->count = 0;
        bytes_append(contents, kept->contents.items, (size_t)kept->contents.count);
        return true;
    }
    if (layer->archive)
        return mpq_read(layer->archive, location->path, max_size, contents, error) || location_blame(location, error);
    char *path = find_on_disk(layer, location->path, folder_find_file);
    if (!path) return error_set(error, ERROR_INPUT, "%s: %s: no such file", layer->name, location->path);
    bool ok = file_read(path, max_size, contents, error);
    free(path);
    return ok;
}

bool location_read(const FilePlace *location, size_t max_size, Bytes *contents, Error *error) {
    return read_bytes(location, max_size, contents, error) &&
           (!path_is_text(location->path) || text_file_clean(contents, max_size, error) ||
            location_blame(location, error));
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

bool layer_open_within(Layer *layer, const char *path, const char *name, size_t max_size, Error *error) {
    struct stat status;
    if (stat(path, &status) == 0 && S_ISREG(status.st_mode) && (size_t)status.st_size > max_size)
        return error_set(error, ERROR_INPUT, "%s: larger than the limit of %zu MiB", name, max_size >> 20);
    return layer_open(layer, path, name, error);
}

bool layer_open_inside(Layer *layer, const Layer *outer, const char *path, const char *name, Error *error) {
    if (outer->folder) {
        char *found = layer_find_on_disk(outer, path);
        bool ok = !found || layer_open_within(layer, found, name, MAX_MAP_SIZE, error);
        free(found);
        return ok;
    }
    FilePlace location = layer_find(outer, path);
    if (!location.layer) return true;
    Bytes bytes = {0};
    if (!read_bytes(&location, MAX_MAP_SIZE, &bytes, error)) return false;
    text_set(&layer->name, name);
    layer->archive = mpq_open_bytes(span_of_bytes(&bytes), error);
    array_free(&bytes);
    return layer->archive || location_blame(&location, error);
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
    char *inside = path_in_folder(layer, folder);
    if (inside) folder_list_inside(layer->folder, inside, names);
    free(inside);
}

void layer_close(Layer *layer) {
    mpq_close(layer->archive);
    free(layer->folder);
    free(layer->inside);
    free(layer->name);
}

void layers_free(Layers *layers) {
    array_each (layer, &layers->data) layer_close(layer);
    array_free(&layers->data);
    layer_close(&layers->campaign);
    layer_close(&layers->map);
}
