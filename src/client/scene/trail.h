// Where something was at the last two steps, so that a frame can show it in between. No GL.
#pragma once

#include "base/pool.h"
#include "base/vec3.h"

// Further than this in one step is a jump and not a walk.
#define WALKERS_LONGEST_STRIDE 128.0F
#define MISSILES_LONGEST_STRIDE 400.0F

typedef struct Waypoint {
    Vec3 position;
    float facing;
} Waypoint;

// A zeroed one follows nothing.
typedef struct Trail {
    Id id;
    Waypoint before, now;
} Trail;

static inline bool trail_is_jump(const Trail *trail, Id id, Vec3 position, float longest_stride) {
    Vec3 last = trail->now.position;
    return trail->id != id || !vec2_within((Vec2){last.x, last.y}, (Vec2){position.x, position.y}, longest_stride);
}

// A newcomer or a jump leaves nothing to come from.
static inline void trail_note(Trail *trail, Id id, Waypoint now, float longest_stride) {
    *trail = (Trail){id, trail_is_jump(trail, id, now.position, longest_stride) ? now : trail->now, now};
}

static inline Waypoint trail_read(const Trail *trail, float blend) {
    float turn = angle_between(trail->before.facing, trail->now.facing);
    return (Waypoint){vec3_mix(trail->before.position, trail->now.position, blend),
                      trail->before.facing + turn * blend};
}

// Whether its last note is of this thing at this place. It is not for what has come or moved between steps.
static inline bool trail_is_current(const Trail *trail, Id id, Vec2 position) {
    return trail->id == id && trail->now.position.x == position.x && trail->now.position.y == position.y;
}
