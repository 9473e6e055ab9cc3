#include "content/columns.h"
#include "formats/profile.h"
#include "formats/scan.h"

#include <stdio.h>

enum { MAX_HERO_LEVEL = 10000, FOOD_CEILING_ROC = 90 };

// Later files override earlier ones.
static const char *const constant_files[] = {"UI\\MiscData.txt", "Units\\MiscData.txt", "Units\\MiscGame.txt",
                                             "war3campaignMisc.txt", "war3mapMisc.txt"};

// Fallbacks are The Frozen Throne's values.
static const Column constant_columns[] = {
    COLUMN(Constants, day_length, "DayLength", .fallback = "480"),
    COLUMN(Constants, day_hours, "DayHours", .fallback = "24"),
    COLUMN(Constants, dawn, "Dawn", .fallback = "6"),
    COLUMN(Constants, dusk, "Dusk", .fallback = "18"),
    COLUMN(Constants, bone_decay_time, "BoneDecayTime", .fallback = "88"),
    COLUMN(Constants, structure_decay_time, "StructureDecayTime", .fallback = "30"),
    COLUMN(Constants, flesh_decay_time, "DecayTime", .fallback = "2"),
    COLUMN(Constants, dissipate_time, "DissipateTime", .fallback = "3"),
    COLUMN(Constants, effect_death_time, "EffectDeathTime", .fallback = "5"),
    COLUMN(Constants, spell_range_buffer, "SpellCastRangeBuffer", .fallback = "300"),
    COLUMN(Constants, immunes_resist_ultimates, "MagicImmunesResistUltimates", .fallback = "0"),
    COLUMN(Constants, min_unit_speed, "MinUnitSpeed", .fallback = "150"),
    COLUMN(Constants, max_unit_speed, "MaxUnitSpeed", .fallback = "400"),
    COLUMN(Constants, min_building_speed, "MinBldgSpeed", .fallback = "25"),
    COLUMN(Constants, max_building_speed, "MaxBldgSpeed", .fallback = "400"),
    COLUMN(Constants, building_angle, "BuildingAngle", .is_signed = true, .fallback = "270"),
    COLUMN(Constants, food_ceiling, "FoodCeiling", .fallback = "100"),

    COLUMN(Constants, max_hero_level, "MaxHeroLevel", .fallback = "10", .max = MAX_HERO_LEVEL),
    COLUMN(Constants, max_unit_level, "MaxUnitLevel", .fallback = "20", .max = MAX_HERO_LEVEL),
    COLUMN(Constants, hero_ability_level_skip, "HeroAbilityLevelSkip", .fallback = "2"),
    COLUMN(Constants, damage_per_primary, "StrAttackBonus", .is_signed = true, .fallback = "1"),
    COLUMN(Constants, life_per_strength, "StrHitPointBonus", .is_signed = true, .fallback = "25"),
    COLUMN(Constants, regeneration_per_strength, "StrRegenBonus", .is_signed = true, .fallback = "0.05"),
    COLUMN(Constants, mana_per_intelligence, "IntManaBonus", .is_signed = true, .fallback = "15"),
    COLUMN(Constants, regeneration_per_intelligence, "IntRegenBonus", .is_signed = true, .fallback = "0.05"),
    COLUMN(Constants, armor_per_agility, "AgiDefenseBonus", .is_signed = true, .fallback = "0.3"),
    COLUMN(Constants, hero_base_armor, "AgiDefenseBase", .is_signed = true, .fallback = "-2"),
    COLUMN(Constants, speed_per_agility, "AgiMoveBonus", .is_signed = true),
    COLUMN(Constants, attack_speed_per_agility, "AgiAttackSpeedBonus", .is_signed = true, .fallback = "0.02"),
    COLUMN(Constants, revive_life_factor, "HeroReviveLifeFactor", .fallback = "1"),
    COLUMN(Constants, revive_mana_factor, "HeroReviveManaFactor"),
    COLUMN(Constants, revive_start_mana_factor, "HeroReviveManaStart", .fallback = "1"),

    COLUMN(Constants, armor_factor, "DefenseArmor", .fallback = "0.06"),
    COLUMN(Constants, ethereal_heal_bonus, "EtherealHealBonus", .fallback = "1.66"),
    COLUMN(Constants, frost_speed_loss, "FrostMoveSpeedDecrease", .fallback = "0.5"),
    COLUMN(Constants, frost_attack_speed_loss, "FrostAttackSpeedDecrease", .fallback = "0.25"),
    COLUMN(Constants, illusions_bestow_auras, "IllusionsBestowAuras", .fallback = "0"),
    COLUMN(Constants, invisible_bestow_auras, "InvisibleUnitsBestowAuras", .fallback = "0"),
    COLUMN(Constants, hexed_bestow_auras, "PolymorphedUnitsBestowAuras", .fallback = "0"),
    COLUMN(Constants, immunes_resist_thorns, "MagicImmunesResistThorns", .fallback = "0"),
    COLUMN(Constants, immunes_resist_leech, "MagicImmunesResistLeech", .fallback = "0"),
    COLUMN(Constants, ensnare_is_magic, "EnsnareIsMagic", .fallback = "0"),
    COLUMN(Constants, web_is_magic, "WebIsMagic", .fallback = "0"),
    COLUMN(Constants, defend_deflects, "DefendDeflection", .fallback = "1"),
    COLUMN(Constants, abolish_is_smart, "AbolishMagicDispelSmart", .fallback = "1"),
    COLUMN(Constants, dispel_hurts_invulnerable, "InvulnSummonDispelDamage", .fallback = "0"),
    COLUMN(Constants, can_end_avatar, "CanDeactivateAvatar", .fallback = "0"),
    COLUMN(Constants, can_end_defend, "CanDeactivateDefend", .fallback = "1"),
    COLUMN(Constants, can_end_divine_shield, "CanDeactivateDivineShield", .fallback = "0"),
    COLUMN(Constants, can_end_immolation, "CanDeactivateImmolation", .fallback = "1"),
    COLUMN(Constants, can_end_mana_shield, "CanDeactivateManaShield", .fallback = "1"),
    COLUMN(Constants, can_end_wind_walk, "CanDeactivateWindWalk", .fallback = "0"),
    COLUMN(Constants, can_end_bear_form, "CanDeactivateBearForm", .fallback = "1"),
    COLUMN(Constants, can_end_burrow, "CanDeactivateBurrow", .fallback = "1"),
    COLUMN(Constants, can_end_call_to_arms, "CanDeactivateCallToArms", .fallback = "1"),
    COLUMN(Constants, can_end_corporeal, "CanDeactivateCorporealForm", .fallback = "1"),
    COLUMN(Constants, can_end_raven_form, "CanDeactivateRavenForm", .fallback = "1"),
    COLUMN(Constants, can_end_robo_goblin, "CanDeactivateRoboGoblin", .fallback = "1"),
    COLUMN(Constants, can_end_stone_form, "CanDeactivateStoneForm", .fallback = "1"),
    COLUMN(Constants, can_end_submerge, "CanDeactivateSubmerge", .fallback = "1"),
    COLUMN(Constants, illusions_get_damage, "IllusionsGetAttackBonus", .fallback = "1"),
    COLUMN(Constants, illusions_get_attack_speed, "IllusionsGetAttackSpeedBonus", .fallback = "1"),
    COLUMN(Constants, illusions_get_speed, "IllusionsGetMoveSpeedBonus", .fallback = "1"),
    COLUMN(Constants, illusions_get_armor, "IllusionsGetDefenseBonus", .fallback = "1"),
    COLUMN(Constants, illusions_restore_life, "IllusionsCanRestoreLife", .fallback = "1"),
    COLUMN(Constants, illusions_restore_mana, "IllusionsCanRestoreMana", .fallback = "1"),
    COLUMN(Constants, illusions_draw_autocast, "IllusionsGetAutocast", .fallback = "0"),
    COLUMN(Constants, burrowed_bestow_auras, "BurrowedUnitsBestowAuras", .fallback = "0"),
    COLUMN(Constants, animated_bestow_auras, "AnimatedUnitsBestowAuras", .fallback = "0"),
    COLUMN(Constants, immunes_resist_magic_attacks, "MagicImmunesResistDamage", .fallback = "1"),
    COLUMN(Constants, drain_gives_life, "DrainTransfersLife", .fallback = "1"),
    COLUMN(Constants, drain_gives_mana, "DrainTransfersMana", .fallback = "1"),
    COLUMN(Constants, drain_gains_extra_life, "DrainGivesBonusLife", .fallback = "1"),
    COLUMN(Constants, drain_gains_extra_mana, "DrainGivesBonusMana", .fallback = "1"),
    COLUMN(Constants, reaction_delay, "ReactionDelay", .fallback = "0.25"),
    COLUMN(Constants, chance_to_miss, "ChanceToMiss", .fallback = "0.25"),
    COLUMN(Constants, miss_damage_reduction, "MissDamageReduction", .fallback = "0.5"),
    COLUMN(Constants, call_for_help, "CallForHelp", .fallback = "600"),
    COLUMN(Constants, creep_call_for_help, "CreepCallForHelp", .fallback = "600"),
    COLUMN(Constants, guard_distance, "GuardDistance", .fallback = "600"),
    COLUMN(Constants, max_guard_distance, "MaxGuardDistance", .fallback = "1000"),
    COLUMN(Constants, guard_return_time, "GuardReturnTime", .fallback = "5"),
    COLUMN(Constants, follow_range, "FollowRange", .fallback = "300"),
    COLUMN(Constants, structure_follow_range, "StructureFollowRange", .fallback = "100"),
    COLUMN(Constants, fogged_attack_reveal_radius, "FoggedAttackRevealRadius", .fallback = "200"),
    COLUMN(Constants, dying_reveal_radius, "DyingRevealRadius", .fallback = "500"),
    COLUMN(Constants, fog_flash_time, "FogFlashTime", .fallback = "3"),

    COLUMN(Constants, construction_refund_rate, "ConstructionRefundRate", .fallback = "0.75"),
    COLUMN(Constants, research_refund_rate, "ResearchRefundRate", .fallback = "1"),
    COLUMN(Constants, revive_refund_rate, "ReviveRefundRate", .fallback = "1"),
    COLUMN(Constants, train_refund_rate, "TrainRefundRate", .fallback = "1"),
    COLUMN(Constants, upgrade_refund_rate, "UpgradeRefundRate", .fallback = "0.75"),
    COLUMN(Constants, damage_lessens_construction_refund, "ConstructionDamageRefundPenalty", .fallback = "1"),
    COLUMN(Constants, damage_lessens_upgrade_refund, "UpgradeDamageRefundPenalty", .fallback = "0"),
    COLUMN(Constants, upgrade_cost_is_relative, "RelativeUpgradeCost", .fallback = "0"),
    COLUMN(Constants, upgrading_changes_id, "UpgradeInProgressIdChange", .fallback = "0"),
    COLUMN(Constants, construction_life_drain, "ConstructionLifeDrainRate", .fallback = "10"),
    COLUMN(Constants, building_unblight_radius, "BuildingUnblightRadius", .fallback = "350"),
    COLUMN(Constants, root_angle, "RootAngle", .fallback = "250"),
    COLUMN(Constants, placement_notify_radius, "BuildingPlacementNotifyRadius", .fallback = "600"),
    COLUMN(Constants, neutral_use_notify_radius, "NeutralUseNotifyRadius", .fallback = "900"),
    COLUMN(Constants, item_sale_aggro_range, "ItemSaleAggroRange", .fallback = "0"),
    COLUMN(Constants, unit_sale_aggro_range, "UnitSaleAggroRange", .fallback = "600"),
    COLUMN(Constants, drop_item_range, "DropItemRange", .fallback = "100"),
    COLUMN(Constants, give_item_range, "GiveItemRange", .fallback = "150"),
    COLUMN(Constants, pick_up_item_range, "PickupItemRange", .fallback = "150"),
    COLUMN(Constants, pawn_item_range, "PawnItemRange", .fallback = "300"),
    COLUMN(Constants, pawn_item_rate, "PawnItemRate", .fallback = "0.5"),
    COLUMN(Constants, experience_range, "HeroExpRange", .fallback = "1200"),
    COLUMN(Constants, summoned_kill_factor, "SummonedKillFactor", .fallback = "0.5"),
    COLUMN(Constants, experience_is_global, "GlobalExperience", .fallback = "1"),
    COLUMN(Constants, top_heroes_drain_experience, "MaxLevelHeroesDrainExp", .fallback = "1"),
    COLUMN(Constants, building_kills_give_experience, "BuildingKillsGiveExp", .fallback = "0"),
    COLUMN(Constants, speed_bonuses_stack, "MoveSpeedBonusesStack", .fallback = "0"),
    COLUMN(Constants, revive_base_factor, "ReviveBaseFactor", .fallback = "0.4"),
    COLUMN(Constants, revive_level_factor, "ReviveLevelFactor", .fallback = "0.1"),
    COLUMN(Constants, revive_base_lumber_factor, "ReviveBaseLumberFactor", .fallback = "0"),
    COLUMN(Constants, revive_level_lumber_factor, "ReviveLumberLevelFactor", .fallback = "0"),
    COLUMN(Constants, revive_max_factor, "ReviveMaxFactor", .fallback = "4"),
    COLUMN(Constants, revive_max_gold, "HeroMaxReviveCostGold", .fallback = "700"),
    COLUMN(Constants, revive_max_lumber, "HeroMaxReviveCostLumber", .fallback = "0"),
    COLUMN(Constants, awaken_base_factor, "AwakenBaseFactor", .fallback = "0.8"),
    COLUMN(Constants, awaken_level_factor, "AwakenLevelFactor", .fallback = "0.2"),
    COLUMN(Constants, awaken_base_lumber_factor, "AwakenBaseLumberFactor", .fallback = "0.8"),
    COLUMN(Constants, awaken_level_lumber_factor, "AwakenLumberLevelFactor", .fallback = "0.2"),
    COLUMN(Constants, awaken_max_factor, "AwakenMaxFactor", .fallback = "8"),
    COLUMN(Constants, awaken_max_gold, "HeroMaxAwakenCostGold", .fallback = "1400"),
    COLUMN(Constants, awaken_max_lumber, "HeroMaxAwakenCostLumber", .fallback = "350"),
    COLUMN(Constants, revive_time_factor, "ReviveTimeFactor", .fallback = "0.65"),
    COLUMN(Constants, revive_max_time_factor, "ReviveMaxTimeFactor", .fallback = "2"),
    COLUMN(Constants, revive_max_time, "HeroMaxReviveTime", .fallback = "150"),
    COLUMN(Constants, awaken_life_factor, "HeroAwakenLifeFactor", .fallback = "0.5"),
    COLUMN(Constants, awaken_mana_factor, "HeroAwakenManaFactor", .fallback = "0"),
    COLUMN(Constants, awaken_start_mana_factor, "HeroAwakenManaStart", .fallback = "0"),

};

