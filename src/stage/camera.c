#include "stage/camera.h"

#define MAX_FIELD_OF_VIEW 120.0F
#define PAN_SPEED 4000.0F

static const float game_view[CAMERA_FIELD_COUNT] = {
    [CAMERA_DISTANCE] = 1650,    [CAMERA_FAR_Z] = 5000,  [CAMERA_ANGLE_OF_ATTACK] = 304,
    [CAMERA_FIELD_OF_VIEW] = 70, [CAMERA_ROTATION] = 90, [CAMERA_NEAR_Z] = 100,
};

SCHEMA(camera_setup_schema, CameraSetup, FIELD(CameraSetup, id), FIELD(CameraSetup, fields),
       FIELD(CameraSetup, field_seconds), FIELD(CameraSetup, target), FIELD(CameraSetup, pan_seconds));
SCHEMA(camera_noise_schema, CameraNoise, FIELD(CameraNoise, magnitude), FIELD(CameraNoise, velocity),
       FIELD(CameraNoise, is_vertical));
SCHEMA(camera_lock_schema, CameraLock, FIELD(CameraLock, unit), FIELD(CameraLock, kind, UP_TO(LOCK_WATCH)),
       FIELD(CameraLock, offset), STRUCT_FIELD(CameraLock, eye, vec3_schema));
SCHEMA(camera_schema, Camera, STRUCT_FIELD(Camera, x, tween_schema), STRUCT_FIELD(Camera, y, tween_schema),
       STRUCT_FIELD(Camera, lift, tween_schema), STRUCT_FIELD(Camera, fields, tween_schema), FIELD(Camera, bounds),
       STRUCT_FIELD(Camera, lock, camera_lock_schema), STRUCT_FIELD(Camera, target_noise, camera_noise_schema),
       STRUCT_FIELD(Camera, eye_noise, camera_noise_schema), FIELD(Camera, smoothing), FIELD(Camera, quick_position),
       FIELD(Camera, model), FIELD(Camera, model_since),
       POOL_FIELD(Camera, setups, camera_setup_schema, KIND_CAMERA_SETUP));

bool camera_field_is_angle(CameraField field) {
    return field != CAMERA_DISTANCE && field != CAMERA_FAR_Z && field != CAMERA_Z_OFFSET && field != CAMERA_NEAR_Z;
}

static void hold_at(Camera *camera, Vec2 target) {
    camera->x = tween_still(target.x);
    camera->y = tween_still(target.y);
}

void camera_start(Camera *camera, const World *world) {
    const Map *map = &world->content->map;
    const float *margins = map->camera_margins;
    camera->bounds.min = vec2_add(map->playable_area.min, (Vec2){margins[MARGIN_LEFT], margins[MARGIN_BOTTOM]});
    camera->bounds.max = vec2_sub(map->playable_area.max, (Vec2){margins[MARGIN_RIGHT], margins[MARGIN_TOP]});
    camera->quick_position = box_centre(camera->bounds);
    hold_at(camera, camera->quick_position);
    for (int32_t field = 0; field < CAMERA_FIELD_COUNT; field++) camera->fields[field] = tween_still(game_view[field]);
}

static const Unit *locked_unit(const Camera *camera, const World *world) {
    return camera->lock.unit ? world_unit(world, camera->lock.unit) : NULL;
}

static Vec2 target_point(const Camera *camera, const World *world) {
    const Unit *unit = locked_unit(camera, world);
    Vec2 panned = {tween_read(&camera->x, world->sleep_time), tween_read(&camera->y, world->sleep_time)};
    return box_clamp(camera->bounds, unit ? vec2_add(unit_position(unit), camera->lock.offset) : panned);
}

// Keeping up with the unit leaves the camera in the right place when the unit is gone.
void camera_step(Camera *camera, const World *world) {
    if (locked_unit(camera, world)) hold_at(camera, target_point(camera, world));
}

float camera_field(const Camera *camera, const World *world, CameraField field) {
    const Unit *unit = locked_unit(camera, world);
    if (unit && camera->lock.kind == LOCK_FOLLOW_FACING && field == CAMERA_ROTATION)
        return unit->facing / RADIANS_PER_DEGREE;
    return tween_read(&camera->fields[field], world->sleep_time);
}

