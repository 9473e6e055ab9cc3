// What the files of this folder share.
#pragma once

#include "client/hud/card/card.h"

typedef struct CardMaker {
    Card *card;
    const World *world;
    const Player *viewer;
    const Unit *unit;
} CardMaker;

// A letter, or the number of a key.
int32_t hotkey_of(const char *text);
// With the row's texts, place and hotkey.
CardButton row_button(const Row *row, IconRef icon);
// One of Units\CommandFunc.txt, such as "CmdMove".
CardButton command_button(const Content *content, const char *name, IconSymbol symbol);
// Takes on those parts of the face that are not blank.
void button_wear(CardButton *button, const ButtonFace *face);
// As the tables have it at that level. `icon` is what stands in for a missing picture.
CardButton ability_button(const AbilityType *type, int32_t level, IconRef icon);
void button_wear_undo(CardButton *button, const AbilityType *type);
void button_set_order(CardButton *button, int32_t order, Scope scope);
// Earlier buttons win a place that two want.
void card_add(Card *card, CardButton button);

void card_add_basic_orders(const CardMaker *maker);
// Gathering, repair, transport and the other abilities that are no spells.
void card_add_duties(const CardMaker *maker);
bool is_duty(const AbilityType *type);
// `book` is zero for the main page.
void card_add_spells(const CardMaker *maker, Rawcode book);
void card_add_sold_spells(const CardMaker *maker);
void card_add_learn_menu(const CardMaker *maker);
void card_add_skills(const CardMaker *maker);
void card_add_production(const CardMaker *maker);
void card_add_buildings(const CardMaker *maker);
void card_add_shop(const CardMaker *maker);
