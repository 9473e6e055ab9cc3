// Pictures that lie on the ground: rings, scripts' images, and splats.
#include "client/scene/parts.h"

enum { MOST_CUTS = 24, FIRST_IMAGE_LAYER = 1, IMAGE_LAYERS = 6 };
#define CUT_SIZE 56.0F
#define LIFT 1.5F
#define THINNEST_RING 1.6F // pixels to each side
#define SCORCH_RADIUS 160.0F

static Vec3 draped(Scene *scene, const Decal *decal, float across, float up) {
    Vec2 point = {float_mix(decal->box.min.x, decal->box.max.x, across),
                  float_mix(decal->box.min.y, decal->box.max.y, up)};
    if (decal->is_level) return vec3_at(point, decal->height);
    return vec3_at(
        point, LIFT + (decal->is_over_water ? scene_surface_height(scene, point) : scene_floor_height(scene, point)));
}

void decal_add(Scene *scene, Brush brush, Decal decal) {
    Box box = decal.box, area = scene->area;
    if (!(box.max.x >= area.min.x && box.min.x <= area.max.x && box.max.y >= area.min.y && box.min.y <= area.max.y))
        return;
    float side = float_max(box.max.x - box.min.x, box.max.y - box.min.y);
    if (!(side < FARTHEST)) return;
    int32_t cuts = decal.is_level ? 1 : int_clamp(float_to_int(ceilf(side / CUT_SIZE)), 1, MOST_CUTS);
    float step = 1 / (float)cuts;
    Vec3 rows[2][MOST_CUTS + 1];
    for (int32_t y = 0; y <= cuts; y++) {
        Vec3 *row = rows[y % 2], *below = rows[!(y % 2)];
        for (int32_t x = 0; x <= cuts; x++) row[x] = draped(scene, &decal, (float)x * step, (float)y * step);
        for (int32_t x = 0; y > 0 && x < cuts; x++) {
            Box uv = {{(float)x * step, 1 - (float)y * step}, {(float)(x + 1) * step, 1 - (float)(y - 1) * step}};
            sprites_add_quad(&scene->sprites, brush, (Vec3[]){row[x], row[x + 1], below[x], below[x + 1]}, uv);
        }
    }
}

// In world units, on the ground.
static float pixel_size_at(const Scene *scene, Vec2 point) {
    const Lens *lens = &scene->viewpoint->lens;
    float distance = vec3_length(vec3_sub(vec3_at(point, scene_floor_height(scene, point)), lens->eye));
    return distance * 2 * tanf(lens->vertical_angle / 2) / (float)scene->viewpoint->height;
}

void ring_add(Scene *scene, Color color, Vec2 centre, float height, float radius, bool is_dashed) {
    Brush brush = sprites_brush(&scene->sprites, PICTURE_LINE, color);
    brush.fogging = FOG_IGNORED;
    int32_t segments = 4 * int_clamp(float_to_int(sqrtf(radius)), 6, MOST_CUTS);
    float half_width = float_max(float_min(3 + radius / 70, 7), THINNEST_RING * pixel_size_at(scene, centre));
    Vec3 corners[4] = {0};
    for (int32_t i = 0; i <= segments; i++) {
        float angle = 2 * PI * (float)i / (float)segments;
        Vec2 way = {cosf(angle), sinf(angle)};
        float z =
            LIFT + (isnan(height) ? scene_floor_height(scene, vec2_add(centre, vec2_scale(way, radius))) : height);
        corners[0] = corners[1];
        corners[2] = corners[3];
        corners[1] = vec3_at(vec2_add(centre, vec2_scale(way, radius - half_width)), z);
        corners[3] = vec3_at(vec2_add(centre, vec2_scale(way, radius + half_width)), z);
        if (i && !(is_dashed && i % 4 == 0)) sprites_add_quad(&scene->sprites, brush, corners, (Box){{0, 0}, {0, 1}});
    }
}

