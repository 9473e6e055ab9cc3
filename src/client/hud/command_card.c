#include "client/hud/parts.h"

#define GAP 4.0F

// Several keys may come between two frames, and each may change the card.
static const Card *fresh_card(Hud *hud) {
    card_build(&hud->card, &hud->page, hud->match, hud->controls);
    return &hud->card;
}

static void press_button(Hud *hud, const CardButton *button) {
    if (!button->is_disabled) hud->controls->cue = CUE_CLICKED;
    card_press(button, &hud->page, hud->match, hud->controls);
}

bool command_card_press_key(Hud *hud, int32_t key) {
    const CardButton *button = key ? card_for_key(fresh_card(hud), key) : NULL;
    if (button) press_button(hud, button);
    return button;
}

static void click_slot(Hud *hud, const Hotspot *spot, Press press) {
    const CardButton *button = card_at(fresh_card(hud), spot->index);
    if (button && press.is_right) card_flip_autocast(button, hud->match, hud->controls);
    if (button && !press.is_right) press_button(hud, button);
}

static void draw_hotkey(Hud *hud, Area slot, const CardButton *button) {
    if (button->hotkey <= ' ' || button->hotkey > '~' || button->is_disabled) return;
    Area corner = {slot.x + 2, slot.y + 2, 13, 13};
    canvas_fill(hud->canvas, corner, RGBA(0x050506, 170));
    label_format(hud->canvas, corner, (Lettering){11, INK_GOLD, FACE_BOLD, ALIGN_CENTRE}, "%c", button->hotkey);
}

void command_card_draw(Hud *hud, Area area) {
    const Card *card = fresh_card(hud);
    const Unit *leader = controls_leader(hud->controls, hud->match);
    float pitch = (area.width + GAP) / CARD_COLUMNS;
    for (int32_t slot = 0; slot < CARD_SLOTS; slot++) {
        int32_t column = slot % CARD_COLUMNS, row = slot / CARD_COLUMNS;
        Area place = {area.x + column * pitch, area.y + 2 + row * pitch, pitch - GAP, pitch - GAP};
        const CardButton *button = card_at(card, slot);
        if (!button) {
            theme_well(hud->canvas, place);
            continue;
        }
        if (draw_card_button(hud, (Hotspot){place, button->action != ACTION_NONE ? click_slot : NULL, .index = slot},
                             button))
            tooltip_of_button(hud, button, match_controls(hud->match, leader) ? leader->owner : hud->match->viewer);
        draw_hotkey(hud, place, button);
    }
}
