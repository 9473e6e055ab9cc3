#include "client/terrain/tile_paint.h"

#include "base/random.h"
#include "client/terrain/noise.h"

enum { WRAP = SHEET_SIZE - 1 };

typedef struct Paint {
    float red, green, blue, height; // 0 to 255, and 0 to 1
} Paint;

// What a pattern knows of one pixel.
typedef struct Spot {
    float x, y, broad, medium, fine;
    Paint main, accent;
} Spot;

// The nearest of some scattered points.
typedef struct Patch {
    float edge;  // the distance to its border, in patches
    float tone;  // the same all over it
    float slope; // above zero on the side toward the sun
} Patch;

static float octaves(int32_t x, int32_t y, int32_t period, int32_t count) {
    float sum = 0, total = 0, weight = 1;
    for (int32_t i = 0; i < count; i++, period *= 2) {
        float scale = (float)period / SHEET_SIZE;
        sum += weight * noise_smooth((float)x * scale + 0.37F * (float)i, (float)y * scale, period, (uint32_t)period);
        total += weight;
        weight *= 0.6F;
    }
    return float_clamp((sum / total - 0.5F) * 1.6F + 0.5F, 0, 1);
}

Grain *grain_create(void) {
    Grain *grain = memory_new(1, sizeof *grain);
    for (int32_t i = 0; i < SHEET_PIXELS; i++) {
        int32_t x = i % SHEET_SIZE, y = i / SHEET_SIZE;
        grain->broad[i] = octaves(x, y, 8, 2);
        grain->medium[i] = octaves(x, y, 32, 2);
        grain->fine[i] = octaves(x, y, 128, 2);
    }
    return grain;
}

static Paint paint_of(uint32_t rgb) {
    return (Paint){(float)(rgb >> 16), (float)(rgb >> 8 & 255), (float)(rgb & 255), 0};
}
static Paint lit(Paint paint, float light, float height) {
    return (Paint){paint.red * light, paint.green * light, paint.blue * light, height};
}
static Paint mixed(Paint a, Paint b, float share) {
    return (Paint){float_mix(a.red, b.red, share), float_mix(a.green, b.green, share), float_mix(a.blue, b.blue, share),
                   float_mix(a.height, b.height, share)};
}
static uint8_t byte_of(float value) { return (uint8_t)float_clamp(value, 0, 255); }
static Color color_of(Paint paint) {
    return (Color){byte_of(paint.red), byte_of(paint.green), byte_of(paint.blue), byte_of(paint.height * 255)};
}

static Patch patch_at(const Spot *spot, int32_t columns, int32_t rows, float scatter) {
    float x = (spot->x + (spot->medium - 0.5F) * 5) * (float)columns / SHEET_SIZE + 1;
    float y = (spot->y + (spot->broad - 0.5F) * 9) * (float)rows / SHEET_SIZE + 1;
    float nearest = 9, second = 9;
    Patch patch = {0};
    for (int32_t i = 0; i < 9; i++) {
        int32_t column = (int32_t)x + i % 3 - 1, row = (int32_t)y + i / 3 - 1;
        uint32_t bits = noise_hash((column + columns) % columns, (row + rows) % rows, 7);
        float east = (float)column + 0.5F + ((float)(bits & 255) / 255 - 0.5F) * scatter - x;
        float north = (float)row + 0.5F + ((float)(bits >> 8 & 255) / 255 - 0.5F) * scatter - y;
        float distance = east * east + north * north;
        second = float_min(second, float_max(distance, nearest));
        if (distance >= nearest) continue;
        nearest = distance;
        patch.tone = (float)(bits >> 24) / 255;
        patch.slope = east + north;
    }
    patch.edge = sqrtf(second) - sqrtf(nearest);
    return patch;
}

static float mottle(const Spot *spot, float strength) {
    return 1 + strength * ((spot->broad - 0.5F) * 0.8F + (spot->medium - 0.5F) * 0.7F + (spot->fine - 0.5F) * 0.8F);
}
static float lumps(const Spot *spot) {
    return float_clamp(spot->broad * 0.85F + spot->medium * 0.45F + spot->fine * 0.2F - 0.25F, 0, 1);
}

static Paint paved(const Spot *spot, Patch patch, float joint) {
    float light = (0.88F + 0.22F * patch.tone + 0.13F * patch.slope) * mottle(spot, 0.15F);
    light *= 0.84F + 0.16F * float_ease(joint, joint * 3, patch.edge);
    return mixed(lit(spot->accent, 0.62F, 0.1F), lit(spot->main, light, 0.3F + 0.7F * patch.tone),
                 float_ease(joint * 0.3F, joint * 1.3F, patch.edge));
}

