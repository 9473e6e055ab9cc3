#include "formats/mpq_member.h"

#include "formats/huffman.h"
#include "formats/storm.h"

#include <bzlib.h>
#include <unistd.h>
#include <zlib.h>

enum { CIPHER_ROWS = 5, CIPHER_SIZE = 256 };

typedef struct Unpacker {
    const MpqMember *member;
    uint32_t cipher[CIPHER_SIZE];
    Bytes stored;
} Unpacker;

static uint32_t next_half(uint32_t *seed) {
    *seed = (*seed * 125 + 3) % 0x2AAAAB;
    return *seed & 0xFFFF;
}

// The format's table has five rows, filled a column at a time. Only the last is for decrypting.
static void make_cipher(uint32_t cipher[CIPHER_SIZE]) {
    uint32_t seed = 0x100001;
    for (int32_t i = 0; i < CIPHER_ROWS * CIPHER_SIZE; i++) {
        uint32_t high = next_half(&seed);
        cipher[i / CIPHER_ROWS] = high << 16 | next_half(&seed);
    }
}

static void decrypt(const uint32_t cipher[CIPHER_SIZE], uint32_t key, Bytes *bytes) {
    uint32_t seed = 0xEEEEEEEE, word;
    for (size_t at = 0; at + sizeof word <= (size_t)bytes->count; at += sizeof word) {
        memcpy(&word, bytes->items + at, sizeof word);
        seed += cipher[key % CIPHER_SIZE];
        word ^= key + seed;
        key = ((~key << 21) + 0x11111111) | key >> 11;
        seed += word + (seed << 5) + 3;
        memcpy(bytes->items + at, &word, sizeof word);
    }
}

// `number` is the sector's, or -1 for the table of where each starts.
static bool read_stored(const Unpacker *unpacker, uint32_t offset, uint32_t size, int32_t number, Bytes *stored) {
    const MpqMember *member = unpacker->member;
    if (size == 0 || size > member->archive_size || size > INT32_MAX) return false;
    array_reserve(stored, (int32_t)size);
    stored->count = (int32_t)size;
    if (pread(member->archive, stored->items, size, (uint32_t)(member->position + offset)) != size) return false;
    if (member->flags & MPQ_FILE_ENCRYPTED) decrypt(unpacker->cipher, member->key + (uint32_t)number, stored);
    return true;
}

typedef int StormCodec(void *out, int *out_size, void *in, int in_size);

// Gives how many bytes came out, or -1.
static int run_codec(StormCodec *codec, const Bytes *packed, uint8_t *sector, uint32_t size) {
    int made = (int)size;
    storm_lock();
    bool ok = packed->count > 1 && codec(sector, &made, packed->items, packed->count);
    storm_unlock();
    return ok ? made : -1;
}

// Sound is packed with loss, and may come back a sample short.
static bool expand_sound(const Bytes *stored, uint8_t *sector, uint32_t size) {
    uint8_t methods = stored->items[0], last = methods & ~(MPQ_COMPRESSION_HUFFMANN | MPQ_COMPRESSION_PKWARE);
    if (last != MPQ_COMPRESSION_ADPCM_MONO && last != MPQ_COMPRESSION_ADPCM_STEREO) return false;
    Span rest = {(const char *)stored->items + 1, (size_t)stored->count - 1};
    Bytes inner = {0};
    if (methods & MPQ_COMPRESSION_HUFFMANN) {
        // StormLib takes input as long as its output for plain bytes.
        array_resize(&inner, (int32_t)size - 1);
        inner.items[0] = methods & ~MPQ_COMPRESSION_HUFFMANN;
        inner.count = 1 + huffman_decode(rest, inner.items + 1, inner.count - 1);
    }
    memset(sector, 0, size);
    bool ok = run_codec(SCompDecompress, inner.items ? &inner : stored, sector, size) >= 0;
    array_free(&inner);
    return ok;
}

static bool expand_zlib(Span packed, uint8_t *sector, uint32_t size) {
    uLongf made = size;
    return uncompress(sector, &made, (const Bytef *)packed.data, packed.size) == Z_OK && made == size;
}

static bool expand_bzip2(Span packed, uint8_t *sector, uint32_t size) {
    unsigned made = size;
    int result = BZ2_bzBuffToBuffDecompress((char *)sector, &made, (char *)packed.data, (unsigned)packed.size, 0, 0);
    return result == BZ_OK && made == size;
}

// By the methods that the game knows, which the first byte names.
static bool expand(const Bytes *stored, uint32_t flags, uint8_t *sector, uint32_t size) {
    if ((uint32_t)stored->count >= size) {
        memcpy(sector, stored->items, size);
        return true;
    }
    if (!(flags & MPQ_FILE_COMPRESS)) return run_codec(SCompExplode, stored, sector, size) == (int)size;
    Span rest = {(const char *)stored->items + 1, (size_t)stored->count - 1};
    switch (stored->items[0]) {
    case MPQ_COMPRESSION_ZLIB: return expand_zlib(rest, sector, size);
    case MPQ_COMPRESSION_BZIP2: return expand_bzip2(rest, sector, size);
    case MPQ_COMPRESSION_HUFFMANN: return huffman_decode(rest, sector, (int32_t)size) == (int32_t)size;
    case MPQ_COMPRESSION_PKWARE: return run_codec(SCompDecompress, stored, sector, size) == (int)size;
    default: return expand_sound(stored, sector, size);
    }
}

static bool unpack_sectors(Unpacker *unpacker, uint8_t *contents) {
    const MpqMember *member = unpacker->member;
    uint32_t count = (member->size - 1) / member->sector_size + 1;
    bool is_packed = member->flags & MPQ_FILE_COMPRESS_MASK;
    Bytes starts = {0};
    bool ok = !is_packed || read_stored(unpacker, 0, (count + 1) * sizeof(uint32_t), -1, &starts);
    for (uint32_t i = 0; ok && i < count; i++) {
        uint32_t done = i * member->sector_size, size = i + 1 < count ? member->sector_size : member->size - done;
        uint32_t bounds[2] = {done, done + size};
        if (is_packed) memcpy(bounds, starts.items + i * sizeof *bounds, sizeof bounds);
        ok = bounds[1] - bounds[0] <= member->sector_size &&
             read_stored(unpacker, bounds[0], bounds[1] - bounds[0], (int32_t)i, &unpacker->stored) &&
             expand(&unpacker->stored, member->flags, contents + done, size);
    }
    array_free(&starts);
    return ok;
}

static bool unpack_one_piece(Unpacker *unpacker, uint8_t *contents) {
    const MpqMember *member = unpacker->member;
    uint32_t size = member->flags & MPQ_FILE_COMPRESS_MASK ? member->stored_size : member->size;
    return read_stored(unpacker, 0, size, 0, &unpacker->stored) &&
           expand(&unpacker->stored, member->flags, contents, member->size);
}

bool mpq_member_unpack(const MpqMember *member, uint8_t *contents) {
    if (member->size == 0) return true;
    Unpacker unpacker = {.member = member};
    if (member->flags & MPQ_FILE_ENCRYPTED) make_cipher(unpacker.cipher);
    // The game knows no members in one piece, so a protected map may set that flag on any.
    bool ok = (member->flags & MPQ_FILE_SINGLE_UNIT && unpack_one_piece(&unpacker, contents)) ||
              unpack_sectors(&unpacker, contents);
    array_free(&unpacker.stored);
    return ok;
}
