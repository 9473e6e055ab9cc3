// A player's input. Commands are the only way that anything outside a game changes it.
#pragma once

#include "base/schema.h"
#include "sim/orders/order.h"

// In saves: append only.
typedef enum CommandKind {
    COMMAND_SKIP_CINEMATIC,
    COMMAND_CHAT,         // text
    COMMAND_CLICK_DIALOG, // number: the button
    COMMAND_SELECT,       // target
    COMMAND_DESELECT,     // target, or zero for all
    COMMAND_PAUSE,        // number: whether to
    COMMAND_SET_SPEED,    // number
    COMMAND_ORDER,        // units, order; number: whether it is queued
    COMMAND_ARROW_KEY,    // number: left, right, down, up, times two, plus one when it is let go
    COMMAND_MOUSE,        // number: a MouseStroke; order.id: the button; order.point: the ground under the pointer
    COMMAND_KEY,          // number: the script's oskeytype, and KeyFlags
    COMMAND_TRACKABLE,    // target; number: whether it is clicked, or only pointed at
    COMMAND_OPEN_MENU,    // number: whether the command card's menu of buildings, or that of skills
    COMMAND_LEAVE,        // the player has left the game
    COMMAND_SYNC_STORED,  // target: a game cache; number: a CachedType; text: its keys and value
    COMMAND_SYNC_DATA,    // text: a prefix and data; number: the size of the prefix
    COMMAND_SYNC_READY,   // number: how often this machine's script has waited for the others; zero just makes it known
} CommandKind;

typedef enum MouseStroke { MOUSE_PRESSED, MOUSE_RELEASED, MOUSE_MOVED } MouseStroke;
typedef enum KeyFlag {
    KEY_CODE_BITS = 0xFF,
    KEY_WITH_SHIFT = 1 << 8,
    KEY_WITH_CONTROL = 1 << 9,
    KEY_WITH_ALT = 1 << 10,
    KEY_WITH_META = 1 << 11,
    KEY_IS_DOWN = 1 << 12
} KeyFlag;

typedef struct Command {
    CommandKind kind;
    int32_t player_slot, number;
    Id target;
    char *text;
    IdArray units;
    Order order;
} Command;

typedef Array(Command) CommandQueue;

extern const Schema command_schema;

// For the start of the next step. The text and the units are copied.
void command_queue(CommandQueue *queue, Command command);
