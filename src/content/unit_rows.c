#include "content/columns.h"
#include "content/footprints.h"

#include <stdio.h>

enum { MAX_REQUIREMENT_TIERS = 9, MAX_COLLISION = 1024, MAX_DICE = 10000 };

static const Word class_words[] = {
    {"giant", CLASS_GIANT},        {"undead", CLASS_UNDEAD},
    {"summoned", CLASS_SUMMONED},  {"mechanical", CLASS_MECHANICAL},
    {"peon", CLASS_PEON},          {"sapper", CLASS_SAPPER},
    {"townhall", CLASS_TOWN_HALL}, {"tree", CLASS_TREE},
    {"ward", CLASS_WARD},          {"ancient", CLASS_ANCIENT},
    {"standon", CLASS_STAND_ON},   {"neutral", CLASS_NEUTRAL},
    {"tauren", CLASS_TAUREN},      {0},
};
static const Word haven_words[] = {{"townhall", 1}, {"resource", 2}, {"factory", 4}, {"buffer", 8}, {0}};
static const Word attack_words[] = {
    {"spells", ATTACK_SPELLS},
    {"normal", ATTACK_NORMAL},
    {"pierce", ATTACK_PIERCE},
    {"siege", ATTACK_SIEGE},
    {"magic", ATTACK_MAGIC},
    {"chaos", ATTACK_CHAOS},
    {"hero", ATTACK_HERO},
    {"unknown", 0},
    {0},
};
static const Word defense_words[] = {
    {"small", DEFENSE_SMALL},
    {"light", DEFENSE_SMALL},
    {"medium", DEFENSE_MEDIUM},
    {"large", DEFENSE_LARGE},
    {"heavy", DEFENSE_LARGE},
    {"fort", DEFENSE_FORTIFIED},
    {"normal", DEFENSE_NORMAL},
    {"hero", DEFENSE_HERO},
    {"divine", DEFENSE_DIVINE},
    {"none", DEFENSE_NONE},
    {0},
};
static const Word move_words[] = {
    {"foot", MOVE_FOOT},
    {"horse", MOVE_HORSE},
    {"fly", MOVE_FLY},
    {"hover", MOVE_HOVER},
    {"float", MOVE_FLOAT},
    {"amph", MOVE_AMPHIBIOUS},
    {0},
};
static const Word delivery_words[] = {
    {"normal", DELIVERY_NORMAL},       {"instant", DELIVERY_INSTANT},      {"missile", DELIVERY_MISSILE},
    {"msplash", DELIVERY_SPLASH},      {"mbounce", DELIVERY_BOUNCE},       {"mline", DELIVERY_LINE},
    {"artillery", DELIVERY_ARTILLERY}, {"aline", DELIVERY_ARTILLERY_LINE}, {0},
};
static const Word regeneration_words[] = {
    {"none", 0},
    {"always", REGENERATE_ALWAYS},
    {"blight", REGENERATE_ON_BLIGHT},
    {"day", REGENERATE_BY_DAY},
    {"night", REGENERATE_BY_NIGHT},
    {0},
};
static const Word attribute_words[] = {
    {"STR", STRENGTH},
    {"AGI", AGILITY},
    {"INT", INTELLIGENCE},
    {0},
};
static const Word pathing_words[] = {
    {"unwalkable", PATHING_NO_WALK},
    {"unflyable", PATHING_NO_FLY},
    {"unbuildable", PATHING_NO_BUILD},
    {"blighted", PATHING_BLIGHT},
    {"unfloat", PATHING_NO_FLOAT},
    {"unamph", PATHING_NO_AMPHIBIOUS},
    {0},
};

