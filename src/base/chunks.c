#include "base/chunks.h"

#include "base/reader.h"

#include <xxhash.h>
#include <zstd.h>

// The line feed and the 0x1A show up a transfer that took the file for text.
static const char magic[] = "WARKP\r\n\x1A";
enum { MAGIC_SIZE = sizeof magic - 1, RELEASE_SIZE = 16, CHECKED_CHUNK_HEADER = CHUNK_HEADER_SIZE - 4 };
enum { ZSTD_LEVEL = 1, SMALLEST_WORTH_PACKING = 64, SMALLEST_ZSTD_BLOCK = 4 };

static void put_u32(Bytes *out, uint32_t value) { bytes_append(out, &value, sizeof value); }
static void put_u64(Bytes *out, uint64_t value) { bytes_append(out, &value, sizeof value); }
static Rawcode read_tag(Reader *in) { return rawcode_parse(read_span(in, 4)); }
static uint64_t hash_of_last(const Bytes *out, int32_t size) {
    return XXH3_64bits(out->items + out->count - size, (size_t)size);
}

void chunks_begin(Bytes *out, const char *kind) {
    const char release[RELEASE_SIZE] = WARKEEP_VERSION;
    bytes_append(out, magic, MAGIC_SIZE);
    put_u32(out, CHUNKS_VERSION);
    bytes_append(out, kind, 4);
    bytes_append(out, release, sizeof release);
    put_u64(out, hash_of_last(out, CHUNKS_HEADER_SIZE - 8));
}

// False when that gains nothing.
static bool pack(Span contents, Bytes *packed) {
    if (contents.size < SMALLEST_WORTH_PACKING) return false;
    array_reserve(packed, (int32_t)contents.size);
    size_t size = ZSTD_compress(packed->items, contents.size, contents.data, contents.size, ZSTD_LEVEL);
    if (ZSTD_isError(size)) return false;
    packed->count = (int32_t)size;
    return true;
}

void chunks_add(Bytes *out, const char *tag, Span contents) {
    Bytes packed = {0};
    bool is_packed = pack(contents, &packed);
    Span stored = is_packed ? span_of_bytes(&packed) : contents;
    bytes_append(out, tag, 4);
    put_u32(out, is_packed ? PACKED_ZSTD : PACKED_PLAIN);
    put_u32(out, (uint32_t)stored.size);
    put_u32(out, (uint32_t)contents.size);
    put_u64(out, XXH3_64bits(stored.data, stored.size));
    put_u32(out, (uint32_t)hash_of_last(out, CHECKED_CHUNK_HEADER));
    bytes_append(out, stored.data, stored.size);
    array_free(&packed);
}

void chunks_end(Bytes *out, int64_t number) { chunks_add(out, "END ", (Span){(const char *)&number, sizeof number}); }

bool chunks_recognise(Span start) {
    return start.size && memcmp(start.data, magic, start.size < MAGIC_SIZE ? start.size : MAGIC_SIZE) == 0;
}

static bool parse_header(Reader *in, ChunkFile *file, Error *error) {
    Span whole = in->rest;
    if (whole.size == 0) return error_set(error, ERROR_INPUT, "truncated: the file is empty");
    if (!chunks_recognise(whole))
        return error_set(error, ERROR_INPUT, "not one of Warkeep's files, or corrupt from its first bytes");
    read_span(in, MAGIC_SIZE);
    uint32_t version = read_u32(in);
    // Nothing after the version need mean the same in a later one.
    if (version > CHUNKS_VERSION)
        return error_set(error, ERROR_INPUT,
                         "too new, or corrupt: it has format version %u, and Warkeep " WARKEEP_VERSION
                         " reads up to %d",
                         version, CHUNKS_VERSION);
    file->kind = read_tag(in);
    Span release = read_span(in, RELEASE_SIZE);
    uint64_t hash = read_unsigned(in, 8);
    if (in->failed) return error_set(error, ERROR_INPUT, "truncated: it stops inside its header");
    if (hash != XXH3_64bits(whole.data, CHUNKS_HEADER_SIZE - 8))
        return error_set(error, ERROR_INPUT, "corrupt: the checksum of its header is wrong");
    memcpy(file->release, release.data, RELEASE_SIZE - 1);
    if (strverscmp(file->release, WARKEEP_VERSION) <= 0) return true;
    return error_set(error, ERROR_INPUT, "too new: Warkeep %s wrote it, and this is " WARKEEP_VERSION, file->release);
}

