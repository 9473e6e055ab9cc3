// Buffs: named, usually timed states on a unit. What one does is the `add_buff_stats` of the ability that gave it.
#pragma once

#include "sim/abilities/ability.h"

typedef enum BuffFlag {
    BUFF_POSITIVE = 1 << 0, // otherwise negative
    BUFF_MAGIC = 1 << 1,
    BUFF_PHYSICAL = 1 << 2,
    BUFF_AURA = 1 << 3,
    BUFF_TIMED_LIFE = 1 << 4, // the unit dies when it is removed
    BUFF_DISPELLABLE = 1 << 5,
} BuffFlag;

typedef struct Buff {
    Rawcode type_id;
    Ability cause; // its type is NULL for a buff that only marks the unit
    uint32_t flags;
    Id source, alarm, effect;
} Buff;

extern const Schema buff_schema;

// NULL when the unit lacks it. Valid until the unit's buffs change.
Buff *unit_buff(const Unit *unit, Rawcode type_id);
// Buffs of one type do not stack: a new one renews the old, unless that is of a higher level. Zero lasts for good.
void buff_apply(World *world, Unit *unit, Buff buff, Time duration);
bool buff_remove(World *world, Unit *unit, Rawcode type_id);
void buffs_clear(World *world, Unit *unit);

// A MOMENT_PULSE hook: keeps the ability's buff on all whom its targets and area admit.
void aura_pulse(World *world, Unit *unit, Ability *ability);
