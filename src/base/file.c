#include "base/file.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

bool file_read(const char *path, size_t max_size, Bytes *contents, Error *error) {
    struct stat status;
    if (stat(path, &status) != 0) return error_set(error, ERROR_INPUT, "%s: %s", path, strerror(errno));
    if (!S_ISREG(status.st_mode)) return error_set(error, ERROR_INPUT, "%s: not a regular file", path);
    size_t size = (size_t)status.st_size;
    if (size > max_size || size > INT32_MAX)
        return error_set(error, ERROR_INPUT, "%s: larger than the limit of %zu MiB", path, max_size >> 20);

    FILE *file = fopen(path, "rb");
    if (!file) return error_set(error, ERROR_INPUT, "%s: %s", path, strerror(errno));
    array_reserve(contents, (int32_t)size);
    contents->count = size ? (int32_t)fread(contents->items, 1, size, file) : 0;
    fclose(file);
    if ((size_t)contents->count == size) return true;
    array_free(contents);
    return error_set(error, ERROR_INPUT, "%s: could not be read to its end", path);
}

bool path_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool path_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0;
}

const char *path_name(const char *path) {
    const char *name = path;
    for (const char *c = path; *c; c++)
        if (*c == '/' || *c == '\\') name = c + 1;
    return name;
}
