// How scripts' deformations bend the relief.
#include "client/terrain/noise.h"
#include "client/terrain/relief.h"

#define DEEPEST_BEND 4096.0F

// A crater's profile: 1 in the middle, 0 at the rim and beyond.
static float bowl(float distance, float radius) { return distance < radius ? cosf(PI / 2 * distance / radius) : 0; }

static float ripple_depth(const TerrainDeformation *ripple, Vec2 point, float progress) {
    float outward = vec2_distance(point, ripple->centre) / ripple->radius;
    float reach = float_mix(ripple->start_radius_share, 1, progress);
    if (outward >= reach) return 0;
    float wave = cosf(PI * (outward * ripple->space_waves - progress * ripple->time_waves));
    return (ripple->only_sinks ? fabsf(wave) : wave) * (1 - outward / reach) * (1 - progress);
}

static Vec2 wave_direction(const TerrainDeformation *wave) { return vec2_from_angle(vec2_angle(wave->direction)); }

// A furrow that follows the wave's front, and closes over `trail`.
static float wave_depth(const TerrainDeformation *wave, Vec2 point, float seconds) {
    if (!(wave->speed > 0 && wave->distance > 0)) return 0;
    Vec2 direction = wave_direction(wave);
    float passes = float_min(floorf(seconds * wave->speed / wave->distance), (float)int_max(wave->count, 1) - 1);
    float front = seconds * wave->speed - passes * wave->distance;
    float along = float_clamp(vec2_dot(vec2_sub(point, wave->centre), direction), 0, float_min(front, wave->distance));
    float age = (front - along) / wave->speed / float_max(time_to_seconds(wave->trail), STEP_SECONDS);
    float aside = vec2_distance(point, vec2_add(wave->centre, vec2_scale(direction, along)));
    return bowl(aside, wave->radius) * float_max(1 - age, 0);
}

static float tremor_depth(const TerrainDeformation *tremor, Cell corner, float seconds) {
    float beats = seconds / float_max(time_to_seconds(tremor->update_period), STEP_SECONDS);
    uint32_t beat = (uint32_t)float_to_int(beats);
    float share =
        float_mix(noise_at(corner.x, corner.y, beat), noise_at(corner.x, corner.y, beat + 1), beats - floorf(beats));
    return float_mix(tremor->min_depth, tremor->depth, share);
}

static float depth_at(const TerrainDeformation *deformation, Cell corner, Vec2 point, Time now) {
    float progress = interval_progress(deformation->active, now);
    float seconds = float_max(time_to_seconds(now - deformation->active.start), 0);
    float profile = bowl(vec2_distance(point, deformation->centre), deformation->radius);
    switch (deformation->shape) {
    case DEFORM_CRATER:
        return deformation->depth * profile * (deformation->is_permanent ? progress : sinf(PI * progress));
    case DEFORM_RIPPLE: return deformation->depth * ripple_depth(deformation, point, progress);
    case DEFORM_WAVE: return deformation->depth * wave_depth(deformation, point, seconds);
    default: return tremor_depth(deformation, corner, seconds) * float_min(profile * 3, 1);
    }
}

static CellBox corners_reached(const Relief *relief, const TerrainDeformation *deformation) {
    Vec2 start = deformation->centre, end = start;
    if (deformation->shape == DEFORM_WAVE)
        end = vec2_add(start, vec2_scale(wave_direction(deformation), deformation->distance));
    float reach = deformation->radius;
    Cell min = relief_tile_at(relief, (Vec2){float_min(start.x, end.x) - reach, float_min(start.y, end.y) - reach});
    Cell max = relief_tile_at(relief, (Vec2){float_max(start.x, end.x) + reach, float_max(start.y, end.y) + reach});
    return (CellBox){min, {max.x + 1, max.y + 1}};
}

static bool is_empty(CellBox box) { return box.min.x > box.max.x; }

static CellBox joined(CellBox a, CellBox b) {
    if (is_empty(a) || is_empty(b)) return is_empty(a) ? b : a;
    return (CellBox){{int_min(a.min.x, b.min.x), int_min(a.min.y, b.min.y)},
                     {int_max(a.max.x, b.max.x), int_max(a.max.y, b.max.y)}};
}

static void apply(Relief *relief, const TerrainDeformation *deformation, Time now) {
    if (!(deformation->radius > 0)) return;
    float strength = deformation->is_stopped ? 1 - interval_progress(deformation->fade, now) : 1;
    CellBox box = corners_reached(relief, deformation);
    relief->bent = joined(relief->bent, box);
    for (Cell corner = box.min; corner.y <= box.max.y; corner.y++)
        for (corner.x = box.min.x; corner.x <= box.max.x; corner.x++) {
            Vec2 point = corner_position(relief->terrain, (float)corner.x, (float)corner.y);
            float depth = depth_at(deformation, corner, point, now) * strength;
            float *bend = &relief->bends[corner_index(relief->terrain, corner.x, corner.y)];
            if (isfinite(depth)) *bend = float_clamp(*bend - depth, -DEEPEST_BEND, DEEPEST_BEND);
        }
}

// Zero while any of them moves. Permanent craters pile up, and are not worked out again once they are at rest.
static uint64_t signature_at_rest(const Scenery *scenery, Time now) {
    uint64_t signature = 1;
    pool_each (deformation, &scenery->deformations) {
        if (deformation->is_stopped || !deformation->is_permanent || !interval_is_over(deformation->active, now))
            return 0;
        signature = signature * 0x100000001B3ULL + deformation->id;
    }
    return signature;
}

bool relief_bend(Relief *relief, const Scenery *scenery, Time now, CellBox *changed) {
    uint64_t signature = signature_at_rest(scenery, now);
    if (signature && signature == relief->rest_signature) return false;
    relief->rest_signature = signature;

    CellBox before = relief->bent;
    for (int32_t y = before.min.y; y <= before.max.y; y++)
        for (int32_t x = before.min.x; x <= before.max.x; x++) relief->bends[corner_index(relief->terrain, x, y)] = 0;
    relief->bent = (CellBox){{1, 1}, {0, 0}};
    pool_each (deformation, &scenery->deformations) apply(relief, deformation, now);
    *changed = joined(before, relief->bent);
    return !is_empty(*changed);
}
