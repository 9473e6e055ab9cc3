// Placing and raising buildings, repair, rooting and blight.
#pragma once

#include "sim/abilities/registry.h"
#include "sim/economy/purse.h"

typedef struct Construction {
    int32_t placeholder;
} Construction;

extern const Schema construction_schema;
extern const ActivityRule build_rule, repair_rule, rise_rule, root_rule;
extern const Behaviour *const construction_behaviours[];
// Innate, with no code: how this system hears of each unit's life.
extern const Behaviour construction_hooks;

// An ALARM_CONSTRUCTION. The unit may be dead.
void construction_ring(World *world, Unit *unit, int32_t argument);
// Whether the ground allows the building there. `builder` may be NULL.
Refusal site_check(const World *world, const Player *player, const UnitType *type, Vec2 position, const Unit *builder);
Refusal plan_construction_order(const World *world, const Unit *unit, Plan *plan);
