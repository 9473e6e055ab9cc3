// Natural sleep: the innate `ACsp` by night, and `Asla` at any hour. A spell's sleep is a buff, and has no part in it.
#pragma once

#include "sim/abilities/registry.h"

typedef struct Sleep {
    bool can_sleep, is_asleep;
    bool has_woken; // ever, for Sleep Once
    Time woke;
    Id effect;
} Sleep;

extern const Schema sleep_schema;
extern const Behaviour creep_sleep;

// The one way out of sleep. It does nothing to a unit that is awake.
void sleep_wake(World *world, Unit *unit);
void sleep_wake_near(World *world, Vec2 centre, float radius);
void sleep_allow(World *world, Unit *unit, bool allowed);
// Grants or revokes Sleep Always.
void sleep_set_always(World *world, Unit *unit, bool always);
bool sleep_is_always(const Unit *unit);
