// Settings, the choice of game data, and the list of keys.
#include "client/menu/parts.h"

static void draw_slider(Ui *ui, Area row, const char *name, float *value, float low, float high) {
    label_line(ui->canvas, area_cut_left(&row, 150), (Lettering){.size = 16}, name);
    label_format(ui->canvas, area_cut_right(&row, 56), (Lettering){.align = ALIGN_RIGHT}, "%.0f%%",
                 (double)*value * 100);
    ui_slider(ui, row, value, low, high);
}

void settings_draw(Menu *menu) {
    Ui *ui = menu->ui;
    Preferences *preferences = menu->preferences;
    Area footer, body = menu_frame(menu, "Settings", 540, 400, &footer);
    draw_slider(ui, menu_row(&body), "Sounds", &preferences->sound_volume, 0, 1);
    draw_slider(ui, menu_row(&body), "Music", &preferences->music_volume, 0, 1);
    draw_slider(ui, menu_row(&body), "Scrolling speed", &preferences->scroll_speed, 0.25F, 3);
    ui_check_box(ui, menu_row(&body), "Scroll at the window's edges", &preferences->scrolls_at_edges);
    ui_check_box(ui, menu_row(&body), "Full screen (Alt+Enter)", &preferences->is_fullscreen);
    ui_check_box(ui, menu_row(&body), "Save every five minutes", &preferences->autosaves);
}

void data_prepare(Menu *menu) {
    menu->browser.lists_maps = false;
    bool is_open = menu->data.data_count && browser_open(&menu->browser, menu->data.data[0]);
    if (!is_open && !browser_open(&menu->browser, text_or_empty(getenv("HOME")))) browser_open(&menu->browser, "/");
}

// NULL for the bundled game.
static void use_data(Menu *menu, const char *folder) {
    Error error;
    Content *content =
        content_load(&(ContentOptions){&folder, folder != NULL, .bundled_folder = menu->data.bundled_folder}, &error);
    if (!content) {
        menu_report(menu, error.message);
        return;
    }
    content_free(content);
    preferences_set_data(menu->preferences, folder);
    text_set(&menu->preferences->map_folder, NULL);
    menu->data.data = (const char *const *)menu->preferences->data.items;
    menu->data.data_count = menu->preferences->data.count;
    menu->wish = WISH_KEEP_PREFERENCES;
    menu->page = menu->home;
}

void data_draw(Menu *menu) {
    Area footer, body = menu_frame(menu, "Game Data", 720, 600, &footer);
    label_draw(menu->ui->canvas, area_cut_top(&body, 48), (Lettering){0},
               "Warcraft III maps need your own copy of that game. Open the folder that holds War3.mpq, or one with "
               "its files extracted. Warkeep only reads it.");
    browser_draw(&menu->browser, menu->ui, body);
    if (menu_action(menu, &footer, "Use this folder", true)) use_data(menu, menu->browser.path);
    if (menu_action(menu, &footer, "Use the bundled game", true)) use_data(menu, NULL);
}

void keys_draw(Menu *menu) {
    static const char *const keys[][2] = {
        {"Click, drag", "Select; with Shift, add or take away"},
        {"Double click, Ctrl+click", "Select all of that kind in view"},
        {"Right click", "Move, attack, gather or set a rally point; with Shift, queue"},
        {"Ctrl+digit, Shift+digit", "Make a control group, or add to it"},
        {"Digit", "Select that group; twice to look at it"},
        {"Tab", "Next subgroup"},
        {"F1 to F3, F8", "Heroes, idle workers"},
        {"Arrows, edges, middle button", "Scroll"},
        {"Wheel, Insert, Delete", "Zoom and turn"},
        {"Space, Backspace, Ctrl+C", "Look at the last alert, the next hall, the selection"},
        {"Alt", "Show life bars"},
        {"Enter, F9, F12", "Chat, quests, message log"},
        {"Escape", "Cancel, or skip a cinematic"},
        {"Pause, +, -", "Pause, faster, slower"},
        {"F6, F7, F10", "Quick save, quick load, this menu"},
    };
    Area footer, body = menu_frame(menu, "Keys", 720, 540, &footer);
    float height = body.height / COUNT_OF(keys);
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        Area row = area_cut_top(&body, height);
        label_line(menu->ui->canvas, area_cut_left(&row, 240), (Lettering){.color = INK_GOLD}, keys[i][0]);
        label_line(menu->ui->canvas, row, (Lettering){0}, keys[i][1]);
    }
}