static const struct DamageRow {
    const char *name;
    float fallback[DEFENSE_TYPE_COUNT];
} damage_rows[ATTACK_TYPE_COUNT] = {
    [ATTACK_SPELLS] = {"DamageBonusSpells", {1, 1, 1, 1, 1, 0.7F, 0.05F, 1}},
    [ATTACK_NORMAL] = {"DamageBonusNormal", {1, 1.5F, 1, 0.7F, 1, 1, 0.05F, 1}},
    [ATTACK_PIERCE] = {"DamageBonusPierce", {2, 0.75F, 1, 0.35F, 1, 0.5F, 0.05F, 1.5F}},
    [ATTACK_SIEGE] = {"DamageBonusSiege", {1, 0.5F, 1, 1.5F, 1, 0.5F, 0.05F, 1.5F}},
    [ATTACK_MAGIC] = {"DamageBonusMagic", {1.25F, 0.75F, 2, 0.35F, 1, 0.5F, 0.05F, 1}},
    [ATTACK_CHAOS] = {"DamageBonusChaos", {1, 1, 1, 1, 1, 1, 1, 1}},
    [ATTACK_HERO] = {"DamageBonusHero", {1, 1, 1, 0.5F, 1, 1, 0.05F, 1}},
};

// A list that starts at `first_level` and goes on as f(level) = A * f(level - 1) + B * level + C.
typedef struct Series {
    const char *name, *fallback;
    int32_t first_level;
    double formula[3];
} Series;

