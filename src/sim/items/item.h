#pragma once

#include "sim/widget.h"

typedef struct Item {
    Widget widget;
    const ItemType *type;
    Rawcode type_id;
    Rawcode drop_id; // the type of the unit that dropped it
    Id carrier;      // zero on the ground, where it is in the spatial index
    int32_t owner_slot, charges, user_data;
    bool is_droppable, is_pawnable, drops_on_death;
    bool was_gained;       // it has been counted in a player's score
    bool lends_abilities;  // to its carrier
    bool is_being_dropped; // only while scripts hear of it
} Item;

extern const Schema item_schema;

Item *item_create(World *world, const ItemType *type, Vec2 position);
// Onto the nearest open ground, out of any inventory.
void item_place(World *world, Item *item, Vec2 position);
void item_kill(World *world, Item *item);
void item_remove(World *world, Item *item);
