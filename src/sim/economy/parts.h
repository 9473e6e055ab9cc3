// What the files of gathering share.
#pragma once

#include "sim/world.h"

// The phases of ACTIVITY_HARVEST. In saves: append only.
enum {
    HARVEST_WALKING,
    HARVEST_WAITING, // for a plain mine to have room
    HARVEST_INSIDE,
    HARVEST_SEATING, // walking to its place in a haunted mine's ring
    HARVEST_WORKING, // in that ring, or in a tree
    HARVEST_SWINGING,
    HARVEST_RECOVERING,
};

// The arguments of ALARM_HARVEST. In saves: append only.
enum { RING_LOAD_DUG, RING_MINE_YIELDS };

// The data fields of Harvest and Harvest Lumber, and of Gold Mine.
enum { LUMBER_PER_CHOP, LUMBER_CAPACITY, GOLD_CAPACITY };
enum { STARTING_GOLD, DIGGING_TIME, DIGGER_COUNT };

typedef enum MineKind { MINE_NONE, MINE_PLAIN, MINE_HAUNTED, MINE_ENTANGLED } MineKind;

static inline int32_t level_amount(const AbilityLevel *level, int32_t field) {
    return int_clamp(float_to_int(level->data[field]), 0, MAX_RESOURCE);
}
static inline int32_t harvest_portion(const Player *player, int32_t usual) {
    return player->harvests_slowly ? int_min(usual, 1) : usual;
}

// Starts one leg of the round, and tells scripts of its order.
void harvest_go_to(World *world, Unit *worker, Widget *source);
void harvest_go_home(World *world, Unit *worker);
// Back to where its last load came from. NULL when there is nothing left there.
Widget *harvest_find_source(World *world, Unit *worker);
// After a walk that fell short. False when it is time to give up; otherwise the worker waits a little.
bool harvest_bears_setback(World *world, Unit *worker, Id goal);
// Takes it out of its mine, queue or tree. Its activity goes on as if it had just walked there.
void harvest_leave_workplace(World *world, Unit *worker);
// How far it would walk to come within `range` of `to`; INFINITY if there is no way. Only that is told unless `exact`.
float harvest_walk_length(World *world, const Unit *worker, Vec2 to, float range, bool exact);

// `level`, which may be NULL, gets that of the ability that makes it a mine.
MineKind mine_kind(const Unit *unit, const AbilityLevel **level);
// What stands where the mine is: its cover, if it has one. NULL for a stale id.
Unit *mine_outermost(const World *world, Id mine);
// Takes up to `wanted`.
int32_t mine_take_gold(World *world, Unit *mine, int32_t wanted);
void mine_collapse_if_empty(World *world, Unit *mine);
void mine_turn_out_crew(World *world, Unit *mine);
// It has died or been removed.
void mine_cease(World *world, Unit *mine);
int32_t mine_default_gold(const Content *content);

// The ability with which the worker can work that mine, or NULL.
const Ability *gold_tool(const Unit *worker, const Unit *mine);
Unit *gold_nearest_mine(const World *world, const Unit *worker);
void digging_step(World *world, Unit *worker, Unit *mine);
void digging_finish(World *world, Unit *worker);
void crew_step(World *world, Unit *worker, Unit *cover);
void crew_yield(World *world, Unit *cover);

// NULL for a unit that gathers no lumber.
const Ability *lumber_tool(const Unit *worker);
bool lumber_is_tree(const World *world, const Unit *worker, const Widget *widget);
Widget *lumber_nearest_tree(const World *world, const Unit *worker);
// One near `centre` that the worker can get to, and that few others work.
Widget *lumber_next_tree(World *world, const Unit *worker, Vec2 centre);
void lumber_step(World *world, Unit *worker);

bool drop_off_accepts(const World *world, const Unit *building, const Unit *worker);
bool drop_off_exists(const World *world, const Unit *worker);
// The nearest on foot, or NULL.
Unit *drop_off_choose(World *world, const Unit *worker);
