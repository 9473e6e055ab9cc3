#pragma once

#include "content/constants.h"
#include "sim/player.h"
#include "sim/widget.h"

// The script's damagetypes. Only normal damage meets armour.
enum {
    DAMAGE_UNKNOWN = 0,
    DAMAGE_NORMAL = 4,
    DAMAGE_ENHANCED,
    DAMAGE_FIRE = 8,
    DAMAGE_COLD,
    DAMAGE_LIGHTNING,
    DAMAGE_POISON,
    DAMAGE_DISEASE,
    DAMAGE_DIVINE,
    DAMAGE_MAGIC,
    DAMAGE_SONIC,
    DAMAGE_ACID,
    DAMAGE_FORCE,
    DAMAGE_DEATH,
    DAMAGE_MIND,
    DAMAGE_PLANT,
    DAMAGE_DEFENSIVE,
    DAMAGE_DEMOLITION,
    DAMAGE_SLOW_POISON,
    DAMAGE_SPIRIT_LINK,
    DAMAGE_SHADOW_STRIKE,
    DAMAGE_UNIVERSAL = 26
};

struct Clash;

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
// The same, with all that hooks may want to know. It fills in `dealt`.
bool damage_clash(World *world, struct Clash *clash);
bool damage_is_magic(Damage damage);
void blast_set(World *world, Damage damage, Vec2 centre, float radius, Time delay);
void blast_go_off(World *world, Blast *blast);
int32_t dice_roll(World *world, Dice dice);
