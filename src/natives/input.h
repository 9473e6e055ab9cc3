// A player's input, as it reaches scripts. The game calls these when it carries out a command.
#pragma once

#include "natives/script/script.h"

void input_skip_cinematic(Script *script, Player *player);
// `stroke` counts from zero, in the order of the script's events.
void input_arrow_key(Script *script, Player *player, int32_t stroke);
void input_chat(Script *script, Player *player, const char *text);
// Clicks a button, counted from zero, of the dialog that the player is shown. False when there is no such button.
bool input_click_dialog(Script *script, Player *player, int32_t button_index);
