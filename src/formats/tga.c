#include "formats/tga.h"

#include "base/reader.h"

enum { TRUE_COLOR = 2, GREY = 3, RUN_LENGTH = 8, RIGHT_FIRST = 0x10, TOP_FIRST = 0x20 };

static Color read_pixel(Reader *reader, int bits) {
    uint32_t value = (uint32_t)read_unsigned(reader, (size_t)bits / 8);
    if (bits == 8) value *= 0x010101;
    return (Color){(uint8_t)(value >> 16), (uint8_t)(value >> 8), (uint8_t)value, bits == 32 ? value >> 24 : 255};
}

bool tga_parse(Span bytes, int32_t max_side, Arena *arena, Tga *image, Error *error) {
    Reader reader = {.rest = bytes};
    uint8_t label_size = read_u8(&reader), has_palette = read_u8(&reader), type = read_u8(&reader);
    read_span(&reader, 9); // the palette's layout, and a screen position
    int32_t width = read_u16(&reader), height = read_u16(&reader);
    uint8_t bits = read_u8(&reader), order = read_u8(&reader);
    read_span(&reader, label_size);
    if (reader.failed) return error_set(error, ERROR_INPUT, "truncated or damaged");
    int kind = type & ~RUN_LENGTH;
    if (has_palette || !((kind == TRUE_COLOR && (bits == 24 || bits == 32)) || (kind == GREY && bits == 8)))
        return error_set(error, ERROR_INPUT, "not a TGA image in true colour or grey");
    if (width == 0 || height == 0 || width > max_side || height > max_side)
        return error_set(error, ERROR_INPUT, "%d by %d pixels is outside the limit of 1 to %d a side", width, height,
                         max_side);

    Color *pixels = arena_new(arena, Color, width * height), pixel = {0};
    int32_t left_in_packet = type & RUN_LENGTH ? 0 : width * height;
    bool repeats = false;
    for (int32_t i = 0; i < width * height && !reader.failed; i++, left_in_packet--) {
        bool starts_packet = left_in_packet == 0;
        if (starts_packet) {
            uint8_t packet = read_u8(&reader);
            repeats = packet & 0x80;
            left_in_packet = (packet & 0x7F) + 1;
        }
        if (starts_packet || !repeats) pixel = read_pixel(&reader, bits);
        int32_t x = order & RIGHT_FIRST ? width - 1 - i % width : i % width;
        int32_t y = order & TOP_FIRST ? height - 1 - i / width : i / width;
        pixels[y * width + x] = pixel;
    }
    *image = (Tga){width, height, pixels};
    return !reader.failed || error_set(error, ERROR_INPUT, "truncated or damaged");
}
