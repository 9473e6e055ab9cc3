// Keeps a unit's corners leading toward its goal over the ground, whatever units are in the way.
#pragma once

#include "sim/movement/motion.h"

// `target` is the goal's, or NULL. False while the unit must wait for its turn to search. After true, a unit with no
// corners is as near as it can get.
bool plan_update(World *world, Unit *unit, const Widget *target);
// The ground has stopped it short of its next corner.
void plan_meet_wall(World *world, Unit *unit);