static const Series experience_needed = {"NeedHeroXP", "200", 2, {1, 100, 0}};
static const Series hero_kill_experience = {"GrantHeroXP", "100,120,160,220,300", 1, {1, 0, 100}};
static const Series unit_kill_experience = {"GrantNormalXP", "25", 1, {1, 5, 5}};
static const Series creep_experience_percent = {"HeroFactorXP", "80,70,60,50,0", 1, {1, 0, 0}};

static LevelTable read_series(const RowSource *source, const Series *series, int32_t count) {
    double formula[3];
    for (int i = 0; i < 3; i++) {
        char name[64];
        snprintf(name, sizeof name, "%sFormula%c", series->name, 'A' + i);
        Span cell = source_cell(source, name);
        formula[i] = cell_is_blank(cell) ? series->formula[i] : scan_number(cell);
    }
    Span list = source_cell(source, series->name), item;
    list = cell_is_blank(list) ? span_of(series->fallback) : profile_text(list);
    int32_t *values = arena_new(source->loader->arena, int32_t, count), previous = 0;
    for (int32_t level = series->first_level; level <= count; level++) {
        double value = profile_next_item(&list, &item) ? scan_number(item)
                                                       : formula[0] * previous + formula[1] * level + formula[2];
        previous = values[level - 1] = value < 0 ? 0 : value > INT32_MAX ? INT32_MAX : (int32_t)value;
    }
    return (LevelTable){values, count};
}

