// What an item's abilities amount to. Using one is casting its spell.
#pragma once

#include "sim/abilities/ability.h"
#include "sim/items/item.h"

// The first of the type's abilities that is a spell. Its `type` is NULL when there is none.
Ability item_effect_of(const World *world, const ItemType *type);
// Reports those of its abilities that are not built, and returns whether there were any.
bool item_note_unbuilt(World *world, const ItemType *type);
// Applies a power-up's effects, at no cost. False, with nothing done, when one of its abilities is not built.
bool item_take_effect(World *world, Unit *user, const Item *item);

// Attribute abilities list agility, intelligence, then strength.
static inline int32_t item_attribute_bonus(const AbilityLevel *level, Attribute attribute) {
    return float_to_int(level->data[attribute == AGILITY ? 0 : attribute == INTELLIGENCE ? 1 : 2]);
}
