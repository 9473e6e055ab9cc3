#include "client/art/kit/kit.h"

enum { MAX_CORNERS = 16, ROOF_ROWS = 3, TILE_HALF_WIDTH = 26 };

// Solids darken towards their feet, and no two faces are quite alike, which does the work of shadow and texture.
static const float FOOT_LIGHT = 0.76F, TOP_LIGHT = 1.04F, GRAIN = 0.035F;

static void shaded_face(Kit *kit, Paint paint, const Vec3 *corners, const float *lights, int32_t count) {
    if (!paint) return;
    Paint paints[MAX_CORNERS];
    float grain = kit_between(kit, 1 - GRAIN, 1 + GRAIN);
    for (int32_t i = 0; i < count; i++)
        paints[i] = paint_shade(kit->pen.only ? kit->pen.only : paint, grain * (lights ? lights[i] : 1));
    kit_face(kit, corners, paints, count);
}

// A flat side faces +x, and the ring's halves reach the middles of the sides.
static Vec3 ring_corner(const Ring ring, int32_t sides, int32_t index) {
    Vec3 unit = around((index + 0.5F) * 360 / sides, sides == 3 ? 1.4F : 1 / cosf(PI / sides), 0);
    return at(ring[3] + unit.x * ring[1], unit.y * (ring[2] > 0 ? ring[2] : ring[1]), ring[0]);
}

static bool is_point(const Ring ring) { return ring[1] <= 0 && ring[2] <= 0; }

static void cap(Kit *kit, Paint paint, int32_t sides, const Ring ring, bool faces_up) {
    if (ring[1] < 1) return;
    Vec3 corners[MAX_CORNERS];
    for (int32_t i = 0; i < sides; i++) corners[i] = ring_corner(ring, sides, faces_up ? i : sides - i);
    shaded_face(kit, paint, corners, NULL, sides);
}

static void loft(Kit *kit, Paint paint, int32_t sides, const Ring *rings, int32_t count, float foot_light) {
    for (int32_t row = 0; row + 1 < count; row++) {
        const float *lower = rings[row], *upper = rings[row + 1];
        float step = (TOP_LIGHT - foot_light) / (count - 1), low = foot_light + step * row, high = low + step;
        for (int32_t i = 0; i < sides; i++) {
            Vec3 corners[] = {ring_corner(lower, sides, i), ring_corner(lower, sides, i + 1),
                              ring_corner(upper, sides, i + 1), ring_corner(upper, sides, i)};
            float lights[] = {low, low, high, high};
            int32_t skip = is_point(lower);
            shaded_face(kit, paint, corners + skip, lights + skip, 4 - skip - is_point(upper));
        }
    }
    cap(kit, paint, sides, rings[count - 1], true);
}

static Vec3 direction(const Pen *pen, Vec3 v, float side) {
    return vec3_add(vec3_scale(pen->x, v.x), vec3_add(vec3_scale(pen->y, v.y * side), vec3_scale(pen->z, v.z)));
}

// Rings are even in y, so the second copy's y axis may be turned back to keep its faces outward.
static void aim(Kit *kit, const Pen *outer, int32_t copy, Vec3 base, Vec3 x, Vec3 z) {
    float side = copy ? -1 : 1;
    kit->pen.origin = vec3_add(outer->origin, direction(outer, base, side));
    kit->pen.x = direction(outer, x, side);
    kit->pen.y = vec3_scale(direction(outer, vec3_cross(z, x), side), side);
    kit->pen.z = direction(outer, z, side);
    kit->pen.mirrors = false;
    kit->pen.bone = copy ? kit_twin(kit, outer->bone) : outer->bone;
}

static void loft_along(Kit *kit, Paint paint, int32_t sides, Vec3 base, Vec3 x, Vec3 z, const Ring *rings,
                       int32_t count) {
    Pen outer = kit->pen;
    bool is_upright = z.z > 0.8F;
    for (int32_t copy = 0; copy <= outer.mirrors; copy++) {
        aim(kit, &outer, copy, base, x, z);
        loft(kit, paint, sides, rings, count, is_upright ? FOOT_LIGHT : 0.96F);
        if (outer.closes || (!is_upright && rings[count - 1][1] > 0)) cap(kit, paint, sides, rings[0], false);
    }
    kit->pen = outer;
}

