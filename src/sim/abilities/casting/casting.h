// What the rest of the world knows of casting. spell.h is for writing spells, and buttons.h for showing them.
#pragma once

#include "sim/abilities/ability.h"
#include "sim/combat/fight.h"

typedef struct Cooldown {
    Rawcode key; // an ability, or an item's cooldown group
    Time until, length;
} Cooldown;

// A script's own cost or cooldown for one level of one unit's ability.
typedef struct SpellTweak {
    Rawcode ability;
    int32_t level, mana_cost;
    float cooldown;
} SpellTweak;

typedef struct Casting {
    Rawcode ability; // from its first spell event to its last; otherwise zero
    Id alarm, channel;
    Rawcode autocast;  // a unit has at most one switched on
    int32_t mana_paid; // for its latest spell
    Time last_hit;
    // What a cast of its own choosing broke into. It counts while its serial is that of the cast's activity.
    Activity resume;
    Guard resume_guard;
    Array(Cooldown) cooldowns;
    Array(SpellTweak) tweaks;
} Casting;

extern const Schema casting_schema, cast_schema;
extern const ActivityRule cast_rule;
// Innate, with no code: how casting hears of each unit's life.
extern const Behaviour casting_hooks;

Refusal plan_spell_order(const World *world, const Unit *unit, Plan *plan);
// The one of a group that takes an aimed spell. NULL when the order is for them all.
Unit *casting_pick_caster(const World *world, const IdArray *units, Order order);
// As a stun, a silence or a pause does. A cast that has not yet taken effect starts over once the unit is free, if it
// still may. A channel ends. Scripts run inside this call.
void casting_interrupt(World *world, Unit *unit);
bool casting_is_channelling(const Unit *unit);
// Twice a second: autocast, and the spells of computers and creeps.
void casting_think(World *world, Unit *unit);
// An ALARM_CAST, for a unit or for a cast that lasts.
void casting_ring(World *world, Id target);
// After a load. Returns an ability that the tables lack, or NULL.
const Ability *casts_restore(World *world);
// Finds the ability's spell and order from its behaviour.
void ability_link_spell(Ability *ability);

Time cooldown_left(const World *world, const Unit *unit, Rawcode key);
void cooldown_start(const World *world, Unit *unit, Rawcode key, Time length);
void cooldown_end(Unit *unit, Rawcode key);
// The numbers for a level, from 1, with a script's changes.
SpellTweak spell_terms(const Unit *unit, const AbilityType *type, int32_t level);
void spell_tweak(Unit *unit, SpellTweak terms);
