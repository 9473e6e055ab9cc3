// The local player's camera. Its angles are degrees, as scripts set them.
#pragma once

#include "stage/parts.h"

// The script's camerafield.
typedef enum CameraField {
    CAMERA_DISTANCE,
    CAMERA_FAR_Z,
    CAMERA_ANGLE_OF_ATTACK,
    CAMERA_FIELD_OF_VIEW,
    CAMERA_ROLL,
    CAMERA_ROTATION,
    CAMERA_Z_OFFSET,
    CAMERA_NEAR_Z,
    CAMERA_LOCAL_PITCH,
    CAMERA_LOCAL_YAW,
    CAMERA_LOCAL_ROLL,
    CAMERA_FIELD_COUNT
} CameraField;

// The order of Map.camera_margins.
typedef enum Margin { MARGIN_LEFT, MARGIN_RIGHT, MARGIN_TOP, MARGIN_BOTTOM, MARGIN_COUNT } Margin;

typedef struct CameraSetup {
    Id id;
    float fields[CAMERA_FIELD_COUNT], field_seconds[CAMERA_FIELD_COUNT];
    Vec2 target;
    float pan_seconds;
} CameraSetup;

typedef struct CameraNoise {
    float magnitude, velocity;
    bool is_vertical;
} CameraNoise;

// In saves: append only.
typedef enum LockKind {
    LOCK_FOLLOW,        // moves with the unit
    LOCK_FOLLOW_FACING, // and turns with it
    LOCK_WATCH,         // stays at `eye`, and turns to keep the unit in view
} LockKind;

typedef struct CameraLock {
    Id unit; // zero while the camera is free
    LockKind kind;
    Vec2 offset;
    Vec3 eye;
} CameraLock;

typedef struct Camera {
    Tween x, y, lift; // of the point that it looks at; `lift` adds to the ground's height and CAMERA_Z_OFFSET
    Tween fields[CAMERA_FIELD_COUNT];
    Box bounds;
    CameraLock lock;
    CameraNoise target_noise, eye_noise;
    float smoothing;
    Vec2 quick_position; // where the space bar takes it
    char *model;         // a model whose animated camera takes over, if any
    Time model_since;
    PoolOf(CameraSetup) setups;
} Camera;

extern const Schema camera_schema;

static inline bool camera_field_exists(int32_t field) { return field >= 0 && field < CAMERA_FIELD_COUNT; }
bool camera_field_is_angle(CameraField field);

void camera_start(Camera *camera, const World *world);
void camera_step(Camera *camera, const World *world);

float camera_field(const Camera *camera, const World *world, CameraField field);
// Before noise.
Vec3 camera_target(const Camera *camera, const World *world);
Vec3 camera_eye(const Camera *camera, const World *world);

// An angle takes the shorter way round.
void camera_set_field(Camera *camera, const World *world, CameraField field, float value, float seconds);
// An angle turns by the whole amount.
void camera_adjust_field(Camera *camera, const World *world, CameraField field, float amount, float seconds);
// Frees it from a lock.
void camera_pan(Camera *camera, const World *world, Vec2 target, float lift, float seconds);
// How long a pan takes when the script does not say.
float camera_pan_seconds(const Camera *camera, const World *world, Vec2 target);
void camera_lock(Camera *camera, const World *world, const Unit *unit, LockKind kind, Vec2 offset);
// Holds it where it is, free of any lock.
void camera_stop(Camera *camera, const World *world);
// Back to the game's own view of the same place.
void camera_reset(Camera *camera, const World *world, float seconds);

CameraSetup *camera_setup_create(Camera *camera);
