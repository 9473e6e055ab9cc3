// What scripts switch in the game's own interface, and the brief things that they show on it.
#pragma once

#include "stage/parts.h"

enum { MAX_MESSAGES = 32, MAX_PINGS = 16, MAX_INDICATORS = 32, MAX_FORCED_KEYS = 16, KEY_ESCAPE = 27 };

// Each is on until a script turns it off. In saves: append only.
typedef enum Feature {
    FEATURE_USER_CONTROL,
    FEATURE_USER_UI, // tooltips, health bars and error messages
    FEATURE_OCCLUSION,
    FEATURE_FOG_BOUNDARY,
    FEATURE_SELECT,
    FEATURE_SELECT_CIRCLES,
    FEATURE_DRAG_SELECT,
    FEATURE_DRAG_BOX,
    FEATURE_HOVER,
    FEATURE_HOVER_CIRCLES,
    FEATURE_CREEP_CAMPS, // on the minimap
    FEATURE_CREEP_CAMP_BUTTON,
    FEATURE_ALLY_COLOR_BUTTON,
    FEATURE_RESTART,
} Feature;

typedef struct Message {
    char *text;
    Interval shown;
} Message;

typedef struct ChatLine {
    char *text;
    int32_t player_slot;
    Time when;
} ChatLine;

typedef struct Ping {
    Vec2 position;
    Color color;
    bool is_alarm;
    Interval shown;
} Ping;

// A selection circle that blinks under a widget.
typedef struct Indicator {
    Id widget;
    Color color;
    Time since;
} Indicator;

// A key that the script presses for the player.
typedef struct ForcedKey {
    int32_t key; // upper-case ASCII
    Time when;
} ForcedKey;

// Lists run from oldest to newest, and may still hold what has run out.
typedef struct Interface {
    uint32_t disabled; // a bit for each Feature
    int32_t ally_color_filter, reserved_hero_buttons;
    char *minimap_icon;
    Vec2 message_offset;
    int64_t messages_shown, chat_lines_shown, keys_forced; // ever, so that a reader can tell which are new
    Array(Message) messages;
    Array(ChatLine) chat;
    Array(Ping) pings;
    Array(Indicator) indicators;
    Array(ForcedKey) forced_keys;
    int32_t load_dialog_requests;
} Interface;

extern const Schema interface_schema;

static inline bool interface_has(const Interface *ui, Feature feature) { return !(ui->disabled >> feature & 1); }
void interface_switch(Interface *ui, Feature feature, bool on);
void interface_show_message(Interface *ui, const char *text, Interval shown);
void interface_clear_messages(Interface *ui);
void interface_show_chat(Interface *ui, const char *text, int32_t player_slot, Time now);
void interface_ping(Interface *ui, Ping ping);
void interface_indicate(Interface *ui, Indicator indicator);
void interface_force_key(Interface *ui, ForcedKey key);
