#include "natives/native.h"

void native_PanCameraToTimedWithZ(Stage *stage, Vec2 target, float lift, float seconds) {
    camera_pan(&stage->camera, stage->world, target, lift, seconds);
}

void native_PanCameraToWithZ(Stage *stage, Vec2 target, float lift) {
    camera_pan(&stage->camera, stage->world, target, lift, camera_pan_seconds(&stage->camera, stage->world, target));
}

void native_PanCameraToTimed(Stage *stage, Vec2 target, float seconds) {
    native_PanCameraToTimedWithZ(stage, target, 0, seconds);
}

void native_PanCameraTo(Stage *stage, Vec2 target) { native_PanCameraToWithZ(stage, target, 0); }
void native_SetCameraPosition(Stage *stage, Vec2 target) { native_PanCameraToTimed(stage, target, 0); }
void native_SetCameraQuickPosition(Stage *stage, Vec2 target) { stage->camera.quick_position = target; }
void native_StopCamera(Stage *stage) { camera_stop(&stage->camera, stage->world); }
void native_ResetToGameCamera(Stage *stage, float seconds) { camera_reset(&stage->camera, stage->world, seconds); }

void native_SetCameraBounds(Stage *stage, Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    stage->camera.bounds = (Box){
        {float_min(float_min(a.x, b.x), float_min(c.x, d.x)), float_min(float_min(a.y, b.y), float_min(c.y, d.y))},
        {float_max(float_max(a.x, b.x), float_max(c.x, d.x)), float_max(float_max(a.y, b.y), float_max(c.y, d.y))}};
}

void native_SetCinematicCamera(Stage *stage, const char *model) {
    text_set(&stage->camera.model, model);
    stage->camera.model_since = stage_now(stage);
}

void native_SetCameraRotateMode(Stage *stage, Vec2 centre, float radians, float seconds) {
    native_SetCameraPosition(stage, centre);
    camera_adjust_field(&stage->camera, stage->world, CAMERA_ROTATION, radians / RADIANS_PER_DEGREE, seconds);
}

void native_SetCameraField(Stage *stage, AS(camerafield) field, float value, float seconds) {
    if (camera_field_exists(field)) camera_set_field(&stage->camera, stage->world, field, value, seconds);
}

void native_AdjustCameraField(Stage *stage, AS(camerafield) field, float amount, float seconds) {
    if (camera_field_exists(field)) camera_adjust_field(&stage->camera, stage->world, field, amount, seconds);
}

// Angles are set in degrees and read in radians.
float native_GetCameraField(Stage *stage, AS(camerafield) field) {
    if (!camera_field_exists(field)) return 0;
    return camera_field(&stage->camera, stage->world, field) * (camera_field_is_angle(field) ? RADIANS_PER_DEGREE : 1);
}

void native_SetCameraTargetController(Stage *stage, OPTIONAL const Unit *unit, Vec2 offset, bool turns_with_unit) {
    camera_lock(&stage->camera, stage->world, unit, turns_with_unit ? LOCK_FOLLOW_FACING : LOCK_FOLLOW, offset);
}

void native_SetCameraOrientController(Stage *stage, OPTIONAL const Unit *unit, Vec2 offset) {
    camera_lock(&stage->camera, stage->world, unit, LOCK_WATCH, offset);
}

void native_CameraSetTargetNoiseEx(Stage *stage, float magnitude, float velocity, bool is_vertical) {
    stage->camera.target_noise = (CameraNoise){magnitude, velocity, is_vertical};
}

void native_CameraSetSourceNoiseEx(Stage *stage, float magnitude, float velocity, bool is_vertical) {
    stage->camera.eye_noise = (CameraNoise){magnitude, velocity, is_vertical};
}

void native_CameraSetTargetNoise(Stage *stage, float magnitude, float velocity) {
    native_CameraSetTargetNoiseEx(stage, magnitude, velocity, false);
}

void native_CameraSetSourceNoise(Stage *stage, float magnitude, float velocity) {
    native_CameraSetSourceNoiseEx(stage, magnitude, velocity, false);
}

void native_CameraSetSmoothingFactor(Stage *stage, float factor) { stage->camera.smoothing = factor; }

