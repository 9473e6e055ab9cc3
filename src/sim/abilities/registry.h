// What abilities do, keyed by the base `code` of AbilityData.slk, so aliases and map-made abilities work from their
// data. Spawning, damage and targeting code calls these hooks, and names no particular ability.
#pragma once

#include "sim/orders/order.h"
#include "sim/units/stats.h"

typedef struct Ability Ability;
typedef struct Buff Buff;
typedef struct Clash Clash;

typedef enum BehaviourFlag {
    ABILITY_PASSIVE = 1 << 0,
    ABILITY_INNATE = 1 << 1, // hears every unit's hooks, with a NULL `ability`, without being in its list
    ABILITY_ORB = 1 << 2,    // of the abilities with this flag, only one joins an attack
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
    MOMENT_DISABLED,          // a condition has just held, rooted, silenced or hexed it
    MOMENT_OWNER_CHANGED,
    MOMENT_SHOWN,         // after it was hidden
    MOMENT_REMOVED,       // it died or was removed, or lost the ability
    MOMENT_CAST,          // it has paid for a spell, which is about to work
    MOMENT_LEVEL_CHANGED, // of the ability that hears it
    MOMENT_REVIVED,
    MOMENT_COUNT
} Moment;

// The stages of an attack, of damage and of death; combat/clash.h has what a hook is told.
typedef enum ClashStage {
    CLASH_LAUNCH,   // its attack leaves it, and the shot may be changed. Whatever is not averted here rides on the shot
    CLASH_DODGE,    // an attack that is aimed at it arrives
    CLASH_IMPACT,   // for riders: the target is about to take the damage
    CLASH_DAMAGE,   // it is about to take any damage, which may be changed. Armour and triggers come afterwards
    CLASH_HIT,      // for riders: the target has taken the damage
    CLASH_STRUCK,   // it has taken the damage of an attack that was aimed at it
    CLASH_SPLASHED, // for riders: another has been hit by the splash, the line or a bounce
    CLASH_LANDED,   // for riders: the shot has come down, hit or miss
    CLASH_DYING,    // it is about to die
    CLASH_DEATH,    // it has died, and lost its buffs
    CLASH_KILL,     // it has killed
    CLASH_STAGE_COUNT
} ClashStage;

// `ability` is a copy, or a copy of the buff's cause.
typedef void (*ClashHook)(World *world, Unit *unit, const Ability *ability, Clash *clash);

typedef void (*MomentHook)(World *world, Unit *unit, Ability *ability);

typedef enum BuffEnd { BUFF_EXPIRED, BUFF_REMOVED, BUFF_REPLACED, BUFF_BEARER_GONE } BuffEnd;

// For the unit that bears an ability's buff.
typedef struct BuffHooks {
    // For its look and height, and so again after a change of type. It must run no script. A buff that has this is
    // ended before it is renewed.
    void (*begin)(World *world, Unit *unit, Buff *buff);
    // These are given copies.
    void (*tick)(World *world, Unit *unit, const Buff *buff);
    void (*end)(World *world, Unit *unit, const Buff *buff, BuffEnd why);
    ClashHook on[CLASH_STAGE_COUNT];
} BuffHooks;

typedef struct Behaviour {
    char code[5];
    uint32_t flags;
    const struct Behaviour *parent; // supplies the hooks that are NULL here
    const char *gap;                // what a partial one lacks

    MomentHook hear[MOMENT_COUNT];
    // Part of unit_refresh: it must change nothing but `stats`.
    void (*add_stats)(const Unit *unit, const Ability *ability, UnitStats *stats);
    // The same, for a unit that bears this ability's buff.
    void (*add_buff_stats)(const Unit *unit, const Ability *cause, UnitStats *stats);
    ClashHook on[CLASH_STAGE_COUNT];
    BuffHooks buff;
    // A Planner for the orders that the ability gives its unit.
    Refusal (*plan)(const World *world, const Unit *unit, const Ability *ability, Plan *plan);
    // Whether others may pick the unit as a target on their own. Ask again with unit_refresh when the answer changes.
    bool (*may_be_acquired)(const Unit *unit);
    // What casting it does, from a unit or an item: see casting/spell.h.
    const struct Spell *spell;
    // For the unit that has it, or bears its buff: takes an enemy's spell, if it can. Not inherited.
    bool (*blocks_spell)(World *world, Unit *unit, const Ability *ability);
} Behaviour;

// A behaviour's hook, or else its nearest ancestor's.
#define INHERITED(behaviour, hook)                       \
    __extension__({                                      \
        const Behaviour *heir = (behaviour);             \
        while (heir && !heir->hook) heir = heir->parent; \
        heir ? heir->hook : NULL;                        \
    })

// Each file of abilities has one of these, ended by NULL, and registry.c lists them.
extern const Behaviour *const aura_behaviours[], *const basic_behaviours[], *const sight_behaviours[],
                                                                                *const sleep_behaviours[];
extern const Behaviour *const innate_behaviours[];

// For each moment, the innate behaviours' hooks, ended by NULL.
enum { MAX_INNATE_BEHAVIOURS = 15 };
typedef struct InnateHooks {
    MomentHook hear[MOMENT_COUNT][MAX_INNATE_BEHAVIOURS + 1];
} InnateHooks;

InnateHooks innate_hooks_gather(void);

// All that are built, in no set order. NULL past the last.
const Behaviour *behaviour_at(int32_t index);
// NULL when the code is not built.
const Behaviour *behaviour_find(Rawcode code);
