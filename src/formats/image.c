#include "formats/image_codecs.h"
#include "formats/scan.h"
#include "formats/tga.h"

bool image_check_size(uint32_t width, uint32_t height, Error *error) {
    return (width > 0 && height > 0 && width <= MAX_IMAGE_SIDE && height <= MAX_IMAGE_SIDE) ||
           error_set(error, ERROR_INPUT, "%u by %u pixels is outside the limit of 1 to %d a side", width, height,
                     MAX_IMAGE_SIDE);
}

static bool parse_tga(Span bytes, Arena *arena, Bitmap *bitmap, Error *error) {
    Arena scratch = {0};
    Tga tga;
    bool ok = tga_parse(bytes, MAX_IMAGE_SIDE, &scratch, &tga, error);
    if (ok) *bitmap = bitmap_new(arena, tga.width, tga.height);
    for (int32_t y = 0; ok && y < tga.height; y++) {
        size_t width = (size_t)tga.width;
        memcpy(bitmap->pixels + y * width, tga.pixels + (tga.height - 1 - y) * width, width * sizeof(Color));
    }
    arena_free(&scratch);
    return ok;
}

bool image_parse(Span bytes, Arena *arena, Bitmap *bitmap, Error *error) {
    if (span_starts_with(bytes, "BLP")) return blp_parse(bytes, arena, bitmap, error);
    if (span_starts_with(bytes, "DDS ")) return dds_parse(bytes, arena, bitmap, error);
    // TGA has no mark, but its second byte is a flag.
    if (bytes.size >= 2 && (uint8_t)bytes.data[1] <= 1) return parse_tga(bytes, arena, bitmap, error);
    return error_set(error, ERROR_INPUT, "not a BLP, DDS or TGA image");
}
