#include "base/disk.h"

#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool cannot_write(const char *path, Error *error) {
    return error_set(error, ERROR_INPUT, "%s: cannot be written: %s", path, strerror(errno));
}

bool descriptor_write(int descriptor, Span bytes) {
    while (bytes.size) {
        ssize_t written = write(descriptor, bytes.data, bytes.size);
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes = (Span){bytes.data + written, bytes.size - (size_t)written};
    }
    return true;
}

// The lock keeps two writers apart, and the one name means that what a killed writer left is used up by the next.
static int open_locked(const char *path) {
    for (;;) {
        int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
        struct stat opened, named;
        if (file < 0 || flock(file, LOCK_EX) != 0 || fstat(file, &opened) != 0) return file;
        if (stat(path, &named) == 0 && named.st_ino == opened.st_ino) return file;
        close(file);
    }
}

// Makes a rename last. Some file systems cannot, and the file is whole either way.
static void sync_folder_of(const char *path) {
    char *name = path_folder(path);
    int folder = open(name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    free(name);
    if (folder < 0) return;
    fsync(folder);
    close(folder);
}

static bool write_in_place(const char *path, Span contents, Error *error) {
    int file = open(path, O_WRONLY | O_CLOEXEC);
    bool ok = (file >= 0 && descriptor_write(file, contents)) || cannot_write(path, error);
    if (file >= 0) close(file);
    return ok;
}

bool file_write(const char *path, Span contents, Error *error) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) return write_in_place(path, contents, error);
    char *target = path_absolute(path), *part = text_format("%s.part", target);
    int file = open_locked(part);
    bool ok = (file >= 0 && ftruncate(file, 0) == 0 && descriptor_write(file, contents) && fsync(file) == 0 &&
               rename(part, target) == 0) ||
              cannot_write(path, error);
    if (ok) sync_folder_of(target);
    if (!ok && file >= 0) unlink(part);
    if (file >= 0) close(file);
    free(part);
    free(target);
    return ok;
}

bool file_check_writable(const char *path, Error *error) {
    if (path_is_folder(path)) {
        errno = EISDIR;
        return cannot_write(path, error);
    }
    char *folder = path_folder(path);
    bool ok = access(path_exists(path) ? path : folder, W_OK) == 0 || cannot_write(path, error);
    free(folder);
    return ok;
}

bool file_read_part(const char *path, int64_t offset, int32_t size, Bytes *contents, Error *error) {
    struct stat status;
    contents->count = 0;
    if (stat(path, &status) != 0) return error_set(error, ERROR_INPUT, "%s: %s", path, strerror(errno));
    if (!S_ISREG(status.st_mode)) return error_set(error, ERROR_INPUT, "%s: not a regular file", path);
    if (offset < 0) offset = status.st_size + offset < 0 ? 0 : status.st_size + offset;
    array_reserve(contents, size);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t got = file < 0 ? -1 : pread(file, contents->items, (size_t)size, offset);
    bool ok = got >= 0 || error_set(error, ERROR_INPUT, "%s: %s", path, strerror(errno));
    if (ok) contents->count = (int32_t)got;
    if (file >= 0) close(file);
    return ok;
}

bool path_make_parents(const char *path, Error *error) {
    char *folder = text_from_span(span_of(path));
    bool ok = true;
    for (char *slash = *folder ? strchr(folder + 1, '/') : NULL; ok && slash; slash = strchr(slash + 1, '/')) {
        *slash = 0;
        ok = mkdir(folder, 0777) == 0 || path_is_folder(folder) ||
             error_set(error, ERROR_INPUT, "%s: cannot be made a folder: %s", folder, strerror(errno));
        *slash = '/';
    }
    free(folder);
    return ok;
}

static int by_bytes(const void *a, const void *b) { return strcmp(*(char *const *)a, *(char *const *)b); }

void names_sort(NameList *names) {
    if (names->count) qsort((void *)names->items, (size_t)names->count, sizeof(char *), by_bytes);
}

void names_free(NameList *names) {
    array_each (name, names) free(*name);
    array_free(names);
}

NameList folder_list(const char *folder) {
    NameList names = {0};
    DIR *listing = opendir(folder);
    if (!listing) return names;
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            array_push(&names, text_from_span(span_of(entry->d_name)));
    closedir(listing);
    names_sort(&names);
    return names;
}

char *path_absolute(const char *path) {
    char *absolute = realpath(path, NULL);
    return absolute ? absolute : text_from_span(span_of(path));
}

char *path_folder(const char *path) {
    const char *slash = strrchr(path, '/');
    return text_from_span(slash ? (Span){path, slash == path ? 1 : (size_t)(slash - path)} : span_of("."));
}

char *path_between(const char *folder, const char *path) {
    char *from = text_format("%s/", strcmp(folder, "/") == 0 ? "" : folder);
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == path[i]; i++)
        if (from[i] == '/') shared = i + 1;
    Bytes way = {0};
    for (const char *c = from + shared; *c; c++)
        if (*c == '/') bytes_append(&way, "../", strlen("../"));
    bytes_append(&way, path + shared, strlen(path + shared) + 1);
    free(from);
    return (char *)way.items;
}

bool paths_are_one_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}
