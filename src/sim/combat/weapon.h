// What happens between a weapon's damage point and its damage: missiles, splash, bounces and lines.
#pragma once

#include "sim/combat/clash.h"

// One attack, rolled when it leaves the attacker. It meets armour where it lands.
typedef struct Shot {
    Id id, source;
    int32_t player_slot;
    Rawcode unit_type; // with `weapon`, names the Weapon
    int32_t weapon;
    Id target; // zero for a shot at the ground
    Vec2 position, origin, destination;
    float amount, spill_distance, spill_radius, damage_loss;
    bool misses, never_misses;
    int32_t hits_left;
    IdArray already_hit;
    float speed;
    Array(Rider) riders;
    Rawcode art; // the ability whose missile shows in place of the weapon's; zero for none
} Shot;

extern const Schema shot_schema;

static inline bool weapon_is_artillery(const Weapon *weapon) {
    return weapon->delivery == DELIVERY_ARTILLERY || weapon->delivery == DELIVERY_ARTILLERY_LINE;
}

// `target` is NULL for an attack on the ground.
void weapon_fire(World *world, Unit *unit, int32_t weapon, Widget *target, Vec2 point);
// One more shot, as for a volley. Nothing rides on it.
Shot *weapon_fire_extra(World *world, Unit *unit, int32_t weapon, Widget *target);
void shots_step(World *world);
