#pragma once

#include "sim/items/item.h"

enum { INVENTORY_SLOTS = 6, ANY_SLOT = -1 };

// The data fields of an inventory ability, after its size.
typedef enum InventoryRule {
    INVENTORY_DROPS_ON_DEATH = 1,
    INVENTORY_USES,
    INVENTORY_GETS,
    INVENTORY_DROPS
} InventoryRule;

bool inventory_has_rule(const World *world, const Unit *unit, InventoryRule rule);
// NULL for an empty slot, or one out of range.
Item *inventory_item(const World *world, const Unit *unit, int32_t slot);
// -1 when the item is in none of the unit's slots.
int32_t inventory_slot_of(const Unit *unit, const Item *item);
// Takes it from the ground or from another unit, and uses a power-up. False, with nothing changed, when there is no
// room.
bool inventory_add(World *world, Unit *unit, Item *item, int32_t slot);
// Tells scripts of the drop and takes the item out of its carrier's slot. The caller puts it somewhere.
void inventory_release(World *world, Item *item);
// The same without the event.
void inventory_forget(World *world, Item *item);
// Puts down what a dying unit does not keep.
void inventory_drop_on_death(World *world, Unit *unit);
// Lends the unit its items' abilities, or takes them back, as its inventory's rules now say.
void inventory_lend(World *world, Unit *unit);
// Puts down what lies in slots that the unit no longer has.
void inventory_spill(World *world, Unit *unit);
// There is room for one of the type, or it is a power-up that the unit can use.
bool inventory_accepts(const World *world, const Unit *unit, const ItemType *type);
