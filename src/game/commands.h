#pragma once

#include "game/game.h"

// Empties the queue. A command that its player may not give does nothing.
void commands_carry_out(Game *game);
