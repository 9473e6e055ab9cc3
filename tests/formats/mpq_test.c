// Archives that StormLib writes, and what may happen to them afterwards.
#include "base/file.h"
#include "base/random.h"
#include "formats/huffman.h"
#include "formats/mpq.h"
#include "samples.h"
#include "support/files.h"

#include <pthread.h>

enum { HEADER_SIZE = 32, SECTOR_SHIFT_AT = 14, HASH_TABLE_AT = 16, HASH_COUNT_AT = 24, BLOCK_COUNT_AT = 28 };
enum { ROOMY = 64 << 20, GERMAN = 0x407, ENGLISH = 0x409, FRENCH = 0x40C };

static Error error;

// It packs to about half, but for a stretch that does not pack at all.
static Bytes noise(int32_t size) {
    Bytes bytes = {0};
    Random random = 1;
    array_resize(&bytes, size);
    for (int32_t i = 0; i < size; i++) bytes.items[i] = (uint8_t)random_below(&random, i / 4096 == 1 ? 256 : 8);
    return bytes;
}

static Bytes archive_of(Span contents, ArchiveStyle style) {
    Bytes archive = {0};
    const char *path = write_archive_as(scratch_path("a.mpq"), (Member[]){{"Units\\A", contents}, {0}}, style);
    cr_assert(file_read(path, ROOMY, &archive, &error));
    return archive;
}

typedef enum Outcome { REFUSED, SAME, MISREAD } Outcome;

static Outcome read_from(const Mpq *mpq, const char *name, Span expected) {
    Bytes contents = {0};
    Error cause;
    if (!mpq || !mpq_read(mpq, name, ROOMY, &contents, &cause)) return REFUSED;
    bool is_same = span_equals(span_of_bytes(&contents), expected);
    array_free(&contents);
    return is_same ? SAME : MISREAD;
}

static Outcome open_and_read(const Bytes *archive, Span expected) {
    Error cause;
    Mpq *mpq = mpq_open_bytes(span_of_bytes(archive), &cause);
    Outcome outcome = read_from(mpq, "Units\\A", expected);
    mpq_close(mpq);
    return outcome;
}

Test(mpq, every_way_of_storing_a_member) {
    const ArchiveStyle packings[] = {{.flags = MPQ_FILE_EXISTS},
                                     {.flags = MPQ_FILE_IMPLODE},
                                     {.flags = MPQ_FILE_COMPRESS},
                                     {.method = MPQ_COMPRESSION_PKWARE},
                                     {.method = MPQ_COMPRESSION_BZIP2},
                                     {.method = MPQ_COMPRESSION_HUFFMANN},
                                     {.flags = MPQ_FILE_COMPRESS | MPQ_FILE_SECTOR_CRC}};
    const DWORD extras[] = {0, MPQ_FILE_ENCRYPTED, MPQ_FILE_ENCRYPTED | MPQ_FILE_FIX_KEY, MPQ_FILE_SINGLE_UNIT,
                            MPQ_FILE_SINGLE_UNIT | MPQ_FILE_ENCRYPTED};
    const size_t sizes[] = {5, 4096, 13001};
    Bytes whole = noise(13001);
    for (int32_t i = 0; i < COUNT_OF(packings) * COUNT_OF(extras) * COUNT_OF(sizes); i++) {
        ArchiveStyle style = packings[i % COUNT_OF(packings)];
        style.flags |= extras[i % COUNT_OF(extras)] | (style.method ? MPQ_FILE_COMPRESS : 0);
        // StormLib will not write this.
        if (style.method == MPQ_COMPRESSION_HUFFMANN && style.flags & MPQ_FILE_SINGLE_UNIT) continue;
        Span contents = {(char *)whole.items, sizes[i % COUNT_OF(sizes)]};
        Bytes archive = archive_of(contents, style);
        cr_assert_eq(open_and_read(&archive, contents), SAME, "flags %x, %zu bytes", style.flags, contents.size);
        array_free(&archive);
    }
    array_free(&whole);
}

