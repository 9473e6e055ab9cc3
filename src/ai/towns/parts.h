// What the files of a computer player's economy share with each other and with their natives.
#pragma once

#include "ai/computer.h"

enum { ANY_TOWN = -1, MAX_TOWNS = 16 };
// A hall or mine this near a town's centre is that town's.
enum { TOWN_RADIUS = 1400 };

// towns.c
// NULL for an index that names none.
const Town *town_at(const Computer *computer, int32_t index);
// The index of the nearest.
int32_t town_of(const Computer *computer, Vec2 point);
// The first that has a hall, or else town 0.
int32_t town_main(const World *world, const Computer *computer);
// The index that the next one will get, or ANY_TOWN when there are too many.
int32_t town_next_index(const Computer *computer);
// A finished one if it has one, or else a site, or NULL.
Unit *town_hall(const World *world, const Computer *computer, int32_t index);
// Its plain mine or its own cover on that, while there is gold. Otherwise NULL.
Unit *town_mine(const World *world, const Computer *computer, int32_t index);
// The same, if a hall or a cover claims it; when `finished`, only if it can be worked now.
Unit *town_claimed_mine(const World *world, const Computer *computer, int32_t index, bool finished);
bool type_is_hall(const World *world, const UnitType *type);
// The nearest enemy that can be fought, or NULL.
Unit *foe_near(const World *world, const Player *player, Vec2 point, float radius);

// census.c
// Unless `finished`, with those that are ordered, going up, in training or being revived.
int32_t census_count(const World *world, const Player *player, Rawcode type, bool finished);
int32_t census_count_in_town(const World *world, const Computer *computer, Rawcode type, int32_t town, bool finished);
// The type that the worker is on its way to build, or zero.
Rawcode census_planned_building(const Unit *worker);

// workers.c
void workers_demand(Computer *computer, Demand demand);
void workers_share_out(World *world, Computer *computer);
void workers_stop(World *world, Computer *computer);
// Whether it is idle or gathering, and no captain's.
bool worker_is_free(const Computer *computer, const Unit *unit);
// The free worker that is least missed for a job at `place`, among those that `suits` passes. NULL for none.
typedef bool (*WorkerTest)(const World *world, const Unit *worker, const void *job);
Unit *worker_pick(World *world, const Computer *computer, Vec2 place, WorkerTest suits, const void *job);
// `type` may be NULL, for one that builds anything.
Unit *worker_pick_builder(World *world, const Computer *computer, Vec2 place, const UnitType *type);

// groves.c
// The one with the shortest haul to a drop-off of the town, or for a wisp the nearest. NULL for none.
Widget *grove_choose_tree(World *world, const Computer *computer, const Unit *worker, int32_t town);
// For a worker that gathers lumber, once a second.
void grove_shorten_haul(World *world, const Computer *computer, Unit *worker);

// upkeep.c
// Resumes halted sites, repairs, and entangles mines.
void upkeep_think(World *world, Computer *computer);
void upkeep_unsummon(World *world, Computer *computer, const Unit *building);

// sites.c
bool site_in_town(const World *world, const Computer *computer, int32_t town, const UnitType *type, Vec2 *site);
bool site_by_mine(const World *world, const Computer *computer, const Unit *mine, const UnitType *hall, Vec2 *site);

// production.c
// Starts up to `count`, one at each idle building or free worker. REFUSAL_NO_GOLD and the like if none was started.
Refusal produce_units(World *world, Computer *computer, const UnitType *type, int32_t count, int32_t town);
Refusal produce_research(World *world, Computer *computer, const UpgradeType *upgrade);
// Gives `order` to up to `count` units of the type; if `partner` is a type, each at a unit of that.
bool produce_by_order(World *world, Computer *computer, int32_t order, int32_t count, Rawcode type, Rawcode partner);

// hiring.c
// From a shop where it has a patron. Failing that, if `may_send`, a worker walks to one.
Refusal hire_unit(World *world, Computer *computer, const UnitType *type, bool may_send);
void hire_think(World *world, Computer *computer);

// expansion.c
// NULL when there is nowhere to go.
const Expansion *expansion_plan(World *world, Computer *computer);
Unit *expansion_foe(World *world, Computer *computer);
Refusal expansion_start(World *world, Computer *computer, Unit *worker, const UnitType *hall);
// The nearest unguarded mine that no town claims, for a player that has none left. NULL for none.
Unit *expansion_wild_mine(World *world, Computer *computer);

static inline bool refusal_is_for_money(Refusal refusal) {
    return refusal == REFUSAL_NO_GOLD || refusal == REFUSAL_NO_LUMBER;
}
