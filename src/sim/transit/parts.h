// What the files of this folder share.
#pragma once

#include "sim/world.h"

// REFUSAL_BAD_TARGET for a unit that it would never take, or REFUSAL_NO_ROOM.
Refusal cargo_check(const World *world, const Unit *carrier, const Unit *passenger);
void cargo_load(World *world, Unit *carrier, Unit *passenger);
// Whether there is ground for it within the carrier's reach.
bool cargo_can_land(const World *world, const Unit *carrier, const Unit *passenger);
// False, with nothing changed, when there is no such ground.
bool cargo_unload(World *world, Unit *carrier, Unit *passenger);
// The MOMENT_REMOVED of a hold.
void cargo_spill(World *world, Unit *carrier, Ability *hold);
Refusal plan_cargo_order(const World *world, const Unit *unit, Plan *plan);

// One step toward the gate. PROGRESS_ARRIVED once the unit has come out at the other end.
Progress waygate_walk_through(World *world, Unit *unit, const Unit *gate);
// How near its centre a unit must come.
float waygate_reach(const Unit *gate);
void waygate_close(World *world, Unit *gate, Ability *ability);
Refusal plan_waygate_order(const World *world, const Unit *unit, Plan *plan);

void rescue_look_around(World *world, Unit *unit, Ability *ability);
void rescue_forget(World *world, Unit *unit, Ability *ability);
