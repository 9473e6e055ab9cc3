// Defend and Magic Defense, which give their undoing order when they are lost or their unit dies.
#pragma once

#include "sim/world.h"

// Takes them from a unit that is about to be removed, which is how unit indexers hear of that. Runs scripts.
void stances_leave(World *world, Unit *unit);
