// The command card: which buttons the selection has, where they lie, and what pressing one does. No drawing here.
#pragma once

#include "client/controls/controls.h"
#include "client/hud/card/icon_ref.h"

enum { CARD_COLUMNS = 4, CARD_ROWS = 3, CARD_SLOTS = CARD_COLUMNS * CARD_ROWS, MAX_CARD_BUTTONS = 64, OFF_CARD = -1 };

// The number that retail's tables and dialogs may give the Escape key.
enum { RETAIL_ESCAPE = 512 };

typedef enum PageKind { PAGE_MAIN, PAGE_BUILD, PAGE_LEARN, PAGE_BOOK } PageKind;

// Where the player is in a unit's menus. A zeroed one is the main page.
typedef struct CardPage {
    PageKind kind;
    Rawcode book;
    Id owner; // the leader for whom it was opened
} CardPage;

typedef enum ButtonAction {
    ACTION_NONE,  // a passive ability
    ACTION_ORDER, // gives `aiming.order` at once, or starts aiming if that takes a target
    ACTION_OPEN,  // `page`
    ACTION_STOP_AIMING,
} ButtonAction;

// Its texts are borrowed from the content, and may be NULL.
typedef struct CardButton {
    ButtonAction action;
    Aiming aiming;
    CardPage page;
    int32_t autocast_order; // for a right click; zero for none

    IconRef icon;
    CaptionFace face;        // which of the script's captions for `icon.row` it takes
    const char *verb, *name; // make the title when there is no tip
    const char *tip, *description;
    int32_t level;      // stands for "%d" in the tip
    int32_t hotkey;     // upper-case ASCII; zero for none
    int32_t x, y, slot; // where it would like to be, and where it is

    Cost cost;
    int32_t mana_cost;
    RequirementList requirements; // met or not
    int32_t hero_level;           // needed and not reached; else zero
    Time cooldown_left, cooldown; // or the wait for new stock
    int32_t count;                // stock, charges, skill points or a level
    bool has_count, is_disabled, lacks_mana, is_active, is_autocast;
} CardButton;

typedef struct Card {
    CardButton buttons[MAX_CARD_BUTTONS];
    int32_t count;
} Card;

// Goes back to the main page when `page` no longer suits the selection.
void card_build(Card *card, CardPage *page, const Match *match, const Controls *controls);
// Both give NULL for none. A button that a map has moved off the card keeps its hotkey.
const CardButton *card_at(const Card *card, int32_t slot);
const CardButton *card_for_key(const Card *card, int32_t key);
void card_press(const CardButton *button, CardPage *page, const Match *match, Controls *controls);
void card_flip_autocast(const CardButton *button, const Match *match, Controls *controls);

// The button of a filled inventory slot.
CardButton card_item_button(const Match *match, const Unit *unit, int32_t slot);
