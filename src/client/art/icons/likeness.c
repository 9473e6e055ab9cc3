#include "client/art/icons/likeness.h"

static const float AMBIENT = 0.62F, SUN = 0.56F, MARGIN = 1.1F;

typedef struct Lens {
    Vec3 right, down, away, sun, centre;
    float scale, middle;
} Lens;

static Vec3 project(const Lens *lens, Vec3 point) {
    Vec3 offset = vec3_sub(point, lens->centre);
    return (Vec3){lens->middle + vec3_dot(offset, lens->right) * lens->scale,
                  lens->middle + vec3_dot(offset, lens->down) * lens->scale, vec3_dot(offset, lens->away)};
}

// The first sequence is one in which the model stands, or is about to.
static bool is_shown(const Mdx *model, const MdxGeoset *geoset, const MdxVertex *vertex) {
    const MdxTrack *scale = &model->nodes[vertex->group].scale;
    if (geoset->is_unselectable) return false;
    return scale->key_count == 0 || scale->keys[0].time > 0 || scale->keys[0].value.x > 0;
}

// Footings go on below the ground, where nothing is drawn.
static void fit_whole(Lens *lens, const Mdx *model) {
    Vec3 low = {INFINITY, INFINITY, 0}, high = {-INFINITY, -INFINITY, 0};
    for (const MdxGeoset *geoset = model->geosets; geoset < model->geosets + model->geoset_count; geoset++)
        for (const MdxVertex *vertex = geoset->vertices; vertex < geoset->vertices + geoset->vertex_count; vertex++) {
            if (!is_shown(model, geoset, vertex)) continue;
            Vec3 point = vertex->position;
            point.z = float_max(point.z, 0);
            point = (Vec3){vec3_dot(point, lens->right), vec3_dot(point, lens->down), 0};
            low = vec3_min(low, point);
            high = vec3_max(high, point);
        }
    if (low.x > high.x) return;
    lens->centre =
        vec3_add(vec3_scale(lens->right, (low.x + high.x) / 2), vec3_scale(lens->down, (low.y + high.y) / 2));
    lens->scale = 2 * lens->middle / (MARGIN * float_max(float_max(high.x - low.x, high.y - low.y), 1));
}

static Vec3 lit_color(Color color, Color team, float light) {
    Vec3 mixed = vec3_mix((Vec3){color.red, color.green, color.blue}, (Vec3){team.red, team.green, team.blue},
                          color.alpha / 255.0F);
    return vec3_scale(mixed, light);
}

static float edge(Vec3 a, Vec3 b, float x, float y) { return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x); }

static void fill(Bitmap *picture, float *depths, const Vec3 corners[3], const Vec3 colors[3], const float heights[3]) {
    float area = edge(corners[0], corners[1], corners[2].x, corners[2].y);
    if (area >= 0) return;
    Vec3 low = vec3_min(corners[0], vec3_min(corners[1], corners[2])),
         high = vec3_max(corners[0], vec3_max(corners[1], corners[2]));
    int32_t last = picture->width - 1;
    for (int32_t y = int_max(float_to_int(low.y), 0); y <= int_min(float_to_int(high.y), last); y++)
        for (int32_t x = int_max(float_to_int(low.x), 0); x <= int_min(float_to_int(high.x), last); x++) {
            float a = edge(corners[1], corners[2], x + 0.5F, y + 0.5F) / area,
                  b = edge(corners[2], corners[0], x + 0.5F, y + 0.5F) / area, c = 1 - a - b;
            if (a < 0 || b < 0 || c < -1e-5F || a * heights[0] + b * heights[1] + c * heights[2] < -1) continue;
            float depth = a * corners[0].z + b * corners[1].z + c * corners[2].z,
                  *nearest = &depths[y * picture->width + x];
            if (depth < *nearest) continue;
            *nearest = depth;
            Vec3 color =
                vec3_add(vec3_scale(colors[0], a), vec3_add(vec3_scale(colors[1], b), vec3_scale(colors[2], c)));
            picture->pixels[y * picture->width + x] =
                color_clamped((int32_t)color.x, (int32_t)color.y, (int32_t)color.z, 255);
        }
}

void likeness_draw(Bitmap *picture, const Mdx *model, Framing framing, Color team) {
    Lens lens = {.away = vec3_normalize(framing.away), .centre = framing.centre, .middle = picture->width / 2.0F};
    lens.right = vec3_normalize(vec3_cross((Vec3){0, 0, 1}, lens.away));
    lens.down = vec3_cross(lens.right, lens.away);
    lens.sun = vec3_normalize(
        vec3_sub(vec3_scale(lens.away, 0.8F), vec3_add(vec3_scale(lens.down, 0.7F), vec3_scale(lens.right, 0.55F))));
    if (framing.reach > 0)
        lens.scale = lens.middle / framing.reach;
    else
        fit_whole(&lens, model);

    int32_t pixel_count = picture->width * picture->height;
    float *depths = memory_new((size_t)pixel_count, sizeof *depths);
    for (int32_t i = 0; i < pixel_count; i++) depths[i] = -INFINITY;
    for (const MdxGeoset *geoset = model->geosets; geoset < model->geosets + model->geoset_count; geoset++)
        for (const uint16_t *index = geoset->indices; index < geoset->indices + geoset->index_count; index += 3) {
            if (!is_shown(model, geoset, &geoset->vertices[*index])) continue;
            Vec3 corners[3], colors[3];
            float heights[3];
            for (int32_t i = 0; i < 3; i++) {
                const MdxVertex *vertex = &geoset->vertices[index[i]];
                corners[i] = project(&lens, vertex->position);
                heights[i] = vertex->position.z;
                colors[i] =
                    lit_color(vertex->color, team,
                              geoset->material ? 1 : AMBIENT + SUN * float_max(vec3_dot(vertex->normal, lens.sun), 0));
            }
            fill(picture, depths, corners, colors, heights);
        }
    free(depths);
}
