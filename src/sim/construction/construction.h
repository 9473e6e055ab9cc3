// Placing and raising buildings, repair, rooting and blight.
#pragma once

#include "sim/abilities/registry.h"
#include "sim/economy/purse.h"

// A building while it goes up.
typedef struct Site {
    Cost price;     // as it was paid
    Time work;      // done so far, out of its type's build time
    Time offered;   // by its builders, for its next step
    Time last_gain; // in its last step
    Id occupant;    // the builder inside
    bool needs_builders, is_cancelled;
} Site;

// Money that comes or goes in fractions, and is settled in whole coins.
typedef struct Tab {
    float gold, lumber;
} Tab;

typedef struct Construction {
    Site site;
    Cost deposit; // paid for a building that this builder has not begun yet
    int32_t depositor_slot;
    Tab tab;
    bool repairs_unasked;
    Id entangled_mine;
    Id blight_alarm;
    float blight_radius; // reached so far
    Id unsummon_alarm;
    float unsummon_rate, salvage_share;
} Construction;

extern const Schema construction_schema;
extern const ActivityRule build_rule, repair_rule, rise_rule, root_rule, build_inside_rule, shift_roots_rule,
    entangle_rule, unsummon_rule;
extern const Behaviour *const construction_behaviours[];
// Innate, with no code: how this system hears of each unit's life.
extern const Behaviour construction_hooks;

// An ALARM_CONSTRUCTION. The unit may be dead.
void construction_ring(World *world, Unit *unit, int32_t argument);
// Where a building that is ordered at `position` comes to stand.
Vec2 site_snap(const World *world, const UnitType *type, Vec2 position);
// Whether the ground allows the building there. `builder` may be NULL.
Refusal site_check(const World *world, const Player *player, const UnitType *type, Vec2 position, const Unit *builder);
// From 0 to 1. A finished building has 1.
float site_progress(const Unit *site);
// Its life follows. At 1 it is finished in its next step.
void site_set_progress(World *world, Unit *site, float progress);
Refusal plan_construction_order(const World *world, const Unit *unit, Plan *plan);
