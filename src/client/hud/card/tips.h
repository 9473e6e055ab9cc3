// The words of a tooltip. The caller frees what these return.
#pragma once

#include "client/hud/card/card.h"

// Puts the tables' values in place of <ID,Field> and <ID,Field,%>. An unknown one reads "?".
char *tip_fill(const Content *content, const char *text);
// With its hotkey marked, if the tables have not done that.
char *tip_title(const Content *content, const CardButton *button);
// A line for each requirement that the player lacks; NULL when there is none.
char *tip_needs(const World *world, const Player *player, const CardButton *button);
