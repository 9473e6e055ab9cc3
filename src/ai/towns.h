// A computer player's economy: towns, workers, building, production and expansion.
#pragma once

#include "sim/world.h"

typedef struct Computer Computer;

typedef struct Towns {
    Vec2 home;
} Towns;

extern const Schema towns_schema;

void towns_start(World *world, Computer *computer);
void towns_think(World *world, Computer *computer);
void towns_hear(const World *world, Computer *computer, const Event *event);

// The middle of its main town.
Vec2 towns_home(const World *world, const Computer *computer);
// Whether the unit gathers, builds or repairs for a town, so that no captain takes it.
bool towns_employ(const Computer *computer, const Unit *unit);
