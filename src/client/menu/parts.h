// What the pages of the menu share.
#pragma once

#include "client/menu/menu.h"

enum { MENU_GAP = 10, MENU_ROW = 34, MENU_BUTTON_WIDTH = 170 };

const char *menu_text(Arena *arena, const char *format, ...) PRINTF_LIKE(2);
// Takes a row for one widget off the top, and the gap under it.
Area menu_row(Area *area);
// A titled panel in the middle, with a Back button that Escape also presses. Gives its body, and in `footer` the room
// beside that button.
Area menu_frame(Menu *menu, const char *title, float width, float height, Area *footer);
// From the footer's right end.
bool menu_action(Menu *menu, Area *footer, const char *text, bool is_enabled);
void menu_difficulty(Menu *menu, Area *footer);
void menu_launch(Menu *menu, const char *path);
// The terrain from above, as a GL texture for the caller to delete.
uint32_t map_picture(const Content *content);

// Each page is prepared when the menu turns to it, and drawn each frame.
void maps_prepare(Menu *menu);
void maps_draw(Menu *menu);
void campaigns_prepare(Menu *menu);
void campaigns_draw(Menu *menu);
void stored_prepare(Menu *menu);
void stored_draw(Menu *menu);
void save_as_draw(Menu *menu);
void settings_draw(Menu *menu);
void data_prepare(Menu *menu);
void data_draw(Menu *menu);
void keys_draw(Menu *menu);
void network_draw(Menu *menu);
void lobby_prepare(Menu *menu);
void lobby_draw(Menu *menu);
