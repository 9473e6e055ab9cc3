// Transports and burrows, way gates, and rescue.
#pragma once

#include "sim/abilities/registry.h"
#include "sim/player.h"

// A passenger is hidden, keeps the position at which it boarded, and has ACTIVITY_CARRIED.
typedef struct Cargo {
    IdArray passengers; // first aboard first
    Id carrier;
    bool left_work; // for battle stations, so it goes back on standing down
} Cargo;

typedef struct Waygate {
    Vec2 destination;
} Waygate;

typedef struct Rescue {
    PlayerSet allowed, denied; // in place of what its owner's alliances say
    bool is_done;              // until it changes hands or is made rescuable again
    bool has_range;
    float range;
} Rescue;

extern const Schema cargo_schema, waygate_schema, rescue_schema;
extern const ActivityRule board_rule, load_rule, unload_rule, carried_rule, enter_waygate_rule;
extern const Behaviour *const transit_behaviours[];
// Innate, with no code: how this system hears of each unit's life.
extern const Behaviour transit_hooks;

// The numbers of its Cargo Hold; NULL when it has none.
const AbilityLevel *cargo_hold(const Unit *unit);
// Part of unit_refresh.
void cargo_add_stats(const Unit *unit, UnitStats *stats);
Refusal plan_transit_order(const World *world, const Unit *unit, Plan *plan);

bool unit_is_waygate(const Unit *unit);
bool waygate_is_active(const World *world, const Unit *gate);
// These two do nothing to a unit that is no way gate.
void waygate_activate(World *world, Unit *gate, bool active);
void waygate_set_destination(World *world, Unit *gate, Vec2 destination);
// Takes the step of a unit that is going to its order's point, if a gate is the better way there. It keeps its notes in
// the activity's `phase` and `subject`.
bool waygate_guide(World *world, Unit *unit);

void rescue_allow(Unit *unit, const Player *rescuer, bool allowed);
void rescue_set_range(Unit *unit, float range);
