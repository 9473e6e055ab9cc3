#include "formats/sound_length.h"

#include "base/random.h"

#include <criterion/criterion.h>

static void append_frames(Bytes *file, const char *header, int32_t size, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        bytes_append(file, header, 4);
        array_resize(file, file->count + size - 4);
    }
}

// A tag, then frames of 24 ms at two bit rates.
static Bytes sample_mp3(void) {
    Bytes file = {0};
    bytes_append(&file, "ID3\3\0\0\0\0\1\0", 10);
    array_resize(&file, file.count + 128);
    append_frames(&file, "\xFF\xFB\x94\0", 384, 10);
    append_frames(&file, "\xFF\xFB\x54\0", 192, 15);
    bytes_append(&file, "TAG end", 7);
    return file;
}

static const char flac[] = "fLaC\0\0\0\x22....------\x0B\xB8\x00\xF0\x00\x01\x19\x40";
static const char wav[] =
    "RIFF----WAVEodd \1\0\0\0x-fmt \x10\0\0\0\1\0\1\0\x08\0\0\0\x08\0\0\0\1\0\x08\0data\4\0\0\0abcd";

Test(sound_length, of_each_format) {
    Bytes mp3 = sample_mp3();
    cr_assert_eq(sound_length_milliseconds(span_of_bytes(&mp3)), 600);
    cr_assert_eq(sound_length_milliseconds((Span){flac, sizeof flac - 1}), 1500);
    cr_assert_eq(sound_length_milliseconds((Span){wav, sizeof wav - 1}), 500);
    cr_assert_eq(sound_length_milliseconds(span_of("no sound at all")), 0);
    array_free(&mp3);
}

Test(sound_length, a_file_cut_short_is_no_longer) {
    Bytes mp3 = sample_mp3();
    const Span files[] = {span_of_bytes(&mp3), {flac, sizeof flac - 1}, {wav, sizeof wav - 1}};
    Random random = 1;
    for (int32_t round = 0; round < 300; round++) {
        Span whole = files[round % COUNT_OF(files)],
             cut = {whole.data, (size_t)random_below(&random, (int32_t)whole.size)};
        cr_assert_leq(sound_length_milliseconds(cut), sound_length_milliseconds(whole));
    }
    array_free(&mp3);
}
