// The container of saves, replays and profile files: a header, and then tagged, compressed and checksummed chunks.
// docs/saves.md has the bytes. Errors give the cause alone.
#pragma once

#include "base/error.h"
#include "base/text.h"

enum { CHUNKS_VERSION = 1, CHUNKS_HEADER_SIZE = 40, CHUNK_HEADER_SIZE = 28, MAX_CHUNK_SIZE = 1536 << 20 };

// In files: append only.
typedef enum Packing { PACKED_PLAIN, PACKED_ZSTD } Packing;

typedef struct Chunk {
    Rawcode tag;
    Packing packing;
    uint32_t plain_size;
    Span stored; // borrowed from the file
} Chunk;

typedef struct ChunkFile {
    Rawcode kind;
    char release[16]; // that wrote it
    Array(Chunk) chunks;
    bool is_cut; // it stops before its last chunk, "END "
} ChunkFile;

// Tags and kinds have four characters.
void chunks_begin(Bytes *out, const char *kind);
void chunks_add(Bytes *out, const char *tag, Span contents);
// The last chunk, which holds one number.
void chunks_end(Bytes *out, int64_t number);

// Whether the bytes start as such a file does, however few they are.
bool chunks_recognise(Span start);
// Checks every checksum. A file that is merely cut short gives its whole chunks. Free `chunks` also after a failure.
bool chunks_parse(Span bytes, ChunkFile *file, Error *error);
// The first with that tag, or NULL.
const Chunk *chunks_find(const ChunkFile *file, const char *tag);
// Appends the contents.
bool chunk_unpack(const Chunk *chunk, Bytes *contents, Error *error);
// The number of the "END " chunk with which the bytes stop; false when they do not.
bool chunks_read_end(Span tail, int64_t *number);
