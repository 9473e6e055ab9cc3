// Gathering gold and lumber, and the mines.
#pragma once

#include "content/content.h"
#include "sim/abilities/registry.h"
#include "sim/economy/purse.h"

// A worker's speed on the gold round follows the length of its last two trips.
typedef struct Pace {
    float bonus;     // on its speed
    float last_trip; // in seconds at its usual speed
    Time entered;    // a mine, last; zero for never
} Pace;

typedef struct Harvester {
    PlayerState resource; // STATE_GOLD or STATE_LUMBER, while it has a load
    int32_t load;
    Id source; // the mine or tree that it goes back to
    Vec2 source_place;
    bool is_on_round; // it has fetched a load, and now walks through other units
    Pace pace;

    Id workplace;   // the mine that it is in, at or waiting for, or the tree that it is in
    int32_t seat;   // in a haunted or entangled mine
    bool is_within; // the mine has hidden it
    Id alarm, effect;

    int32_t setbacks; // walks in a row that fell short
    Id shunned;       // where the last of those led
} Harvester;

// A cover is a haunted or entangled mine. The gold stays in the plain mine under it, if there is one.
typedef struct Mine {
    Id cover, covered;
    IdArray crew, waiting;
    Id alarm;
    int32_t turn; // the seat that yields next
} Mine;

extern const Schema harvester_schema, mine_schema;
extern const ActivityRule harvest_rule, return_resources_rule;
extern const Behaviour *const harvest_behaviours[];
// Innate, with no code: how this system hears of each unit's life.
extern const Behaviour harvest_hooks;

// An ALARM_HARVEST. The unit may be dead.
void harvest_ring(World *world, Unit *unit, int32_t argument);
static inline int32_t harvester_load(const Harvester *harvester, PlayerState resource) {
    return harvester->resource == resource ? harvester->load : 0;
}
// The entangled mine that the unit is inside, or NULL.
Unit *harvester_holder(const World *world, const Unit *unit);

// Whether a building of the type is a drop-off for STATE_GOLD or STATE_LUMBER.
bool type_takes_in(const World *world, const UnitType *type, PlayerState resource);

// Also of a haunted or entangled one.
int32_t mine_gold(const World *world, const Unit *mine);
void mine_set_gold(World *world, Unit *mine, int32_t gold);
// A plain gold mine that can be built over.
bool mine_is_free(const Unit *unit);
// A haunted or entangled mine, finished or not, takes the mine's place until it dies or is removed.
void mine_cover(World *world, Unit *cover, Unit *mine);
// NULL in data that has none.
const UnitType *mine_haunted_type(const Content *content);