static const Column weapon_columns[] = {
    COLUMN(Weapon, delivery, "weapTp#", .one_of = delivery_words),
    COLUMN(Weapon, attack_type, "atkType#", .one_of = attack_words, .fallback = "normal"),
    COLUMN(Weapon, targets, "targs#", .any_of = target_words),
    COLUMN(Weapon, splash_targets, "splashTargs#", .any_of = target_words),
    COLUMN(Weapon, damage.base, "dmgplus#", .is_signed = true),
    COLUMN(Weapon, damage.count, "dice#", .max = MAX_DICE),
    COLUMN(Weapon, damage.sides, "sides#"),
    COLUMN(Weapon, damage_per_upgrade, "dmgUp#", .is_signed = true),
    COLUMN(Weapon, range, "rangeN#"),
    COLUMN(Weapon, range_buffer, "RngBuff#"),
    COLUMN(Weapon, cooldown, "cool#"),
    COLUMN(Weapon, damage_point, "dmgpt#"),
    COLUMN(Weapon, backswing, "backSw#"),
    COLUMN(Weapon, splash_radius[0], "Farea#"),
    COLUMN(Weapon, splash_radius[1], "Harea#"),
    COLUMN(Weapon, splash_radius[2], "Qarea#"),
    COLUMN(Weapon, half_factor, "Hfact#"),
    COLUMN(Weapon, quarter_factor, "Qfact#"),
    COLUMN(Weapon, max_targets, "targCount#"),
    COLUMN(Weapon, damage_loss, "damageLoss#", .is_signed = true),
    COLUMN(Weapon, spill_distance, "spillDist#"),
    COLUMN(Weapon, spill_radius, "spillRadius#"),
    COLUMN(Weapon, sound, "weapType#"),
    COLUMN(Weapon, missile.art, "Missileart", .item = NUMBERED_ITEM),
    COLUMN(Weapon, missile.speed, "Missilespeed", .item = NUMBERED_ITEM),
    COLUMN(Weapon, missile.arc, "Missilearc", .item = NUMBERED_ITEM, .is_signed = true),
    COLUMN(Weapon, missile.homing, "MissileHoming", .item = NUMBERED_ITEM),
};

