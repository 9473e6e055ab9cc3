#pragma once

#include "sim/items/item.h"

enum { INVENTORY_SLOTS = 6, ANY_SLOT = -1 };

// NULL for an empty slot, or one out of range.
Item *inventory_item(const World *world, const Unit *unit, int32_t slot);
// Takes it from the ground or from another unit. False, with nothing changed, when there is no room.
bool inventory_add(World *world, Unit *unit, Item *item, int32_t slot);
// Tells scripts of the drop and takes the item out of its carrier's slot. The caller puts it somewhere.
void inventory_release(World *world, Item *item);
// The same without the event.
void inventory_forget(World *world, Item *item);
// Puts down what a dying unit does not keep.
void inventory_drop_on_death(World *world, Unit *unit);
