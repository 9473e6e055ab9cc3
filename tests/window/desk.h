// `warkeep play` on a virtual display of its own, driven by real mouse and key events. The test learns what happened
// as a player could: it presses the quick save key, and opens that save.
#pragma once

#include "client/controls/rig.h"
#include "game/session.h"

#include <sys/types.h>

enum { DESK_WIDTH = 800, DESK_HEIGHT = 600 };

// `arguments` follow `warkeep play`, quoted for the shell.
void desk_open(const char *arguments);
// There are two desks, each with its own display and profile. All else is about the one last turned to, at first 0.
void desk_turn_to(int32_t index);
// For a suite's `.fini`: ends the processes that desk_open started.
void desk_close(void);
// Clicks there until the program ends, which it must do without a fault.
void desk_press_until_exit(Vec2 pixel);

// A shell command that ends with the test at the latest.
pid_t desk_start_process(const char *command);
// Runs xdotool with these arguments.
void desk_do(const char *format, ...) PRINTF_LIKE(1);
void desk_click(Vec2 pixel, int32_t button);

// The game as it is after the events so far. Valid until the next call.
Game *desk_observe(void);
// For menus, where no save can be made: repeats these xdotool arguments until one can.
Game *desk_repeat_until_saved(const char *arguments);
// Observes until the condition holds, and fails the test when that takes too long.
Game *desk_await(const char *what, bool (*holds)(const Game *game));
// Where the window shows a point, `above` the ground, with the camera as the observed game has it.
Vec2 desk_pixel_of(Game *game, Vec2 point, float above);