typedef enum ChunkState { CHUNK_WHOLE, CHUNK_CUT, CHUNK_CORRUPT } ChunkState;

// After a power cut, the last bytes that were appended may read as zeros.
static bool is_blank(Span bytes) {
    for (size_t i = 0; i < bytes.size; i++)
        if (bytes.data[i]) return false;
    return true;
}

static ChunkState parse_chunk(Reader *in, Chunk *chunk) {
    Span start = in->rest;
    chunk->tag = read_tag(in);
    chunk->packing = read_u32(in);
    uint32_t stored_size = read_u32(in);
    chunk->plain_size = read_u32(in);
    uint64_t hash = read_unsigned(in, 8);
    uint32_t header_hash = read_u32(in);
    if (in->failed || is_blank(start)) return CHUNK_CUT;
    if (header_hash != (uint32_t)XXH3_64bits(start.data, CHECKED_CHUNK_HEADER)) return CHUNK_CORRUPT;
    chunk->stored = read_span(in, stored_size);
    if (in->failed) return CHUNK_CUT;
    return hash == XXH3_64bits(chunk->stored.data, chunk->stored.size) ? CHUNK_WHOLE : CHUNK_CORRUPT;
}

bool chunks_parse(Span bytes, ChunkFile *file, Error *error) {
    Reader in = {.rest = bytes};
    *file = (ChunkFile){0};
    if (!parse_header(&in, file, error)) return false;
    for (Chunk chunk = {0}; chunk.tag != RAWCODE("END ");) {
        size_t offset = bytes.size - in.rest.size;
        ChunkState state = parse_chunk(&in, &chunk);
        if (state == CHUNK_CORRUPT)
            return error_set(error, ERROR_INPUT, "corrupt: the checksum of the part at byte %zu is wrong", offset);
        file->is_cut = state == CHUNK_CUT;
        if (file->is_cut) return true;
        array_push(&file->chunks, chunk);
    }
    return in.rest.size == 0 || error_set(error, ERROR_INPUT, "corrupt: %zu bytes follow its end", in.rest.size);
}

const Chunk *chunks_find(const ChunkFile *file, const char *tag) {
    array_each (chunk, &file->chunks)
        if (chunk->tag == RAWCODE(tag)) return chunk;
    return NULL;
}

// The frame's own word for its size is no proof, so no memory is taken for more than its blocks could hold.
static bool unpack_zstd(const Chunk *chunk, Bytes *contents) {
    if (chunk->plain_size == 0 || (int64_t)contents->count + chunk->plain_size > MAX_CHUNK_SIZE ||
        chunk->plain_size / ZSTD_BLOCKSIZE_MAX > chunk->stored.size / SMALLEST_ZSTD_BLOCK ||
        ZSTD_getFrameContentSize(chunk->stored.data, chunk->stored.size) != chunk->plain_size)
        return false;
    array_reserve(contents, contents->count + (int32_t)chunk->plain_size);
    size_t size =
        ZSTD_decompress(contents->items + contents->count, chunk->plain_size, chunk->stored.data, chunk->stored.size);
    if (size == chunk->plain_size) contents->count += (int32_t)size;
    return size == chunk->plain_size;
}

bool chunk_unpack(const Chunk *chunk, Bytes *contents, Error *error) {
    if (chunk->packing == PACKED_PLAIN) {
        bytes_append(contents, chunk->stored.data, chunk->stored.size);
        return true;
    }
    return (chunk->packing == PACKED_ZSTD && unpack_zstd(chunk, contents)) ||
           error_set(error, ERROR_INPUT, "corrupt: its part \"%s\" cannot be unpacked", rawcode_text(chunk->tag).text);
}

bool chunks_read_end(Span tail, int64_t *number) {
    size_t size = CHUNK_HEADER_SIZE + sizeof *number;
    Chunk chunk;
    if (tail.size < size ||
        parse_chunk(&(Reader){.rest = {tail.data + tail.size - size, size}}, &chunk) != CHUNK_WHOLE ||
        chunk.tag != RAWCODE("END "))
        return false;
    *number = (int64_t)read_unsigned(&(Reader){.rest = chunk.stored}, sizeof *number);
    return true;
}
