// A computer player: what its AI script commands. It acts on the world only through orders.
#pragma once

#include "ai/army.h"
#include "ai/towns.h"

// The switches that a script sets. In saves: append only.
typedef enum Policy {
    POLICY_MELEE,
    POLICY_NEW_HEROES,
    POLICY_TARGET_HEROES,
    POLICY_PEONS_REPAIR,
    POLICY_RANDOM_PATHS,
    POLICY_DEFEND_PLAYER,
    POLICY_HEROES_FLEE,
    POLICY_HEROES_BUY_ITEMS,
    POLICY_WATCH_MEGA_TARGETS,
    POLICY_IGNORE_INJURED,
    POLICY_HEROES_TAKE_ITEMS,
    POLICY_UNITS_FLEE,
    POLICY_GROUPS_FLEE,
    POLICY_CAPTAIN_CHANGES,
    POLICY_SMART_ARTILLERY,
    POLICY_GROUP_TIMED_LIFE,
    POLICY_NO_PATHING,
    POLICY_AMPHIBIOUS,
    POLICY_COUNT
} Policy;

struct Computer {
    int32_t slot;
    bool policies[POLICY_COUNT];
    Towns towns;
    Army army;
};

extern const Schema computer_schema;

static inline Player *computer_player(const World *world, const Computer *computer) {
    return world_player(world, computer->slot);
}

// Before its script's `main`.
void computer_start(World *world, Computer *computer);
void computer_step(World *world, Computer *computer);
// For each event whose subject is one of its units. It only takes notes: orders wait for its step.
void computer_hear(const World *world, Computer *computer, const Event *event);
