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

enum { UPKEEP_TIER_COUNT = 10 };

typedef struct UpkeepTier {
    int32_t most_food;              // that a player in this tier uses
    int32_t gold_rate, lumber_rate; // the percentages lost
} UpkeepTier;

typedef struct Constants {
    float day_length, day_hours, dawn, dusk;
    float bone_decay_time, structure_decay_time, flesh_decay_time, dissipate_time, effect_death_time;
    float min_unit_speed, max_unit_speed, min_building_speed, max_building_speed;
    float building_angle; // degrees
    int32_t food_ceiling;
    UpkeepTier upkeep[UPKEEP_TIER_COUNT]; // the last has no limit

    int32_t max_hero_level, max_unit_level, hero_ability_level_skip;
    LevelTable experience_needed; // the total that a hero has on reaching a level; zero for level 1
    LevelTable hero_kill_experience, unit_kill_experience;
    LevelTable creep_experience_percent; // by the hero's level
    float damage_per_primary, life_per_strength, regeneration_per_strength, mana_per_intelligence,
        regeneration_per_intelligence, armor_per_agility, hero_base_armor, speed_per_agility, attack_speed_per_agility;
    float revive_life_factor, revive_mana_factor, revive_start_mana_factor;

    float armor_factor, damage_bonus[ATTACK_TYPE_COUNT][DEFENSE_TYPE_COUNT];
    float ethereal_damage_bonus[ATTACK_TYPE_COUNT], ethereal_heal_bonus, frost_speed_loss, frost_attack_speed_loss;
    bool illusions_bestow_auras, invisible_bestow_auras, hexed_bestow_auras, immunes_resist_thorns,
        immunes_resist_leech, ensnare_is_magic, web_is_magic, defend_deflects, abolish_is_smart,
        dispel_hurts_invulnerable, can_end_avatar, can_end_defend, can_end_divine_shield, can_end_immolation,
        can_end_mana_shield, can_end_wind_walk;
    bool can_end_bear_form, can_end_burrow, can_end_call_to_arms, can_end_corporeal, can_end_raven_form,
        can_end_robo_goblin, can_end_stone_form, can_end_submerge;
    bool illusions_get_damage, illusions_get_attack_speed, illusions_get_speed, illusions_get_armor,
        illusions_restore_life, illusions_restore_mana, illusions_draw_autocast;
    bool burrowed_bestow_auras, animated_bestow_auras, immunes_resist_magic_attacks, drain_gives_life, drain_gives_mana,
        drain_gains_extra_life, drain_gains_extra_mana;
    float reaction_delay, chance_to_miss, miss_damage_reduction;
    float call_for_help, creep_call_for_help, guard_distance, max_guard_distance, guard_return_time;
    float follow_range, structure_follow_range;
    float fogged_attack_reveal_radius, dying_reveal_radius, fog_flash_time;

    float construction_refund_rate, research_refund_rate, revive_refund_rate, train_refund_rate, upgrade_refund_rate;
    bool damage_lessens_construction_refund, damage_lessens_upgrade_refund, upgrade_cost_is_relative,
        upgrading_changes_id;
    float construction_life_drain, building_unblight_radius, root_angle, placement_notify_radius,
        neutral_use_notify_radius, item_sale_aggro_range, unit_sale_aggro_range, drop_item_range, give_item_range,
        pick_up_item_range, pawn_item_range, pawn_item_rate, experience_range, summoned_kill_factor;
    bool experience_is_global, top_heroes_drain_experience, building_kills_give_experience, speed_bonuses_stack;
    float revive_base_factor, revive_level_factor, revive_base_lumber_factor, revive_level_lumber_factor,
        revive_max_factor, revive_max_gold, revive_max_lumber, awaken_base_factor, awaken_level_factor,
        awaken_base_lumber_factor, awaken_level_lumber_factor, awaken_max_factor, awaken_max_gold, awaken_max_lumber,
        revive_time_factor, revive_max_time_factor, revive_max_time, awaken_life_factor, awaken_mana_factor,
        awaken_start_mana_factor;

    float spell_range_buffer;
    bool immunes_resist_ultimates;
} Constants;
