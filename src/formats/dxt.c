// S3 texture compression: blocks of four by four pixels, each pixel a choice among a few colours and alphas.
#include "base/reader.h"
#include "formats/image_codecs.h"

enum { SIDE = 4, PIXELS = SIDE * SIDE };

static Color color_from_565(uint16_t bits) {
    return (Color){(bits >> 11) * 255 / 31, (bits >> 5 & 63) * 255 / 63, (bits & 31) * 255 / 31, 255};
}

static Color between(Color a, Color b, int parts_of_b, int parts) {
    int parts_of_a = parts - parts_of_b;
    return (Color){(a.red * parts_of_a + b.red * parts_of_b) / parts,
                   (a.green * parts_of_a + b.green * parts_of_b) / parts,
                   (a.blue * parts_of_a + b.blue * parts_of_b) / parts, 255};
}

// Of a DXT5 block: two ends, and three bits for each pixel.
static uint8_t smooth_alpha(uint64_t block, int pixel) {
    int first = (int)(block & 255), second = (int)(block >> 8 & 255), choice = (int)(block >> (16 + 3 * pixel) & 7);
    if (choice < 2) return choice ? second : first;
    if (first > second) return ((8 - choice) * first + (choice - 1) * second) / 7;
    return choice < 6 ? ((6 - choice) * first + (choice - 1) * second) / 5 : choice == 6 ? 0 : 255;
}

static void read_block(Reader *reader, DxtKind kind, Color *pixels) {
    uint64_t alphas = kind == DXT1 ? 0 : read_unsigned(reader, 8);
    uint16_t first = read_u16(reader), second = read_u16(reader);
    uint32_t choices = read_u32(reader);
    Color colors[4] = {color_from_565(first), color_from_565(second)};
    bool has_hole = kind == DXT1 && first <= second;
    colors[2] = between(colors[0], colors[1], 1, has_hole ? 2 : 3);
    if (!has_hole) colors[3] = between(colors[0], colors[1], 2, 3);
    for (int i = 0; i < PIXELS; i++) {
        pixels[i] = colors[choices >> 2 * i & 3];
        if (kind != DXT1) pixels[i].alpha = kind == DXT3 ? (alphas >> 4 * i & 15) * 17 : smooth_alpha(alphas, i);
    }
}

bool dxt_decode(Span blocks, DxtKind kind, Bitmap *bitmap, Error *error) {
    Reader reader = {.rest = blocks};
    for (int32_t top = 0; top < bitmap->height && !reader.failed; top += SIDE)
        for (int32_t left = 0; left < bitmap->width; left += SIDE) {
            Color pixels[PIXELS];
            read_block(&reader, kind, pixels);
            for (int i = 0; i < PIXELS; i++) {
                int32_t x = left + i % SIDE, y = top + i / SIDE;
                if (x < bitmap->width && y < bitmap->height) bitmap->pixels[y * bitmap->width + x] = pixels[i];
            }
        }
    return !reader.failed || error_set(error, ERROR_INPUT, "truncated or damaged");
}
