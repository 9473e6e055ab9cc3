// Turning between pages, and the two that are only buttons.
#include "client/menu/parts.h"

enum { HOME_WIDTH = 300, HOME_ROW = 42 };

static bool home_button(Menu *menu, Area *column, const char *text) {
    Area area = area_cut_top(column, HOME_ROW);
    area_cut_top(column, MENU_GAP);
    return ui_button(menu->ui, area, text);
}

static void front_draw(Menu *menu) {
    Canvas *canvas = menu->ui->canvas;
    Area side = canvas_area(canvas);
    canvas_gradient_across(canvas, (Area){0, 0, HOME_WIDTH * 2.2F, side.height}, RGBA(0x05060A, 235),
                           RGBA(0x05060A, 0));
    Area column = area_around((Vec2){60 + HOME_WIDTH / 2.0F, side.height / 2 + 20}, HOME_WIDTH, 580);
    label_line(canvas, area_cut_top(&column, 70), (Lettering){60, INK_GOLD, FACE_TITLE, ALIGN_CENTRE}, "Warkeep");
    theme_rule(canvas, area_cut_top(&column, 14));
    label_line(canvas, area_cut_top(&column, 30), (Lettering){.color = INK_DIM, .align = ALIGN_CENTRE},
               menu->data.data_count ? menu->data.data[menu->data.data_count - 1]
                                     : "New here? Campaigns teaches the game.");
    area_cut_top(&column, 3 * MENU_GAP);
    if (home_button(menu, &column, "Play a Map")) menu_turn_to(menu, PAGE_MAPS);
    if (home_button(menu, &column, "Campaigns")) menu_turn_to(menu, PAGE_CAMPAIGNS);
    if (home_button(menu, &column, "Multiplayer")) menu_turn_to(menu, PAGE_NETWORK);
    if (home_button(menu, &column, "Load Game")) menu_turn_to(menu, PAGE_SAVES);
    if (home_button(menu, &column, "Replays")) menu_turn_to(menu, PAGE_REPLAYS);
    if (home_button(menu, &column, "Game Data")) menu_turn_to(menu, PAGE_DATA);
    if (home_button(menu, &column, "Settings")) menu_turn_to(menu, PAGE_SETTINGS);
    if (home_button(menu, &column, "Quit")) menu->wish = WISH_QUIT;
}

static void game_draw(Menu *menu) {
    Ui *ui = menu->ui;
    Area column = ui_panel(ui, area_around(area_centre(canvas_area(ui->canvas)), HOME_WIDTH + 40, 500), "Game Menu");
    if (home_button(menu, &column, "Return to Game") || ui_take_key(ui, SDLK_ESCAPE) || ui_take_key(ui, SDLK_F10))
        menu->wish = WISH_RESUME;
    ui->is_disabled = menu->is_replay;
    if (home_button(menu, &column, "Save Game")) menu_turn_to(menu, PAGE_SAVE_AS);
    ui->is_disabled = false;
    if (home_button(menu, &column, "Load Game")) menu_turn_to(menu, PAGE_SAVES);
    if (home_button(menu, &column, "Settings")) menu_turn_to(menu, PAGE_SETTINGS);
    if (home_button(menu, &column, "Keys")) menu_turn_to(menu, PAGE_KEYS);
    ui->is_disabled = menu->forbids_restart || menu->is_shared;
    if (home_button(menu, &column, "Restart")) menu->wish = WISH_RESTART;
    ui->is_disabled = false;
    if (home_button(menu, &column, "End Game")) menu->wish = WISH_LEAVE;
    if (home_button(menu, &column, "Quit Warkeep")) menu->wish = WISH_QUIT;
}

static const struct {
    void (*prepare)(Menu *menu);
    void (*draw)(Menu *menu);
} pages[] = {
    [PAGE_FRONT] = {NULL, front_draw},
    [PAGE_GAME] = {NULL, game_draw},
    [PAGE_CAMPAIGNS] = {campaigns_prepare, campaigns_draw},
    [PAGE_MAPS] = {maps_prepare, maps_draw},
    [PAGE_SAVES] = {stored_prepare, stored_draw},
    [PAGE_REPLAYS] = {stored_prepare, stored_draw},
    [PAGE_SAVE_AS] = {stored_prepare, save_as_draw},
    [PAGE_SETTINGS] = {NULL, settings_draw},
    [PAGE_DATA] = {data_prepare, data_draw},
    [PAGE_KEYS] = {NULL, keys_draw},
    [PAGE_NETWORK] = {NULL, network_draw},
    [PAGE_HOST] = {maps_prepare, maps_draw},
    [PAGE_LOBBY] = {lobby_prepare, lobby_draw},
};

static void close_page(Menu *menu) {
    browser_free(&menu->browser);
    setup_free(&menu->setup);
    campaigns_free(&menu->campaigns);
    stored_games_free(&menu->stored);
    array_free(&menu->rows);
    arena_free(&menu->arena);
    menu->campaigns = (CampaignList){0};
    menu->list = menu->sublist = (ListState){.selected = -1};
    menu->text = (Scroll){0};
    menu->ui->focus = NULL;
}

void menu_turn_to(Menu *menu, Page page) {
    close_page(menu);
    menu->page = page;
    if (pages[page].prepare) pages[page].prepare(menu);
}

void menu_open(Menu *menu, Page home) {
    menu->home = home;
    menu_turn_to(menu, home);
}

void menu_report(Menu *menu, const char *problem) {
    text_set(&menu->problem, problem);
    menu->problem_scroll = (Scroll){0};
}

static void draw_problem(Menu *menu) {
    Ui *ui = menu->ui;
    ui_dim(ui);
    Area body = ui_panel(ui, area_around(area_centre(canvas_area(ui->canvas)), 620, 300), "That did not work");
    Area footer = area_cut_bottom(&body, MENU_ROW);
    area_cut_bottom(&body, MENU_GAP);
    ui_text_page(ui, body, menu->problem, &menu->problem_scroll);
    if (menu_action(menu, &footer, "OK", true) || ui_take_key(ui, SDLK_RETURN) || ui_take_key(ui, SDLK_ESCAPE))
        text_set(&menu->problem, NULL);
}

Wish menu_draw(Menu *menu) {
    bool has_problem = menu->problem;
    menu->wish = WISH_NOTHING;
    if (menu->page != PAGE_FRONT) ui_dim(menu->ui);
    menu->ui->is_covered = has_problem;
    pages[menu->page].draw(menu);
    menu->ui->is_covered = false;
    if (has_problem) draw_problem(menu);
    return menu->wish;
}

void menu_free(Menu *menu) {
    close_page(menu);
    free(menu->launch.path);
    free(menu->network.talk);
    free(menu->problem);
}
