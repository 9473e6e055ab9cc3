#include "client/menu/parts.h"

const char *menu_text(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(format, arguments);
    va_end(arguments);
    const char *kept = arena_text(arena, span_of(text));
    free(text);
    return kept;
}

Area menu_row(Area *area) {
    Area row = area_cut_top(area, MENU_ROW);
    area_cut_top(area, MENU_GAP);
    return row;
}

Area menu_frame(Menu *menu, const char *title, float width, float height, Area *footer) {
    Ui *ui = menu->ui;
    Area body = ui_panel(ui, area_around(area_centre(canvas_area(ui->canvas)), width, height), title);
    *footer = area_cut_bottom(&body, MENU_ROW);
    area_cut_bottom(&body, MENU_GAP);
    if (ui_button(ui, area_cut_left(footer, MENU_BUTTON_WIDTH * 0.7F), "Back") || ui_take_key(ui, SDLK_ESCAPE)) {
        if (menu->page == PAGE_SETTINGS) menu->wish = WISH_KEEP_PREFERENCES;
        // The page goes on drawing from its state for the rest of this frame, so that is freed on the next turn.
        menu->page = menu->home;
        ui->focus = NULL;
    }
    area_cut_left(footer, MENU_GAP);
    return body;
}

bool menu_action(Menu *menu, Area *footer, const char *text, bool is_enabled) {
    menu->ui->is_disabled = !is_enabled;
    bool is_pressed = ui_button(menu->ui, area_cut_right(footer, MENU_BUTTON_WIDTH), text);
    menu->ui->is_disabled = false;
    area_cut_right(footer, MENU_GAP);
    return is_pressed;
}

void menu_difficulty(Menu *menu, Area *footer) {
    static const char *const names[] = {"Easy", "Normal", "Hard"};
    ui_choice(menu->ui, area_cut_right(footer, MENU_BUTTON_WIDTH * 0.8F), names, COUNT_OF(names),
              &menu->preferences->difficulty);
    area_cut_right(footer, MENU_GAP);
}

void menu_launch(Menu *menu, const char *path) {
    text_set(&menu->launch.path, path);
    menu->launch.game = (GameOptions){.difficulty = (Difficulty)menu->preferences->difficulty};
    menu->launch.is_bundled = false;
    menu->wish = WISH_LAUNCH;
}
