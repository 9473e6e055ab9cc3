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
} CommandKind;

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
