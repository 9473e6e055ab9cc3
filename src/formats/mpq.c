#include "formats/mpq.h"

#include "base/disk.h"
#include "base/encoding.h"
#include "formats/mpq_member.h"
#include "formats/storm.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

enum { HEADER_ALIGNMENT = 512, FARTHEST_HEADER = 128 << 20, SMALLEST_SECTOR = 512, MAX_SECTOR_SHIFT = 22 };
enum { MAX_TABLE_ENTRIES = 1 << 22, ENTRY_COUNT_MASK = 0x0FFFFFFF };
enum { MAX_LOCALES = 32, LOCALE_ENGLISH = 0x409 };

// Of version 1, as it is stored.
typedef struct Header {
    uint32_t magic, size, archive_size;
    uint16_t version;
    uint8_t sector_shift, unused;
    uint32_t hash_table, block_table, hash_count, block_count;
} Header;

struct Mpq {
    HANDLE handle;
    int file;
    uint64_t size;
    uint32_t start, sector_size;
    bool takes_any_locale;
};

// The engine's one mutable global, for the sake of StormLib's.
static pthread_mutex_t storm_mutex = PTHREAD_MUTEX_INITIALIZER;

void storm_lock(void) { pthread_mutex_lock(&storm_mutex); }
void storm_unlock(void) { pthread_mutex_unlock(&storm_mutex); }

static bool refuse_damaged(Error *error) {
    return error_set(error, ERROR_INPUT, "not an MPQ archive, or a truncated or damaged one");
}

// Finds the same one as StormLib will, which would also read another game's format.
static bool find_header(Mpq *mpq, Header *header) {
    for (; mpq->start < FARTHEST_HEADER; mpq->start += HEADER_ALIGNMENT) {
        if (pread(mpq->file, header, sizeof *header, mpq->start) != sizeof *header || header->magic == ID_MPK) break;
        if (header->magic == ID_MPQ && header->size >= sizeof *header) return true;
    }
    return false;
}

// StormLib fills tables of whatever size the header claims, up to 4 GiB each.
static bool check_header(Mpq *mpq, Error *error) {
    Header header;
    if (!find_header(mpq, &header) || header.sector_shift > MAX_SECTOR_SHIFT) return refuse_damaged(error);
    mpq->sector_size = (uint32_t)SMALLEST_SECTOR << header.sector_shift;
    if ((header.hash_count & ENTRY_COUNT_MASK) <= MAX_TABLE_ENTRIES &&
        (header.block_count & ENTRY_COUNT_MASK) <= MAX_TABLE_ENTRIES)
        return true;
    return error_set(error, ERROR_INPUT, "a damaged archive: it claims more than the limit of %d entries",
                     MAX_TABLE_ENTRIES);
}

static bool open_tables(Mpq *mpq, const char *path, Error *error) {
    // The game reads every archive as version 1 and by name alone, so protected maps fill the rest with junk.
    const DWORD flags = MPQ_OPEN_READ_ONLY | MPQ_OPEN_FORCE_MPQ_V1 | MPQ_OPEN_NO_LISTFILE | MPQ_OPEN_NO_ATTRIBUTES;
    // StormLib would take a name that starts with "http:" or "map:" for a kind of stream.
    char *plain_path = text_format("%s%s", path[0] == '/' ? "" : "./", path);
    storm_lock();
    if (!SFileOpenArchive(plain_path, 0, flags, &mpq->handle)) mpq->handle = NULL;
    storm_unlock();
    free(plain_path);
    return mpq->handle || refuse_damaged(error);
}

Mpq *mpq_open(const char *path, Error *error) {
    // Before StormLib tries, which closes descriptor 0 when it cannot open a file.
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        error_set(error, ERROR_INPUT, "%s", strerror(errno));
        return NULL;
    }
    Mpq *mpq = memory_new(1, sizeof *mpq);
    *mpq = (Mpq){.file = file, .size = (uint64_t)lseek(file, 0, SEEK_END)};
    if (check_header(mpq, error) && open_tables(mpq, path, error)) return mpq;
    mpq_close(mpq);
    return NULL;
}

