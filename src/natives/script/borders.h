// Marks the tiles near the border of any region, so that a walker elsewhere need not be tested against each region.
// Marks are never taken off, and one too many only costs work, which is counted, so they are saved.
#pragma once

#include "natives/script/script.h"

// A region has gained or lost this box. Returns how many tiles that took.
int32_t borders_mark(Script *script, Box box);
// Marks afresh, unless the snapshot brought marks that fit the map.
void borders_restore(Script *script);
// False only if the move enters and leaves no region.
bool borders_may_be_crossed(const Script *script, Vec2 from, Vec2 to);