static Paint laid(const Spot *spot, int32_t width, int32_t height, bool staggers) {
    int32_t row = (int32_t)spot->y / height, x = ((int32_t)spot->x + (staggers ? row % 2 * width / 2 : 0)) & WRAP;
    int32_t across = x % width, up = (int32_t)spot->y % height;
    int32_t sunny = int_min(across, up), shady = int_min(width - 1 - across, height - 1 - up);
    float edge = ((float)int_min(sunny, shady) + spot->fine * 1.5F) / 32;
    float bevel = sunny < 5 ? 1.6F : shady < 4 ? -0.6F : 0;
    return paved(spot, (Patch){edge, noise_at(x / width, row, 3), bevel}, 0.055F);
}

static Paint cracked(const Spot *spot, int32_t count, float width) {
    Patch patch = patch_at(spot, count, count, 0.9F);
    Paint plate = lit(spot->main, mottle(spot, 0.18F) * (0.95F + 0.1F * patch.tone), lumps(spot));
    return mixed(plate, spot->accent, (1 - float_ease(0, width, patch.edge)) * float_ease(0.1F, 0.6F, spot->broad));
}

static Paint crag(const Spot *spot) {
    Patch block = patch_at(spot, 7, 13, 1);
    Paint stone = mixed(spot->main, spot->accent, 0.15F + 0.4F * spot->broad * block.tone);
    float crevice = 0.55F + 0.45F * float_ease(0, 0.14F, block.edge + spot->broad * 0.06F);
    return lit(stone, (0.9F + 0.26F * block.tone - 0.2F * block.slope) * crevice * mottle(spot, 0.26F), lumps(spot));
}

static Paint base_of(Pattern pattern, const Spot *spot) {
    Paint plain = lit(spot->main, mottle(spot, 0.17F), lumps(spot));
    switch (pattern) {
    case PATTERN_GRASS: plain.red *= 0.9F + 0.24F * spot->broad; return plain;
    case PATTERN_GRAVEL: return lit(spot->main, mottle(spot, 0.28F), lumps(spot));
    case PATTERN_PATCHY:
        return mixed(plain, lit(spot->accent, mottle(spot, 0.2F), 0.7F), 0.8F * float_ease(0.25F, 0.75F, lumps(spot)));
    case PATTERN_STONES: return paved(spot, patch_at(spot, 9, 9, 0.95F), 0.07F);
    case PATTERN_COBBLES: return paved(spot, patch_at(spot, 18, 18, 0.6F), 0.1F);
    case PATTERN_BRICKS: return laid(spot, 64, 32, true);
    case PATTERN_SLABS: return laid(spot, 64, 64, false);
    case PATTERN_DRIFTS: {
        float ripple = sinf((spot->x * 3 + spot->y * 8) * (2 * PI / SHEET_SIZE) + spot->broad * 6);
        plain = lit(spot->main, mottle(spot, 0.05F), lumps(spot));
        return mixed(plain, spot->accent, (0.5F + 0.5F * ripple) * (0.12F + 0.3F * spot->medium));
    }
    case PATTERN_CRACKED: return cracked(spot, 8, 0.07F);
    case PATTERN_FURROWS: {
        float ridge = 0.5F + 0.5F * sinf(spot->y * (2 * PI / 32) + spot->medium);
        return mixed(lit(plain, 0.8F + 0.35F * ridge, ridge), lit(spot->accent, 0.9F + 0.5F * spot->fine, 1),
                     float_ease(0.7F, 0.9F, ridge * (0.45F + spot->fine * 0.7F)));
    }
    case PATTERN_MOLTEN:
        plain.green *= 1.5F - lumps(spot);
        return mixed(plain, spot->accent, float_ease(0.5F, 0.7F, lumps(spot)));
    case PATTERN_BLIGHT:
        return lit(cracked(spot, 6, 0.1F + 0.25F * spot->medium), mottle(spot, 0.42F), 0.15F + lumps(spot));
    case PATTERN_CRAG: return crag(spot);
    default: return plain;
    }
}

