// A computer player's fighters: the attack and defence captains, and guard posts.
#pragma once

#include "sim/world.h"

typedef struct Computer Computer;

typedef struct Army {
    int32_t placeholder;
} Army;

extern const Schema army_schema;

void army_start(World *world, Computer *computer);
void army_think(World *world, Computer *computer);
void army_hear(const World *world, Computer *computer, const Event *event);

// Whether the unit is in the attack captain's group, so that no town takes it as a worker.
bool army_has_enlisted(const Computer *computer, const Unit *unit);
// How many living units of the type stand at guard posts, and so do not count toward what the script asks for.
int32_t army_count_guards(const World *world, const Computer *computer, Rawcode type);
