// Small, valid files of each format, for the tests of formats and of content.
#pragma once

#include "base/text.h"
#include "formats/storm.h"

#include <criterion/criterion.h>

// Appends by a letter each: b, h and i for integers of 8, 16 and 32 bits, f for a float, s for terminated text, c for
// text as it is, and z for that many zero bytes.
static inline void pack(Bytes *out, const char *layout, ...) {
    va_list values;
    va_start(values, layout);
    for (; *layout; layout++) {
        if (*layout == 's' || *layout == 'c') {
            const char *text = va_arg(values, const char *);
            bytes_append(out, text, strlen(text) + (*layout == 's'));
        } else if (*layout == 'f') {
            float value = (float)va_arg(values, double);
            bytes_append(out, &value, sizeof value);
        } else if (*layout == 'z') {
            for (int count = va_arg(values, int); count > 0; count--) bytes_append(out, "", 1);
        } else {
            int32_t value = va_arg(values, int);
            bytes_append(out, &value, *layout == 'b' ? 1 : *layout == 'h' ? 2 : 4);
        }
    }
    va_end(values);
}

// Named "TRIGSTR_001", with a western border of one tile, player 3, and from version 24 item table 7.
static inline Bytes sample_w3i(int version, int flags, bool is_lua) {
    Bytes out = {0};
    pack(&out, "iiiz", version, 1, 6052, version >= 27 ? 16 : 0);
    pack(&out, "sssszizi", "TRIGSTR_001", "Ann", "About", "Any", 32, 1, 20, flags);
    pack(&out, "cizi", "L", -1, version >= 20 ? 4 : 3, 0);
    pack(&out, "zzzzz", version >= 20 ? 4 : 3, version >= 19 ? 20 : 0, version >= 21 ? 4 : 0,
         (version >= 22) + (version >= 23), version >= 25 ? 4 : 0);
    if (version >= 28) pack(&out, "i", is_lua);
    pack(&out, "z", 4 * ((version >= 29) + (version >= 30) + 2 * (version >= 32) + (version >= 33)));
    pack(&out, "iiiiisz", 1, 3, 1, 1, 1, "Blue", version >= 31 ? 24 : 16);
    pack(&out, "iiisii", 1, 0, -1, "Force", 0, 0);
    pack(&out, "iisiiiic", 1, 0, "Units", 1, 0, 1, 100, "kswd");
    if (version >= 24) pack(&out, "iisiiic", 1, 7, "Loot", 1, 1, 40, "irng");
    return out;
}

// Two tiles by one. The second corner is a ramp under water, 128 + 25 high.
static inline Bytes sample_w3e(int version) {
    Bytes out = {0};
    pack(&out, "ciciiciciiff", "W3E!", version, "L", 0, 1, "Lgrs", 1, "CLgr", 3, 2, -128.0, -64.0);
    for (int i = 0; i < 6; i++) {
        int texture = i == 1 ? 3 | 5 << (version >= 12 ? 6 : 4) : 0;
        pack(&out, version >= 12 ? "hhhbb" : "hhbbb", i == 1 ? 8292 : 8192, 8192, texture, 0, i == 1 ? 3 : 2);
    }
    return out;
}

static inline Bytes sample_wpm(void) {
    Bytes out = {0};
    pack(&out, "ciiibz", "MP3W", 0, 8, 4, 0x0A, 31);
    return out;
}

// A tree, and a gate that the script creates. From version 8 the tree drops table 7, and the gate a potion.
static inline Bytes sample_doo(int version, bool has_skins) {
    Bytes out = {0};
    pack(&out, "ciii", "W3do", version, 11, 2);
    pack(&out, "cifffffffcbb", "Dtre", 1, 64.0, -32.0, 0.0, 1.5, 1.0, 1.0, 1.0, has_skins ? "Dtre" : "", 2, 100);
    pack(&out, version >= 8 ? "iii" : "i", 7, 0, 1);
    pack(&out, "cifffffffcbb", "Dgat", 0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, has_skins ? "Dgat" : "", 0, 50);
    if (version >= 8) pack(&out, "iiici", -1, 1, 1, "ipot", 75);
    pack(&out, "iii", 2, 0, 0);
    return out;
}

// Gives 'foot' 999 life, and copies it to 'f000' with a name of its own.
static inline Bytes sample_unit_changes(int version) {
    Bytes out = {0};
    pack(&out, "iici", version, 1, "foot", 0);
    if (version >= 3) pack(&out, "ii", 1, 0);
    pack(&out, "iciii", 1, "uhpm", 0, 999, 0);
    pack(&out, "icc", 1, "foot", "f000");
    if (version >= 3) pack(&out, "ii", 1, 0);
    pack(&out, "icisicifi", 2, "unam", 3, "Guard, Royal", 0, "ucol", 2, 12.5, 0);
    return out;
}

// Two pixels by two, top row first and run-length encoded: red, red, then green, blue.
static inline Bytes sample_tga(void) {
    Bytes out = {0};
    pack(&out, "bbbzhhbb", 0, 0, 10, 9, 2, 2, 24, 0x20);
    pack(&out, "bbbbbbbbbbb", 0x81, 0, 0, 255, 0x01, 0, 255, 0, 255, 0, 0);
    return out;
}

typedef struct Member {
    const char *name;
    Span contents;
} Member;

// Zeroed, it gives what the editor writes: zlib, in sectors of 4 KiB.
typedef struct ArchiveStyle {
    DWORD flags, method, sector_size;
    LCID locale;
} ArchiveStyle;

static inline void add_member(HANDLE archive, Member member, ArchiveStyle style) {
    HANDLE file;
    DWORD size = (DWORD)member.contents.size, flags = style.flags ? style.flags : MPQ_FILE_COMPRESS;
    cr_assert(SFileCreateFile(archive, member.name, 0, size, style.locale, flags, &file));
    if (size)
        cr_assert(SFileWriteFile(file, member.contents.data, size, style.method ? style.method : MPQ_COMPRESSION_ZLIB));
    cr_assert(SFileFinishFile(file));
}

// For the caller to close.
static inline HANDLE create_archive(const char *path, DWORD most_members, ArchiveStyle style) {
    SFILE_CREATE_MPQ wanted = {.cbSize = sizeof wanted,
                               .dwSectorSize = style.sector_size ? style.sector_size : 4096,
                               .dwFileFlags1 = MPQ_FILE_EXISTS | MPQ_FILE_COMPRESS,
                               .dwMaxFileCount = most_members};
    HANDLE archive;
    remove(path);
    cr_assert(SFileCreateArchive2(path, &wanted, &archive));
    return archive;
}

// The list ends with a zeroed member.
static inline const char *write_archive_as(const char *path, const Member *members, ArchiveStyle style) {
    HANDLE archive = create_archive(path, 32, style);
    for (; members->name; members++) add_member(archive, *members, style);
    cr_assert(SFileCloseArchive(archive));
    return path;
}

static inline const char *write_archive(const char *path, const Member *members) {
    return write_archive_as(path, members, (ArchiveStyle){0});
}
