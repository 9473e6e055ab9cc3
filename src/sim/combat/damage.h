#pragma once

#include "content/constants.h"
#include "sim/player.h"
#include "sim/widget.h"

// The script's damagetypes that are no magic. Only normal damage meets armour.
enum {
    DAMAGE_UNKNOWN = 0,
    DAMAGE_NORMAL = 4,
    DAMAGE_ENHANCED,
    DAMAGE_POISON = 11,
    DAMAGE_DISEASE,
    DAMAGE_ACID = 16,
    DAMAGE_DEMOLITION = 21,
    DAMAGE_SLOW_POISON,
    DAMAGE_UNIVERSAL = 26
};

typedef struct Damage {
    Unit *source; // NULL once it has decayed
    Player *player;
    float amount;
    AttackType attack_type;
    int32_t damage_type;
    bool shatters; // what it kills leaves no corpse
} Damage;

// Damage over an area, after a delay.
typedef struct Blast {
    Id id, source;
    int32_t player_slot, damage_type;
    AttackType attack_type;
    Vec2 centre;
    float radius, amount;
} Blast;

extern const Schema blast_schema;

// What is left of a hit after this much armour.
float armor_factor(const Constants *constants, float armor);
// Damage triggers, then the loss of life, then death or the victim's reaction. False if it cannot be damaged.
bool damage_deal(World *world, Damage damage, Widget *target);
void blast_set(World *world, Damage damage, Vec2 centre, float radius, Time delay);
void blast_go_off(World *world, Blast *blast);
int32_t dice_roll(World *world, Dice dice);
