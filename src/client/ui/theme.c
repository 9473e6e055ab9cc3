#include "client/ui/theme.h"

enum { STONE_SIZE = 256, COURSES = 4, BLOCKS = 2, STONE_KEY = 0xFFFF };
#define PANEL_PADDING 20.0F

// In units.
typedef struct Moulding {
    float metal, chamfer, shade; // the shade falls inside the metal
    Color dark, bright;
    float relief; // negative for sunken
} Moulding;

static Moulding moulding_of(Trim trim) {
    if (trim == TRIM_GOLD) return (Moulding){4, 3, 6, RGB(0x5A3C12), RGB(0xF8DC8C), 1};
    if (trim == TRIM_THIN) return (Moulding){1.4F, 2, 1.5F, RGB(0x6E5020), RGB(0xE6C470), 0.5F};
    return (Moulding){1.4F, 0, 3, RGB(0x15161A), RGB(0x747880), -1};
}

// `x` and `y` are from the frame's middle, and `half` is how far its edges are; all in pixels.
static Color moulding_pixel(const Moulding *moulding, float scale, float x, float y, float half) {
    float from_side = half - fabsf(x), from_end = half - fabsf(y);
    float from_corner = (from_side + from_end - moulding->chamfer * scale) * 0.7071F;
    float depth = float_min(from_side, from_end),
          facing = from_side < from_end ? -copysignf(0.6F, x) : -copysignf(1, y);
    if (moulding->chamfer > 0 && from_corner < depth) {
        depth = from_corner;
        facing = -(copysignf(0.4F, x) + copysignf(0.7F, y));
    }
    float edge = float_max(rintf(scale * 0.8F), 1), metal = float_max(rintf(moulding->metal * scale), 1);
    float across = float_clamp((depth - edge) / metal, 0, 1);
    // A rounded bead lights its outer half on the upper left, and its inner half on the lower right.
    float slope = metal > 2 ? (1 - 2 * across) * facing : facing * moulding->relief * 0.7F;
    float shine = 0.5F + 0.42F * slope + (metal > 2 ? 0.3F * (sinf(across * PI) - 0.6F) : 0);
    Color gleam = color_between(moulding->dark, moulding->bright, float_clamp(shine, 0, 1));
    float on_metal = float_clamp(depth - edge + 0.5F, 0, 1) * float_clamp(edge + metal - depth + 0.5F, 0, 1);
    float inside = float_clamp((depth - edge - metal) / (moulding->shade * scale), 0, 1);
    Color shadow = RGBA(0x050403, channel_of(255 * float_clamp(depth + 0.5F, 0, 1) * (1 - inside) * (1 - inside)));
    return color_between(shadow, gleam, on_metal);
}

static Sprite trim_sprite(Canvas *canvas, Trim trim) {
    uint64_t key = sprite_key(SPRITE_THEME, (uint64_t)(canvas->scale * 64) << 16 | trim);
    Sprite sprite;
    if (canvas_find_sprite(canvas, key, &sprite)) return sprite;
    Moulding moulding = moulding_of(trim);
    int32_t corner = (int32_t)((moulding.metal + moulding.shade + moulding.chamfer / 2 + 1) * canvas->scale) + 1;
    int32_t size = 2 * int_min(corner, MAX_SPRITE_SIZE / 2 - 1) + 1;
    Color *pixels = memory_new((size_t)size * size, sizeof(Color));
    float half = (float)size / 2;
    for (int32_t y = 0; y < size; y++)
        for (int32_t x = 0; x < size; x++)
            pixels[y * size + x] = moulding_pixel(&moulding, canvas->scale, x + 0.5F - half, y + 0.5F - half, half);
    sprite = canvas_add_sprite(canvas, key, (Sprite){.width = size, .height = size}, pixels);
    free(pixels);
    return sprite;
}

void theme_trim(Canvas *canvas, Area area, Trim trim, Color tint) {
    Sprite whole = trim_sprite(canvas, trim);
    Area at = canvas_pixels(canvas, area);
    int32_t middle = whole.width / 2;
    int32_t corner = int_clamp(float_to_int(float_min(at.width, at.height) / 2), 0, middle);
    // Of the first corner, the stretched middle and the last corner.
    int32_t starts[] = {0, middle, whole.width - corner}, sizes[] = {corner, 1, corner};
    float xs[] = {at.x, at.x + corner, area_right(at) - corner, area_right(at)};
    float ys[] = {at.y, at.y + corner, area_bottom(at) - corner, area_bottom(at)};
    for (int32_t i = 0; i < 9; i++) {
        int32_t column = i % 3, row = i / 3;
        if (column == 1 && row == 1) continue;
        Sprite part = {whole.x + starts[column], whole.y + starts[row], sizes[column], .height = sizes[row]};
        canvas_sprite(canvas, (Area){xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]}, part,
                      tint);
    }
}

static float speck(uint32_t x, uint32_t y) {
    uint32_t mixed = (x * 0x9E3779B1U ^ (y + 7) * 0x85EBCA77U) * 0xC2B2AE3DU;
    return (float)((mixed ^ mixed >> 15) * 0x27D4EB2FU >> 16) / 65535 - 0.5F;
}

// Repeats across the tile.
static float mottle(float u, float v, uint32_t cells) {
    float x = u * cells, y = v * cells, s = x - floorf(x), t = y - floorf(y);
    uint32_t left = (uint32_t)x % cells, top = (uint32_t)y % cells, right = (left + 1) % cells, low = (top + 1) % cells;
    return (speck(left, top) * (1 - s) + speck(right, top) * s) * (1 - t) +
           (speck(left, low) * (1 - s) + speck(right, low) * s) * t;
}

