// A computer player's economy: towns, workers, building, production and expansion.
#pragma once

#include "sim/world.h"

typedef struct Computer Computer;

// Scripts name a town by its index, which it keeps for as long as it stands.
typedef struct Town {
    Vec2 centre;     // its hall, or else the building that founded it
    Id mine;         // the plain one, when that is haunted or entangled
    bool is_settled; // otherwise the next town takes its index
} Town;

// One call of HarvestGold or HarvestWood.
typedef struct Demand {
    int32_t town, workers;
    PlayerState resource;
} Demand;

// A type of building for which a town had no room when it last looked.
typedef struct Crowding {
    int32_t town;
    Rawcode type;
    Time until;
} Crowding;

typedef struct Expansion {
    Id mine;          // where the next town goes; zero for nowhere
    Vec2 site;        // for its hall
    Time next_survey; // when to choose again
    int32_t attempts; // builders sent there
    Id shunned;       // the mine that too many never reached
} Expansion;

// A worker on its way to hire someone.
typedef struct Errand {
    Id worker, shop;
    Rawcode ware;
} Errand;

typedef struct Towns {
    Array(Town) list;
    bool has_spot;
    Vec2 spot;             // where the script wants its main town built
    Array(Demand) demands; // the most urgent first
    IdArray gatherers;     // those that meet them
    Time next_tree_search; // after one that found none
    Array(Crowding) crowdings;
    Expansion expansion;
    Errand errand;
} Towns;

extern const Schema towns_schema;

void towns_start(World *world, Computer *computer);
void towns_think(World *world, Computer *computer);
void towns_hear(const World *world, Computer *computer, const Event *event);

// The middle of its main town.
Vec2 towns_home(const World *world, const Computer *computer);
// Whether the unit gathers, builds or repairs for a town, so that no captain takes it.
bool towns_employ(const Computer *computer, const Unit *unit);

// What it would pay now: nothing for a hero while it has a token, and the revival of one that is dead.
Cost towns_unit_price(const World *world, const Computer *computer, const UnitType *type);
// Of the next level.
Cost towns_upgrade_price(const World *world, const Computer *computer, const UpgradeType *upgrade);
