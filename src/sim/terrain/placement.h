// Finds room for things that are put down rather than walked there.
#pragma once

#include "sim/terrain/pathing.h"

// `wanted` itself if the mover fits there, else the centre of the nearest cell where it does. With no room anywhere
// near, `wanted` moved inside the map.
Vec2 placement_find(const World *world, Vec2 wanted, Mover mover);
// The same, where a script may ask it any number of times: the search adds to the world's effort.
Vec2 placement_find_counted(World *world, Vec2 wanted, Mover mover);
