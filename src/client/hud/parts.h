// What the files of this folder share. Lengths are the canvas's units.
#pragma once

#include "client/hud/card/card.h"
#include "client/hud/hud.h"
#include "client/hud/icons.h"
#include "client/scene/scene.h"
#include "client/ui/emblem.h"

// Scripts measure the screen as 0.8 by 0.6.
#define UNITS_PER_SCREEN_UNIT (CANVAS_HEIGHT / 0.6F)
#define TOP_BAR_HEIGHT 30.0F
#define LETTERBOX_TOP 62.0F
#define LETTERBOX_BOTTOM 150.0F
#define COLOR_MANA RGB(0x3C78F0)

enum { CHAT_CAPACITY = 256 };

typedef struct Press {
    Vec2 point;
    bool is_right, is_double, with_control;
} Press;

// A part of the last frame that takes the mouse. One with no `click` only keeps it from the world.
typedef struct Hotspot {
    Area area;
    void (*click)(Hud *hud, const struct Hotspot *spot, Press press);
    int32_t index;
    Id id;
    bool acts_on_press; // rather than on release
} Hotspot;

// It owns its texts, which may be NULL.
typedef struct Tooltip {
    char *title, *needs, *body;
    Cost cost;
    int32_t mana_cost;
    Area anchor; // empty for the usual place above the command card
} Tooltip;

typedef struct Layout {
    Area top_bar, console, map_block, middle_block, card_block;
    Area portrait, details, inventory;
    float letterbox; // from 0 to 1
} Layout;

typedef struct MapMark {
    Vec2 position;
    Color color;
    float size; // in the world
    enum { MARK_UNIT, MARK_BUILDING, MARK_HERO, MARK_MINE, MARK_SHOP, MARK_SCRIPTED } kind;
} MapMark;

typedef struct CampMember {
    Id unit;
    int32_t camp;
} CampMember;

typedef struct Camp {
    Vec2 position;
    int32_t levels; // of those that started there
    bool is_cleared;
} Camp;

typedef struct Minimap {
    Area area; // of the playable part
    uint32_t terrain, terrain_revision, fog;
    Bytes fog_states;
    Array(MapMark) marks;
    Array(Camp) camps;
    Array(CampMember) camp_members;
    Array(Ping) pings; // the interface's own
    int64_t stale_at;  // a step
    bool hides_terrain, flips_camps, is_dragged;
    int32_t ally_colors, script_ally_colors;
} Minimap;

// A line that fades after a while, on the stage's clock.
typedef struct Remark {
    char *text;
    Time until;
} Remark;

typedef struct Journal {
    Array(Remark) remarks; // the interface's own, among the script's messages
    Array(char *) log;
    int64_t messages_read, chat_lines_read;
    Time transmission_read;
    char *alert; // with the refusals, above the console
    double alert_at;
    Refusal last_refusal;
} Journal;

// A number that floats up from the world: gold, lumber or a critical strike.
typedef struct Floater {
    Vec3 position; // `z` is above the ground
    Color color;
    char text[16];
    Time when; // game time
} Floater;

typedef enum Sheet { SHEET_NONE, SHEET_QUESTS, SHEET_LOG } Sheet;

struct Hud {
    Ui *ui;
    Canvas *canvas;
    const Match *match;
    Controls *controls;
    const Viewpoint *viewpoint;
    Scene *scene;
    Icons icons;

    Layout layout;
    Array(Hotspot) hotspots; // later ones on top
    Hotspot pressed;         // its area is empty while no button is held on the interface
    Tooltip tooltip;

    Card card;
    CardPage page;
    int64_t keys_read;
    Minimap minimap;
    Journal journal;
    Array(Floater) floaters;
    Id hurt_hero, last_idle_worker, last_called_hero;
    double hurt_at, called_at;

    char chat[CHAT_CAPACITY];
    size_t chat_caret;
    Sheet sheet;
    Scroll list_scroll, page_scroll;
    Id shown_quest;
    uint64_t answered_showing; // of the dialog whose click is on its way

    char *filter_path;
    uint32_t filter_texture;
    uint8_t pressed_button; // of the mouse, on the interface; zero for none
    bool is_chatting, flips_multiboard, script_minimized;
};

