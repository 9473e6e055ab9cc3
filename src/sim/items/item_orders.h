// Picking up, dropping, giving, pawning and using items, and what they give their carrier.
#pragma once

#include "sim/abilities/registry.h"
#include "sim/economy/purse.h"

typedef struct ItemUse {
    int32_t placeholder;
} ItemUse;

extern const Schema item_use_schema;
extern const ActivityRule pick_up_rule, drop_item_rule, use_item_rule;
extern const Behaviour *const item_behaviours[];
// Innate, with no code: how this system hears of each unit's life.
extern const Behaviour item_hooks;

// An ALARM_ITEM. The unit may be dead.
void item_ring(World *world, Unit *unit, int32_t argument);
// Part of unit_refresh.
void items_add_stats(const World *world, const Unit *unit, UnitStats *stats);
Refusal plan_item_order(const World *world, const Unit *unit, Plan *plan);
Refusal plan_hero_order(const World *world, const Unit *unit, Plan *plan);
