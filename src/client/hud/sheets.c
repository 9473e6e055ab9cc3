// The windows that open over the game: the quest log, the message log, and scripts' dialogs.
#include "client/hud/parts.h"

void sheets_toggle(Hud *hud, Sheet sheet) {
    hud->sheet = hud->sheet == sheet ? SHEET_NONE : sheet;
    hud->list_scroll = (Scroll){0};
    hud->page_scroll = (Scroll){sheet == SHEET_LOG ? INFINITY : 0};
    // The click that opened it must not also reach its widgets.
    hud->ui->clicks.count = 0;
}

static void draw_log(Hud *hud, Area area) {
    const float gap = 5, margin = 6;
    Lettering style = {.size = 15};
    float height = 0;
    array_each (line, &hud->journal.log)
        height += label_measure(hud->canvas, style, ui_scroll_width(area) - margin, *line).y + gap;
    Area page = ui_scroll_begin(hud->ui, area, height, &hud->page_scroll);
    area_cut_left(&page, margin);
    array_each (line, &hud->journal.log) area_cut_top(&page, label_draw(hud->canvas, page, style, *line) + gap);
    ui_scroll_end(hud->ui);
}

void sheets_draw(Hud *hud) {
    const Dialog *dialog = dialog_box_current(hud);
    if (dialog) {
        dialog_box_draw(hud, dialog);
        return;
    }
    if (!hud_has(hud, FEATURE_USER_CONTROL) && !hud->match->is_spectator) hud->sheet = SHEET_NONE;
    if (hud->sheet == SHEET_NONE) return;
    bool is_log = hud->sheet == SHEET_LOG;
    Vec2 centre = {hud->canvas->width / 2, hud->canvas->height / 2 - 60};
    Area area = ui_panel(hud->ui, area_around(centre, is_log ? 660 : 820, 470), is_log ? "Message Log" : "Quests");
    bool closes = ui_button(hud->ui, area_around(area_centre(area_cut_bottom(&area, 34)), 160, 34), "Done");
    area_cut_bottom(&area, 12);
    (is_log ? draw_log : quests_draw)(hud, area);
    if (closes) hud->sheet = SHEET_NONE;
}
