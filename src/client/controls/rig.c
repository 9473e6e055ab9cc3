#include "client/controls/rig.h"

// A script's field of view spans the diagonal of a 4 by 3 screen.
#define VERTICAL_SHARE 0.6F
// The console covers the bottom of the screen, so the middle of what is left lies higher.
#define CONSOLE_LIFT 0.18F
#define MIN_ZOOM 0.45F
#define MAX_ZOOM 1.6F
#define ZOOM_PER_NOTCH 0.9F
#define EASING_PER_SECOND 10.0F
// Between two steps, a move longer than this is a cut.
#define CUT_DISTANCE 600.0F

static Lens read_lens(const Camera *camera, const World *world) {
    float angle = float_clamp(camera_field(camera, world, CAMERA_FIELD_OF_VIEW), 10, 120);
    Lens lens = {camera_eye(camera, world),
                 camera_target(camera, world),
                 .roll = camera_field(camera, world, CAMERA_ROLL) * RADIANS_PER_DEGREE,
                 .vertical_angle = angle * VERTICAL_SHARE * RADIANS_PER_DEGREE,
                 .near = float_clamp(camera_field(camera, world, CAMERA_NEAR_Z) / 2, 16, 500),
                 .far = float_clamp(camera_field(camera, world, CAMERA_FAR_Z), 1000, 20000)};
    // From straight above, or from no distance, the rotation alone says which way is up.
    Vec2 heading = vec2_from_angle(camera_field(camera, world, CAMERA_ROTATION) * RADIANS_PER_DEGREE);
    if (vec2_within(vec3_flat(lens.eye), vec3_flat(lens.target), 1))
        lens.eye = vec3_at(vec2_sub(vec3_flat(lens.target), heading), lens.eye.z);
    return lens;
}

static float floor_under(const Lens *lens, const World *world) {
    return ground_surface_height(world, vec3_flat(lens->target));
}

static void cut(Rig *rig, const World *world) {
    rig->before = rig->now = read_lens(rig->camera, world);
    rig->floor = floor_under(&rig->now, world);
}

void rig_start(Rig *rig, Camera *camera, const World *world) {
    *rig = (Rig){camera, .zoom = 1, .wanted_zoom = 1};
    cut(rig, world);
}

void rig_note_step(Rig *rig, const World *world) {
    rig->before = rig->now;
    rig->now = read_lens(rig->camera, world);
    if (vec3_length(vec3_sub(rig->before.eye, rig->now.eye)) > CUT_DISTANCE) cut(rig, world);
}

static void move_to(Rig *rig, const World *world, Vec2 point) {
    if (rig->camera->lock.unit) return;
    camera_pan(rig->camera, world, box_clamp(rig->camera->bounds, point), 0, 0);
    Lens lens = read_lens(rig->camera, world);
    Vec3 shift = vec3_sub(lens.target, rig->now.target);
    rig->before.eye = vec3_add(rig->before.eye, shift);
    rig->before.target = vec3_add(rig->before.target, shift);
    rig->now = lens;
}

void rig_look_at(Rig *rig, const World *world, Vec2 point) {
    move_to(rig, world, point);
    cut(rig, world);
}

void rig_scroll(Rig *rig, const World *world, Vec2 offset) {
    Vec2 ahead = vec2_from_angle(camera_field(rig->camera, world, CAMERA_ROTATION) * RADIANS_PER_DEGREE + rig->turn);
    Vec2 step = vec2_add(vec2_scale(ahead, offset.y), vec2_scale((Vec2){ahead.y, -ahead.x}, offset.x));
    move_to(rig, world, vec2_add(vec3_flat(rig->now.target), step));
}

void rig_zoom(Rig *rig, float notches) {
    rig->wanted_zoom = float_clamp(rig->wanted_zoom * powf(ZOOM_PER_NOTCH, notches), MIN_ZOOM, MAX_ZOOM);
}

static Vec3 shake(CameraNoise noise, Time now, float phase) {
    // Scripts ask for speeds far beyond any frame rate.
    float turns = time_to_seconds(now % (1000 * (Time)SECOND)) * float_clamp(fabsf(noise.velocity) / 20, 1, 60) + phase;
    float size = float_clamp(fabsf(noise.magnitude), 0, 500), level = noise.is_vertical ? 0 : size;
    return (Vec3){level * sinf(turns * 1.3F), level * sinf(turns * 0.83F + 2), size * sinf(turns)};
}

// Closer in, the eye also sinks, to show faces instead of scalps.
static Vec3 steer(const Rig *rig, Vec3 reach, float share) {
    float zoom = 1 + (rig->zoom - 1) * share, turn = rig->turn * share;
    Vec2 flat = {reach.x * cosf(turn) - reach.y * sinf(turn), reach.x * sinf(turn) + reach.y * cosf(turn)};
    float sink = float_min(1, 0.45F + 0.55F * zoom);
    return vec3_at(vec2_scale(flat, zoom / sink), reach.z * zoom * sink);
}

Lens rig_lens(Rig *rig, const Match *match) {
    float easing = 1 - expf(-EASING_PER_SECOND * match->frame_seconds);
    float in_play = 1 - tween_read(&match->stage->cinematic.letterbox, match->stage_time);
    Lens lens = rig->now;
    lens.eye = vec3_mix(rig->before.eye, lens.eye, match->blend);
    lens.target = vec3_mix(rig->before.target, lens.target, match->blend);
    lens.vertical_angle += (rig->before.vertical_angle - lens.vertical_angle) * (1 - match->blend);
    lens.lift = CONSOLE_LIFT * (0.5F + in_play / 2);

    float floor = floor_under(&lens, match->world);
    rig->floor += (floor - rig->floor) * easing;
    rig->zoom += (rig->wanted_zoom - rig->zoom) * easing;
    Vec3 reach = steer(rig, vec3_sub(lens.eye, lens.target), in_play);
    lens.target.z += rig->floor - floor;
    lens.eye = vec3_add(vec3_add(lens.target, reach), shake(rig->camera->eye_noise, match->stage_time, 0));
    lens.target = vec3_add(lens.target, shake(rig->camera->target_noise, match->stage_time, 1));
    lens.far *= float_max(rig->zoom, 1);
    return lens;
}
