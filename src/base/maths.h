// Maths that gives the same bits on every machine. libm's transcendentals do not, so these are built from the
// operations that IEEE 754 defines exactly. Angles are radians, counter-clockwise from east.
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#define PI 3.14159265358979323846F
#define RADIANS_PER_DEGREE (PI / 180)

typedef struct Vec2 {
    float x, y;
} Vec2;

typedef struct Box {
    Vec2 min, max;
} Box;

typedef struct Color {
    uint8_t red, green, blue, alpha;
} Color;

float maths_sin(float angle);
float maths_cos(float angle);
float maths_atan2(float y, float x);
// Zero where the result is not a real number.
float maths_pow(float base, float exponent);
// Into [0, 2 pi).
float angle_normalize(float angle);
// The shortest turn, in [-pi, pi], between two normalized angles.
static inline float angle_between(float from, float to) {
    float turn = to - from;
    return turn > PI ? turn - 2 * PI : turn < -PI ? turn + 2 * PI : turn;
}

static inline int32_t int_min(int32_t a, int32_t b) { return a < b ? a : b; }
static inline int32_t int_max(int32_t a, int32_t b) { return a > b ? a : b; }
static inline int32_t int_clamp(int64_t value, int32_t low, int32_t high) {
    return value < low ? low : value > high ? high : (int32_t)value;
}
static inline int32_t int_add_saturating(int32_t a, int32_t b) {
    return int_clamp((int64_t)a + b, INT32_MIN, INT32_MAX);
}
static inline float float_min(float a, float b) { return a < b ? a : b; }
static inline float float_max(float a, float b) { return a > b ? a : b; }
// NaN gives `low`.
static inline float float_clamp(float value, float low, float high) { return float_min(float_max(value, low), high); }
// Toward zero and saturating, where a cast would be undefined. NaN gives zero.
static inline int32_t float_to_int(float value) {
    if (value > -0x1p31F && value < 0x1p31F) return (int32_t)value;
    return value > 0 ? INT32_MAX : value < 0 ? INT32_MIN : 0;
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b) { return (Vec2){a.x + b.x, a.y + b.y}; }
static inline Vec2 vec2_sub(Vec2 a, Vec2 b) { return (Vec2){a.x - b.x, a.y - b.y}; }
static inline Vec2 vec2_scale(Vec2 v, float factor) { return (Vec2){v.x * factor, v.y * factor}; }
static inline float vec2_dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
static inline float vec2_length(Vec2 v) { return sqrtf(vec2_dot(v, v)); }
static inline float vec2_distance(Vec2 a, Vec2 b) { return vec2_length(vec2_sub(a, b)); }
static inline float vec2_distance_squared(Vec2 a, Vec2 b) { return vec2_dot(vec2_sub(a, b), vec2_sub(a, b)); }
static inline bool vec2_within(Vec2 a, Vec2 b, float range) {
    return range >= 0 && vec2_distance_squared(a, b) <= range * range;
}
static inline Vec2 vec2_from_angle(float angle) { return (Vec2){maths_cos(angle), maths_sin(angle)}; }
// Normalized.
static inline float vec2_angle(Vec2 v) { return angle_normalize(maths_atan2(v.y, v.x)); }

static inline Box box_around(Vec2 centre, float reach) {
    return (Box){{centre.x - reach, centre.y - reach}, {centre.x + reach, centre.y + reach}};
}
static inline Vec2 box_centre(Box box) { return vec2_scale(vec2_add(box.min, box.max), 0.5F); }
static inline bool box_contains(Box box, Vec2 point) {
    return point.x >= box.min.x && point.x <= box.max.x && point.y >= box.min.y && point.y <= box.max.y;
}
static inline Vec2 box_clamp(Box box, Vec2 point) {
    return (Vec2){float_clamp(point.x, box.min.x, box.max.x), float_clamp(point.y, box.min.y, box.max.y)};
}

// From channels that scripts give as any integer.
static inline Color color_clamped(int32_t red, int32_t green, int32_t blue, int32_t alpha) {
    return (Color){(uint8_t)int_clamp(red, 0, 255), (uint8_t)int_clamp(green, 0, 255), (uint8_t)int_clamp(blue, 0, 255),
                   (uint8_t)int_clamp(alpha, 0, 255)};
}
