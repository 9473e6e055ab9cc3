// Gameplay constants: MiscData.txt and MiscGame.txt, under the map's war3mapMisc.txt.
#pragma once

#include "content/types.h"

// A table with its formula continued, so it has an entry for every level. Read it with level_table_at.
typedef struct LevelTable {
    const int32_t *items; // for level 1, 2, ...
    int32_t count;
} LevelTable;

static inline int32_t level_table_at(LevelTable table, int32_t level) {
    return table.items[int_clamp((int64_t)level - 1, 0, table.count - 1)];
}

typedef struct Constants {
    float day_length, day_hours, dawn, dusk;
    float bone_decay_time, structure_decay_time, flesh_decay_time, dissipate_time, effect_death_time;
    float min_unit_speed, max_unit_speed, min_building_speed, max_building_speed;
    float building_angle; // degrees
    int32_t food_ceiling;

    int32_t max_hero_level, max_unit_level, hero_ability_level_skip;
    LevelTable experience_needed; // the total that a hero has on reaching a level; zero for level 1
    LevelTable hero_kill_experience, unit_kill_experience;
    LevelTable creep_experience_percent; // by the hero's level
    float damage_per_primary, life_per_strength, regeneration_per_strength, mana_per_intelligence,
        regeneration_per_intelligence, armor_per_agility, hero_base_armor, speed_per_agility, attack_speed_per_agility;
    float revive_life_factor, revive_mana_factor, revive_start_mana_factor;

    float armor_factor, damage_bonus[ATTACK_TYPE_COUNT][DEFENSE_TYPE_COUNT];
    float reaction_delay, chance_to_miss, miss_damage_reduction;
    float call_for_help, creep_call_for_help, guard_distance, max_guard_distance, guard_return_time;
    float follow_range, structure_follow_range;
    float fogged_attack_reveal_radius, dying_reveal_radius, fog_flash_time;
} Constants;
