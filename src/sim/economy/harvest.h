// Gathering gold and lumber, and the mines.
#pragma once

#include "sim/abilities/registry.h"
#include "sim/economy/purse.h"

typedef struct Harvester {
    int32_t placeholder;
} Harvester;

typedef struct Mine {
    int32_t placeholder;
} Mine;

extern const Schema harvester_schema, mine_schema;
extern const ActivityRule harvest_rule, return_resources_rule;
extern const Behaviour *const harvest_behaviours[];
// Innate, with no code: how this system hears of each unit's life.
extern const Behaviour harvest_hooks;

// An ALARM_HARVEST. The unit may be dead.
void harvest_ring(World *world, Unit *unit, int32_t argument);
// Also of a haunted or entangled one.
int32_t mine_gold(const World *world, const Unit *mine);
void mine_set_gold(World *world, Unit *mine, int32_t gold);
// A plain gold mine that can be built over.
bool mine_is_free(const Unit *unit);
// A haunted or entangled mine, finished or not, takes the mine's place until it dies or is removed.
void mine_cover(World *world, Unit *cover, Unit *mine);