static const Column unit_columns[] = {
    COLUMN(UnitType, order_name, "orderName"),
    COLUMN(UnitType, proper_names, "Propernames"),
    COLUMN(UnitType, race, "race", .one_of = race_words),
    COLUMN(UnitType, is_building, "isbldg"),
    COLUMN(UnitType, classes, "type", .any_of = class_words),
    COLUMN(UnitType, haven_kind, "buffType", .any_of = haven_words),
    COLUMN(UnitType, targeted_as, "targType", .any_of = target_words),
    COLUMN(UnitType, level, "level"),
    COLUMN(UnitType, priority, "prio", .is_signed = true),
    COLUMN(UnitType, point_value, "points", .is_signed = true),
    COLUMN(UnitType, formation_rank, "formation"),
    COLUMN(UnitType, cargo_size, "cargoSize"),

    COLUMN(UnitType, max_life, "HP"),
    COLUMN(UnitType, life_regeneration, "regenHP", .is_signed = true),
    COLUMN(UnitType, max_mana, "manaN"),
    COLUMN(UnitType, start_mana, "mana0"),
    COLUMN(UnitType, mana_regeneration, "regenMana", .is_signed = true),
    COLUMN(UnitType, regeneration, "regenType", .one_of = regeneration_words),
    COLUMN(UnitType, armor, "def", .is_signed = true),
    COLUMN(UnitType, armor_per_upgrade, "defUp", .is_signed = true),
    COLUMN(UnitType, defense_type, "defType", .one_of = defense_words, .fallback = "normal"),
    COLUMN(UnitType, death_time, "death"),
    COLUMN(UnitType, can_raise, "deathType", .bit = 1),
    COLUMN(UnitType, can_decay, "deathType", .bit = 2),
    COLUMN(UnitType, can_sleep, "canSleep"),
    COLUMN(UnitType, can_flee, "canFlee"),
    COLUMN(UnitType, drops_items, "dropItems"),

    COLUMN(UnitType, move_type, "movetp", .one_of = move_words),
    COLUMN(UnitType, speed, "spd"),
    COLUMN(UnitType, min_speed, "minSpd"),
    COLUMN(UnitType, max_speed, "maxSpd"),
    COLUMN(UnitType, fly_height, "moveHeight", .is_signed = true),
    COLUMN(UnitType, collision, "collision", .max = MAX_COLLISION),
    COLUMN(UnitType, turn_rate, "turnRate"),
    COLUMN(UnitType, propulsion_window, "propWin", .max = 360),
    COLUMN(UnitType, orientation_interpolation, "orientInterp"),
    COLUMN(UnitType, placement_forbids, "preventPlace", .any_of = pathing_words),
    COLUMN(UnitType, placement_needs, "requirePlace", .any_of = pathing_words),
    COLUMN(UnitType, needs_water_radius, "requireWaterRadius"),
    COLUMN(UnitType, is_built_on, "isBuildOn"),
    COLUMN(UnitType, can_build_on, "canBuildOn"),

    COLUMN(UnitType, day_sight, "sight"),
    COLUMN(UnitType, night_sight, "nsight"),
    COLUMN(UnitType, acquire_range, "acquire"),
    COLUMN(UnitType, min_range, "minRange"),
    COLUMN(UnitType, cast_point, "castpt"),
    COLUMN(UnitType, cast_backswing, "castbsw"),
    COLUMN(UnitType, weapons_enabled, "weapsOn"),

    COLUMN(UnitType, primary, "Primary", .one_of = attribute_words),
    COLUMN(UnitType, attributes[STRENGTH], "STR"),
    COLUMN(UnitType, attributes[AGILITY], "AGI"),
    COLUMN(UnitType, attributes[INTELLIGENCE], "INT"),
    COLUMN(UnitType, attributes_per_level[STRENGTH], "STRplus", .is_signed = true),
    COLUMN(UnitType, attributes_per_level[AGILITY], "AGIplus", .is_signed = true),
    COLUMN(UnitType, attributes_per_level[INTELLIGENCE], "INTplus", .is_signed = true),

    COLUMN(UnitType, gold_cost, "goldcost", .is_signed = true),
    COLUMN(UnitType, lumber_cost, "lumbercost", .is_signed = true),
    COLUMN(UnitType, repair_gold, "goldRep"),
    COLUMN(UnitType, repair_lumber, "lumberRep"),
    COLUMN(UnitType, food_used, "fused", .is_signed = true, .max = 100000),
    COLUMN(UnitType, food_made, "fmade", .is_signed = true, .max = 100000),
    COLUMN(UnitType, build_time, "bldtm"),
    COLUMN(UnitType, repair_time, "reptm"),
    COLUMN(UnitType, gold_bounty.base, "bountyplus", .is_signed = true),
    COLUMN(UnitType, gold_bounty.count, "bountydice", .max = MAX_DICE),
    COLUMN(UnitType, gold_bounty.sides, "bountysides"),
    COLUMN(UnitType, lumber_bounty.base, "lumberbountyplus", .is_signed = true),
    COLUMN(UnitType, lumber_bounty.count, "lumberbountydice", .max = MAX_DICE),
    COLUMN(UnitType, lumber_bounty.sides, "lumberbountysides"),
    COLUMN(UnitType, stock.max, "stockMax"),
    COLUMN(UnitType, stock.restock_time, "stockRegen"),
    COLUMN(UnitType, stock.start_delay, "stockStart"),
    COLUMN(UnitType, revives_heroes, "Revive"),
    COLUMN(UnitType, is_special, "special"),
    COLUMN(UnitType, is_campaign, "campaign"),
    COLUMN(UnitType, in_hostile_palette, "hostilePal"),
    COLUMN(UnitType, is_random_building, "nbrandom"),
    COLUMN(UnitType, tilesets, "tilesets"),

    COLUMN(UnitType, autocast, "auto"),
    COLUMN(UnitType, abilities, "abilList"),
    COLUMN(UnitType, hero_abilities, "heroAbilList"),
    COLUMN(UnitType, upgrades_used, "upgrades"),
    COLUMN(UnitType, builds, "Builds"),
    COLUMN(UnitType, trains, "Trains"),
    COLUMN(UnitType, researches, "Researches"),
    COLUMN(UnitType, upgrades_to, "Upgrade"),
    COLUMN(UnitType, sells_units, "Sellunits"),
    COLUMN(UnitType, sells_items, "Sellitems"),
    COLUMN(UnitType, makes_items, "Makeitems"),
    COLUMN(UnitType, revives_at, "Reviveat"),
    COLUMN(UnitType, counts_as_any_of, "DependencyOr"),
    COLUMN(UnitType, requirement_tiers, "Requirescount", .max = MAX_REQUIREMENT_TIERS),

    COLUMN(UnitType, model, "file"),
    COLUMN(UnitType, sound_set, "unitSound"),
    COLUMN(UnitType, armor_sound, "armor"),
    COLUMN(UnitType, animation_tags, "animProps"),
    COLUMN(UnitType, model_scale, "modelScale", .fallback = "1"),
    COLUMN(UnitType, selection_scale, "scale", .fallback = "1"),
    COLUMN(UnitType, shadow, "unitShadow"),
    COLUMN(UnitType, building_shadow, "buildingShadow"),
    COLUMN(UnitType, ground_splat, "uberSplat"),
    COLUMN(UnitType, launch_height, "launchZ", .is_signed = true, .fallback = "60"),
    COLUMN(UnitType, impact_height, "impactZ", .is_signed = true, .fallback = "60"),
    COLUMN(UnitType, walk_speed, "walk"),
    COLUMN(UnitType, tint.red, "red", .fallback = "255"),
    COLUMN(UnitType, tint.green, "green", .fallback = "255"),
    COLUMN(UnitType, tint.blue, "blue", .fallback = "255"),
};

