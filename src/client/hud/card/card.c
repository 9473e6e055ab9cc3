#include "client/hud/card/parts.h"

#include <stdio.h>

int32_t hotkey_of(const char *text) {
    if (!text || !*text) return 0;
    if (!ascii_is_digit(text[0]) || !ascii_is_digit(text[1])) return (uint8_t)ascii_upper(*text);
    int32_t number = int_clamp(strtol(text, NULL, 10), 0, INT32_MAX);
    return number == RETAIL_ESCAPE ? KEY_ESCAPE : number;
}

CardButton row_button(const Row *row, IconRef icon) {
    return (CardButton){.icon = icon,
                        .name = row->name,
                        .tip = row->tip,
                        .description = row->description,
                        .hotkey = hotkey_of(row->hotkey),
                        .x = row->button_x,
                        .y = row->button_y};
}

static const char *command_text(const Content *content, const char *name, const char *field) {
    char key[64];
    snprintf(key, sizeof key, "%s.%s", name, field);
    return text_or_empty(content_interface_string(content, key));
}

CardButton command_button(const Content *content, const char *name, IconSymbol symbol) {
    CardButton button = {.icon = symbol_icon(symbol),
                         .tip = command_text(content, name, "Tip"),
                         .description = command_text(content, name, "Ubertip"),
                         .hotkey = hotkey_of(command_text(content, name, "Hotkey"))};
    char *rest;
    button.x = int_clamp(strtol(command_text(content, name, "Buttonpos"), &rest, 10), INT8_MIN, INT8_MAX);
    button.y = *rest == ',' ? int_clamp(strtol(rest + 1, NULL, 10), INT8_MIN, INT8_MAX) : 0;
    return button;
}

void button_wear(CardButton *button, const ButtonFace *face) {
    if (*face->icon) button->icon.path = face->icon;
    if (*face->tip) button->tip = face->tip;
    if (*face->description) button->description = face->description;
    if (*face->hotkey) button->hotkey = hotkey_of(face->hotkey);
    if (!face->x && !face->y) return;
    button->x = face->x;
    button->y = face->y;
}

CardButton ability_button(const AbilityType *type, int32_t level, IconRef icon) {
    const AbilityLevel *texts = &type->levels[int_clamp(level, 1, type->level_count) - 1];
    const Row *row = &type->row;
    CardButton button = {.icon = icon, .name = row->name, .level = level};
    button_wear(&button,
                &(ButtonFace){row->icon, texts->tip, texts->description, row->hotkey, row->button_x, row->button_y});
    return button;
}

void button_wear_undo(CardButton *button, const AbilityType *type) {
    button_wear(button, &type->undo_button);
    button->face = CAPTION_ACTIVATED;
}

static void wear_captions(CardButton *button, const Captions *captions) {
    if (!button->icon.row) return;
    Rawcode id = button->icon.row->id;
    CaptionFace face = button->face;
    int32_t level = button->icon.source == FROM_UPGRADE ? button->icon.number : button->level;
    level = face == CAPTION_RESEARCH ? 0 : int_max(level - 1, 0);
    button->tip = caption_text(captions, (CaptionKey){id, face, CAPTION_TIP, level}, button->tip);
    button->description =
        caption_text(captions, (CaptionKey){id, face, CAPTION_DESCRIPTION, level}, button->description);
    button->icon.path = caption_text(captions, (CaptionKey){id, face, CAPTION_ICON, 0}, button->icon.path);
    button->x = caption_number(captions, (CaptionKey){id, face, CAPTION_X, 0}, button->x);
    button->y = caption_number(captions, (CaptionKey){id, face, CAPTION_Y, 0}, button->y);
}

void button_set_order(CardButton *button, int32_t order, Scope scope) {
    button->action = ACTION_ORDER;
    button->aiming.order.id = order;
    button->aiming.scope = scope;
}

void card_add(Card *card, CardButton button) {
    button.slot = OFF_CARD;
    if (card->count < MAX_CARD_BUTTONS) card->buttons[card->count++] = button;
}

const CardButton *card_at(const Card *card, int32_t slot) {
    for (int32_t i = 0; i < card->count; i++)
        if (card->buttons[i].slot == slot) return &card->buttons[i];
    return NULL;
}

const CardButton *card_for_key(const Card *card, int32_t key) {
    const CardButton *found = NULL;
    for (int32_t i = 0; i < card->count; i++) {
        const CardButton *button = &card->buttons[i];
        if (button->hotkey == key && button->action != ACTION_NONE && (!found || found->is_disabled)) found = button;
    }
    return found;
}

// Each takes its own place if that is free. The rest then take the next free one.
static void lay_out(Card *card) {
    bool is_taken[CARD_SLOTS] = {0};
    for (int32_t tries = 1; tries <= CARD_SLOTS; tries += CARD_SLOTS - 1)
        for (int32_t i = 0; i < card->count; i++) {
            CardButton *button = &card->buttons[i];
            if (button->x < 0 || button->y < 0) continue;
            int32_t wanted = int_min(button->y, CARD_ROWS - 1) * CARD_COLUMNS + int_min(button->x, CARD_COLUMNS - 1);
            for (int32_t step = 0; step < tries && button->slot == OFF_CARD; step++) {
                int32_t slot = (wanted + step) % CARD_SLOTS;
                if (!is_taken[slot]) button->slot = slot;
                is_taken[slot] = true;
            }
        }
}

