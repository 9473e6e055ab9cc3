// How abilities and buffs take part in attacks, damage and death. A unit's stats have a bit for each stage that any
// of them hears, so a plain fight pays one test for each.
#pragma once

#include "sim/abilities/buff.h"
#include "sim/combat/damage.h"

// An ability, or the cause of a buff, that travels with an attack.
typedef struct Rider {
    Ability ability;
    bool is_buff;
} Rider;

struct Clash {
    Unit *attacker;       // NULL for damage or a death that has no source
    Widget *target;       // NULL for a shot at the ground, and at CLASH_LANDED after a miss
    Unit *victim;         // the target, if that is a unit
    struct Shot *shot;    // NULL unless it is an attack
    Damage damage;        // from CLASH_DODGE to CLASH_STRUCK
    float dealt;          // the life lost, at CLASH_HIT, CLASH_SPLASHED and CLASH_STRUCK
    int32_t weapon_sound; // the weapontype that a script gave
    bool is_melee;
    bool is_averted;  // set it to stay off the shot at launch, to dodge, to take no damage, or not to die
    const Buff *buff; // for a buff's hook, a copy of it; NULL once it rides
};

enum { MAX_WITNESSES = 24 };

// Copies of the abilities and buffs that hear a stage, which stay good whatever the hooks do to the unit.
typedef struct Witnesses {
    int32_t count;
    struct Witness {
        bool is_buff;
        Buff buff; // of an ability, only the cause
    } items[MAX_WITNESSES];
} Witnesses;

extern const Schema rider_schema;

// A bit for each ClashStage.
uint32_t clashes_heard(const Behaviour *behaviour, bool as_buff);
void clash_gather(const World *world, const Unit *unit, ClashStage stage, Witnesses *witnesses);
void clash_tell(World *world, Unit *unit, ClashStage stage, const Witnesses *witnesses, Clash *clash);
// Both of those. It stops once a hook has averted it.
void clash_hear(World *world, Unit *unit, ClashStage stage, Clash *clash);
// Hears CLASH_LAUNCH, and puts the riders on the shot.
void clash_launch(World *world, Clash *clash);
void clash_tell_riders(World *world, ClashStage stage, Clash *clash);
