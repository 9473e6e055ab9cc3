// Picking up, dropping, giving and using items, and what they give their carrier.
#pragma once

#include "sim/abilities/registry.h"
#include "sim/economy/purse.h"

extern const ActivityRule pick_up_rule, drop_item_rule;
extern const Behaviour *const item_behaviours[], *const item_effect_behaviours[];

// An ALARM_ITEM. The unit may be dead.
void item_ring(World *world, Unit *unit);
// Part of unit_refresh.
void items_add_stats(const World *world, const Unit *unit, UnitStats *stats);
// Reports the abilities that made an order to use an item unknown.
void items_note_unbuilt_order(World *world, const Unit *unit, int32_t order);
Refusal plan_item_order(const World *world, const Unit *unit, Plan *plan);
