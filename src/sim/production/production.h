// Training, research, upgrades of buildings, revival at altars, and rally points.
#pragma once

#include "sim/abilities/registry.h"
#include "sim/economy/purse.h"

typedef struct Production {
    int32_t placeholder;
} Production;

extern const Schema production_schema;
extern const Behaviour *const production_behaviours[];
// Innate, with no code: how this system hears of each unit's life.
extern const Behaviour production_hooks;

// An ALARM_PRODUCTION. The unit may be dead.
void production_ring(World *world, Unit *unit, int32_t argument);
// Requirements and limits for one more of this type, counting those that are queued or going up.
Refusal tech_check_unit(const World *world, const Player *player, const UnitType *type);
// A place beside the building, on the side nearest `toward`, from which the mover is not trapped.
Vec2 exit_find(const World *world, const Unit *building, Mover mover, Vec2 toward);
// Part of unit_refresh.
void upgrades_add_stats(const World *world, const Unit *unit, UnitStats *stats);
// After its level has changed, for the effects that are not stats.
void upgrades_changed(World *world, Player *player, const UpgradeType *upgrade);
Cost revival_cost(const World *world, const Unit *hero, bool at_tavern);
Refusal plan_production_order(const World *world, const Unit *unit, Plan *plan);