// An ellipse with soft edges, whose long half axis is `axis`.
static void dab(Color *sheet, Vec2 centre, Vec2 axis, float width, Paint paint, float cover) {
    float length = vec2_length(axis);
    int32_t reach = (int32_t)float_max(length, width) + 1;
    for (int32_t y = -reach; y <= reach; y++)
        for (int32_t x = -reach; x <= reach; x++) {
            float along = ((float)x * axis.x + (float)y * axis.y) / (length * length);
            float aside = ((float)x * axis.y - (float)y * axis.x) / (length * width);
            float share = float_min((1 - along * along - aside * aside) * 2.5F, 1) * cover;
            if (share <= 0) continue;
            Color *pixel = &sheet[(((int32_t)centre.y + y) & WRAP) * SHEET_SIZE + (((int32_t)centre.x + x) & WRAP)];
            Paint old = {pixel->red, pixel->green, pixel->blue, (float)pixel->alpha / 255};
            paint.height = old.height + 0.12F;
            *pixel = color_of(mixed(old, paint, share));
        }
}

typedef struct Litter {
    int32_t count;
    float length, width, spread; // half sizes in pixels; how far the direction strays from north
    float shadow;
} Litter;

static void strew(Color *sheet, Random *random, Paint paint, Litter litter) {
    for (int32_t i = 0; i < litter.count; i++) {
        Vec2 centre = {random_fraction(random) * SHEET_SIZE, random_fraction(random) * SHEET_SIZE};
        float size = 0.55F + 0.8F * random_fraction(random) * random_fraction(random);
        Vec2 axis = vec2_scale(vec2_from_angle(PI / 2 + (random_fraction(random) - 0.5F) * litter.spread),
                               litter.length * size);
        if (litter.shadow > 0)
            dab(sheet, vec2_add(centre, (Vec2){2, 1}), axis, litter.width * size, (Paint){0}, litter.shadow);
        dab(sheet, centre, axis, litter.width * size, lit(paint, 0.82F + 0.42F * random_fraction(random), 0), 0.75F);
    }
}

static void add_litter(TileStyle style, Color *sheet) {
    Random random = style.main;
    Paint main = paint_of(style.main), accent = paint_of(style.accent);
    if (style.pattern == PATTERN_GRASS) {
        strew(sheet, &random, main, (Litter){3800, 8, 1.9F, 1.5F, 0.16F});
        strew(sheet, &random, accent, (Litter){22, 2.6F, 2.6F, 0, 0.2F});
    }
    if (style.pattern == PATTERN_DIRT) strew(sheet, &random, mixed(main, accent, 0.6F), (Litter){170, 4, 3, 6, 0.25F});
    if (style.pattern == PATTERN_GRAVEL)
        strew(sheet, &random, mixed(main, accent, 0.75F), (Litter){300, 6.5F, 4.5F, 6, 0.35F});
    if (style.pattern == PATTERN_PATCHY) strew(sheet, &random, accent, (Litter){1500, 6, 1.5F, 1.8F, 0.1F});
    if (style.pattern == PATTERN_LEAVES) strew(sheet, &random, accent, (Litter){2200, 8, 4, 6, 0.3F});
}

// Each sheet reads the shared noise at its own offset, so that their lumps do not line up.
static Spot spot_at(const Grain *grain, int32_t pixel, uint32_t seed) {
    uint32_t offset = noise_hash(0, 0, seed);
    int32_t x = pixel % SHEET_SIZE, y = pixel / SHEET_SIZE;
    int32_t at = ((y + (int32_t)(offset >> 16)) & WRAP) * SHEET_SIZE + ((x + (int32_t)(offset & WRAP)) & WRAP);
    return (Spot){
        .x = (float)x, .y = (float)y, .broad = grain->broad[at], .medium = grain->medium[at], .fine = grain->fine[at]};
}

void tile_paint(TileStyle style, const Grain *grain, Color *sheet) {
    Paint main = paint_of(style.main), accent = paint_of(style.accent);
    for (int32_t i = 0; i < SHEET_PIXELS; i++) {
        Spot spot = spot_at(grain, i, style.main);
        spot.main = main;
        spot.accent = accent;
        sheet[i] = color_of(base_of(style.pattern, &spot));
    }
    add_litter(style, sheet);
}

void tile_roughen(const Grain *grain, uint32_t seed, Color *sheet) {
    for (int32_t i = 0; i < SHEET_PIXELS; i++) {
        Spot spot = spot_at(grain, i, seed);
        sheet[i].alpha = byte_of(lumps(&spot) * 255);
    }
}
