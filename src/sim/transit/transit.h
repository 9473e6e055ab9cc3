// Transports and burrows, way gates, and rescue.
#pragma once

#include "sim/abilities/registry.h"
#include "sim/economy/purse.h"

typedef struct Cargo {
    int32_t placeholder;
} Cargo;

typedef struct Waygate {
    int32_t placeholder;
} Waygate;

typedef struct Rescue {
    int32_t placeholder;
} Rescue;

extern const Schema cargo_schema, waygate_schema, rescue_schema;
extern const ActivityRule board_rule, load_rule, unload_rule, carried_rule, enter_waygate_rule;
extern const Behaviour *const transit_behaviours[];
// Innate, with no code: how this system hears of each unit's life.
extern const Behaviour transit_hooks;

// An ALARM_TRANSIT. The unit may be dead.
void transit_ring(World *world, Unit *unit, int32_t argument);
// Part of unit_refresh.
void cargo_add_stats(const World *world, const Unit *unit, UnitStats *stats);
Refusal plan_transit_order(const World *world, const Unit *unit, Plan *plan);
