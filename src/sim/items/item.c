#include "sim/world.h"

enum { ITEM_DEATH_TIME = 2 * SECOND };

SCHEMA(item_schema, Item, STRUCT_FIELD(Item, widget, widget_schema), DERIVED_FIELD(Item, type), FIELD(Item, type_id),
       FIELD(Item, drop_id), FIELD(Item, carrier), FIELD(Item, owner_slot), FIELD(Item, charges),
       FIELD(Item, user_data), FIELD(Item, is_droppable), FIELD(Item, is_pawnable), FIELD(Item, drops_on_death),
       FIELD(Item, was_gained), FIELD(Item, lends_abilities), DERIVED_FIELD(Item, is_being_dropped));

Item *item_create(World *world, const ItemType *type, Vec2 position) {
    Item *item = pool_add(&world->items);
    item->type = type;
    item->type_id = type->row.id;
    item->widget.life.value = item->widget.life.max = float_max(type->max_life, 1);
    item->widget.look = look_new(type->row.id, type->model_scale, type->tint);
    item->owner_slot = world_neutral(world, NEUTRAL_PASSIVE)->slot;
    item->charges = type->charges;
    item->is_droppable = type->is_droppable;
    item->is_pawnable = type->is_pawnable;
    item->drops_on_death = type->drops_on_death;
    item_place(world, item, position);
    return item;
}

void item_place(World *world, Item *item, Vec2 position) {
    inventory_release(world, item);
    if (item->widget.is_removed || item->carrier) return;
    spatial_remove(world, &item->widget);
    item->widget.position = placement_find_counted(world, position, (Mover){PATHING_NO_WALK, 1, 0});
    item->widget.is_hidden = false;
    spatial_insert(world, &item->widget);
}

void item_kill(World *world, Item *item) {
    if (!widget_is_alive(&item->widget)) return;
    item->widget.is_dead = true;
    item->widget.life.value = 0;
    alarm_set(world, ITEM_DEATH_TIME, ALARM_WIDGET_GONE, item->widget.id, 0);
    inventory_release(world, item);
    world_emit(world, &(Event){EVENT_DEATH, .subject = &item->widget});
}

void item_remove(World *world, Item *item) {
    inventory_release(world, item);
    // A script that heard of the drop may have handed it to someone.
    inventory_forget(world, item);
    if (!item->widget.is_removed) widget_retire(world, &item->widget);
}
