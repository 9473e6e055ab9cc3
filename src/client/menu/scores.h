#pragma once

#include "client/match.h"
#include "client/ui/ui.h"

// The table at the end of a game. True once the player goes on.
bool scores_draw(Ui *ui, const Match *match, Scroll *scroll);
