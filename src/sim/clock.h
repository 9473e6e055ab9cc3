// Time is an integer count of microseconds.
#pragma once

#include "base/maths.h"

typedef int64_t Time;

enum { SECOND = 1000000, STEP_TIME = 25000, STEPS_PER_SECOND = SECOND / STEP_TIME };
#define STEP_SECONDS 0.025F

// Rounded, never negative, and small enough that sums cannot overflow.
static inline Time time_from_seconds(float seconds) {
    return (Time)((double)float_clamp(seconds, 0, 1e9F) * SECOND + 0.5);
}

// For what repeats: at least one step, whatever the data says.
static inline Time period_from_seconds(float seconds) { return time_from_seconds(float_max(seconds, STEP_SECONDS)); }
static inline float time_to_seconds(Time time) { return (float)((double)time / SECOND); }