static void fill_weapons(RowSource source, UnitType *unit) {
    for (int32_t i = 0; i < COUNT_OF(unit->weapons); i++) {
        if (i > 0) unit->weapons[i].missile = unit->weapons[i - 1].missile;
        source.number = i + 1;
        columns_fill(&source, weapon_columns, &unit->weapons[i]);
        // Maps name only neutrals to keep a weapon off friends.
        uint32_t *targets = &unit->weapons[i].targets;
        if ((*targets & (TARGET_FRIEND | TARGET_NEUTRAL)) == TARGET_NEUTRAL) *targets |= TARGET_ENEMY;
    }
    unit->weapons_enabled &= (1 << COUNT_OF(unit->weapons)) - 1;
}

// Maps arm a farm or a barracks, whose row has no acquisition range, and count on it to shoot.
static void imply_acquire_range(const RowSource *source, UnitType *unit) {
    if (!cell_is_blank(source_cell(source, "acquire"))) return;
    for (int32_t i = 0; i < COUNT_OF(unit->weapons); i++)
        if (unit->weapons_enabled >> i & 1)
            unit->acquire_range = float_max(unit->acquire_range, unit->weapons[i].range);
}

static void fill_requirements(const RowSource *source, UnitType *unit) {
    unit->requirement_tiers = int_max(unit->requirement_tiers, 1);
    RequirementList *tiers = arena_new(source->loader->arena, RequirementList, unit->requirement_tiers);
    for (int32_t tier = 0; tier < unit->requirement_tiers; tier++) tiers[tier] = source_requirements(source, tier);
    unit->requirements = tiers;
}

static void register_order_name(Loader *loader, UnitType *unit) {
    if (unit->row.base != unit->row.id) {
        char name[16];
        snprintf(name, sizeof name, "custom_%s", rawcode_text(unit->row.id).text);
        unit->order_name = unit->is_hero ? "" : arena_text(loader->arena, span_of(name));
    }
    NameLookup *names = &loader->store->unit_by_name;
    Span name = span_of(unit->order_name);
    if (name.size && name_lookup_get(names, name) == NOT_FOUND) name_lookup_put(names, name, unit->row.index);
}

// In Reign of Chaos every hero has an inventory, so its maps list a hero's abilities without one.
static void imply_inventory(Loader *loader, UnitType *unit) {
    const Content *content = loader->content;
    int32_t format = content->map.editor_format;
    bool is_implied = format ? format <= LAST_ROC_VERSION : content->edition == EDITION_ROC;
    if (!is_implied || !unit->is_hero || rawcodes_contain(unit->abilities, RAWCODE("AInv"))) return;
    Rawcode *abilities = arena_new(loader->arena, Rawcode, unit->abilities.count + 1);
    for (int32_t i = 0; i < unit->abilities.count; i++) abilities[i] = unit->abilities.items[i];
    abilities[unit->abilities.count] = RAWCODE("AInv");
    unit->abilities = (RawcodeList){abilities, unit->abilities.count + 1};
}

void rows_build_units(Loader *loader) {
    int32_t count = loader->tables[ROW_UNIT].rows.count;
    UnitType *units = arena_new(loader->arena, UnitType, count);
    loader->store->unit_by_name.any_case = true;
    for (int32_t i = 0; i < count; i++) {
        UnitType *unit = &units[i];
        RowSource source = source_open(loader, ROW_UNIT, i, &unit->row);
        columns_fill(&source, unit_columns, unit);
        char initial = rawcode_text(unit->row.id).text[0];
        unit->is_hero = initial >= 'A' && initial <= 'Z';
        unit->max_life = float_max(unit->max_life, 1);
        unit->propulsion_window *= RADIANS_PER_DEGREE;
        unit->tint.alpha = 255;
        unit->footprint =
            footprint_load(loader, source_cell(&source, "pathTex"), (FootprintHint){.radius = unit->collision});
        fill_weapons(source, unit);
        imply_acquire_range(&source, unit);
        fill_requirements(&source, unit);
        imply_inventory(loader, unit);
        register_order_name(loader, unit);
    }
    loader->content->units = units;
    loader->content->unit_count = count;
}
