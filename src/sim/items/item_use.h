// Using items: what the files of this folder share. item_effects.c has what each ability does.
#pragma once

#include "sim/abilities/ability.h"
#include "sim/items/item.h"

typedef struct ItemEffect {
    // Part of using the item, for each unit that it reaches.
    void (*apply)(World *world, Unit *user, Unit *target, const Ability *ability);
    // Whether it would do the unit any good. NULL for always.
    bool (*helps)(const World *world, const Unit *target, const AbilityLevel *level);
    // Whether it is aimed at a unit. NULL for never.
    bool (*needs_target)(const AbilityLevel *level);
    bool spreads; // over the ability's area, if it has one
} ItemEffect;

// The first of the type's abilities that has an ItemEffect. Its `type` is NULL when there is none.
Ability item_effect_of(const World *world, const ItemType *type);
// Reports those of its abilities that are not built, and returns whether there were any.
bool item_note_unbuilt(World *world, const ItemType *type);
// Applies a power-up's effects, at no cost. False, with nothing done, when one of its abilities is not built.
bool item_take_effect(World *world, Unit *user, const ItemType *type);
Refusal plan_item_use(const World *world, const Unit *unit, Plan *plan);
// Whether the unit is in range of the order's point or target, or can set out for it.
Refusal item_check_reach(const World *world, const Unit *unit, const Order *order, float range);
// One step toward the activity's point or target. True once in range; it finishes the activity if it cannot get there.
bool item_approach(World *world, Unit *unit, float range);

// Attribute abilities list agility, intelligence, then strength.
static inline int32_t item_attribute_bonus(const AbilityLevel *level, Attribute attribute) {
    return float_to_int(level->data[attribute == AGILITY ? 0 : attribute == INTELLIGENCE ? 1 : 2]);
}
