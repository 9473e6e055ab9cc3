#include "game/shelf.h"

#include "base/file.h"
#include "natives/script/storage.h"

#include <ctype.h>
#include <stdio.h>
#include <sys/stat.h>

bool shelf_check_folder(const char *folder, Error *error) {
    if (!folder) return true;
    char *nearest = text_from_span(span_of(folder));
    while (!path_exists(nearest) && strcmp(nearest, ".") != 0) {
        char *above = path_folder(nearest);
        free(nearest);
        nearest = above;
    }
    bool ok =
        path_is_folder(nearest) ||
        (strcmp(nearest, folder) == 0
             ? error_set(error, ERROR_INPUT, "%s: a profile must be a folder", folder)
             : error_set(error, ERROR_INPUT, "%s: a profile must be a folder, and %s is a file", folder, nearest));
    free(nearest);
    return ok;
}

char *shelf_path(const Shelf *shelf, ShelfKey key) {
    char escaped[MAX_STORED_NAME + 1];
    size_t size = 0;
    for (const char *c = key.name; *c && size + (storage_is_plain(*c) ? 1 : 3) < sizeof escaped; c++)
        size += (size_t)snprintf(escaped + size, sizeof escaped - size, storage_is_plain(*c) ? "%c" : "%%%02X",
                                 (uint8_t)*c);
    return text_format("%s%s%s/%.*s%s", text_or_empty(shelf->folder), shelf->folder ? "/" : "", key.section, (int)size,
                       escaped, key.ending);
}

static char *unescape(Span escaped) {
    char *name = text_from_span(escaped), *end = name;
    for (const char *c = name; *c; c++) {
        bool is_escape = c[0] == '%' && isxdigit((uint8_t)c[1]) && isxdigit((uint8_t)c[2]);
        *end++ = is_escape ? (char)strtol((char[]){c[1], c[2], 0}, NULL, 16) : *c;
        if (is_escape) c += 2;
    }
    *end = 0;
    return name;
}

static KeptFile *find_in_memory(const Shelf *shelf, const char *path) {
    array_each (file, &shelf->memory)
        if (strcmp(file->path, path) == 0) return file;
    return NULL;
}

bool shelf_has(const Shelf *shelf, ShelfKey key) {
    char *path = shelf_path(shelf, key);
    bool has = shelf->folder ? path_exists(path) : find_in_memory(shelf, path) != NULL;
    free(path);
    return has;
}

static bool is_scripted(ShelfKey key) {
    return strcmp(key.section, SHELF_SCRIPT_SAVES) == 0 || strcmp(key.section, SHELF_CACHES) == 0 ||
           strcmp(key.section, SHELF_MAP_DATA) == 0;
}

// A script chooses these names, and must not reach through one to a file elsewhere, a pipe or a device.
static bool stays_inside(const Shelf *shelf, ShelfKey key, const char *path, Error *error) {
    struct stat status;
    return !shelf->folder || !is_scripted(key) || lstat(path, &status) != 0 || S_ISREG(status.st_mode) ||
           error_set(error, ERROR_INPUT, "%s: a map may use only plain files, and no links", path);
}

typedef struct Holdings {
    int64_t files, bytes;
} Holdings;

static void add_file(Holdings *holdings, int64_t size) {
    *holdings = (Holdings){holdings->files + 1, holdings->bytes + size};
}

static Holdings holdings_beside(const Shelf *shelf, ShelfKey key, const char *path) {
    char *folder = shelf_path(shelf, (ShelfKey){key.section, "", ""});
    NameList names = shelf->folder ? folder_list(folder) : (NameList){0};
    Holdings holdings = {0};
    array_each (name, &names) {
        char *other = text_format("%s%s", folder, *name);
        struct stat status;
        if (strcmp(other, path) != 0 && lstat(other, &status) == 0) add_file(&holdings, status.st_size);
        free(other);
    }
    array_each (file, &shelf->memory)
        if (strncmp(file->path, folder, strlen(folder)) == 0 && strcmp(file->path, path) != 0)
            add_file(&holdings, file->contents.count);
    names_free(&names);
    free(folder);
    return holdings;
}

static bool has_room(const Shelf *shelf, ShelfKey key, const char *path, size_t size, Error *error) {
    if (!is_scripted(key)) return true;
    Holdings holdings = holdings_beside(shelf, key, path);
    add_file(&holdings, (int64_t)size);
    return (holdings.files <= MAX_SCRIPTED_FILES && holdings.bytes <= MAX_SCRIPTED_BYTES) ||
           error_set(error, ERROR_INPUT, "%s: not written, since maps may keep %d files there, of %d MiB in all", path,
                     MAX_SCRIPTED_FILES, MAX_SCRIPTED_BYTES >> 20);
}

bool shelf_read(const Shelf *shelf, ShelfKey key, Bytes *contents, Error *error) {
    char *path = shelf_path(shelf, key);
    const KeptFile *file = find_in_memory(shelf, path);
    contents->count = 0;
    if (file) bytes_append(contents, file->contents.items, (size_t)file->contents.count);
    bool ok = shelf->folder ? stays_inside(shelf, key, path, error) && file_read(path, INT32_MAX, contents, error)
                            : file || error_set(error, ERROR_INPUT, "%s: not kept, since there was no --profile", path);
    free(path);
    return ok;
}

bool shelf_write(Shelf *shelf, ShelfKey key, Span contents, Error *error) {
    char *path = shelf_path(shelf, key);
    bool ok = stays_inside(shelf, key, path, error) && has_room(shelf, key, path, contents.size, error);
    if (ok && !shelf->folder) {
        shelf_remove(shelf, key);
        array_push(&shelf->memory, (KeptFile){.path = shelf_path(shelf, key)});
        bytes_append(&array_last(&shelf->memory)->contents, contents.data, contents.size);
    }
    if (ok && shelf->folder) ok = path_make_parents(path, error) && file_write(path, contents, error);
    free(path);
    return ok;
}

void shelf_remove(Shelf *shelf, ShelfKey key) {
    char *path = shelf_path(shelf, key);
    KeptFile *file = find_in_memory(shelf, path);
    if (shelf->folder) remove(path);
    free(path);
    if (!file) return;
    free(file->path);
    array_free(&file->contents);
    array_remove(&shelf->memory, (int32_t)(file - shelf->memory.items));
}

NameList shelf_list(const Shelf *shelf, const char *section, const char *ending) {
    char *folder = shelf_path(shelf, (ShelfKey){section, "", ""});
    NameList files = shelf->folder ? folder_list(folder) : (NameList){0}, names = {0};
    array_each (file, &shelf->memory) {
        if ((size_t)(path_name(file->path) - file->path) == strlen(folder) &&
            strncmp(file->path, folder, strlen(folder)) == 0)
            array_push(&files, text_from_span(span_of(path_name(file->path))));
    }
    array_each (file, &files) {
        size_t size = strlen(*file), ending_size = strlen(ending);
        if (size <= ending_size || strcmp(*file + size - ending_size, ending) != 0) continue;
        // A file that was put there under a name that no key gives is not the shelf's.
        char *name = unescape((Span){*file, size - ending_size});
        if (shelf_has(shelf, (ShelfKey){section, name, ending}))
            array_push(&names, name);
        else
            free(name);
    }
    names_free(&files);
    free(folder);
    names_sort(&names);
    return names;
}

void shelf_free(Shelf *shelf) {
    array_each (file, &shelf->memory) {
        free(file->path);
        array_free(&file->contents);
    }
    array_free(&shelf->memory);
}
