#include "sim/items/item_use.h"

#include "sim/abilities/casting/spell.h"

// Its `type` is NULL when the tables lack it.
static Ability ability_at(const World *world, const ItemType *type, int32_t index) {
    Ability ability = {.type_id = type->abilities.items[index], .level = 1};
    ability_link(world, &ability);
    return ability;
}

Ability item_effect_of(const World *world, const ItemType *type) {
    for (int32_t i = 0; i < type->abilities.count; i++) {
        Ability ability = ability_at(world, type, i);
        if (ability.spell) return ability;
    }
    return (Ability){0};
}

bool item_note_unbuilt(World *world, const ItemType *type) {
    bool found = false;
    for (int32_t i = 0; i < type->abilities.count; i++) {
        Ability ability = ability_at(world, type, i);
        if (!ability.type || ability.behaviour) continue;
        world_emit(world, &(Event){EVENT_UNSUPPORTED, .code = (int32_t)ability.type->code});
        found = true;
    }
    return found;
}

void items_note_unbuilt_order(World *world, const Unit *unit, int32_t order) {
    const Item *item = inventory_item(world, unit, int_clamp((int64_t)order - ORDER_USE_ITEM, -1, INVENTORY_SLOTS));
    if (item && item->type->is_usable && item->lends_abilities) item_note_unbuilt(world, item->type);
}

bool item_take_effect(World *world, Unit *user, const Item *item) {
    const ItemType *type = item->type;
    if (item_note_unbuilt(world, type)) return false;
    for (int32_t i = 0; i < type->abilities.count; i++) {
        Ability ability = ability_at(world, type, i);
        if (!ability.spell) continue;
        ability.item = item->widget.id;
        Cast cast = cast_of(user, &ability);
        if (spell_flags(&ability) & SPELL_AT_WIDGET) cast_aim(&cast, &user->widget, cast.point);
        cast_for_free(world, &cast);
    }
    return true;
}
