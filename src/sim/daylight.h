// The day and night clock. The hour is worked out from the last time it was set, so it does not drift.
#pragma once

#include "base/schema.h"
#include "sim/clock.h"
#include "sim/kinds.h"

typedef struct Daylight {
    float base_hour, scale;
    Time base_time;
    bool is_suspended;
    float false_hour; // shown until `false_until`, while the true one runs on
    Time false_until;
    float hour; // as of the last step
    bool is_night;
} Daylight;

extern const Schema daylight_schema;

void daylight_set_hour(World *world, float hour);
void daylight_pretend(World *world, float hour, Time duration);
void daylight_set_pace(World *world, float scale, bool suspended);
void daylight_step(World *world);
