#include "sim/items/item_use.h"
#include "sim/world.h"

bool inventory_has_rule(const World *world, const Unit *unit, InventoryRule rule) {
    array_each (ability, &unit->abilities)
        if (ability->type->code == RAWCODE("AInv") && !ability->item && ability_datum(ability, rule) != 0 &&
            ability_is_usable(world, unit, ability))
            return true;
    return false;
}

Item *inventory_item(const World *world, const Unit *unit, int32_t slot) {
    return slot >= 0 && slot < INVENTORY_SLOTS ? world_item(world, unit->inventory[slot]) : NULL;
}

int32_t inventory_slot_of(const Unit *unit, const Item *item) {
    for (int32_t slot = 0; item && slot < INVENTORY_SLOTS; slot++)
        if (unit->inventory[slot] == item->widget.id) return slot;
    return -1;
}

// -1 when the wanted slot, or every slot, is taken.
static int32_t free_slot(const Unit *unit, int32_t wanted) {
    for (int32_t slot = 0; slot < unit->stats.inventory_size; slot++)
        if (!unit->inventory[slot] && (wanted == ANY_SLOT || wanted == slot)) return slot;
    return -1;
}

static bool uses_on_pick_up(const World *world, const Unit *unit, const ItemType *type) {
    return type->is_power_up && inventory_has_rule(world, unit, INVENTORY_USES);
}

bool inventory_accepts(const World *world, const Unit *unit, const ItemType *type) {
    return type->is_power_up ? uses_on_pick_up(world, unit, type) : free_slot(unit, ANY_SLOT) >= 0;
}

static bool can_take(const World *world, const Unit *unit, const Item *item, int32_t slot) {
    return unit_is_alive(unit) && !unit->summon.is_illusion && widget_is_alive(&item->widget) &&
           item->carrier != unit->widget.id && (free_slot(unit, slot) >= 0 || uses_on_pick_up(world, unit, item->type));
}

static void set_lending(World *world, Unit *unit, Item *item, bool lends) {
    if (item->lends_abilities == lends) return;
    item->lends_abilities = lends;
    if (lends) {
        for (int32_t i = 0; i < item->type->abilities.count; i++)
            unit_borrow_ability(world, unit, item->type->abilities.items[i], item->widget.id);
        // An unbuilt ability that may be the one to use is reported when it is ordered.
        if (!item->type->is_usable || item_effect_of(world, item->type).type) item_note_unbuilt(world, item->type);
    } else {
        unit_return_abilities(world, unit, item->widget.id);
    }
    if (!unit->widget.is_removed) unit_refresh(world, unit);
}

void inventory_lend(World *world, Unit *unit) {
    for (int32_t slot = 0; slot < INVENTORY_SLOTS; slot++) {
        Item *item = inventory_item(world, unit, slot);
        if (item) set_lending(world, unit, item, inventory_has_rule(world, unit, INVENTORY_USES));
    }
}

static void tell(World *world, EventKind kind, Unit *unit, Item *item) {
    if (!item->widget.is_removed) world_emit(world, &(Event){kind, .subject = &unit->widget, .other = &item->widget});
}

// It takes no slot. The effect comes first, because scripts that hear of the pick-up often remove the item.
static void take_power_up(World *world, Unit *unit, Item *item) {
    bool is_built = item_take_effect(world, unit, item);
    tell(world, EVENT_ITEM_PICKED_UP, unit, item);
    if (is_built) {
        tell(world, EVENT_ITEM_USED, unit, item);
        item_kill(world, item);
    } else if (item->carrier == unit->widget.id) {
        item_place(world, item, item->widget.position);
    }
}

bool inventory_add(World *world, Unit *unit, Item *item, int32_t slot) {
    if (!can_take(world, unit, item, slot)) return false;
    if (item->carrier) item_place(world, item, unit_position(unit));
    // The drop ran scripts.
    if (item->carrier || !can_take(world, unit, item, slot)) return false;

    spatial_remove(world, &item->widget);
    item->carrier = unit->widget.id;
    item->owner_slot = unit->owner_slot;
    unit->owner->scores[SCORE_ITEMS_GAINED] += !item->was_gained;
    item->was_gained = true;
    if (uses_on_pick_up(world, unit, item->type)) {
        take_power_up(world, unit, item);
        return true;
    }
    unit->inventory[free_slot(unit, slot)] = item->widget.id;
    inventory_lend(world, unit);
    tell(world, EVENT_ITEM_PICKED_UP, unit, item);
    return true;
}

void inventory_forget(World *world, Item *item) {
    Unit *carrier = world_unit(world, item->carrier);
    item->carrier = 0;
    int32_t slot = carrier ? inventory_slot_of(carrier, item) : -1;
    if (slot < 0) return;
    carrier->inventory[slot] = 0;
    set_lending(world, carrier, item, false);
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
    for (int32_t slot = 0; slot < INVENTORY_SLOTS && !unit->summon.is_illusion; slot++) {
        Item *item = inventory_item(world, unit, slot);
        // Only a hero comes back for what it keeps.
        if (item &&
            (item->drops_on_death || !unit->type->is_hero || inventory_has_rule(world, unit, INVENTORY_DROPS_ON_DEATH)))
            item_place(world, item, unit_position(unit));
    }
}

void inventory_spill(World *world, Unit *unit) {
    for (int32_t slot = unit->stats.inventory_size; slot < INVENTORY_SLOTS && !unit->summon.is_illusion; slot++) {
        Item *item = inventory_item(world, unit, slot);
        if (item) item_place(world, item, unit_position(unit));
    }
}
