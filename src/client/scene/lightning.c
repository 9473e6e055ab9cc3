// Bolts and beams, of scripts and of spells.
#include "client/scene/parts.h"

enum { MOST_SEGMENTS = 40, FLICKERS_PER_SECOND = 14 };
#define SEGMENT_LENGTH 42.0F
#define END_WIDTH 0.3F

typedef struct BoltStyle {
    char code[5];
    uint32_t color;
    float width, jaggedness; // one with no jaggedness ripples instead
} BoltStyle;

// The first serves for any other code.
static const BoltStyle styles[] = {
    {"CLPB", 0x70A0FF, 44, 26}, {"CLSB", 0x70A0FF, 30, 22}, {"FORK", 0x6088FF, 32, 26}, {"CHIM", 0x80B0FF, 36, 22},
    {"AFOD", 0xFF3020, 50, 22}, {"MBUR", 0x40C8FF, 40, 12}, {"MFPB", 0x50E0D0, 40, 14}, {"DRAB", 0x50E8B0, 38, 0},
    {"DRAL", 0x50F050, 38, 0},  {"DRAM", 0x4078FF, 38, 0},  {"HWPB", 0xF0E860, 46, 0},  {"HWSB", 0xF0E860, 32, 0},
    {"LEAS", 0xFFA040, 30, 0},  {"SPLK", 0xFFC050, 34, 0},
};

typedef struct Bolt {
    Rawcode type;
    Vec3 from, to;
    Color tint;
    uint32_t seed;
} Bolt;

static const BoltStyle *style_of(Rawcode type) {
    for (int32_t i = 0; i < COUNT_OF(styles); i++)
        if (RAWCODE(styles[i].code) == type) return &styles[i];
    return &styles[0];
}

static int32_t trace(const Bolt *bolt, float seconds, Vec3 side, Vec3 *points) {
    const BoltStyle *style = style_of(bolt->type);
    float length = vec3_length(vec3_sub(bolt->to, bolt->from));
    int32_t segments = int_clamp(float_to_int(length / SEGMENT_LENGTH), 2, MOST_SEGMENTS);
    int32_t flicker = float_to_int(seconds * FLICKERS_PER_SECOND);
    for (int32_t i = 0; i <= segments; i++) {
        float share = (float)i / (float)segments;
        float stray = style->jaggedness > 0 ? (noise_at(i, flicker, bolt->seed) * 2 - 1) * style->jaggedness
                                            : sinf((float)i * 0.9F + seconds * 9) * 8;
        points[i] = vec3_add(vec3_mix(bolt->from, bolt->to, share), vec3_scale(side, i && i < segments ? stray : 0));
    }
    return segments;
}

// All of a strip's joints lie along one side, so that its quads meet.
static void add_strip(Scene *scene, Brush brush, const Vec3 *points, int32_t segments, Vec3 half_width, float scroll) {
    for (int32_t i = 0; i < segments; i++) {
        Vec3 start = vec3_scale(half_width, i ? 1 : END_WIDTH),
             end = vec3_scale(half_width, i + 1 < segments ? 1 : END_WIDTH);
        const Vec3 corners[] = {vec3_sub(points[i], start), vec3_sub(points[i + 1], end), vec3_add(points[i], start),
                                vec3_add(points[i + 1], end)};
        sprites_add_quad(&scene->sprites, brush, corners,
                         (Box){{scroll + (float)i / 4, 0}, {scroll + (float)(i + 1) / 4, 1}});
    }
}

static void add_bolt(Scene *scene, const Match *match, Bolt bolt) {
    Vec3 middle = vec3_mix(bolt.from, bolt.to, 0.5F), span = vec3_sub(bolt.to, bolt.from);
    if (!(vec3_length(span) < FARTHEST) ||
        !viewpoint_sees_sphere(scene->viewpoint, middle, vec3_length(span) / 2 + TILE_SIZE))
        return;
    const BoltStyle *style = style_of(bolt.type);
    Vec3 side = vec3_normalize(vec3_cross(span, vec3_sub(scene->viewpoint->lens.eye, middle))),
         points[MOST_SEGMENTS + 1];
    float seconds = time_to_seconds(match->game_time % (1000LL * SECOND));
    int32_t segments = trace(&bolt, seconds, side, points);
    Vec3 half_width = vec3_scale(side, art_table_number(&scene->lightning_table, bolt.type, "Width", style->width) / 2);

    char *path = art_table_texture(&scene->lightning_table, bolt.type);
    Brush brush = {path ? model_library_texture(scene->wardrobe.library, path) : 0, bolt.tint, true, FOG_IGNORED};
    free(path);
    if (brush.texture) {
        add_strip(scene, brush, points, segments, half_width, -fmodf(seconds * 2, 1));
        return;
    }
    brush.texture = scene->sprites.pictures[PICTURE_BEAM];
    add_strip(scene, brush, points, segments, vec3_scale(half_width, 0.2F), 0);
    brush.color = color_multiply(bolt.tint, color_of_rgb(rgb_of_hex(style->color), 1));
    add_strip(scene, brush, points, segments, half_width, 0);
}

static bool is_in_sight(const Match *match, Vec3 from, Vec3 to) {
    return match_fog_at(match, vec3_flat(from)) == FOG_VISIBLE || match_fog_at(match, vec3_flat(to)) == FOG_VISIBLE;
}

static void add_spell_bolt(Scene *scene, const Match *match, const Effect *effect) {
    const Widget *host = world_widget(match->world, effect->host), *far = world_widget(match->world, effect->far_host);
    if (!host) return;
    Vec3 from = widget_chest(scene, host);
    Vec3 to = far ? widget_chest(scene, far)
                  : vec3_at(effect->far_position, scene_surface_height(scene, effect->far_position));
    if (is_in_sight(match, from, to))
        add_bolt(scene, match,
                 (Bolt){rawcode_parse(span_of(effect->lightning)), from, to, effect->look.tint, (uint32_t)effect->id});
}

void lightning_add_sprites(Scene *scene, const Match *match) {
    pool_each (bolt, &match->stage->overlays.lightning) {
        Color tint = color_of_rgb((Vec3){bolt->tint[0], bolt->tint[1], bolt->tint[2]}, bolt->tint[3]);
        if (!bolt->hides_in_fog || is_in_sight(match, bolt->from, bolt->to))
            add_bolt(scene, match, (Bolt){bolt->type, bolt->from, bolt->to, tint, (uint32_t)bolt->id});
    }
    pool_each (effect, &match->world->effects)
        if (effect->lightning && !effect->is_ending) add_spell_bolt(scene, match, effect);
}
