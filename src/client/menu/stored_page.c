// The profile's saves and replays.
#include "client/menu/parts.h"

#include <stdio.h>
#include <time.h>

static const char *row_of(Arena *arena, const StoredGame *game, bool is_replay) {
    char date[32] = "";
    time_t written = (time_t)game->written_at;
    struct tm local;
    if (localtime_r(&written, &local)) strftime(date, sizeof date, "%Y-%m-%d %H:%M", &local);
    int32_t seconds = int_clamp(game->steps / STEPS_PER_SECOND, 0, INT32_MAX);
    if (game->problem) return menu_text(arena, "|cffff6250%s|r   %s", game->name, date);
    const char *length = game->steps < 0 ? "cut short" : menu_text(arena, "%d:%02d played", seconds / 60, seconds % 60);
    // A replay's name is only its date.
    if (is_replay)
        return menu_text(arena, "|cffffd257%s|r   |cff9a968e%s, %s", text_or_empty(game->title), length, date);
    return menu_text(arena, "|cffffd257%s|r   %s|r   |cff9a968e%s, %s", game->name, text_or_empty(game->title), length,
                     date);
}

void stored_prepare(Menu *menu) {
    menu->stored = menu->page == PAGE_REPLAYS ? list_replays(menu->profile) : list_saves(menu->profile);
    array_each (game, &menu->stored) array_push(&menu->rows, row_of(&menu->arena, game, menu->page == PAGE_REPLAYS));
    if (menu->page == PAGE_SAVE_AS)
        menu->ui->focus = menu->save_name;
    else if (menu->rows.count)
        menu->list.selected = 0;
}

static const StoredGame *chosen(const Menu *menu) {
    return menu->list.selected >= 0 && menu->list.selected < menu->stored.count
               ? &menu->stored.items[menu->list.selected]
               : NULL;
}

void stored_draw(Menu *menu) {
    bool is_replay = menu->page == PAGE_REPLAYS;
    Area footer, body = menu_frame(menu, is_replay ? "Replays" : "Load Game", 760, 540, &footer);
    if (!menu->rows.count) {
        ui_text_page(menu->ui, body,
                     is_replay ? "There are no replays yet. Each game that you play is recorded."
                               : "There are no saved games yet. F6 makes a quick save during a game.",
                     &menu->text);
        return;
    }
    bool is_activated = ui_list(menu->ui, body, menu->rows.items, menu->rows.count, &menu->list) == LIST_ACTIVATED;
    const StoredGame *game = chosen(menu);
    if ((menu_action(menu, &footer, is_replay ? "Watch" : "Load", game) || is_activated) && game)
        menu_launch(menu, game->path);
}

void save_as_draw(Menu *menu) {
    Area footer, body = menu_frame(menu, "Save Game", 760, 540, &footer);
    bool is_entered =
        ui_text_field(menu->ui, menu_row(&body), menu->save_name, sizeof menu->save_name) == FIELD_ENTERED;
    if (ui_list(menu->ui, body, menu->rows.items, menu->rows.count, &menu->list) != LIST_UNTOUCHED && chosen(menu))
        snprintf(menu->save_name, sizeof menu->save_name, "%s", chosen(menu)->name);
    bool has_name = span_trim(span_of(menu->save_name)).size, replaces = false;
    array_each (game, &menu->stored) replaces |= text_equals_any_case(game->name, menu->save_name);
    // Enter alone never overwrites.
    if (menu_action(menu, &footer, replaces ? "Overwrite" : "Save", has_name) || (is_entered && has_name && !replaces))
        menu->wish = WISH_SAVE;
}
