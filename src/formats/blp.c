// BLP textures: version 1, which the game uses, and version 2, which some tools write.
#include "base/reader.h"
#include "formats/image_codecs.h"

enum { MIPMAP_COUNT = 16, PALETTE_SIZE = 256 * 4 };
enum { CONTENT_JPEG, CONTENT_DIRECT };
enum { ENCODING_PALETTE = 1, ENCODING_DXT, ENCODING_PLAIN };
enum { ALPHA_DXT3 = 1, ALPHA_DXT5 = 7 };

typedef struct Blp {
    uint32_t content, encoding, alpha_bits, alpha_kind, width, height;
    Span shared; // the palette, or the start of the JPEG stream
    Span data;   // of the largest mipmap, up to the end of the file, because recorded sizes are often wrong
} Blp;

static bool read_header(Span bytes, Blp *blp, Error *error) {
    Reader reader = {.rest = bytes};
    char version = (char)(read_u32(&reader) >> 24);
    if (version != '1' && version != '2') return error_set(error, ERROR_INPUT, "only BLP1 and BLP2 are supported");
    blp->content = read_u32(&reader);
    blp->encoding = ENCODING_PALETTE;
    if (version == '1') {
        blp->alpha_bits = read_u32(&reader);
    } else {
        blp->encoding = read_u8(&reader);
        blp->alpha_bits = read_u8(&reader);
        blp->alpha_kind = read_u8(&reader);
        read_u8(&reader); // whether it has mipmaps
    }
    blp->width = read_u32(&reader);
    blp->height = read_u32(&reader);
    if (version == '1') read_span(&reader, 8); // a field that the game ignores, and whether it has mipmaps
    uint32_t offset = read_u32(&reader);
    read_span(&reader, (2 * MIPMAP_COUNT - 1) * sizeof offset); // the other offsets, and the sizes
    if (blp->content == CONTENT_JPEG)
        blp->shared = read_span(&reader, read_u32(&reader));
    else if (blp->encoding == ENCODING_PALETTE)
        blp->shared = read_span(&reader, PALETTE_SIZE);
    if (reader.failed || offset > bytes.size) return error_set(error, ERROR_INPUT, "truncated or damaged");
    blp->data = (Span){bytes.data + offset, bytes.size - offset};
    return image_check_size(blp->width, blp->height, error);
}

static Color color_from_bgra(const char *bytes) {
    return (Color){(uint8_t)bytes[2], (uint8_t)bytes[1], (uint8_t)bytes[0], (uint8_t)bytes[3]};
}

// An index for each pixel, then an alpha for each, packed from the low bits up.
static bool decode_paletted(const Blp *blp, Bitmap *bitmap, Error *error) {
    size_t count = (size_t)blp->width * blp->height;
    uint32_t bits = blp->alpha_bits & 8 ? 8 : blp->alpha_bits == 1 || blp->alpha_bits == 4 ? blp->alpha_bits : 0;
    if (blp->data.size < count + (count * bits + 7) / 8) return error_set(error, ERROR_INPUT, "truncated or damaged");
    const uint8_t *indices = (const uint8_t *)blp->data.data, *alphas = indices + count;
    uint32_t full = (1U << bits) - 1;
    for (size_t i = 0; i < count; i++) {
        bitmap->pixels[i] = color_from_bgra(blp->shared.data + (size_t)indices[i] * 4);
        bitmap->pixels[i].alpha = bits ? (alphas[i * bits / 8] >> i * bits % 8 & full) * 255 / full : 255;
    }
    return true;
}

static bool decode_plain(const Blp *blp, Bitmap *bitmap, Error *error) {
    size_t count = (size_t)blp->width * blp->height;
    if (blp->data.size < count * 4) return error_set(error, ERROR_INPUT, "truncated or damaged");
    for (size_t i = 0; i < count; i++) bitmap->pixels[i] = color_from_bgra(blp->data.data + i * 4);
    return true;
}

static bool decode_jpeg(const Blp *blp, Bitmap *bitmap, Error *error) {
    Bytes jpeg = {0};
    bytes_append(&jpeg, blp->shared.data, blp->shared.size);
    bytes_append(&jpeg, blp->data.data, blp->data.size);
    bool ok = blp_decode_jpeg(span_of_bytes(&jpeg), bitmap, error);
    array_free(&jpeg);
    return ok;
}

static bool decode(const Blp *blp, Bitmap *bitmap, Error *error) {
    if (blp->content == CONTENT_JPEG) return decode_jpeg(blp, bitmap, error);
    DxtKind kind = blp->alpha_kind == ALPHA_DXT5 ? DXT5 : blp->alpha_kind == ALPHA_DXT3 ? DXT3 : DXT1;
    switch (blp->content == CONTENT_DIRECT ? blp->encoding : 0) {
    case ENCODING_PALETTE: return decode_paletted(blp, bitmap, error);
    case ENCODING_DXT: return dxt_decode(blp->data, kind, bitmap, error);
    case ENCODING_PLAIN: return decode_plain(blp, bitmap, error);
    default: return error_set(error, ERROR_INPUT, "an unknown kind of BLP");
    }
}

bool blp_parse(Span bytes, Arena *arena, Bitmap *bitmap, Error *error) {
    Blp blp = {.shared.data = "", .data.data = ""};
    if (!read_header(bytes, &blp, error)) return false;
    *bitmap = bitmap_new(arena, (int32_t)blp.width, (int32_t)blp.height);
    if (!decode(&blp, bitmap, error)) return false;
    // A JPEG always has a fourth channel, which may be junk. Old tools wrote flags in this field, where 8 is alpha.
    bool has_alpha = blp.content == CONTENT_JPEG ? blp.alpha_bits & 8 : blp.alpha_bits != 0;
    for (int32_t i = 0; !has_alpha && i < bitmap->width * bitmap->height; i++) bitmap->pixels[i].alpha = 255;
    return true;
}
