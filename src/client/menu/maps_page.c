// Picking a map and its players.
#include "base/file.h"
#include "client/menu/parts.h"

static bool is_bundled(const Menu *menu, const char *path) {
    char *folder = realpath(menu->data.bundled_folder, NULL);
    bool is_inside = folder && strncmp(path, folder, strlen(folder)) == 0 && path[strlen(folder)] == '/';
    free(folder);
    return is_inside;
}

static void preview(Menu *menu) {
    const FolderEntry *map = browser_map(&menu->browser);
    setup_free(&menu->setup);
    if (!map) return;
    ContentOptions options = menu->data;
    options.map = map->path;
    if (is_bundled(menu, map->path)) options.data_count = 0;
    setup_open(&menu->setup, &options);
}

static bool show_folder(Menu *menu, const char *folder) {
    Browser *browser = &menu->browser;
    if (!folder || !browser_open(browser, folder)) return false;
    for (int32_t i = browser->entries.count - 1; i >= 0 && browser->entries.items[i].kind == ENTRY_MAP; i--)
        browser->list.selected = i;
    preview(menu);
    return true;
}

static bool show_maps_of(Menu *menu, const char *data) {
    return show_folder(menu, menu_text(&menu->arena, "%s/Maps", data)) ||
           show_folder(menu, menu_text(&menu->arena, "%s/maps", data));
}

static bool show_maps_of_data(Menu *menu) {
    for (int32_t i = menu->data.data_count - 1; i >= 0; i--)
        if (show_maps_of(menu, menu->data.data[i])) return true;
    return menu->data.data_count && show_folder(menu, menu->data.data[0]);
}

void maps_prepare(Menu *menu) {
    menu->browser.lists_maps = true;
    if (!show_folder(menu, menu->preferences->map_folder) && !show_maps_of_data(menu))
        show_maps_of(menu, menu->data.bundled_folder);
}

static void draw_shortcuts(Menu *menu, Area row) {
    Ui *ui = menu->ui;
    float width = row.width / 3;
    if (ui_button(ui, area_inset(area_cut_left(&row, width), 2), "Bundled"))
        show_maps_of(menu, menu->data.bundled_folder);
    ui->is_disabled = !menu->data.data_count;
    if (ui_button(ui, area_inset(area_cut_left(&row, width), 2), "Game data")) show_maps_of_data(menu);
    ui->is_disabled = false;
    if (ui_button(ui, area_inset(row, 2), "Home")) show_folder(menu, getenv("HOME"));
}

static void start(Menu *menu, const char *path) {
    menu_launch(menu, path);
    if (menu->page == PAGE_HOST) menu->wish = WISH_HOST;
    setup_fill(&menu->setup, &menu->launch.game);
    menu->launch.is_bundled = is_bundled(menu, path);
    char *folder = text_from_span((Span){path, (size_t)(path_name(path) - path)});
    text_set(&menu->preferences->map_folder, menu->launch.is_bundled ? NULL : folder);
    free(folder);
}

void maps_draw(Menu *menu) {
    bool is_hosting = menu->page == PAGE_HOST;
    Area footer, body = menu_frame(menu, is_hosting ? "Host a Game" : "Play a Map", 940, 660, &footer);
    Area left = area_cut_left(&body, 320);
    area_cut_left(&body, 2 * MENU_GAP);
    draw_shortcuts(menu, menu_row(&left));
    ListResult result = browser_draw(&menu->browser, menu->ui, left);
    const FolderEntry *map = browser_map(&menu->browser);
    bool is_shown = map && menu->setup.content && strcmp(menu->setup.content->map.path, map->path) == 0;
    if (result != LIST_UNTOUCHED && !is_shown) preview(menu);
    menu->setup.hides_seats = is_hosting;
    setup_draw(&menu->setup, menu->ui, body);

    bool can_start = map && menu->setup.content && !menu->setup.problem;
    if ((menu_action(menu, &footer, is_hosting ? "Open the Lobby" : "Start", can_start) || result == LIST_ACTIVATED) &&
        can_start)
        start(menu, map->path);
    menu_difficulty(menu, &footer);
}