static void add_cancel(const CardMaker *maker, const char *name, ButtonAction action) {
    CardButton button = command_button(maker->world->content, name, ICON_CANCEL);
    button_set_order(&button, ORDER_CANCEL, SCOPE_LEADER);
    button.action = action;
    card_add(maker->card, button);
}

static void add_rally(const CardMaker *maker) {
    if (maker->unit->is_uprooted || !rally_is_available(maker->world, maker->unit)) return;
    CardButton button = command_button(maker->world->content, "CmdRally", ICON_RALLY);
    button_set_order(&button, ORDER_SET_RALLY, SCOPE_EVERYONE);
    button.aiming.takes_point = button.aiming.takes_widget = true;
    card_add(maker->card, button);
}

static void add_main_page(const CardMaker *maker) {
    const Unit *unit = maker->unit;
    if (unit->is_site || unit->production.queue.count)
        add_cancel(maker, unit->is_site ? "CmdCancelBuild" : "CmdCancelTrain", ACTION_ORDER);
    add_rally(maker);
    if (unit->is_site || production_is_upgrading(&unit->production)) return;
    // What a building makes wins a slot or a hotkey over Stop and Attack.
    bool stands = unit->stats.speed <= 0;
    if (stands) card_add_production(maker);
    card_add_basic_orders(maker);
    if (unit->summon.is_illusion) return;
    card_add_learn_menu(maker);
    if (!stands) card_add_production(maker);
    card_add_shop(maker);
    card_add_duties(maker);
    card_add_spells(maker, 0);
}

static void add_page(const CardMaker *maker, CardPage *page) {
    if (page->kind != PAGE_MAIN) add_cancel(maker, "CmdCancel", ACTION_OPEN);
    if (page->kind == PAGE_BUILD) card_add_buildings(maker);
    if (page->kind == PAGE_LEARN) card_add_skills(maker);
    if (page->kind == PAGE_BOOK) card_add_spells(maker, page->book);
    if (maker->card->count > 1) return;
    maker->card->count = 0;
    *page = (CardPage){0};
    add_main_page(maker);
}

void card_build(Card *card, CardPage *page, const Match *match, const Controls *controls) {
    const Unit *unit = controls_leader(controls, match);
    CardMaker maker = {card, match->world, match->viewer, unit};
    card->count = 0;
    if (page->owner != controls->leader) *page = (CardPage){0};
    if (!unit || !unit_is_alive(unit) || (unit->is_paused && !unit->hides_pause)) return;
    if (controls_are_aiming(controls))
        add_cancel(&maker, "CmdCancel", ACTION_STOP_AIMING);
    else if (match_controls(match, unit))
        add_page(&maker, page);
    else if (shop_is_open_to(unit, match->viewer))
        card_add_shop(&maker);
    for (int32_t i = 0; i < card->count; i++) wear_captions(&card->buttons[i], &match->stage->captions);
    lay_out(card);
}

// What keeps it from being aimed, so that the player hears of it before choosing a target.
static Refusal check_before_aiming(const CardButton *button, const Match *match, const Controls *controls) {
    if (button->aiming.scope == SCOPE_ONE && controls->selection.count > 1 && !button->aiming.building) return ACCEPTED;
    if (button->cooldown_left > 0) return REFUSAL_COOLDOWN;
    if (button->lacks_mana) return REFUSAL_NO_MANA;
    const Unit *leader = controls_leader(controls, match);
    return purse_check(leader && match_controls(match, leader) ? leader->owner : match->viewer, button->cost);
}

static void give_or_aim(const CardButton *button, CardPage *page, const Match *match, Controls *controls) {
    const Aiming *aiming = &button->aiming;
    if (aiming->takes_point || aiming->takes_widget) {
        Refusal refusal = check_before_aiming(button, match, controls);
        if (refusal != ACCEPTED) {
            controls_refuse(controls, match, refusal);
            return;
        }
        controls_aim(controls, *aiming);
    } else if (!controls_order(controls, match, aiming->order, aiming->scope)) {
        return;
    }
    const Unit *leader = controls_leader(controls, match);
    if (page->kind != PAGE_LEARN || !leader || leader->hero.skill_points <= 1) *page = (CardPage){0};
}

void card_press(const CardButton *button, CardPage *page, const Match *match, Controls *controls) {
    if (button->is_disabled) return;
    if (button->action == ACTION_ORDER) give_or_aim(button, page, match, controls);
    if (button->action == ACTION_STOP_AIMING) controls_cancel_aim(controls);
    if (button->action != ACTION_OPEN) return;
    *page = (CardPage){button->page.kind, button->page.book, controls->leader};
    bool builds = page->kind == PAGE_BUILD;
    if ((builds || page->kind == PAGE_LEARN) &&
        audience_hears(match->script, 0, builds ? ON_BUILD_MENU : ON_SKILL_MENU))
        match_submit(match, (Command){COMMAND_OPEN_MENU, .number = builds});
}

void card_flip_autocast(const CardButton *button, const Match *match, Controls *controls) {
    if (button->autocast_order && !button->is_disabled)
        controls_order(controls, match, (Order){.id = button->autocast_order}, SCOPE_SUBGROUP);
}
