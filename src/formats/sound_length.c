#include "formats/sound_length.h"

#include "base/maths.h"
#include "formats/scan.h"

static int32_t milliseconds_of(uint64_t count, uint64_t per_second) {
    return per_second ? int_clamp((int64_t)(count * 1000 / per_second), 0, INT32_MAX) : 0;
}

static uint64_t read_big_endian(Reader *reader, size_t size, int bits_per_byte) {
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++) value = value << bits_per_byte | read_u8(reader);
    return value;
}

static int32_t wav_length(Reader reader) {
    uint32_t bytes_per_second = 0;
    read_span(&reader, strlen("RIFFsizeWAVE"));
    while (!reader.failed) {
        Span name = read_span(&reader, 4);
        size_t size = read_u32(&reader);
        if (span_starts_with(name, "data"))
            return milliseconds_of(size < reader.rest.size ? size : reader.rest.size, bytes_per_second);
        Reader chunk = {.rest = read_span(&reader, size + size % 2)};
        if (!span_starts_with(name, "fmt ")) continue;
        read_span(&chunk, 8); // encoding, channels and sample rate
        bytes_per_second = read_u32(&chunk);
    }
    return 0;
}

static int32_t flac_length(Reader reader) {
    read_span(&reader, 18); // the magic, the first block's header, and the sizes of blocks and frames
    uint64_t packed = read_big_endian(&reader, 8, 8);
    return reader.failed ? 0 : milliseconds_of(packed & ((1ULL << 36) - 1), packed >> 44);
}

// Counts the frames of layer 3, since their bit rates may differ.
static int32_t mp3_length(Reader reader) {
    static const uint16_t kilobits[2][16] = {{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
                                             {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}};
    static const uint32_t rates[4] = {44100, 48000, 32000}, rate_divisors[4] = {4, 0, 2, 1};
    if (span_starts_with(reader.rest, "ID3")) {
        read_span(&reader, 6);
        read_span(&reader, read_big_endian(&reader, 4, 7));
    }
    uint64_t samples = 0, last_rate = 0;
    for (;;) {
        uint32_t header = (uint32_t)read_big_endian(&reader, 4, 8), version = header >> 19 & 3;
        uint32_t rate = rate_divisors[version] ? rates[header >> 10 & 3] / rate_divisors[version] : 0;
        uint32_t bit_rate = 1000U * kilobits[version == 3][header >> 12 & 15], frame = version == 3 ? 1152 : 576;
        if (header >> 21 != 0x7FF || (header >> 17 & 3) != 1 || !rate || !bit_rate) break;
        read_span(&reader, frame / 8 * bit_rate / rate + (header >> 9 & 1) - sizeof header);
        samples += frame;
        last_rate = rate;
    }
    return milliseconds_of(samples, last_rate);
}

int32_t sound_length_milliseconds(Span bytes) {
    Reader reader = {.rest = bytes};
    return span_starts_with(bytes, "RIFF")   ? wav_length(reader)
           : span_starts_with(bytes, "fLaC") ? flac_length(reader)
                                             : mp3_length(reader);
}
