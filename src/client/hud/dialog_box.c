// The dialog that a script has put before the player.
#include "client/hud/parts.h"

#define NARROWEST 300.0F
#define WIDEST 620.0F
#define BUTTON_HEIGHT 38.0F
#define SMALLEST_BUTTON 26.0F
#define MARGIN 20.0F

const Dialog *dialog_box_current(const Hud *hud) {
    const Match *match = hud->match;
    const Dialog *dialog = match->is_spectator ? NULL : dialog_in_front(&match->stage->dialogs, match->viewer);
    return dialog && dialog->showing[match->viewer->slot] != hud->answered_showing ? dialog : NULL;
}

static const Button *button_at(const Hud *hud, const Dialog *dialog, int32_t index) {
    return pool_get(&hud->match->stage->dialogs.buttons, dialog->buttons.items[index]);
}

static void answer(Hud *hud, const Dialog *dialog, int32_t index) {
    hud->answered_showing = dialog->showing[hud->match->viewer->slot];
    match_submit(hud->match, (Command){COMMAND_CLICK_DIALOG, .number = index});
}

void dialog_box_press_key(Hud *hud, const Dialog *dialog, int32_t key) {
    for (int32_t i = 0; key && i < dialog->buttons.count; i++) {
        int32_t hotkey = button_at(hud, dialog, i)->hotkey;
        if (hotkey == RETAIL_ESCAPE) hotkey = KEY_ESCAPE;
        if (hotkey != key && !(hotkey >= 'a' && hotkey <= 'z' && ascii_upper((char)hotkey) == key)) continue;
        answer(hud, dialog, i);
        return;
    }
}

// Buttons shrink to fit the screen, and past that the list scrolls.
void dialog_box_draw(Hud *hud, const Dialog *dialog) {
    Canvas *canvas = hud->canvas;
    const Lettering style = {20, INK_GOLD, FACE_TITLE, ALIGN_CENTRE};
    int32_t count = dialog->buttons.count;
    Vec2 message = label_measure(canvas, style, WIDEST, dialog->message);
    float width = float_max(NARROWEST, message.x + 1),
          head = message.y > 0 ? float_min(message.y, canvas->height / 2) + 14 : 0;
    for (int32_t i = 0; i < count; i++)
        width = float_max(
            width,
            label_measure(canvas, (Lettering){16, .face = FACE_BOLD}, WIDEST, button_at(hud, dialog, i)->text).x + 30);
    float room = canvas->height - 4 * MARGIN - head;
    float pitch = float_clamp(room / (float)int_max(count, 1), SMALLEST_BUTTON, BUTTON_HEIGHT);
    float height = head + float_min(count * pitch, room) + 2 * MARGIN;
    Vec2 centre = {canvas->width / 2, float_max(canvas->height / 2 - 70, height / 2 + MARGIN)};
    Area area = ui_panel(hud->ui, area_around(centre, width + 2 * MARGIN, height), NULL);
    label_draw(canvas, area_cut_top(&area, head), style, dialog->message);

    bool scrolls = count * pitch > room + 1;
    if (scrolls) area = ui_scroll_begin(hud->ui, area, count * pitch, &hud->list_scroll);
    int32_t clicked = -1;
    for (int32_t i = 0; i < count; i++)
        if (ui_button(hud->ui, area_inset(area_cut_top(&area, pitch), 2), button_at(hud, dialog, i)->text)) clicked = i;
    if (scrolls) ui_scroll_end(hud->ui);
    if (clicked >= 0) answer(hud, dialog, clicked);
}