Test(mpq, sound_packed_with_loss_comes_out_as_from_stormlib) {
    Bytes samples = noise(20000), expected = {0};
    for (DWORD channels = MPQ_COMPRESSION_ADPCM_MONO; channels <= MPQ_COMPRESSION_ADPCM_STEREO; channels *= 2) {
        HANDLE written = create_archive(scratch_path("a.mpq"), 4, (ArchiveStyle){0}), file;
        add_member(written, (Member){"a.wav", span_of_bytes(&samples)},
                   (ArchiveStyle){.method = channels | MPQ_COMPRESSION_HUFFMANN});
        array_resize(&expected, samples.count);
        cr_assert(SFileOpenFileEx(written, "a.wav", 0, &file));
        cr_assert(SFileReadFile(file, expected.items, (DWORD)expected.count, &(DWORD){0}, NULL));
        cr_assert(SFileCloseFile(file) && SFileCloseArchive(written));
        Mpq *mpq = mpq_open(scratch_path("a.mpq"), &error);
        cr_assert_eq(read_from(mpq, "a.wav", span_of_bytes(&expected)), SAME);
        mpq_close(mpq);
    }
    array_free(&expected);
    array_free(&samples);
}

Test(mpq, huffman_reads_what_stormlib_writes_in_every_kind) {
    enum { SIZE = 3000 };
    uint8_t plain[SIZE], packed[SIZE], unpacked[SIZE + 1];
    Random random = 1;
    for (int round = 0; round < 10 * HUFFMAN_KIND_COUNT; round++) {
        int kind = round % HUFFMAN_KIND_COUNT, size = SIZE, commonest = 0;
        for (int byte = 0; byte <= UINT8_MAX; byte++)
            if (huffman_weights[kind][byte] > huffman_weights[kind][commonest]) commonest = byte;
        for (int i = 0; i < SIZE; i++)
            plain[i] = (uint8_t)(random_below(&random, 5) ? commonest : random_below(&random, 256));
        cr_assert(SCompCompress(packed, &size, plain, SIZE, MPQ_COMPRESSION_HUFFMANN, kind, 0) && size < SIZE);
        Span stream = {(char *)packed + 1, (size_t)size - 1};
        cr_assert_eq(huffman_decode(stream, unpacked, sizeof unpacked), SIZE, "kind %d", kind);
        cr_assert_arr_eq(unpacked, plain, SIZE);
        stream.size /= 2;
        cr_assert_eq(huffman_decode(stream, unpacked, sizeof unpacked), -1);
    }
}

Test(mpq, damage_to_a_zlib_member_is_never_misread) {
    Bytes contents = noise(4000), archive = archive_of(span_of_bytes(&contents), (ArchiveStyle){0});
    int32_t end, refusals = 0;
    memcpy(&end, archive.items + HASH_TABLE_AT, sizeof end);
    for (int32_t at = HEADER_SIZE + 2 * (int32_t)sizeof(uint32_t); at < end; at += 3) {
        archive.items[at] ^= 1 << at % 8;
        Outcome outcome = open_and_read(&archive, span_of_bytes(&contents));
        cr_assert_neq(outcome, MISREAD, "byte %d", at);
        refusals += outcome == REFUSED;
        archive.items[at] ^= 1 << at % 8;
    }
    cr_assert_gt(refusals, 400);
    array_free(&archive);
    array_free(&contents);
}

Test(mpq, a_header_that_lies_about_sizes_is_refused) {
    const struct {
        int32_t at;
        uint8_t value;
        const char *cause;
    } lies[] = {{SECTOR_SHIFT_AT, 23, "damaged"},
                {HASH_COUNT_AT + 3, 0x0F, "limit of 4194304 entries"},
                {BLOCK_COUNT_AT + 3, 0x0F, "limit of 4194304 entries"}};
    for (int32_t i = 0; i < COUNT_OF(lies); i++) {
        Bytes archive = archive_of(span_of("text"), (ArchiveStyle){0});
        archive.items[lies[i].at] = lies[i].value;
        cr_assert_null(mpq_open_bytes(span_of_bytes(&archive), &error));
        cr_assert(strstr(error.message, lies[i].cause), "%s", error.message);
        array_free(&archive);
    }
}

