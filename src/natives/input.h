// A player's input, as it reaches scripts. The game calls these when it carries out a command.
#pragma once

#include "natives/script/script.h"

void input_skip_cinematic(Script *script, Player *player);
// `stroke` counts from zero, in the order of the script's events.
void input_arrow_key(Script *script, Player *player, int32_t stroke);
void input_chat(Script *script, Player *player, const char *text);
// Clicks a button, counted from zero, of the dialog that the player is shown. False when there is no such button.
bool input_click_dialog(Script *script, Player *player, int32_t button_index);
// `button` is the script's mousebuttontype.
void input_mouse(Script *script, Player *player, int32_t stroke, int32_t button, Vec2 ground);
// The number of a COMMAND_KEY, from the script's bits for Shift, Control, Alt and Meta.
static inline int32_t input_key_stroke(int32_t key, int32_t meta_keys, bool is_down) {
    return (key & KEY_CODE_BITS) | (meta_keys & 0xF) * KEY_WITH_SHIFT | (is_down ? KEY_IS_DOWN : 0);
}
void input_key(Script *script, Player *player, int32_t key_and_flags);
void input_trackable(Script *script, Id id, bool is_clicked);
void input_open_menu(Script *script, Player *player, bool of_buildings);
void input_leave(Script *script, Player *player);
// Gives the player an outcome, unless they have one, and fires its events.
void input_decide(Script *script, Player *player, Outcome outcome);
// False when the text is no cheat code, or the game has several users.
bool input_cheat(Script *script, Player *player, const char *text);

// What the scripts of a game's machines send each other.
void sync_receive_stored(Script *script, const Command *command);
void sync_receive_data(Script *script, Player *sender, const Command *command);
void sync_receive_ready(Script *script, const Player *sender, int32_t count);
// Wakes the threads for which every machine has now answered.
void sync_resume(Script *script);
