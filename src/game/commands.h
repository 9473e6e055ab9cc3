#pragma once

#include "game/game.h"

// Empties the queue. A command that its player may not give does nothing.
void commands_carry_out(Game *game);
// One command, now. The caller ends the step.
void command_carry_out(Game *game, Player *player, const Command *command);
// The same for a COMMAND_ORDER, with its answer.
Refusal command_give_order(World *world, const Player *player, const Command *command);
// What that would answer if the order were not queued.
Refusal command_check_order(const World *world, const Player *player, const Command *command);