// WARKEEP_FUZZ_ROUNDS makes it longer.
Test(mpq, damage_anywhere_ends_in_bytes_or_a_refusal) {
    const ArchiveStyle styles[] = {{0},
                                   {.flags = MPQ_FILE_IMPLODE},
                                   {.flags = MPQ_FILE_SINGLE_UNIT},
                                   {.method = MPQ_COMPRESSION_BZIP2},
                                   {.method = MPQ_COMPRESSION_HUFFMANN},
                                   {.method = MPQ_COMPRESSION_HUFFMANN | MPQ_COMPRESSION_ADPCM_STEREO}};
    const char *wanted = getenv("WARKEEP_FUZZ_ROUNDS");
    int32_t rounds = wanted ? (int32_t)strtol(wanted, NULL, 10) : 100;
    Bytes contents = noise(600), damaged = {0};
    Random random = 1;
    for (int32_t i = 0; i < COUNT_OF(styles); i++) {
        Bytes archive = archive_of(span_of_bytes(&contents), styles[i]);
        int32_t refusals = 0;
        for (int32_t round = 0; round < rounds; round++) {
            damaged.count = 0;
            bytes_append(&damaged, archive.items, (size_t)archive.count);
            for (int32_t left = 1 + round % 3; left > 0; left--)
                damaged.items[random_below(&random, round % 2 ? HEADER_SIZE + 12 : damaged.count)] =
                    (uint8_t)random_below(&random, round / 2 % 2 ? 16 : 256);
            if (round % 7 == 0) damaged.count = random_below(&random, damaged.count);
            refusals += open_and_read(&damaged, span_of_bytes(&contents)) == REFUSED;
        }
        cr_assert(refusals > 0 && refusals < rounds);
        array_free(&archive);
    }
    array_free(&damaged);
    array_free(&contents);
}

Test(mpq, names_in_a_code_page_and_names_that_stormlib_makes_up) {
    Span text = span_of("text");
    Mpq *mpq = mpq_open(write_archive(scratch_path("a.mpq"), (Member[]){{"caf\xE9", text}, {"Ж", text}, {0}}), &error);
    cr_assert(mpq_has(mpq, "caf\xE9") && mpq_has(mpq, "CAFé") && mpq_has(mpq, "Ж"));
    cr_assert_not(mpq_has(mpq, "File00000000.xxx"));
    mpq_close(mpq);
}

static Mpq *open_in_three_languages(void) {
    const struct {
        const char *name, *text;
        LCID locale;
    } members[] = {{"a", "German", GERMAN}, {"a", "neutral", 0},     {"b", "German", GERMAN}, {"b", "English", ENGLISH},
                   {"b", "French", FRENCH}, {"c", "French", FRENCH}, {"c", "German", GERMAN}};
    HANDLE archive = create_archive(scratch_path("local.mpq"), 16, (ArchiveStyle){0});
    for (int32_t i = 0; i < COUNT_OF(members); i++)
        add_member(archive, (Member){members[i].name, span_of(members[i].text)},
                   (ArchiveStyle){.locale = members[i].locale});
    cr_assert(SFileCloseArchive(archive));
    return mpq_open(scratch_path("local.mpq"), &error);
}

typedef struct Reading {
    const Mpq *shared;
    const Bytes *archive;
    int32_t faults;
} Reading;

static void *read_often(void *argument) {
    Reading *reading = argument;
    for (int32_t round = 0; round < 200; round++)
        reading->faults += (read_from(reading->shared, "a", span_of("neutral")) != SAME) +
                           (read_from(reading->shared, "b", span_of("English")) != SAME) +
                           (read_from(reading->shared, "c", span_of("German")) != SAME) +
                           (open_and_read(reading->archive, span_of("own")) != SAME);
    return NULL;
}

Test(mpq, languages_are_chosen_alike_on_every_thread) {
    // First, since StormLib closes descriptor 0 as it makes a file, and here that would be the open archive's.
    Bytes archive = archive_of(span_of("own"), (ArchiveStyle){0});
    Mpq *mpq = open_in_three_languages();
    cr_assert(mpq_has(mpq, "a") && !mpq_has(mpq, "b"));
    mpq_take_any_locale(mpq);
    pthread_t threads[4];
    Reading readings[COUNT_OF(threads)];
    for (int32_t i = 0; i < COUNT_OF(threads); i++) {
        readings[i] = (Reading){mpq, &archive, 0};
        cr_assert_eq(pthread_create(&threads[i], NULL, read_often, &readings[i]), 0);
    }
    for (int32_t i = 0; i < COUNT_OF(threads); i++) pthread_join(threads[i], NULL);
    for (int32_t i = 0; i < COUNT_OF(threads); i++) cr_assert_eq(readings[i].faults, 0);
    array_free(&archive);
    mpq_close(mpq);
}