// StormLib opens only files, so the bytes become one that lives in memory.
Mpq *mpq_open_bytes(Span bytes, Error *error) {
    Mpq *mpq = NULL;
    int file = memfd_create("archive", MFD_CLOEXEC);
    if (file >= 0 && descriptor_write(file, bytes)) {
        char *path = text_format("/proc/self/fd/%d", file);
        mpq = mpq_open(path, error);
        free(path);
    } else {
        error_set(error, ERROR_INPUT, "cannot be unpacked: %s", strerror(errno));
    }
    if (file >= 0) close(file);
    return mpq;
}

void mpq_take_any_locale(Mpq *mpq) { mpq->takes_any_locale = true; }

void mpq_close(Mpq *mpq) {
    if (!mpq) return;
    storm_lock();
    if (mpq->handle) SFileCloseArchive(mpq->handle);
    storm_unlock();
    close(mpq->file);
    free(mpq);
}

// StormLib takes "File00000012.xxx" for the twelfth member, and lets the number run one past the last.
static bool is_numbered_name(const char *name) {
    return strncasecmp(name, "File", 4) == 0 && strspn(name + 4, "0123456789") == 8 && name[12] == '.';
}

// The neutral one where there is one, else English, else the lowest.
static LCID choose_locale(const Mpq *mpq, const char *name) {
    LCID locales[MAX_LOCALES], lowest = LANG_NEUTRAL;
    DWORD count = MAX_LOCALES;
    if (!mpq->takes_any_locale || SFileEnumLocales(mpq->handle, name, locales, &count, 0) != ERROR_SUCCESS)
        return LANG_NEUTRAL;
    bool has_english = false;
    for (DWORD i = 0; i < count; i++) {
        if (i == 0 || locales[i] < lowest) lowest = locales[i];
        has_english |= locales[i] == LOCALE_ENGLISH;
    }
    return has_english && lowest != LANG_NEUTRAL ? LOCALE_ENGLISH : lowest;
}

static bool find_exactly(const Mpq *mpq, const char *name, MpqMember *member) {
    if (is_numbered_name(name)) return false;
    HANDLE found = NULL;
    ULONGLONG offset = 0;
    *member = (MpqMember){.archive = mpq->file, .archive_size = mpq->size, .sector_size = mpq->sector_size};
    storm_lock();
    LCID before = SFileGetLocale();
    SFileSetLocale(choose_locale(mpq, name));
    bool ok = SFileOpenFileEx(mpq->handle, name, SFILE_OPEN_FROM_MPQ, &found) &&
              SFileGetFileInfo(found, SFileInfoByteOffset, &offset, sizeof offset, NULL) &&
              SFileGetFileInfo(found, SFileInfoFileSize, &member->size, sizeof(DWORD), NULL) &&
              SFileGetFileInfo(found, SFileInfoCompressedSize, &member->stored_size, sizeof(DWORD), NULL) &&
              SFileGetFileInfo(found, SFileInfoFlags, &member->flags, sizeof(DWORD), NULL) &&
              SFileGetFileInfo(found, SFileInfoEncryptionKey, &member->key, sizeof(DWORD), NULL);
    if (found) SFileCloseFile(found);
    SFileSetLocale(before);
    storm_unlock();
    member->position = mpq->start + (uint32_t)offset;
    return ok;
}

// A name that was typed, or saved again, in UTF-8 still finds a member that an old tool named in Windows-1252.
static bool find(const Mpq *mpq, const char *name, MpqMember *member) {
    if (find_exactly(mpq, name, member)) return true;
    char *old_name = code_page_encode(name);
    bool is_found = old_name && find_exactly(mpq, old_name, member);
    free(old_name);
    return is_found;
}

bool mpq_has(const Mpq *mpq, const char *name) { return find(mpq, name, &(MpqMember){0}); }

bool mpq_read(const Mpq *mpq, const char *name, size_t max_size, Bytes *contents, Error *error) {
    MpqMember member;
    if (!find(mpq, name, &member)) return error_set(error, ERROR_INPUT, "missing from the archive, or damaged");
    if (member.size > max_size || member.size > INT32_MAX)
        return error_set(error, ERROR_INPUT, "larger than the limit of %zu MiB", max_size >> 20);
    array_reserve(contents, (int32_t)member.size);
    contents->count = (int32_t)member.size;
    if (mpq_member_unpack(&member, contents->items)) return true;
    array_free(contents);
    return error_set(error, ERROR_INPUT, "cannot be unpacked: the archive is truncated or damaged");
}
