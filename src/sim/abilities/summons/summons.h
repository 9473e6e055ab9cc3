// What the world knows of units that abilities make, hold, raise or bring back. parts.h is for writing such abilities.
#pragma once

#include "sim/abilities/ability.h"

typedef struct Summon {
    Id master;
    Rawcode ability; // that made it
    bool is_bound;   // it dies with its master
    bool is_illusion;
    float damage_dealt, damage_taken; // an illusion's factors
    int32_t generation, strikes;      // of one that splits
    IdArray minions;                  // what it has summoned itself; some may be gone
} Summon;

// A confined unit is hidden and takes no order. A confined corpse does not decay.
typedef struct Confinement {
    bool is_confined;
    Id keeper;    // zero when it is inside nothing
    IdArray kept; // those inside this unit; some may be gone
} Confinement;

typedef struct Remains {
    bool is_claimed;  // something is eating the corpse
    float life, mana; // that it will reincarnate with
} Remains;

extern const Schema summon_schema, confinement_schema, remains_schema;
extern const ActivityRule muster_rule;
// Innate, with no code: how these hear of each unit's life.
extern const Behaviour summon_hooks;

// Does nothing to a unit that is not confined.
void unit_set_free(World *world, Unit *unit, Vec2 place);
// The delay of a feigned death has passed.
void rebirth_finish(World *world, Unit *unit);
// What a hero's skill has become through Engineering Upgrade; otherwise the skill itself.
Rawcode hero_upgraded_skill(const Unit *hero, Rawcode skill);
