// Rain, snow, mist, wind and rays of light. A drop's place follows from its patch of the map and the time, so weather
// keeps no state and costs nothing out of view.
#include "client/scene/parts.h"

enum { PATCH_SIZE = 512, FURTHEST_PATCHES = 4, MOST_DROPS = 4000 };

typedef struct WeatherStyle {
    const char *ids;
    uint32_t color;
    float alpha;
    int32_t count; // to a patch
    float seconds; // that each lives
    Vec3 path;     // over its life, which ends at `height` above the ground
    float height, width;
    float streak; // its length as a share of the path; zero for a round one
    bool glows;
} WeatherStyle;

static const WeatherStyle styles[] = {
    {"RAhr RLhr", 0xC8D8F0, 0.42F, 46, 0.7F, {130, 40, -900}, 0, 3.2F, 0.085F, false},
    {"RAlr RLlr", 0xC8D8F0, 0.34F, 16, 0.8F, {80, 30, -900}, 0, 3, 0.065F, false},
    {"SNbs", 0xFFFFFF, 0.9F, 70, 1.6F, {900, -200, -700}, 0, 6.5F, 0, false},
    {"SNhs", 0xFFFFFF, 0.9F, 44, 4, {220, -60, -750}, 0, 6, 0, false},
    {"SNls", 0xFFFFFF, 0.85F, 16, 5.5F, {120, -40, -750}, 0, 5.5F, 0, false},
    {"FDbh", 0x6088E0, 0.34F, 2, 9, {160, 60, 0}, 110, 260, 0, false},
    {"FDbl", 0x6088E0, 0.24F, 1, 9, {160, 60, 0}, 110, 260, 0, false},
    {"FDgh", 0x60C060, 0.34F, 2, 9, {160, 60, 0}, 110, 260, 0, false},
    {"FDgl", 0x60C060, 0.24F, 1, 9, {160, 60, 0}, 110, 260, 0, false},
    {"FDrh", 0xD05040, 0.34F, 2, 9, {160, 60, 0}, 110, 260, 0, false},
    {"FDrl", 0xD05040, 0.24F, 1, 9, {160, 60, 0}, 110, 260, 0, false},
    {"FDwh", 0xE8ECF0, 0.34F, 2, 9, {160, 60, 0}, 110, 260, 0, false},
    {"FDwl", 0xE8ECF0, 0.24F, 1, 9, {160, 60, 0}, 110, 260, 0, false},
    {"WOcw WNcw", 0xE0C8A0, 0.26F, 7, 1.5F, {1100, -150, 20}, 90, 22, 0.3F, false},
    {"WOlw", 0xE0C8A0, 0.2F, 3, 2, {1000, -150, 20}, 90, 20, 0.26F, false},
    {"MEds", 0xB078FF, 0.8F, 22, 2.4F, {0, 0, 420}, 420, 9, 0, true},
    {"LRaa", 0xFFE8A8, 0.13F, 1, 9, {420, 300, -800}, 0, 90, 1, true},
    {"LRma", 0x98B8FF, 0.13F, 1, 9, {420, 300, -800}, 0, 90, 1, true},
};

// NULL for an id that we have no picture of.
static const WeatherStyle *style_of(Rawcode type) {
    RawcodeText id = rawcode_text(type);
    for (int32_t i = 0; i < COUNT_OF(styles); i++) {
        Span rest = span_of(styles[i].ids);
        for (Span listed; span_split(&rest, ' ', &listed);)
            if (span_equals(listed, span_of(id.text))) return &styles[i];
    }
    return NULL;
}

typedef struct Shower {
    const WeatherStyle *style;
    Box area;
    Brush brush;
    double lives; // since the game began
} Shower;

static void add_drop(Scene *scene, const Shower *shower, Cell patch, int32_t drop) {
    const WeatherStyle *style = shower->style;
    uint32_t seed = noise_hash(patch.x, patch.y, (uint32_t)drop);
    double lives = shower->lives + noise_at(0, 0, seed);
    int32_t life = (int32_t)lives;
    float age = (float)(lives - life);
    Vec2 end = {((float)patch.x + noise_at(life, 1, seed)) * PATCH_SIZE,
                ((float)patch.y + noise_at(life, 2, seed)) * PATCH_SIZE};
    if (!box_contains(shower->area, end)) return;

    // A ray stands still, and only fades in and out.
    float left = style->streak >= 1 ? 0 : 1 - age;
    Vec3 at = vec3_sub(vec3_at(end, relief_surface_height(&scene->land.relief, end) + style->height),
                       vec3_scale(style->path, left));
    if (!viewpoint_sees_sphere(scene->viewpoint, at, style->width + style->streak * vec3_length(style->path))) return;
    bool falls = style->path.z < 0 && style->streak < 1;
    Brush brush = shower->brush;
    brush.color = color_faded(brush.color, falls ? age * 5 : sinf(PI * age));
    if (style->streak > 0) {
        Vec3 tail = vec3_sub(at, vec3_scale(style->path, style->streak));
        sprites_add_band(&scene->sprites, brush, scene->viewpoint->lens.eye, tail, at, style->width, (Vec2){0, 1});
        return;
    }
    at.x += sinf(age * 9 + (float)(seed & 7)) * 16;
    sprites_add_billboard(&scene->sprites, brush, scene->viewpoint, at, style->width);
}

static int32_t patch_of(float coordinate) { return float_to_int(floorf(coordinate / PATCH_SIZE)); }

// Returns how many drops it tried.
static int32_t add_shower(Scene *scene, const Shower *shower) {
    const Viewpoint *viewpoint = scene->viewpoint;
    Vec2 focus = vec3_flat(vec3_add(viewpoint->lens.eye, vec3_scale(viewpoint->forward, 3 * PATCH_SIZE)));
    Box near = box_around(focus, FURTHEST_PATCHES * PATCH_SIZE), area = shower->area;
    Vec2 min = {float_max(float_max(near.min.x, scene->area.min.x), area.min.x),
                float_max(float_max(near.min.y, scene->area.min.y), area.min.y)};
    Vec2 max = {float_min(float_min(near.max.x, scene->area.max.x), area.max.x),
                float_min(float_min(near.max.y, scene->area.max.y), area.max.y)};
    if (!(min.x <= max.x && min.y <= max.y)) return 0;
    int32_t tried = 0;
    for (int32_t y = patch_of(min.y); y <= patch_of(max.y); y++)
        for (int32_t x = patch_of(min.x); x <= patch_of(max.x); x++)
            for (int32_t drop = 0; drop < shower->style->count; drop++, tried++)
                add_drop(scene, shower, (Cell){x, y}, drop);
    return tried;
}

void weather_add_sprites(Scene *scene, const Match *match) {
    const Lighting *lighting = &scene->air.lighting;
    Vec3 light = vec3_add(vec3_scale(lighting->sky, 1.3F), vec3_scale(lighting->sun, 0.6F));
    int32_t drops = 0;
    pool_each (weather, &match->stage->scenery.weather) {
        const WeatherStyle *style = weather->is_enabled && drops < MOST_DROPS ? style_of(weather->type) : NULL;
        if (!style) continue;
        Vec3 rgb = rgb_multiply(rgb_of_hex(style->color), style->glows ? vec3_all(1) : light);
        Brush brush = {scene->sprites.pictures[PICTURE_DOT], color_of_rgb(rgb, style->alpha), style->glows, FOG_THINS};
        drops += add_shower(scene,
                            &(Shower){style, weather->area, brush, (double)match->game_time / SECOND / style->seconds});
    }
}
