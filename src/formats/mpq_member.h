// Unpacks a member that StormLib has found. Private to mpq.c.
//
// StormLib's own SFileReadFile takes a zlib error for success, ignores how much a sector unpacked to, loops for ever
// on damaged bzip2, and trusts the sizes of a member in one piece. docs/dependencies.md has more.
#pragma once

#include "base/text.h"

typedef struct MpqMember {
    int archive; // a descriptor
    uint64_t archive_size;
    uint32_t position; // in the file. Sums of positions wrap at 32 bits, which protected maps rely on
    uint32_t sector_size, size, stored_size, flags, key;
} MpqMember;

// Into `size` bytes. False when the member is truncated or damaged.
bool mpq_member_unpack(const MpqMember *member, uint8_t *contents);

// Around every call into StormLib, whose last error, locale and tables of keys belong to the whole process.
void storm_lock(void);
void storm_unlock(void);
