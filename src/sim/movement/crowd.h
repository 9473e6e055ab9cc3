// Units in each other's way: waiting, stepping aside, going round, squeezing past, and giving up.
#pragma once

#include "sim/movement/motion.h"

// What a step that is lost to another walker adds to frustration. A step forward takes one off.
enum { HINDRANCE = 2 };

// Friends do, unless they are fighting.
bool crowd_lets_pass(const World *world, const Unit *other, const Unit *unit);
void crowd_find_battles(World *world);
// The occupants that keep the unit from stepping between two cells of the map. Zero for none.
uint16_t crowd_in_the_way(const World *world, Unit *unit, Cell from, Cell to);
// Whether it has squeezed in among others, and should walk clear of them before it stops.
bool crowd_is_on_top(World *world, Unit *unit);

// `target` is the goal's, or NULL.
Progress crowd_meet_walker(World *world, Unit *unit, const Widget *target, Cell blocked);
Progress crowd_meet_standing(World *world, Unit *unit, const Widget *target);
// It has reached the nearest free place to a goal that it cannot get at.
Progress crowd_settle(World *world, Unit *unit, const Widget *target);
