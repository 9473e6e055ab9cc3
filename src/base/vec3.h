// Points and directions in space, for art. The simulation is flat and uses Vec2.
#pragma once

#include "base/maths.h"

typedef struct Vec3 {
    float x, y, z;
} Vec3;

static inline Vec3 vec3_add(Vec3 a, Vec3 b) { return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z}; }
static inline Vec3 vec3_sub(Vec3 a, Vec3 b) { return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z}; }
static inline Vec3 vec3_scale(Vec3 v, float factor) { return (Vec3){v.x * factor, v.y * factor, v.z * factor}; }
static inline float vec3_dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline float vec3_length(Vec3 v) { return sqrtf(vec3_dot(v, v)); }
static inline Vec3 vec3_mix(Vec3 a, Vec3 b, float share) { return vec3_add(a, vec3_scale(vec3_sub(b, a), share)); }
static inline Vec3 vec3_min(Vec3 a, Vec3 b) {
    return (Vec3){float_min(a.x, b.x), float_min(a.y, b.y), float_min(a.z, b.z)};
}
static inline Vec3 vec3_max(Vec3 a, Vec3 b) {
    return (Vec3){float_max(a.x, b.x), float_max(a.y, b.y), float_max(a.z, b.z)};
}
static inline Vec3 vec3_cross(Vec3 a, Vec3 b) {
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
// Zero stays zero.
static inline Vec3 vec3_normalize(Vec3 v) {
    float length = vec3_length(v);
    return length > 1e-20F ? vec3_scale(v, 1 / length) : (Vec3){0};
}