void kit_stack_rings(Kit *kit, Paint paint, int32_t sides, Vec3 base, const Ring *rings, int32_t count) {
    loft_along(kit, paint, sides, base, at(1, 0, 0), at(0, 0, 1), rings, count);
}

void kit_hull_rings(Kit *kit, Paint paint, int32_t sides, Vec3 base, const Ring *rings, int32_t count) {
    loft_along(kit, paint, sides, base, at(0, 0, 1), at(1, 0, 0), rings, count);
}

void kit_box(Kit *kit, Paint paint, Vec3 base, float half_x, float half_y, float height) {
    kit_stack(kit, paint, 4, base, {0, half_x, half_y}, {height, half_x, half_y});
}

void kit_rod(Kit *kit, Paint paint, int32_t sides, Vec3 from, Vec3 to, float from_radius, float to_radius) {
    Vec3 span = vec3_sub(to, from), z = vec3_normalize(span);
    Vec3 x = fabsf(z.y) > 0.9F ? vec3_cross(z, at(1, 0, 0)) : vec3_cross(at(0, 1, 0), z);
    loft_along(kit, paint, sides, from, vec3_normalize(x), z,
               KIT_LIST(Ring, {0, from_radius}, {vec3_length(span), to_radius}));
}

void kit_horn(Kit *kit, Paint paint, Vec3 from, Vec3 middle, Vec3 to, float radius) {
    kit_rod(kit, paint, 3, from, vec3_mix(from, middle, 1.08F), radius, radius * 0.72F);
    kit_spike(kit, paint, middle, to, radius * 0.76F);
}

void kit_gem(Kit *kit, Paint paint, Vec3 centre, float radius, float half_height) {
    kit_stack(kit, paint, 4, centre, {-half_height}, {0, radius}, {half_height});
}

void kit_fan(Kit *kit, Paint paint, bool has_back, const Corner *corners, int32_t count) {
    Vec3 front[MAX_CORNERS], back[MAX_CORNERS];
    for (int32_t i = 0; i < count; i++)
        front[i] = back[(count - i) % count] = at(corners[i][0], corners[i][1], corners[i][2]);
    shaded_face(kit, paint, front, NULL, count);
    if (has_back) shaded_face(kit, paint, back, NULL, count);
}

void kit_plate(Kit *kit, Paint paint, Vec3 base, float half_width, float height) {
    float left = base.y + half_width, right = base.y - half_width, top = base.z + height;
    kit_panel(kit, paint, {base.x, right, base.z}, {base.x, left, base.z}, {base.x, left, top}, {base.x, right, top});
}

void kit_band(Kit *kit, Paint inner_paint, Paint outer_paint, int32_t sides, Vec3 centre, float inner, float outer) {
    for (int32_t i = 0; i < sides; i++) {
        float from = (i + 0.5F) * 360 / sides, to = (i + 1.5F) * 360 / sides;
        Vec3 corners[] = {vec3_add(centre, around(from, inner, 0)), vec3_add(centre, around(from, outer, 0)),
                          vec3_add(centre, around(to, outer, 0)), vec3_add(centre, around(to, inner, 0))};
        kit_face(kit, corners, (Paint[]){inner_paint, outer_paint, outer_paint, inner_paint}, inner > 0 ? 4 : 3);
    }
}

static Vec3 blob_corner(Kit *kit, Vec3 centre, Vec3 radii, float degrees, float radius, float z) {
    Vec3 unit = around(degrees + kit_between(kit, -9, 9), radius * kit_between(kit, 0.9F, 1.1F),
                       z + kit_between(kit, -0.1F, 0.1F));
    return vec3_add(centre, at(unit.x * radii.x, unit.y * radii.y, unit.z * radii.z));
}

