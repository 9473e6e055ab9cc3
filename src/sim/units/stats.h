// A unit's numbers. Everything that changes one ends in unit_refresh, and rules read only the result.
#pragma once

#include "sim/units/conditions.h"

enum { WEAPON_COUNT = 2 };
// No stock unit's collision is wider, so a search by centres that reaches this much further misses no edge.
enum { WIDEST_COLLISION = 200 };

typedef struct WeaponStats {
    Dice damage;
    float range, cooldown, spill_distance, spill_radius, damage_loss;
    int32_t max_targets;
} WeaponStats;

// Copied from its type, and then the unit's own to change.
typedef struct UnitBase {
    WeaponStats weapons[WEAPON_COUNT];
    float max_life, max_mana, armor, speed, acquire_range, turn_rate, propulsion_window;
} UnitBase;

// The base with attributes, abilities, buffs and handicap applied. What walking and fighting read comes first.
typedef struct UnitStats {
    float speed;
    uint32_t conditions;  // Condition
    uint32_t targeted_as; // TargetFlag
    uint32_t watchers;    // a bit for each player whom a buff lets see through its eyes
    DefenseType defense_type;
    uint8_t weapons_enabled; // a bit for each
    bool is_locust;          // flies free of collision, selection, targeting and area searches
    bool is_invulnerable, is_magic_immune, is_invisible;
    bool is_oblivious; // picks no target on its own
    bool is_unnoticed; // nobody picks it as a target on their own
    bool has_turret;   // it attacks without turning
    float acquire_range;
    WeaponStats weapons[WEAPON_COUNT];

    float max_life, max_mana, life_regeneration, mana_regeneration; // the gauges follow these
    float life_regeneration_share, mana_regeneration_share;         // of the maximum, which end up in those
    float armor;
    int32_t attributes[ATTRIBUTE_COUNT];

    uint8_t stance_weapons; // an upgrade's choice of them, in place of what rooting gives; zero for none
    float damage_bonus;
    float damage_share;         // of its average damage, attributes included, which ends up in `damage_bonus`
    float miss_chance, evasion; // the best of their sources
    float attack_speed;         // 1 is normal
    float spike_damage;         // dealt to whoever hits it in melee

    float speed_factor;    // on the final speed
    float lumber_capacity; // over what its harvesting ability gives
    float gold_capacity;   // the same
    float entangle_gold;   // over what an entangled mine yields at a time
    int32_t inventory_size;
    bool is_immobile;             // whatever its speed would be
    bool is_burrowed;             // which kind of detector finds it
    float sight;                  // for the time of day
    float detection_range;        // within which it shows the invisible; zero for none
    float burrow_detection_range; // within which it shows the burrowed
    uint32_t clashes;             // a bit for each ClashStage that its abilities or buffs hear
} UnitStats;

extern const Schema unit_base_schema, unit_stats_schema;

UnitBase unit_base_of(const UnitType *type);
// Life and mana keep their share of a changed maximum. Emits no event.
void unit_refresh(World *world, Unit *unit);
