// What the spells that give or take buffs share.
#pragma once

#include "sim/abilities/attacks/attacks.h"

// The ability's buff at that place in its list, or its first if the list is shorter.
static inline Rawcode cast_buff_id(const Cast *cast, int32_t index) {
    return buff_type(&cast->ability, index < cast->level->buffs.count ? index : 0, NULL);
}

// For the unit's own duration.
static inline bool cast_give(World *world, const Cast *cast, Unit *unit, Buff buff) {
    return buff_apply(world, unit, buff, cast_duration(world, cast, unit));
}

// The same, for a buff that is no more than this.
static inline bool cast_enchant(World *world, const Cast *cast, Unit *unit, uint32_t flags, Bonus bonus,
                                uint32_t conditions) {
    Buff buff = cast_buff(cast, flags);
    buff.bonus = bonus;
    buff.conditions = conditions;
    return cast_give(world, cast, unit, buff);
}

// What an Attacks Prevented field forbids.
static inline uint32_t conditions_preventing(int32_t flags) {
    enum { MELEE_ATTACKS = 1 << 0, RANGED_ATTACKS = 1 << 1, SPELLS = 1 << 3 };
    return (flags & MELEE_ATTACKS ? CONDITION_NO_MELEE : 0) | (flags & RANGED_ATTACKS ? CONDITION_NO_RANGED : 0) |
           (flags & SPELLS ? CONDITION_SILENCED : 0);
}
// A MOMENT_REMOVED hook: takes the ability's first buff off its unit.
static inline void ability_lose_buff(World *world, Unit *unit, Ability *ability) {
    buff_remove(world, unit, buff_type(ability, 0, NULL));
}
// A spell's `undo`: takes the ability's first buff off the caster.
static inline void cast_undo_buff(World *world, Cast *cast) { buff_remove(world, cast->caster, cast_buff_id(cast, 0)); }

// dispels.c

// Ends the unit's dispellable buffs that have none of the `spared` flags, and counts them. A summon takes
// `summon_damage`, and any unit loses `mana`.
int32_t cast_dispel(World *world, const Cast *cast, Unit *unit, uint32_t spared, float summon_damage, float mana);
