#include "formats/mpq.h"

#include "formats/storm.h"

#include <errno.h>
#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

struct Mpq {
    HANDLE handle;
    pthread_mutex_t lock; // StormLib keeps one file position for the whole archive
};

Mpq *mpq_open(const char *path, Error *error) {
    if (access(path, R_OK) != 0) {
        error_set(error, ERROR_INPUT, "%s", strerror(errno));
        return NULL;
    }
    // The game reads every archive as version 1 and by name alone, so protected maps fill the rest with junk.
    const DWORD flags = MPQ_OPEN_READ_ONLY | MPQ_OPEN_FORCE_MPQ_V1 | MPQ_OPEN_NO_LISTFILE | MPQ_OPEN_NO_ATTRIBUTES;
    // StormLib would take a name that starts with "http:" or "map:" for a kind of stream.
    char *plain_path = text_format("%s%s", path[0] == '/' ? "" : "./", path);
    HANDLE handle = NULL;
    bool opened = SFileOpenArchive(plain_path, 0, flags, &handle);
    free(plain_path);
    if (!opened) {
        error_set(error, ERROR_INPUT, "not an MPQ archive, or a truncated or damaged one");
        return NULL;
    }
    Mpq *mpq = memory_new(1, sizeof *mpq);
    mpq->handle = handle;
    pthread_mutex_init(&mpq->lock, NULL);
    return mpq;
}

// StormLib opens only files, so the bytes become one that lives in memory.
Mpq *mpq_open_bytes(Span bytes, Error *error) {
    Mpq *mpq = NULL;
    int file = memfd_create("archive", MFD_CLOEXEC);
    if (file >= 0 && write(file, bytes.data, bytes.size) == (ssize_t)bytes.size) {
        char *path = text_format("/proc/self/fd/%d", file);
        mpq = mpq_open(path, error);
        free(path);
    } else {
        error_set(error, ERROR_INPUT, "cannot be unpacked: %s", strerror(errno));
    }
    if (file >= 0) close(file);
    return mpq;
}

void mpq_close(Mpq *mpq) {
    if (!mpq) return;
    SFileCloseArchive(mpq->handle);
    pthread_mutex_destroy(&mpq->lock);
    free(mpq);
}

bool mpq_has(Mpq *mpq, const char *name) {
    pthread_mutex_lock(&mpq->lock);
    bool found = SFileHasFile(mpq->handle, name);
    pthread_mutex_unlock(&mpq->lock);
    return found;
}

static bool read_member(HANDLE member, size_t max_size, Bytes *contents, Error *error) {
    DWORD size = SFileGetFileSize(member, NULL), size_read = 0;
    if (size > max_size || size > INT32_MAX)
        return error_set(error, ERROR_INPUT, "larger than the limit of %zu MiB", max_size >> 20);
    array_reserve(contents, (int32_t)size);
    if (size) SFileReadFile(member, contents->items, size, &size_read, NULL);
    contents->count = (int32_t)size;
    if (size_read == size) return true;
    array_free(contents);
    return error_set(error, ERROR_INPUT, "cannot be unpacked: the archive is truncated or damaged");
}

bool mpq_read(Mpq *mpq, const char *name, size_t max_size, Bytes *contents, Error *error) {
    pthread_mutex_lock(&mpq->lock);
    HANDLE member = NULL;
    bool ok = SFileOpenFileEx(mpq->handle, name, SFILE_OPEN_FROM_MPQ, &member);
    if (ok) {
        ok = read_member(member, max_size, contents, error);
        SFileCloseFile(member);
    } else {
        error_set(error, ERROR_INPUT, "missing from the archive, or damaged");
    }
    pthread_mutex_unlock(&mpq->lock);
    return ok;
}