static void fill_damage_bonus(RowSource source, Constants *constants) {
    source.inherits = true;
    for (AttackType attack = 0; attack < ATTACK_TYPE_COUNT; attack++)
        for (int32_t defense = 0; defense < DEFENSE_TYPE_COUNT; defense++) {
            Column column = {
                .name = damage_rows[attack].name, .kind = COLUMN_FLOAT, .item = defense + 1, .is_signed = true};
            constants->damage_bonus[attack][defense] = damage_rows[attack].fallback[defense];
            columns_fill_counted(&source, &column, 1, &constants->damage_bonus[attack][defense]);
        }
}

static void fill_ethereal_bonus(RowSource source, Constants *constants) {
    static const AttackType listed[] = {ATTACK_NORMAL, ATTACK_PIERCE, ATTACK_SIEGE, ATTACK_MAGIC,
                                        ATTACK_CHAOS,  ATTACK_SPELLS, ATTACK_HERO};
    float *bonus = constants->ethereal_damage_bonus;
    bonus[ATTACK_MAGIC] = bonus[ATTACK_SPELLS] = 1.66F;
    source.inherits = true;
    for (int32_t i = 0; i < COUNT_OF(listed); i++) {
        Column column = {.name = "EtherealDamageBonus", .kind = COLUMN_FLOAT, .item = i + 1};
        columns_fill_counted(&source, &column, 1, &bonus[listed[i]]);
    }
}

