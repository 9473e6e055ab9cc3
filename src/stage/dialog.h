// What players can click to reach a script: dialogs, and trackables in the world. Every machine knows which dialog
// each player is shown, since a click arrives as a command.
#pragma once

#include "stage/parts.h"

typedef struct Button {
    Id id;
    char *text;
    int32_t hotkey;
    bool quits, shows_scores;
} Button;

typedef struct Dialog {
    Id id;
    char *message;
    IdArray buttons;
    uint64_t showing[PLAYER_SLOTS]; // for each player, the number of the showing that opened it; zero while closed
} Dialog;

typedef struct Trackable {
    Id id;
    char *model;
    Vec2 position;
    float facing;
} Trackable;

typedef struct Dialogs {
    PoolOf(Dialog) dialogs;
    PoolOf(Button) buttons;
    PoolOf(Trackable) trackables;
    uint64_t showings;
} Dialogs;

extern const Schema dialogs_schema;

Button *dialog_add_button(Dialogs *dialogs, Dialog *dialog, const char *text, int32_t hotkey);
// Takes away its message and buttons.
void dialog_clear(Dialogs *dialogs, Dialog *dialog);
void dialog_show(Dialogs *dialogs, Dialog *dialog, const Player *player, bool shown);
// The last to be opened of those that the player is shown, or NULL.
Dialog *dialog_in_front(const Dialogs *dialogs, const Player *player);
