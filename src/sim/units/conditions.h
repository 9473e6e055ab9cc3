// The states that buffs and abilities put a unit in. They are part of its stats.
#pragma once

#include "sim/widget.h"

// In saves: append only.
typedef enum Condition {
    CONDITION_STUNNED = 1 << 0,
    CONDITION_ASLEEP = 1 << 1,   // by a spell, and so nobody picks it as a target
    CONDITION_CYCLONED = 1 << 2, // and so invulnerable
    CONDITION_FROZEN = 1 << 3,   // a building that neither shoots nor produces
    CONDITION_ROOTED = 1 << 4,   // it waits where it would walk
    CONDITION_SILENCED = 1 << 5,
    CONDITION_NO_MELEE = 1 << 6,
    CONDITION_NO_RANGED = 1 << 7,
    CONDITION_ETHEREAL = 1 << 8, // it cannot attack, and only magic touches it
    CONDITION_HEXED = 1 << 9,    // a critter that cannot attack or cast
    CONDITION_GROUNDED = 1 << 10,
    CONDITION_INVISIBLE = 1 << 11,
    CONDITION_INVULNERABLE = 1 << 12,
    CONDITION_MAGIC_IMMUNE = 1 << 13,
    CONDITION_RESISTANT = 1 << 14, // spells treat it as a hero
    CONDITION_POISONED = 1 << 15,
    CONDITION_PLAGUED = 1 << 16,
    CONDITION_BODILESS = 1 << 17, // units and it walk through each other
    CONDITION_UNREPAIRABLE = 1 << 18,
    CONDITION_ILLUSION = 1 << 19,  // it bestows no aura, and nothing rides on its attacks
    CONDITION_OBLIVIOUS = 1 << 20, // it picks no target on its own
    CONDITION_WATCHED = 1 << 21,   // the buff's player shares its sight
    CONDITION_DISARMED = CONDITION_NO_MELEE | CONDITION_NO_RANGED,
    // Like a paused unit, it does nothing, and its orders wait.
    CONDITIONS_THAT_HOLD = CONDITION_STUNNED | CONDITION_ASLEEP | CONDITION_CYCLONED | CONDITION_FROZEN,
    CONDITIONS_THAT_SILENCE = CONDITIONS_THAT_HOLD | CONDITION_SILENCED | CONDITION_HEXED,
} Condition;

struct UnitStats;

// The last part of unit_refresh: what the conditions mean for the other stats.
void conditions_limit_stats(const Unit *unit, struct UnitStats *stats);
// unit_refresh, and then it stops what its new conditions forbid. Scripts may run. `source` may be NULL.
void conditions_refresh(World *world, Unit *unit, Unit *source);
