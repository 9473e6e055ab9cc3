// What the stage's topics are made of. Timed things hold their start and duration and are worked out when read, so
// they cost nothing per step, and a client can read them between steps.
#pragma once

#include "base/vec3.h"
#include "sim/world.h"
#include "stage/kinds.h"

#define COLOR_WHITE ((Color){255, 255, 255, 255})

// On the world's sleep clock, unless its owner says otherwise.
typedef struct Interval {
    Time start, duration;
} Interval;

// A number on its way from one value to another, at a steady rate.
typedef struct Tween {
    float from, to;
    Interval interval;
} Tween;

extern const Schema vec3_schema, interval_schema, tween_schema;

static inline Vec2 vec3_flat(Vec3 v) { return (Vec2){v.x, v.y}; }
static inline Vec3 vec3_at(Vec2 point, float z) { return (Vec3){point.x, point.y, z}; }
static inline Time time_from_milliseconds(int32_t count) { return (Time)int_max(count, 0) * (SECOND / 1000); }

static inline Interval interval_of(Time now, float seconds) { return (Interval){now, time_from_seconds(seconds)}; }
static inline Time interval_end(Interval interval) { return interval.start + interval.duration; }
static inline bool interval_is_over(Interval interval, Time now) { return now >= interval_end(interval); }
// From 0 to 1.
float interval_progress(Interval interval, Time now);

static inline Tween tween_still(float value) { return (Tween){.from = value, .to = value}; }
float tween_read(const Tween *tween, Time now);
// Sets off from wherever it is now.
void tween_aim(Tween *tween, float to, Interval interval);

// Appends a zeroed item to a list that keeps only its newest `limit` items, and gives that item.
#define recent_add(array, limit, schema) \
    ((__typeof__((array)->items))any_recent_add((AnyArray *)(array), limit, schema))
void *any_recent_add(AnyArray *array, int32_t limit, const Schema *item_type);
