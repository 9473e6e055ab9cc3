// Buffs: named, usually timed states on a unit. Most are plain data: conditions, bonuses and damage over time. For
// more, the behaviour of the ability that gave one has `add_buff_stats` and `buff` hooks.
#pragma once

#include "sim/abilities/ability.h"
#include "sim/alarm.h"

enum { BUFF_EFFECT_COUNT = 4 };

// In saves: append only.
typedef enum BuffFlag {
    BUFF_POSITIVE = 1 << 0, // otherwise negative, which the invulnerable shrug off unless it is an aura's
    BUFF_MAGIC = 1 << 1,    // the magic immune shrug off a negative one, unless an aura or an ultimate gives it
    BUFF_PHYSICAL = 1 << 2,
    BUFF_AURA = 1 << 3,
    BUFF_TIMED_LIFE = 1 << 4, // the unit dies when it is removed
    BUFF_DISPELLABLE = 1 << 5,
    BUFF_PLAIN = 1 << 6,          // the hooks of its cause do not apply to it
    BUFF_PER_SOURCE = 1 << 7,     // stacks with those of its type from other units
    BUFF_KEEPS_LONGER = 1 << 8,   // a new one never shortens it
    BUFF_ENDS_ON_DAMAGE = 1 << 9, // of more than nothing
    BUFF_ENDS_ON_ACTION = 1 << 10,
    BUFF_TICKS_AT_ONCE = 1 << 11, // at the start of each period, rather than the end
    BUFF_SPARES_LIFE = 1 << 12,   // its damage leaves the last hit point
    BUFF_CURSE = BUFF_MAGIC | BUFF_DISPELLABLE,
    BUFF_BLESSING = BUFF_CURSE | BUFF_POSITIVE,
} BuffFlag;

// Added to the bearer's stats. Speeds, `damage_share` and `miss_chance` are fractions: -0.5 halves.
typedef struct Bonus {
    float speed, attack_speed, armor, damage, damage_share, max_life, life_regeneration, mana_regeneration, miss_chance;
} Bonus;

typedef struct Buff {
    Rawcode type_id;
    Ability cause; // its type is NULL for a buff that only marks the unit
    uint32_t flags;
    Id source;
    int32_t player_slot; // who gets the credit for its damage
    uint32_t conditions; // Condition
    Bonus bonus;
    Time period;  // of its ticks; zero for none
    float damage; // at each tick
    int32_t damage_type;
    float amount; // for its hooks to use
    Id alarm, tick_alarm, effects[BUFF_EFFECT_COUNT];
} Buff;

extern const Schema buff_schema;

// Heroes, units with resistant skin and the bigger creeps.
bool unit_resists_spells(const World *world, const Unit *unit);
// The ability's duration, or its hero duration for a unit that resists spells.
Time buff_duration(const World *world, const Ability *cause, const Unit *unit);
// The `index`th of the ability's buffs; else `fallback`; else, for NULL, the ability's own id.
Rawcode buff_type(const Ability *cause, int32_t index, const char *fallback);
// The ability's first buff, to be filled in and applied.
Buff buff_from(const Ability *cause, const Unit *source, uint32_t flags);

// NULL when the unit lacks it. Both are valid until the unit's buffs change, which any event may bring about.
Buff *unit_buff(const Unit *unit, Rawcode type_id);
// The buff that a hook was given a copy of.
Buff *buff_held(const Unit *unit, const Buff *copy);
// Buffs of one type do not stack: a new one replaces the old and keeps the beat of its ticks, unless the old is of a
// higher level or a stronger aura. Zero lasts for good. Returns whether it took hold.
bool buff_apply(World *world, Unit *unit, Buff buff, Time duration);
// Every buff of the type.
bool buff_remove(World *world, Unit *unit, Rawcode type_id);
// Ends the one buff that this is, or is a copy of.
bool buff_end(World *world, Unit *unit, const Buff *copy, BuffEnd why);
// Ends those that have all of `with` and none of `without`, and counts them.
int32_t buffs_remove_flagged(World *world, Unit *unit, uint32_t with, uint32_t without);
// For a unit whose look and height a change of type has reset.
void buffs_begin_again(World *world, Unit *unit);
// For a unit that has died or been removed.
void buffs_clear(World *world, Unit *unit);
void buffs_ring(World *world, Unit *unit, const Alarm *alarm);
void buffs_add_stats(const Unit *unit, UnitStats *stats);

// These give the cause's first buff, for the unit's own duration, and none of the cause's hooks.
bool unit_stun(World *world, Unit *unit, const Ability *cause, const Unit *source, Time duration);
// By these fractions of the normal speeds.
bool unit_slow(World *world, Unit *unit, const Ability *cause, const Unit *source, float speed, float attack_speed);
// Slows by the constants for frost. Its buff is Bfro.
bool unit_chill(World *world, Unit *unit, const Ability *cause, const Unit *source);
// Spell damage, once a second.
bool unit_burn(World *world, Unit *unit, const Ability *cause, const Unit *source, float per_second);
// It attacked or cast a spell, which ends invisibility.
void unit_reveal(World *world, Unit *unit);