static inline bool hud_has(const Hud *hud, Feature feature) {
    return interface_has(&hud->match->stage->interface, feature);
}
// Goes from 0 to 1 and back.
static inline float hud_pulse(const Hud *hud, double per_second) {
    return 0.5F + 0.5F * (float)sin(hud->match->clock * per_second * 2 * PI);
}

// A dialog or a log takes all input.
bool hud_is_modal(const Hud *hud);

// input.c
// Notes it for the mouse, and says whether the pointer is on it.
bool hud_spot(Hud *hud, Hotspot spot);
bool hud_is_pressed(const Hud *hud, Area area);
void hud_press_forced_keys(Hud *hud);

// slots.c
// A hero's own name, or else that of the unit's type.
const char *proper_name(const Unit *unit);
Color life_color(float share);
float gauge_share(const Hud *hud, const Gauge *gauge);
void draw_icon(Hud *hud, Area area, IconRef icon);
// A framed icon that takes the mouse. Says whether the pointer is on it.
bool draw_icon_button(Hud *hud, Hotspot spot, IconRef icon, Color tint, bool is_grey);
bool draw_card_button(Hud *hud, Hotspot spot, const CardButton *button);
void draw_badge(Hud *hud, Area slot, int32_t number);
// Life, and under it mana if it has any, each as high as the area.
void draw_vitals(Hud *hud, Area area, const Unit *unit);
// Carries out a waiting order on the unit, if there is one.
bool aim_at_unit(Hud *hud, const Unit *unit);

// tooltip.c
// Takes the texts.
void tooltip_show(Hud *hud, Tooltip tooltip);
void tooltip_of_texts(Hud *hud, Area anchor, const char *title, const char *body);
void tooltip_of_button(Hud *hud, const CardButton *button, const Player *buyer);
// Also forgets it.
void tooltip_draw(Hud *hud);

// The parts, each in a file of its name.
Layout console_lay_out(const Canvas *canvas, float letterbox);
void console_draw(Hud *hud);
void top_bar_draw(Hud *hud);
void minimap_start(Hud *hud);
void minimap_free(Minimap *minimap);
void minimap_draw(Hud *hud, Area block);
void minimap_drag(Hud *hud, Vec2 point);
void minimap_ping(Hud *hud, Vec2 position, Color color, bool is_alarm);
void minimap_refresh_marks(Hud *hud);
void unit_panel_draw(Hud *hud, Area area);
void unit_figures_draw(Hud *hud, Area area, const Unit *unit);
void queue_panel_draw(Hud *hud, Area area, const Unit *unit);
void group_panel_draw(Hud *hud, Area area);
void inventory_panel_draw(Hud *hud, Area area);
void inventory_panel_use(Hud *hud, int32_t slot);
void command_card_draw(Hud *hud, Area area);
// False when no button has the key.
bool command_card_press_key(Hud *hud, int32_t key);
void roster_draw(Hud *hud);
void roster_call_hero(Hud *hud, int32_t index);
void roster_call_idle_worker(Hud *hud);
void overheads_draw(Hud *hud);
void floating_text_hear(Hud *hud, const Event *event);
void floating_text_draw(Hud *hud);
void journal_start(Hud *hud);
void journal_free(Journal *journal);
void journal_follow(Hud *hud);
void journal_draw(Hud *hud);
void alerts_draw(Hud *hud);
void boards_draw(Hud *hud);
void filter_draw(Hud *hud);
void filter_forget(Hud *hud);
void letterbox_draw(Hud *hud);
bool transmission_is_on(const Hud *hud);
void transmission_draw_portrait(Hud *hud, Area area);
void draw_portrait(Hud *hud, Area area, Portrait portrait);
// Opens it, or closes it if it is open.
void sheets_toggle(Hud *hud, Sheet sheet);
void sheets_draw(Hud *hud);
void quests_draw(Hud *hud, Area area);
// NULL unless one waits for the viewer's answer.
const Dialog *dialog_box_current(const Hud *hud);
void dialog_box_draw(Hud *hud, const Dialog *dialog);
void dialog_box_press_key(Hud *hud, const Dialog *dialog, int32_t key);
