// Immediate-mode widgets. Pass every SDL event to ui_event. Each frame, call ui_begin, then the widgets, then ui_end;
// a widget draws itself and says what the input since the last frame did to it. Areas are in the canvas's units.
#pragma once

#include "client/ui/cursor.h"
#include "client/ui/label.h"
#include "client/ui/theme.h"

#include <SDL_events.h>

// A key that went down, or text that was typed.
typedef struct Keystroke {
    SDL_Keycode key;
    bool with_control;
    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
} Keystroke;

typedef struct UiClick {
    Vec2 pressed, released; // in pixels
    bool is_double;
} UiClick;

typedef struct Ui {
    Canvas *canvas;
    bool is_disabled;   // while set, widgets are grey and take no input
    bool is_covered;    // while set, widgets look as ever but take no input: for what lies under a dialog
    CursorShape cursor; // for this frame; ui_begin makes it plain

    Cursors cursors;
    Vec2 pointer, press; // in pixels
    bool is_held, was_held;
    float wheel;
    Array(UiClick) clicks;
    Array(Keystroke) keys;
    const char *focus; // the text of the field that is being edited; set it to give a field the keyboard
    const char *caret_owner;
    size_t caret;
} Ui;

// How far a list or a page has been scrolled, in units. Starts zeroed.
typedef struct Scroll {
    float offset;
} Scroll;

typedef struct ListState {
    int32_t selected; // -1 for none
    Scroll scroll;
} ListState;

typedef enum ListResult { LIST_UNTOUCHED, LIST_SELECTED, LIST_ACTIVATED } ListResult;
typedef enum FieldResult { FIELD_UNTOUCHED, FIELD_EDITED, FIELD_ENTERED } FieldResult;

// Needs a current GL context.
Ui *ui_create(Error *error);
void ui_free(Ui *ui);
void ui_event(Ui *ui, const SDL_Event *event);
void ui_begin(Ui *ui, int32_t pixel_width, int32_t pixel_height);
// Draws, and forgets the input that nothing took.
void ui_end(Ui *ui);

Vec2 ui_pointer(const Ui *ui);
bool ui_hovers(const Ui *ui, Area area);
// The left button went down inside the area, and is still down or came up only since the last frame.
bool ui_drags(const Ui *ui, Area area);
// Each uses up the input that it reports. `is_double` may be NULL.
bool ui_take_click(Ui *ui, Area area, bool *is_double);
bool ui_take_key(Ui *ui, SDL_Keycode key);

// Fills the window with dark masonry.
void ui_backdrop(Ui *ui);
// Darkens all that has been drawn, before a dialog.
void ui_dim(Ui *ui);
// Gives the room under its title, which may be NULL.
Area ui_panel(Ui *ui, Area area, const char *title);
bool ui_button(Ui *ui, Area area, const char *text);
// These three are true when they changed the value. A choice steps back on its left arrow, and on anywhere else.
bool ui_choice(Ui *ui, Area area, const char *const *options, int32_t count, int32_t *chosen);
bool ui_check_box(Ui *ui, Area area, const char *text, bool *is_on);
bool ui_slider(Ui *ui, Area area, float *value, float low, float high);
// `text` may be NULL.
void ui_progress(Ui *ui, Area area, float share, const char *text);
// Up and Down move the selection; a double click or Enter activates it.
ListResult ui_list(Ui *ui, Area area, const char *const *rows, int32_t count, ListState *state);
// Edits terminated UTF-8 in place, once a click or `focus` has given it the keyboard.
FieldResult ui_text_field(Ui *ui, Area area, char *text, size_t capacity);
// Wrapped text in a well, with a scroll bar when it needs one.
void ui_text_page(Ui *ui, Area area, const char *text, Scroll *scroll);
// Draws a well and its scroll bar, and clips to it until ui_scroll_end. Gives where content of that height goes.
Area ui_scroll_begin(Ui *ui, Area area, float content_height, Scroll *scroll);
void ui_scroll_end(Ui *ui);
// The width that ui_scroll_begin leaves for content.
float ui_scroll_width(Area area);
