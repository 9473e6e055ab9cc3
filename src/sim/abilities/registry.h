// What abilities do, keyed by the base `code` of AbilityData.slk, so aliases and map-made abilities work from their
// data. Spawning, damage and targeting code calls these hooks, and names no particular ability.
#pragma once

#include "sim/orders/order.h"
#include "sim/units/stats.h"

typedef struct Ability Ability;

typedef enum BehaviourFlag {
    ABILITY_PASSIVE = 1 << 0,
    ABILITY_INNATE = 1 << 1, // hears every unit's hooks, with a NULL `ability`, without being in its list
    ABILITY_AUTOCAST = 1 << 2,
    ABILITY_CHANNEL = 1 << 3,
} BehaviourFlag;

// The moments of a unit's life that an ability can hear of.
typedef enum Moment {
    MOMENT_INIT,              // it is being made, or the ability was just added
    MOMENT_IDLE,              // it has nothing to do; heard twice a second
    MOMENT_PULSE,             // twice a second, whatever it is doing
    MOMENT_ACTIVITY_REPLACED, // by an order, a fight, a pause or a new owner
    MOMENT_DAMAGED,           // by more than nothing, and it has not reacted yet
    MOMENT_DAYLIGHT,          // day has turned to night, or the reverse
    MOMENT_READY,             // it stands finished in the world: created, summoned, built, or changed in type
    MOMENT_OWNER_CHANGED,
    MOMENT_REMOVED, // it died or was removed, or lost the ability
    MOMENT_COUNT
} Moment;

typedef struct Behaviour {
    char code[5];
    uint32_t flags;
    const struct Behaviour *parent; // supplies the hooks that are NULL here
    const char *gap;                // what a partial one lacks

    void (*hear[MOMENT_COUNT])(World *world, Unit *unit, Ability *ability);
    // Part of unit_refresh: it must change nothing but `stats`.
    void (*add_stats)(const Unit *unit, const Ability *ability, UnitStats *stats);
    // The same, for a unit that bears this ability's buff.
    void (*add_buff_stats)(const Unit *unit, const Ability *cause, UnitStats *stats);
    // A Planner for the orders that the ability gives its unit.
    Refusal (*plan)(const World *world, const Unit *unit, const Ability *ability, Plan *plan);
    // For a computer player: fills in an order that is worth giving now, if there is one.
    bool (*suggest)(const World *world, const Unit *unit, const Ability *ability, Order *order);
    // Whether others may pick the unit as a target on their own. Ask again with unit_refresh when the answer changes.
    bool (*may_be_acquired)(const Unit *unit);
    // What using an item that has the ability does. Not inherited.
    const struct ItemEffect *item_effect;
} Behaviour;

// Each file of abilities has one of these, ended by NULL, and registry.c lists them.
extern const Behaviour *const aura_behaviours[], *const basic_behaviours[], *const sight_behaviours[],
                                                                                *const sleep_behaviours[];
extern const Behaviour *const innate_behaviours[];

// NULL when the code is not built.
const Behaviour *behaviour_find(Rawcode code);
