#include "fuzz/formats_archive.h"

#include "base/file.h"
#include "formats/mpq.h"
#include "formats/storm.h"

#include <stdio.h>

enum { HASH_TABLE_AT = 16, BLOCK_TABLE_AT = 20, COUNT_AFTER = 8, HEADER_SIZE = 32, ENTRY_SIZE = 16 };
enum { CIPHER_ROWS = 5, CIPHER_SIZE = 256, MEMBER_SIZE = 5000, LARGEST_MEMBER = 1 << 20 };
static const uint32_t HASH_TABLE_KEY = 0xC3AF3770, BLOCK_TABLE_KEY = 0xEC83B3A3;
static const char member_name[] = "war3map.j";

static uint32_t cipher[CIPHER_SIZE];

static void make_cipher(void) {
    for (uint32_t i = 0, seed = 0x100001; i < 2 * CIPHER_ROWS * CIPHER_SIZE; i++) {
        seed = (seed * 125 + 3) % 0x2AAAAB;
        cipher[i / (2 * CIPHER_ROWS)] = cipher[i / (2 * CIPHER_ROWS)] << 16 | (seed & 0xFFFF);
    }
}

static uint32_t word_at(const Bytes *file, size_t at) {
    uint32_t word;
    memcpy(&word, file->items + at, sizeof word);
    return word;
}

static void convert_table(Bytes *file, size_t named_at, uint32_t key, bool is_plain) {
    size_t start = word_at(file, named_at), end = start + (size_t)word_at(file, named_at + COUNT_AFTER) * ENTRY_SIZE;
    uint32_t seed = 0xEEEEEEEE;
    for (size_t at = start; at >= HEADER_SIZE && at < end && at + sizeof seed <= (size_t)file->count;
         at += sizeof seed) {
        seed += cipher[key % CIPHER_SIZE];
        uint32_t before = word_at(file, at), after = before ^ (key + seed);
        key = ((~key << 21) + 0x11111111) | key >> 11;
        seed += (is_plain ? before : after) + (seed << 5) + 3;
        memcpy(file->items + at, &after, sizeof after);
    }
}

static void convert_tables(Bytes *file, bool are_plain) {
    if (file->count < HEADER_SIZE) return;
    convert_table(file, HASH_TABLE_AT, HASH_TABLE_KEY, are_plain);
    convert_table(file, BLOCK_TABLE_AT, BLOCK_TABLE_KEY, are_plain);
}

void run_mpq(Span input) {
    Bytes file = {0}, member = {0};
    Error error = {0};
    bytes_append(&file, input.data, input.size);
    convert_tables(&file, true);
    Mpq *mpq = mpq_open_bytes(span_of_bytes(&file), &error);
    if (require_cause(mpq, &error)) {
        if (input.size % 2) mpq_take_any_locale(mpq);
        if (require_cause(mpq_read(mpq, member_name, LARGEST_MEMBER, &member, &error), &error))
            fuzz_count_share("unpacked");
        mpq_has(mpq, "absent\xC3\xA9");
    }
    mpq_close(mpq);
    array_free(&member);
    array_free(&file);
}

static Bytes make_archive(DWORD flags, DWORD method) {
    const char *path = fuzz_scratch_path("seed.mpq");
    char text[MEMBER_SIZE];
    for (size_t i = 0; i < sizeof text; i++) text[i] = (char)('a' + i / 1000);
    HANDLE archive, member;
    remove(path);
    require(SFileCreateArchive(path, MPQ_CREATE_ARCHIVE_V1, 1, &archive));
    require(SFileCreateFile(archive, member_name, 0, sizeof text, 0, flags, &member));
    require(SFileWriteFile(member, text, sizeof text, method) && SFileFinishFile(member) && SFileCloseArchive(archive));
    Bytes file = {0};
    Error error;
    require(file_read(path, LARGEST_MEMBER, &file, &error));
    convert_tables(&file, false);
    return file;
}

void seed_mpq(Seeds *seeds) {
    make_cipher();
    seeds_add(seeds, make_archive(MPQ_FILE_COMPRESS, MPQ_COMPRESSION_ZLIB));
    seeds_add(seeds, make_archive(MPQ_FILE_COMPRESS | MPQ_FILE_SINGLE_UNIT, MPQ_COMPRESSION_BZIP2));
    seeds_add(seeds, make_archive(MPQ_FILE_COMPRESS | MPQ_FILE_ENCRYPTED | MPQ_FILE_FIX_KEY, MPQ_COMPRESSION_ZLIB));
    seeds_add(seeds, make_archive(MPQ_FILE_COMPRESS, MPQ_COMPRESSION_HUFFMANN | MPQ_COMPRESSION_ADPCM_MONO));
    seeds_add(seeds, make_archive(MPQ_FILE_IMPLODE, 0));
}
