// What a command card or an inventory shows of a unit's spells and passive abilities.
#pragma once

#include "sim/world.h"

typedef struct AbilityButton {
    const AbilityType *type; // has the icon, hotkey and place
    const AbilityLevel *row; // has the tips
    int32_t level;
    int32_t order;            // what a click gives, already the undoing one for a toggle that is on; zero if passive
    bool at_widget, at_point; // what it may be aimed at; with neither it is given at once
    bool is_book;             // a click opens it: ask again with its id as `book`
    float area;               // the radius to show under the cursor; zero for none
    int32_t mana_cost;
    Cost price; // in gold and lumber
    Time cooldown_left, cooldown;
    int32_t autocast_order; // what a right click gives, to flip it; zero without autocast
    bool is_autocast, is_on;
    Refusal refusal; // why it cannot be cast now, whatever the target
} AbilityButton;

// Fills in up to `capacity` and returns how many. `book` is zero for the card itself. Abilities that belong to other
// systems, such as harvesting, repair and transport, are left to the caller; hidden and unavailable ones are left out.
int32_t unit_ability_buttons(const World *world, const Unit *unit, Rawcode book, AbilityButton *buttons,
                             int32_t capacity);
// The spells that a shop casts for a player who does not control it.
int32_t shop_spell_buttons(const World *world, const Unit *shop, Player *patron, AbilityButton *buttons,
                           int32_t capacity);
// False for an empty slot, or an item that cannot be used.
bool unit_item_button(const World *world, const Unit *unit, int32_t slot, AbilityButton *button);