float native_GetCameraMargin(World *world, int32_t margin) {
    return margin >= 0 && margin < MARGIN_COUNT ? world->content->map.camera_margins[margin] : 0;
}

float native_GetCameraBoundMinX(Stage *stage) { return stage->camera.bounds.min.x; }
float native_GetCameraBoundMinY(Stage *stage) { return stage->camera.bounds.min.y; }
float native_GetCameraBoundMaxX(Stage *stage) { return stage->camera.bounds.max.x; }
float native_GetCameraBoundMaxY(Stage *stage) { return stage->camera.bounds.max.y; }

static Vec3 target_of(const Stage *stage) { return camera_target(&stage->camera, stage->world); }
float native_GetCameraTargetPositionX(Stage *stage) { return target_of(stage).x; }
float native_GetCameraTargetPositionY(Stage *stage) { return target_of(stage).y; }
float native_GetCameraTargetPositionZ(Stage *stage) { return target_of(stage).z; }
Location *native_GetCameraTargetPositionLoc(Script *script) {
    return location_new(script, vec3_flat(target_of(script->stage)));
}

static Vec3 eye_of(const Stage *stage) { return camera_eye(&stage->camera, stage->world); }
float native_GetCameraEyePositionX(Stage *stage) { return eye_of(stage).x; }
float native_GetCameraEyePositionY(Stage *stage) { return eye_of(stage).y; }
float native_GetCameraEyePositionZ(Stage *stage) { return eye_of(stage).z; }
Location *native_GetCameraEyePositionLoc(Script *script) {
    return location_new(script, vec3_flat(eye_of(script->stage)));
}

CameraSetup *native_CreateCameraSetup(Stage *stage) { return camera_setup_create(&stage->camera); }

void native_CameraSetupSetField(CameraSetup *setup, AS(camerafield) field, float value, float seconds) {
    if (!camera_field_exists(field)) return;
    setup->fields[field] = value;
    setup->field_seconds[field] = seconds;
}

float native_CameraSetupGetField(const CameraSetup *setup, AS(camerafield) field) {
    return camera_field_exists(field) ? setup->fields[field] : 0;
}

void native_CameraSetupSetDestPosition(CameraSetup *setup, Vec2 target, float seconds) {
    setup->target = target;
    setup->pan_seconds = seconds;
}

float native_CameraSetupGetDestPositionX(const CameraSetup *setup) { return setup->target.x; }
float native_CameraSetupGetDestPositionY(const CameraSetup *setup) { return setup->target.y; }
Location *native_CameraSetupGetDestPositionLoc(Script *script, const CameraSetup *setup) {
    return location_new(script, setup->target);
}

static void apply_in_own_time(Stage *stage, const CameraSetup *setup) {
    for (int32_t field = 0; field < CAMERA_FIELD_COUNT; field++)
        camera_set_field(&stage->camera, stage->world, field, setup->fields[field], setup->field_seconds[field]);
}

void native_CameraSetupApply(Stage *stage, const CameraSetup *setup, bool pans, bool pan_is_timed) {
    if (pans) native_PanCameraToTimed(stage, setup->target, pan_is_timed ? setup->pan_seconds : 0);
    apply_in_own_time(stage, setup);
}

void native_CameraSetupApplyWithZ(Stage *stage, const CameraSetup *setup, float lift) {
    native_PanCameraToTimedWithZ(stage, setup->target, lift, setup->pan_seconds);
    apply_in_own_time(stage, setup);
}

void native_CameraSetupApplyForceDuration(Stage *stage, const CameraSetup *setup, bool pans, float seconds) {
    if (pans) native_PanCameraToTimed(stage, setup->target, seconds);
    for (int32_t field = 0; field < CAMERA_FIELD_COUNT; field++)
        camera_set_field(&stage->camera, stage->world, field, setup->fields[field], seconds);
}

void native_CameraSetupApplyForceDurationWithZ(Stage *stage, const CameraSetup *setup, float lift, float seconds) {
    native_PanCameraToTimedWithZ(stage, setup->target, lift, seconds);
    native_CameraSetupApplyForceDuration(stage, setup, false, seconds);
}