static Color stone_pixel(float u, float v) {
    float course = v * COURSES, along = u * BLOCKS + floorf(course) * 0.5F + 0.3F * speck((uint32_t)course, 3) + 1;
    float wear = 2.5F * mottle(u, v, 32);
    float down = (course - floorf(course)) * STONE_SIZE / COURSES, in = (along - floorf(along)) * STONE_SIZE / BLOCKS;
    float from_start = float_min(down, in) + wear;
    float from_end = float_min((float)STONE_SIZE / COURSES - down, (float)STONE_SIZE / BLOCKS - in) - wear;
    float light = 1 + 0.16F * speck((uint32_t)along % BLOCKS, (uint32_t)course) + 0.2F * mottle(u, v, 6) +
                  0.13F * mottle(u, v, 19) + 0.1F * mottle(u, v, 53) + 0.1F * mottle(u, v, 128);
    light *= 1 + 0.14F * float_clamp(1 - fabsf(from_start - 2) / 2, 0, 1) - 0.36F * float_clamp(1 - from_end / 3, 0, 1);
    return color_shaded(RGB(0x33353C), light);
}

static Sprite stone_sprite(Canvas *canvas) {
    int32_t size = (int32_t)float_clamp(STONE_SIZE * canvas->scale, 64, MAX_SPRITE_SIZE) / 32 * 32;
    uint64_t key = sprite_key(SPRITE_THEME, (uint64_t)size << 16 | STONE_KEY);
    Sprite sprite;
    if (canvas_find_sprite(canvas, key, &sprite)) return sprite;
    Color *pixels = memory_new((size_t)size * size, sizeof(Color));
    for (int32_t y = 0; y < size; y++)
        for (int32_t x = 0; x < size; x++) pixels[y * size + x] = stone_pixel((float)x / size, (float)y / size);
    sprite = canvas_add_sprite(canvas, key, (Sprite){.width = size, .height = size}, pixels);
    free(pixels);
    return sprite;
}

void theme_stone(Canvas *canvas, Area area, float light) {
    Sprite tile = stone_sprite(canvas);
    Area at = canvas_pixels(canvas, area);
    int32_t right = int_min(float_to_int(area_right(at)), canvas->pixel_width);
    int32_t bottom = int_min(float_to_int(area_bottom(at)), canvas->pixel_height);
    for (int32_t y = int_max(float_to_int(at.y), 0), height; y < bottom; y += height) {
        height = int_min(tile.height - y % tile.height, bottom - y);
        for (int32_t x = int_max(float_to_int(at.x), 0), width; x < right; x += width) {
            width = int_min(tile.width - x % tile.width, right - x);
            Sprite part = {tile.x + x % tile.width, tile.y + y % tile.height, width, .height = height};
            canvas_sprite(canvas, (Area){x, y, width, height}, part, color_shaded(INK_WHITE, light));
        }
    }
}

Area theme_panel(Canvas *canvas, Area area) {
    theme_stone(canvas, area_inset(area, 3), 0.8F);
    theme_trim(canvas, area, TRIM_GOLD, INK_WHITE);
    return area_inset(area, PANEL_PADDING);
}

void theme_well(Canvas *canvas, Area area) {
    canvas_gradient(canvas, area, RGB(0x0B0C10), RGB(0x14161C));
    theme_trim(canvas, area, TRIM_IRON, INK_WHITE);
}

void theme_sheet(Canvas *canvas, Area area) {
    canvas_gradient(canvas, area_inset(area, 1.5F), RGBA(0x161A26, 232), RGBA(0x0A0C12, 232));
    theme_trim(canvas, area, TRIM_THIN, INK_WHITE);
}

void theme_rule(Canvas *canvas, Area area) {
    Area line = {area.x, area_centre(area).y, area.width, float_max(rintf(canvas->scale), 1) / canvas->scale};
    canvas_gradient_across(canvas, area_cut_left(&line, area.width / 4), RGBA(0xC9A452, 0), RGBA(0xC9A452, 200));
    canvas_gradient_across(canvas, area_cut_right(&line, area.width / 4), RGBA(0xC9A452, 200), RGBA(0xC9A452, 0));
    canvas_fill(canvas, line, RGBA(0xC9A452, 200));
}

void theme_button(Canvas *canvas, Area area, float glow, bool is_pressed, bool is_enabled) {
    Color light = is_enabled ? color_between(RGB(0x36486E), RGB(0x5673B0), glow) : RGB(0x34363B);
    Color dark = color_shaded(light, 0.42F);
    canvas_gradient(canvas, area_inset(area, 1.5F), is_pressed ? dark : light, is_pressed ? light : dark);
    theme_trim(canvas, area, TRIM_THIN, is_enabled ? INK_WHITE : RGB(0x80848F));
}

void theme_bar(Canvas *canvas, Area area, float share, Color color) {
    canvas_fill(canvas, area, RGB(0x08090B));
    Area filled = area_inset(area, 1);
    filled.width *= float_clamp(share, 0, 1);
    canvas_gradient(canvas, filled, color_shaded(color, 1.15F), color_shaded(color, 0.55F));
    if (area.height >= 10) theme_trim(canvas, area_inset(area, -1), TRIM_IRON, INK_WHITE);
}