// A list that is too short repeats its last number. Returns how many it gives.
static int32_t read_upkeep_list(const RowSource *source, const char *name, const char *fallback,
                                double values[UPKEEP_TIER_COUNT]) {
    Span list = source_cell(source, name), item;
    list = cell_is_blank(list) ? span_of(fallback) : profile_text(list);
    int32_t count = 0;
    for (int32_t i = 0; i < UPKEEP_TIER_COUNT; i++) {
        bool is_given = profile_next_item(&list, &item);
        values[i] = is_given ? scan_number(item) : i ? values[i - 1] : 0;
        count += is_given;
    }
    return count;
}

static int32_t percent_of(double share) { return float_to_int(float_clamp((float)share, 0, 1) * 100 + 0.5F); }

static void fill_upkeep(const RowSource *source, Edition edition, UpkeepTier *tiers) {
    double food[UPKEEP_TIER_COUNT], gold[UPKEEP_TIER_COUNT], lumber[UPKEEP_TIER_COUNT];
    int32_t limits = read_upkeep_list(source, "UpkeepUsage", edition == EDITION_ROC ? "40,70" : "50,80", food);
    read_upkeep_list(source, "UpkeepGoldTax", "0,0.3,0.6", gold);
    read_upkeep_list(source, "UpkeepLumberTax", "0", lumber);
    for (int32_t i = 0; i < UPKEEP_TIER_COUNT; i++) {
        // A limit of zero ends the list.
        bool has_limit = i < limits && i < UPKEEP_TIER_COUNT - 1 && food[i] > 0;
        tiers[i] = (UpkeepTier){has_limit ? float_to_int((float)food[i]) : INT32_MAX, percent_of(gold[i]),
                                percent_of(lumber[i])};
    }
}

