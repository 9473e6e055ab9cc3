#include "sim/world.h"

Item *inventory_item(const World *world, const Unit *unit, int32_t slot) {
    return slot >= 0 && slot < INVENTORY_SLOTS ? world_item(world, unit->inventory[slot]) : NULL;
}

// -1 when the wanted slot, or every slot, is taken.
static int32_t free_slot(const Unit *unit, int32_t wanted) {
    for (int32_t slot = 0; slot < unit->stats.inventory_size; slot++)
        if (!unit->inventory[slot] && (wanted == ANY_SLOT || wanted == slot)) return slot;
    return -1;
}

static bool can_take(const Unit *unit, const Item *item, int32_t slot) {
    return unit_is_alive(unit) && widget_is_alive(&item->widget) && item->carrier != unit->widget.id &&
           free_slot(unit, slot) >= 0;
}

bool inventory_add(World *world, Unit *unit, Item *item, int32_t slot) {
    if (!can_take(unit, item, slot)) return false;
    if (item->carrier) item_place(world, item, unit_position(unit));
    // The drop ran scripts.
    if (item->carrier || !can_take(unit, item, slot)) return false;

    spatial_remove(world, &item->widget);
    unit->inventory[free_slot(unit, slot)] = item->widget.id;
    item->carrier = unit->widget.id;
    item->owner_slot = unit->owner_slot;
    for (int32_t i = 0; i < item->type->abilities.count; i++) {
        const AbilityType *ability = content_ability(world->content, item->type->abilities.items[i]);
        if (ability) ability_note_if_unbuilt(world, unit->owner, ability);
    }
    world_emit(world, &(Event){EVENT_ITEM_PICKED_UP, .subject = &unit->widget, .other = &item->widget});
    return true;
}

void inventory_forget(World *world, Item *item) {
    Unit *carrier = world_unit(world, item->carrier);
    for (int32_t slot = 0; carrier && slot < INVENTORY_SLOTS; slot++)
        if (carrier->inventory[slot] == item->widget.id) carrier->inventory[slot] = 0;
    item->carrier = 0;
}

void inventory_release(World *world, Item *item) {
    Unit *carrier = world_unit(world, item->carrier);
    if (!carrier) return;
    // As in retail, scripts hear of the drop while the item is still in its slot. They often remove it in turn.
    if (!item->is_being_dropped) {
        item->is_being_dropped = true;
        world_emit(world, &(Event){EVENT_ITEM_DROPPED, .subject = &carrier->widget, .other = &item->widget});
        item->is_being_dropped = false;
    }
    if (item->carrier == carrier->widget.id) inventory_forget(world, item);
}

void inventory_drop_on_death(World *world, Unit *unit) {
    for (int32_t slot = 0; slot < INVENTORY_SLOTS; slot++) {
        Item *item = inventory_item(world, unit, slot);
        if (item && (item->drops_on_death || !unit->type->is_hero)) item_place(world, item, unit_position(unit));
    }
}