void kit_blob(Kit *kit, Paint paint, Paint top, int32_t sides, Vec3 centre, Vec3 radii) {
    Vec3 upper[MAX_CORNERS], lower[MAX_CORNERS], underside[MAX_CORNERS];
    float start = kit_between(kit, 0, 360), step = 360.0F / sides;
    for (int32_t i = 0; i < sides; i++) {
        upper[i] = blob_corner(kit, centre, radii, start + step * (i + 0.5F), 0.84F, 0.5F);
        lower[i] = underside[sides - 1 - i] = blob_corner(kit, centre, radii, start + step * i, 1.05F, -0.5F);
    }
    Vec3 peak = blob_corner(kit, centre, radii, start, 0.12F, 0.95F);
    const float low = 0.68F, high = 0.98F;
    for (int32_t i = 0; i < sides; i++) {
        int32_t next = (i + 1) % sides;
        shaded_face(kit, top, (Vec3[]){upper[i], upper[next], peak}, (float[]){high, high, 1.08F}, 3);
        shaded_face(kit, paint, (Vec3[]){lower[i], lower[next], upper[i]}, (float[]){low, low, high}, 3);
        shaded_face(kit, paint_mix(paint, top, 0.35F), (Vec3[]){lower[next], upper[next], upper[i]},
                    (float[]){low, high, high}, 3);
    }
    if (centre.z > radii.z * 0.7F) shaded_face(kit, paint_shade(paint, low), underside, NULL, sides);
}

static void roof_slope(Kit *kit, Paint tiles, float end, float reach, float height) {
    int32_t columns = int_clamp((int32_t)(end / TILE_HALF_WIDTH), 1, 5);
    for (int32_t row = 0; row < ROOF_ROWS; row++) {
        // A row reaches up under the next, so that no slit shows.
        float from = (float)row / ROOF_ROWS, to = float_min((row + 1.5F) / ROOF_ROWS, 1);
        float low = (height + 4) * powf(from, 1.2F) - 2,
              high = (height + 4) * powf(to, 1.2F) - (row + 1 < ROOF_ROWS ? 6 : 4);
        // Every other row is shifted by half a tile.
        for (int32_t column = 0; column < columns + row % 2; column++) {
            float step = 2 * end / columns, start = step * (column - 0.5F * (row % 2)) - end;
            float back = float_max(start, -end), front = float_min(start + step, end);
            Vec3 corners[] = {{front, reach * (1 - from), low},
                              {back, reach * (1 - from), low},
                              {back, reach * (1 - to), high},
                              {front, reach * (1 - to), high}};
            shaded_face(kit, paint_shade(tiles, kit_between(kit, 0.94F, 1.06F)), corners,
                        (float[]){1.1F, 1.1F, 0.7F, 0.7F}, 4);
        }
    }
}

void kit_roof(Kit *kit, Paint tiles, Paint gable, Vec3 base, float half_x, float half_y, float height) {
    const float eave = 7, reach = half_y + eave, end = half_x + eave;
    Pen outer = kit_enter(kit, base, 0);
    for (int32_t side = 0; side < 2; side++, kit_enter(kit, at(0, 0, 0), 180)) {
        kit_panel(kit, gable, {half_x, -half_y, 0}, {half_x, half_y, 0}, {half_x, 0, height - 3});
        roof_slope(kit, tiles, end, reach, height);
        kit->pen.mirrors = true;
        kit_panel(kit, DARK_WOOD, {end, reach, -8}, {end, reach, -1}, {end, 0, height + 1}, {end, 0, height - 9});
        kit->pen.mirrors = false;
    }
    kit_beam(kit, DARK_WOOD, at(-end - 3, 0, height), at(end + 3, 0, height), 2.9F);
    kit->pen = outer;
}

void kit_canopy(Kit *kit, Paint paint, Paint stripe, int32_t sides, Vec3 base, Vec3 size) {
    for (int32_t i = 0; i < sides; i++) {
        Vec3 corners[4];
        for (int32_t k = 0; k < 4; k++) {
            Vec3 unit = around((i + (k == 1 || k == 2) - 0.5F) * 360 / sides, k < 2 ? 1.05F : 0.16F, 0);
            corners[k] = vec3_add(base, at(unit.x * size.x, unit.y * size.y, k < 2 ? 0 : size.z));
        }
        shaded_face(kit, i % 2 ? stripe : paint, corners, (float[]){0.9F, 0.9F, 1.08F, 1.08F}, 4);
    }
}