static void add_image(Scene *scene, const Image *image) {
    const char *file = text_or_empty(image->file);
    bool is_ring = text_contains_any_case(file, "circle") || text_contains_any_case(file, "selection");
    Brush brush = {.texture = model_library_texture(scene->wardrobe.library, file), .color = image->tint};
    if (!brush.texture) brush = sprites_brush(&scene->sprites, is_ring ? PICTURE_CIRCLE : PICTURE_DOT, image->tint);
    Vec2 corner = vec3_flat(vec3_sub(image->position, image->origin));
    decal_add(scene, brush,
              (Decal){{corner, vec2_add(corner, vec3_flat(image->size))},
                      image->is_above_water,
                      image->is_level,
                      sane(image->height, FARTHEST)});
}

// A layer with a lower number lies on top.
void overlays_add_images(Scene *scene, const Match *match, bool is_over_water) {
    for (int32_t layer = IMAGE_LAYERS - 1; layer >= FIRST_IMAGE_LAYER; layer--)
        pool_each (image, &match->stage->overlays.images)
            if (image->is_always_rendered && !image->is_hidden && image->is_above_water == is_over_water &&
                int_clamp(image->layer, FIRST_IMAGE_LAYER, IMAGE_LAYERS - 1) == layer)
                add_image(scene, image);
}

static GLuint splat_texture(Scene *scene, Rawcode id) {
    char *path = art_table_texture(&scene->splat_table, id);
    GLuint texture = path ? model_library_texture(scene->wardrobe.library, path) : 0;
    free(path);
    return texture;
}

void splat_add(Scene *scene, const char *type, Vec2 position, float radius, Color tint) {
    const ArtTable *table = &scene->splat_table;
    const Lighting *lighting = &scene->air.lighting;
    Rawcode id = rawcode_parse(span_of(type));
    bool adds = art_table_number(table, id, "BlendMode", 0) == 1;
    Brush brush = {.texture = splat_texture(scene, id), .color = tint, .adds = adds};
    if (brush.texture || radius <= 0) radius = art_table_number(table, id, "Scale", SCORCH_RADIUS);
    if (!brush.texture) {
        Vec3 earth = adds ? (Vec3){0.6F, 0.5F, 0.3F} : vec3_scale(rgb_of_hex(scene->land.climate->dirt), 0.9F);
        brush.texture = scene->sprites.pictures[PICTURE_STAIN];
        brush.color = color_multiply(tint, color_of_rgb(earth, 0.8F));
    }
    Vec3 light = vec3_add(lighting->sky, vec3_scale(lighting->sun, lighting->to_sun.z));
    if (!adds) brush.color = color_multiply(brush.color, color_of_rgb(light, 1));
    decal_add(scene, brush, (Decal){.box = box_around(position, radius)});
}

// It fades in, stays for the table's pause, and fades out. One with no pause stays until it is finished.
static float splat_strength(const ArtTable *table, const Ubersplat *splat, Time now) {
    Rawcode id = rawcode_parse(span_of(splat->type));
    float birth = splat->skips_birth ? 0 : art_table_number(table, id, "BirthTime", 1);
    float pause = art_table_number(table, id, "PauseTime", 0),
          decay = float_max(art_table_number(table, id, "Decay", 2), STEP_SECONDS);
    float seconds = float_max(time_to_seconds(now - splat->since), 0);
    if (splat->is_finishing) return 1 - seconds / decay;
    if (seconds < birth) return seconds / birth;
    return splat->is_paused || pause <= 0 ? 1 : 1 - (seconds - birth - pause) / decay;
}

void overlays_add_splats(Scene *scene, const Match *match) {
    pool_each (splat, &match->stage->overlays.splats) {
        if (splat->is_hidden || !box_contains(scene->area, splat->position)) continue;
        if (!splat->is_always_rendered && !(splat->is_rendered && match_fog_at(match, splat->position) == FOG_VISIBLE))
            continue;
        Color tint = color_faded(splat->tint, splat_strength(&scene->splat_table, splat, match->game_time));
        if (tint.alpha) splat_add(scene, splat->type, splat->position, 0, tint);
    }
}