Vec3 camera_target(const Camera *camera, const World *world) {
    Vec2 point = target_point(camera, world);
    float above = camera_field(camera, world, CAMERA_Z_OFFSET) + tween_read(&camera->lift, world->sleep_time);
    return vec3_at(point, ground_surface_height(world, point) + above);
}

Vec3 camera_eye(const Camera *camera, const World *world) {
    if (locked_unit(camera, world) && camera->lock.kind == LOCK_WATCH) return camera->lock.eye;
    Vec3 target = camera_target(camera, world);
    float distance = camera_field(camera, world, CAMERA_DISTANCE);
    float pitch = camera_field(camera, world, CAMERA_ANGLE_OF_ATTACK) * RADIANS_PER_DEGREE;
    Vec2 heading = vec2_from_angle(camera_field(camera, world, CAMERA_ROTATION) * RADIANS_PER_DEGREE);
    return vec3_at(vec2_sub(vec3_flat(target), vec2_scale(heading, distance * maths_cos(pitch))),
                   target.z - distance * maths_sin(pitch));
}

static Tween *aim_field(Camera *camera, const World *world, CameraField field, float value, float seconds) {
    if (field == CAMERA_FIELD_OF_VIEW) value = float_clamp(value, 0, MAX_FIELD_OF_VIEW);
    if (!isfinite(value)) value = game_view[field];
    tween_aim(&camera->fields[field], value, interval_of(world->sleep_time, seconds));
    return &camera->fields[field];
}

void camera_set_field(Camera *camera, const World *world, CameraField field, float value, float seconds) {
    Tween *tween = aim_field(camera, world, field, value, seconds);
    if (camera_field_is_angle(field))
        tween->from = (float)(tween->to + remainder((double)tween->from - tween->to, 360));
}

void camera_adjust_field(Camera *camera, const World *world, CameraField field, float amount, float seconds) {
    aim_field(camera, world, field, camera_field(camera, world, field) + amount, seconds);
}

static void release(Camera *camera, const World *world) {
    hold_at(camera, target_point(camera, world));
    if (camera->lock.unit && camera->lock.kind == LOCK_FOLLOW_FACING)
        camera->fields[CAMERA_ROTATION] = tween_still(camera_field(camera, world, CAMERA_ROTATION));
    camera->lock = (CameraLock){0};
}

void camera_pan(Camera *camera, const World *world, Vec2 target, float lift, float seconds) {
    Interval interval = interval_of(world->sleep_time, seconds);
    release(camera, world);
    tween_aim(&camera->x, target.x, interval);
    tween_aim(&camera->y, target.y, interval);
    tween_aim(&camera->lift, lift, interval);
}

float camera_pan_seconds(const Camera *camera, const World *world, Vec2 target) {
    return vec2_distance(target_point(camera, world), box_clamp(camera->bounds, target)) / PAN_SPEED;
}

void camera_lock(Camera *camera, const World *world, const Unit *unit, LockKind kind, Vec2 offset) {
    Vec3 eye = camera_eye(camera, world);
    release(camera, world);
    if (unit) camera->lock = (CameraLock){unit->widget.id, kind, offset, eye};
}

void camera_stop(Camera *camera, const World *world) {
    release(camera, world);
    camera->lift = tween_still(tween_read(&camera->lift, world->sleep_time));
    for (int32_t field = 0; field < CAMERA_FIELD_COUNT; field++)
        camera->fields[field] = tween_still(camera_field(camera, world, field));
}

void camera_reset(Camera *camera, const World *world, float seconds) {
    if (camera->lock.unit) release(camera, world);
    text_set(&camera->model, NULL);
    tween_aim(&camera->lift, 0, interval_of(world->sleep_time, seconds));
    for (int32_t field = 0; field < CAMERA_FIELD_COUNT; field++)
        camera_set_field(camera, world, field, game_view[field], seconds);
}

CameraSetup *camera_setup_create(Camera *camera) {
    CameraSetup *setup = pool_add(&camera->setups);
    memcpy(setup->fields, game_view, sizeof game_view);
    return setup;
}
