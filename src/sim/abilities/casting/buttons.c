#include "sim/abilities/casting/buttons.h"

#include "sim/abilities/casting/parts.h"

static AbilityButton plain_button(const World *world, const Unit *unit, const Ability *ability) {
    return (AbilityButton){ability->type, ability_level(ability), ability->level,
                           .is_book = ability->type->code == RAWCODE("Aspb"),
                           .refusal = ability_is_usable(world, unit, ability) ? ACCEPTED : REFUSAL_REQUIREMENT};
}

static AbilityButton spell_button(const World *world, const Unit *unit, const Ability *ability) {
    AbilityButton button = plain_button(world, unit, ability);
    Cast cast = cast_of(unit, ability);
    cast.is_undo = button.is_on = spell_is_on(world, unit, ability);
    button.refusal = cast_check_caster(world, &cast);
    button.order = button.is_on ? spell_second_order(ability) : spell_order(ability);
    Rawcode key = cooldown_key(world, unit, ability);
    button.cooldown_left = cooldown_left(world, unit, key);
    array_each (cooldown, &unit->casting.cooldowns)
        if (cooldown->key == key) button.cooldown = cooldown->length;
    if (button.is_on) return button;

    uint32_t flags = spell_flags(ability);
    button.at_widget = flags & SPELL_AT_WIDGET && !ability->spell->find;
    button.at_point = flags & SPELL_AT_POINT && !ability->spell->find;
    button.area = flags & SPELL_SPREADS && flags & SPELL_AIMED ? cast.level->area : 0;
    button.mana_cost = spell_terms(unit, ability->type, ability->level).mana_cost;
    if (ability->spell->price) button.price = ability->spell->price(&cast);
    if (flags & SPELL_AUTOCAST && !ability->item) {
        button.is_autocast = spell_is_autocast(unit, ability);
        button.autocast_order = spell_second_order(ability) + button.is_autocast;
    }
    return button;
}

static bool is_shown(const Unit *unit, const Ability *ability) {
    if (ability->hides > 0 || !player_tech(unit->owner, ability->type_id).is_available) return false;
    if (ability->order) return !ability->item && !(spell_flags(ability) & SPELL_HIDDEN);
    if (ability->type->code == RAWCODE("Aspb")) return !ability->item;
    return !ability->item && !ability->type->is_item && (*ability->type->row.icon || ability->type->is_hero) &&
           ability->behaviour && ability->behaviour->flags & ABILITY_PASSIVE;
}

// Books with one base order open as one, which is how maps add spells to a book.
static bool is_in_book(const World *world, const Ability *ability, Rawcode book) {
    enum { BASE_ORDER = 4 };
    if (!book || !ability->book || ability->book == book) return ability->book == book;
    const AbilityType *own = content_ability(world->content, ability->book),
                      *open = content_ability(world->content, book);
    return own && open &&
           span_equals_any_case(span_of(own->levels[0].data_text[BASE_ORDER]),
                                span_of(open->levels[0].data_text[BASE_ORDER]));
}

int32_t unit_ability_buttons(const World *world, const Unit *unit, Rawcode book, AbilityButton *buttons,
                             int32_t capacity) {
    int32_t count = 0;
    array_each (ability, &unit->abilities)
        if (count < capacity && is_in_book(world, ability, book) && is_shown(unit, ability))
            buttons[count++] = (ability->order ? spell_button : plain_button)(world, unit, ability);
    return count;
}

int32_t shop_spell_buttons(const World *world, const Unit *shop, Player *patron, AbilityButton *buttons,
                           int32_t capacity) {
    int32_t count = 0;
    array_each (ability, &shop->abilities) {
        Cast cast = cast_of(shop, ability);
        if (count == capacity || !ability->spell || !is_shown(shop, ability) || !cast_for_patron(&cast, patron))
            continue;
        buttons[count] = spell_button(world, shop, ability);
        buttons[count++].refusal = cast_check_caster(world, &cast);
    }
    return count;
}

bool unit_item_button(const World *world, const Unit *unit, int32_t slot, AbilityButton *button) {
    const Item *item = inventory_item(world, unit, slot);
    const Ability *ability = item_spell(unit, item);
    if (ability) {
        *button = spell_button(world, unit, ability);
        button->order = ORDER_USE_ITEM + slot;
        return true;
    }
    array_each (book, &unit->abilities) {
        if (!item || book->item != item->widget.id || book->type->code != RAWCODE("Aspb")) continue;
        *button = plain_button(world, unit, book);
        return true;
    }
    return false;
}
