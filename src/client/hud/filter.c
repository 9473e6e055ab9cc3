// Fades and other cinematic filters, with stand-ins for the stock masks.
#include "client/gfx/gl.h"
#include "client/hud/parts.h"
#include "client/model/library.h"

enum { MASK_SIZE = 128 };
// The script's blendmode, and the bits of its texmapflags.
enum { BLEND_ADDITIVE = 3, BLEND_MODULATE, BLEND_MODULATE_TWICE };
enum { WRAPS_U = 1, WRAPS_V = 2 };

typedef enum Mask {
    MASK_WHITE,
    MASK_BLACK,
    MASK_SCOPE,
    MASK_SLASH,
    MASK_GROUND_FOG,
    MASK_HAZE,
    MASK_BURST,
    MASK_VIGNETTE
} Mask;

static Mask mask_named(const char *path) {
    static const struct {
        const char *word;
        Mask mask;
    } words[] = {{"White", MASK_WHITE},          {"Black", MASK_BLACK}, {"Scope", MASK_SCOPE},  {"Slash", MASK_SLASH},
                 {"GroundFog", MASK_GROUND_FOG}, {"Haze", MASK_HAZE},   {"Special", MASK_BURST}};
    for (int32_t i = 0; i < COUNT_OF(words); i++)
        if (text_contains_any_case(path, words[i].word)) return words[i].mask;
    return *path ? MASK_VIGNETTE : MASK_WHITE;
}

static Color veil(uint32_t hex, float opacity) { return color_faded(RGB(hex), opacity); }

// From (-1, -1) at the top left to (1, 1).
static Color mask_pixel(Mask mask, Vec2 at) {
    float radius = vec2_length(at), wisps = sinf(at.x * 2 * PI + 3 * sinf(at.y * PI)) * sinf(at.y * 3 * PI);
    switch (mask) {
    case MASK_BLACK: return RGB(0);
    case MASK_SCOPE: return veil(0, (vec2_length((Vec2){at.x * 1.5F, at.y}) - 0.7F) * 14);
    case MASK_SLASH: return veil(0xFFFFFF, 1.2F - fabsf(at.x + at.y) * 2);
    case MASK_GROUND_FOG: return veil(0xFFFFFF, 0.25F + at.y * 0.7F + 0.08F * wisps);
    case MASK_HAZE: return veil(0xFFFFFF, 0.5F + 0.12F * wisps);
    case MASK_BURST: return veil(0xFFFFFF, (0.55F + 0.18F * sinf(9 * atan2f(at.y, at.x)) - radius) * 10);
    case MASK_VIGNETTE: return veil(0xFFFFFF, (radius - 0.5F) * 1.4F);
    default: return RGB(0xFFFFFF);
    }
}

static GLuint paint_mask(Mask mask) {
    Color *pixels = memory_new((size_t)MASK_SIZE * MASK_SIZE, sizeof(Color));
    for (int32_t y = 0; y < MASK_SIZE; y++)
        for (int32_t x = 0; x < MASK_SIZE; x++)
            pixels[y * MASK_SIZE + x] =
                mask_pixel(mask, (Vec2){(2 * x + 1.0F) / MASK_SIZE - 1, (2 * y + 1.0F) / MASK_SIZE - 1});
    GLuint texture = canvas_new_texture(pixels, MASK_SIZE, MASK_SIZE);
    free(pixels);
    return texture;
}

void filter_forget(Hud *hud) {
    glDeleteTextures(1, &hud->filter_texture);
    hud->filter_texture = 0;
    text_set(&hud->filter_path, NULL);
}

static GLuint texture_for(Hud *hud, const char *path) {
    if (hud->filter_path && !strcmp(hud->filter_path, path)) return hud->filter_texture;
    filter_forget(hud);
    text_set(&hud->filter_path, path);
    Arena scratch = {0};
    Bitmap own;
    hud->filter_texture = *path && model_library_bitmap(scene_library(hud->scene), path, &scratch, &own)
                              ? canvas_new_texture(own.pixels, own.width, own.height)
                              : paint_mask(mask_named(path));
    arena_free(&scratch);
    return hud->filter_texture;
}

static Vec2 between(Vec2 a, Vec2 b, float share) { return vec2_add(a, vec2_scale(vec2_sub(b, a), share)); }

void filter_draw(Hud *hud) {
    const CineFilter *filter = &hud->match->stage->cinematic.filter;
    Color color = cine_filter_color(filter, hud->match->stage_time);
    Mixing mixing = filter->blend_mode == BLEND_ADDITIVE         ? MIX_ADD
                    : filter->blend_mode == BLEND_MODULATE       ? MIX_MULTIPLY
                    : filter->blend_mode == BLEND_MODULATE_TWICE ? MIX_MULTIPLY_TWICE
                                                                 : MIX_OVER;
    if (!filter->is_shown || (!color.alpha && mixing <= MIX_ADD)) return;
    GLuint texture = texture_for(hud, text_or_empty(filter->texture));
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, filter->wrap_flags & WRAPS_U ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, filter->wrap_flags & WRAPS_V ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    float share = interval_progress(filter->change, hud->match->stage_time);
    Box uv = {between(filter->start_uv.min, filter->end_uv.min, share),
              between(filter->start_uv.max, filter->end_uv.max, share)};
    canvas_texture(hud->canvas, canvas_area(hud->canvas), texture, uv, color, mixing);
}
