#include "client/ui/font.h"

#include "base/lookup.h"
#include "client/ui/font_files.h"

#include <ft2build.h>
#include FT_FREETYPE_H

enum { CHOICES = 4, LOAD_FLAGS = FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP };

static const char *const choices[FACE_COUNT][CHOICES] = {
    [FACE_PLAIN] = {"LiberationSans-Regular.ttf", "DejaVuSans.ttf", "NotoSans-Regular.ttf", "FreeSans.ttf"},
    [FACE_BOLD] = {"LiberationSans-Bold.ttf", "DejaVuSans-Bold.ttf", "NotoSans-Bold.ttf", "FreeSansBold.ttf"},
    [FACE_TITLE] = {"LiberationSerif-Bold.ttf", "DejaVuSerif-Bold.ttf", "NotoSerif-Bold.ttf", "FreeSerifBold.ttf"},
};
// For symbols, and for Chinese, Japanese and Korean maps.
static const char *const fallbacks[] = {"DejaVuSans.ttf", "NotoSansCJK-Regular.ttc",   "wqy-microhei.ttc",
                                        "wqy-zenhei.ttc", "DroidSansFallbackFull.ttf", "NanumGothic.ttf"};

struct Fonts {
    FT_Library library;
    FT_Face faces[FACE_COUNT], fallbacks[COUNT_OF(fallbacks)];
    KeyLookup advances; // in 64ths of a pixel
};

static FT_Face open_face(const Fonts *fonts, const char *path) {
    FT_Face face = NULL;
    return path && FT_New_Face(fonts->library, path, 0, &face) == 0 ? face : NULL;
}

static bool open_faces(Fonts *fonts, const FontFiles *files, Error *error) {
    const char *chosen = getenv("WARKEEP_FONT");
    for (int32_t i = 0; i < FACE_COUNT; i++) {
        if (chosen && *chosen && !(fonts->faces[i] = open_face(fonts, chosen)))
            return error_set(error, ERROR_INPUT, "%s: WARKEEP_FONT names no font that can be read", chosen);
        for (int32_t c = 0; c < CHOICES && !fonts->faces[i]; c++)
            fonts->faces[i] = open_face(fonts, font_files_find(files, choices[i][c]));
        if (!fonts->faces[i]) fonts->faces[i] = fonts->faces[FACE_PLAIN];
    }
    for (int32_t i = 0; i < COUNT_OF(fallbacks); i++)
        fonts->fallbacks[i] = open_face(fonts, font_files_find(files, fallbacks[i]));
    return fonts->faces[FACE_PLAIN] ||
           error_set(error, ERROR_INPUT, "%s: not found; install fonts-liberation2, or set WARKEEP_FONT to a font file",
                     choices[FACE_PLAIN][0]);
}

Fonts *fonts_open(Error *error) {
    Fonts *fonts = memory_new(1, sizeof(Fonts));
    FontFiles files = font_files_list();
    bool is_open = FT_Init_FreeType(&fonts->library) == 0 ? open_faces(fonts, &files, error)
                                                          : error_set(error, ERROR_INPUT, "FreeType: cannot start");
    font_files_free(&files);
    if (is_open) return fonts;
    fonts_free(fonts);
    return NULL;
}

void fonts_free(Fonts *fonts) {
    if (!fonts) return;
    FT_Done_FreeType(fonts->library);
    key_lookup_free(&fonts->advances);
    free(fonts);
}

static FT_GlyphSlot load(const Fonts *fonts, Typeface typeface, int32_t size, uint32_t character, int32_t flags) {
    FT_Face face = fonts->faces[typeface];
    for (int32_t i = 0; i < COUNT_OF(fallbacks) && !FT_Get_Char_Index(face, character); i++)
        if (fonts->fallbacks[i] && FT_Get_Char_Index(fonts->fallbacks[i], character)) face = fonts->fallbacks[i];
    if (FT_Set_Pixel_Sizes(face, 0, (FT_UInt)size) || FT_Load_Char(face, character, LOAD_FLAGS | flags)) return NULL;
    return face->glyph;
}

float fonts_advance(Fonts *fonts, Typeface face, int32_t size, uint32_t character) {
    uint64_t key = (uint64_t)face << 48 | (uint64_t)size << 32 | character;
    int32_t advance = key_lookup_get(&fonts->advances, key);
    if (advance == NOT_FOUND) {
        FT_GlyphSlot slot = load(fonts, face, size, character, 0);
        advance = slot ? int_clamp(slot->advance.x, 0, INT16_MAX) : 0;
        key_lookup_put(&fonts->advances, key, advance);
    }
    return (float)advance / 64;
}

static float coverage(const FT_Bitmap *bitmap, int32_t x, int32_t y) {
    bool is_inside = x >= 0 && y >= 0 && x < (int32_t)bitmap->width && y < (int32_t)bitmap->rows;
    return is_inside ? bitmap->buffer[(ptrdiff_t)y * bitmap->pitch + x] / 255.0F : 0;
}

// A faint rim all round keeps text readable over snow, and a firmer shadow falls to the lower right.
static Color shadowed(const FT_Bitmap *bitmap, int32_t x, int32_t y, int32_t drop) {
    float rim = float_max(float_max(coverage(bitmap, x - 1, y), coverage(bitmap, x + 1, y)),
                          float_max(coverage(bitmap, x, y - 1), coverage(bitmap, x, y + 1)));
    float shadow = float_max(rim * 0.55F, coverage(bitmap, x - drop, y - drop) * 0.9F);
    // Light text on dark looks thin unless its partial coverage is raised.
    float ink = powf(coverage(bitmap, x, y), 0.8F), alpha = ink + shadow * (1 - ink);
    uint8_t light = alpha > 0 ? channel_of(255 * ink / alpha) : 0;
    return (Color){light, light, light, channel_of(255 * alpha)};
}

Glyph fonts_render(Fonts *fonts, Typeface face, int32_t size, uint32_t character) {
    FT_GlyphSlot slot = load(fonts, face, size, character, FT_LOAD_RENDER);
    if (!slot || !slot->bitmap.width || slot->bitmap.pixel_mode != FT_PIXEL_MODE_GRAY) return (Glyph){0};
    int32_t drop = 1 + size / 28;
    Glyph glyph = {NULL, (int32_t)slot->bitmap.width + 1 + drop, (int32_t)slot->bitmap.rows + 1 + drop,
                   slot->bitmap_left - 1, -slot->bitmap_top - 1};
    glyph.pixels = memory_new((size_t)glyph.width * glyph.height, sizeof(Color));
    for (int32_t y = 0; y < glyph.height; y++)
        for (int32_t x = 0; x < glyph.width; x++)
            glyph.pixels[y * glyph.width + x] = shadowed(&slot->bitmap, x - 1, y - 1, drop);
    return glyph;
}
