// DDS textures in DXT1, DXT3, DXT5 or plain colour.
#include "base/reader.h"
#include "formats/image_codecs.h"

enum { HAS_ALPHA = 0x1, IS_COMPRESSED = 0x4, BEFORE_SIZE = 12, BEFORE_FLAGS = 60, AFTER_MASKS = 20 };

static uint8_t channel(uint32_t pixel, uint32_t mask) {
    return mask ? (uint8_t)((uint64_t)(pixel & mask) * 255 / mask) : 255;
}

static bool decode_plain(Reader *reader, uint32_t bits, const uint32_t *masks, Bitmap *bitmap, Error *error) {
    if (bits == 0 || bits > 32 || bits % 8) return error_set(error, ERROR_INPUT, "a DDS of %u bits a pixel", bits);
    for (int32_t i = 0; i < bitmap->width * bitmap->height && !reader->failed; i++) {
        uint32_t pixel = (uint32_t)read_unsigned(reader, bits / 8);
        bitmap->pixels[i] = (Color){channel(pixel, masks[0]), channel(pixel, masks[1]), channel(pixel, masks[2]),
                                    channel(pixel, masks[3])};
    }
    return !reader->failed || error_set(error, ERROR_INPUT, "truncated or damaged");
}

bool dds_parse(Span bytes, Arena *arena, Bitmap *bitmap, Error *error) {
    static const char *const compressions[] = {[DXT1] = "DXT1", [DXT3] = "DXT3", [DXT5] = "DXT5"};
    Reader reader = {.rest = bytes};
    read_span(&reader, BEFORE_SIZE);
    uint32_t height = read_u32(&reader), width = read_u32(&reader);
    read_span(&reader, BEFORE_FLAGS);
    uint32_t flags = read_u32(&reader);
    Span compression = read_span(&reader, 4);
    uint32_t bits = read_u32(&reader), masks[4];
    for (int i = 0; i < 4; i++) masks[i] = read_u32(&reader);
    if (!(flags & HAS_ALPHA)) masks[3] = 0;
    read_span(&reader, AFTER_MASKS);
    if (reader.failed) return error_set(error, ERROR_INPUT, "truncated or damaged");
    if (!image_check_size(width, height, error)) return false;

    *bitmap = bitmap_new(arena, (int32_t)width, (int32_t)height);
    if (!(flags & IS_COMPRESSED)) return decode_plain(&reader, bits, masks, bitmap, error);
    for (int32_t kind = 0; kind < COUNT_OF(compressions); kind++)
        if (span_equals(compression, span_of(compressions[kind]))) return dxt_decode(reader.rest, kind, bitmap, error);
    return error_set(error, ERROR_INPUT, "DDS compression other than DXT1, DXT3 and DXT5 is not supported");
}