static void fill_constants(const RowSource *source, Edition edition, Constants *constants) {
    columns_fill(source, constant_columns, constants);
    if (edition == EDITION_ROC && cell_is_blank(source_cell(source, "FoodCeiling")))
        constants->food_ceiling = FOOD_CEILING_ROC;
    // The clock divides by these.
    constants->day_length = float_max(constants->day_length, 1);
    constants->day_hours = float_max(constants->day_hours, 1);
    constants->max_hero_level = int_max(constants->max_hero_level, 1);
    constants->max_unit_level = int_max(constants->max_unit_level, 1);

    constants->experience_needed = read_series(source, &experience_needed, constants->max_hero_level + 1);
    constants->hero_kill_experience = read_series(source, &hero_kill_experience, constants->max_hero_level);
    constants->unit_kill_experience = read_series(source, &unit_kill_experience, constants->max_unit_level);
    constants->creep_experience_percent = read_series(source, &creep_experience_percent, constants->max_hero_level);
    fill_damage_bonus(*source, constants);
    fill_ethereal_bonus(*source, constants);
    fill_upkeep(source, edition, constants->upkeep);
}

bool constants_load(Loader *loader) {
    Table table = {0};
    TableRow *row = table_find_or_add(&table, RAWCODE("Misc"));
    bool ok = true;
    for (int32_t i = 0; ok && i < COUNT_OF(constant_files); i++) {
        File file;
        ok = loader_read(loader, constant_files[i], &file);
        for (Profile profile = profile_open(file.text); profile_next(&profile);)
            if (span_equals_any_case(profile.section, span_of("Misc")))
                table_set(&table, &row->cells, profile.key, WHOLE_VALUE, profile.value);
            else
                tech_groups_read(loader, profile.section, profile.key, profile.value);
    }
    RowSource source = {.loader = loader, .table = &table, .row = row};
    if (ok) fill_constants(&source, loader->content->edition, &loader->content->constants);
    table_free(&table);
    return ok;
}
