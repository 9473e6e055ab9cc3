#include "sim/world.h"

SCHEMA(dice_schema, Dice, FIELD(Dice, base), FIELD(Dice, count), FIELD(Dice, sides));
SCHEMA(weapon_stats_schema, WeaponStats, STRUCT_FIELD(WeaponStats, damage, dice_schema), FIELD(WeaponStats, range),
       FIELD(WeaponStats, cooldown), FIELD(WeaponStats, spill_distance), FIELD(WeaponStats, spill_radius),
       FIELD(WeaponStats, damage_loss), FIELD(WeaponStats, max_targets));
SCHEMA(unit_base_schema, UnitBase, FIELD(UnitBase, max_life), FIELD(UnitBase, max_mana), FIELD(UnitBase, armor),
       FIELD(UnitBase, speed), FIELD(UnitBase, turn_rate), FIELD(UnitBase, propulsion_window),
       FIELD(UnitBase, acquire_range), STRUCT_FIELD(UnitBase, weapons, weapon_stats_schema));
SCHEMA(unit_stats_schema, UnitStats, FIELD(UnitStats, max_life), FIELD(UnitStats, max_mana),
       FIELD(UnitStats, life_regeneration), FIELD(UnitStats, mana_regeneration), FIELD(UnitStats, armor),
       FIELD(UnitStats, defense_type, UP_TO(DEFENSE_TYPE_COUNT - 1)), FIELD(UnitStats, speed),
       FIELD(UnitStats, attributes), STRUCT_FIELD(UnitStats, weapons, weapon_stats_schema),
       FIELD(UnitStats, weapons_enabled), FIELD(UnitStats, stance_weapons), FIELD(UnitStats, damage_bonus),
       FIELD(UnitStats, attack_speed), FIELD(UnitStats, acquire_range), FIELD(UnitStats, targeted_as),
       FIELD(UnitStats, speed_factor), FIELD(UnitStats, lumber_capacity), FIELD(UnitStats, gold_capacity),
       FIELD(UnitStats, entangle_gold), FIELD(UnitStats, inventory_size, UP_TO(INVENTORY_SLOTS)),
       FIELD(UnitStats, is_immobile), FIELD(UnitStats, is_locust), FIELD(UnitStats, is_invulnerable),
       FIELD(UnitStats, is_oblivious), FIELD(UnitStats, is_unnoticed), FIELD(UnitStats, sight),
       FIELD(UnitStats, burrow_detection_range), FIELD(UnitStats, is_burrowed), FIELD(UnitStats, has_turret),
       FIELD(UnitStats, detection_range), FIELD(UnitStats, is_invisible), FIELD(UnitStats, is_magic_immune),
       FIELD(UnitStats, spike_damage), FIELD(UnitStats, damage_share), FIELD(UnitStats, miss_chance),
       FIELD(UnitStats, evasion), FIELD(UnitStats, conditions), FIELD(UnitStats, clashes),
       FIELD(UnitStats, watchers, UP_TO((1 << PLAYER_SLOTS) - 1)), FIELD(UnitStats, life_regeneration_share),
       FIELD(UnitStats, mana_regeneration_share));

UnitBase unit_base_of(const UnitType *type) {
    UnitBase base = {.max_life = type->max_life,
                     .max_mana = type->max_mana,
                     .armor = type->armor,
                     .speed = type->speed,
                     .acquire_range = type->acquire_range,
                     .turn_rate = type->turn_rate,
                     .propulsion_window = type->propulsion_window};
    for (int32_t i = 0; i < WEAPON_COUNT; i++) {
        const Weapon *weapon = &type->weapons[i];
        base.weapons[i] =
            (WeaponStats){weapon->damage,       weapon->range,       weapon->cooldown,   weapon->spill_distance,
                          weapon->spill_radius, weapon->damage_loss, weapon->max_targets};
    }
    return base;
}

static bool regenerates_now(const World *world, const Unit *unit) {
    switch (unit->type->regeneration) {
    case REGENERATE_ALWAYS: return true;
    case REGENERATE_ON_BLIGHT: return pathing_at(&world->pathing, unit_position(unit)) & PATHING_BLIGHT;
    case REGENERATE_BY_DAY: return !world->daylight.is_night;
    case REGENERATE_BY_NIGHT: return world->daylight.is_night;
    default: return false;
    }
}

static void retune(Gauge *gauge, Time now, float max, float rate) {
    if (gauge->max == max && gauge->rate == rate) return;
    float value = gauge_read(gauge, now);
    if (max != gauge->max) value = gauge->max > 0 ? value / gauge->max * max : 0;
    *gauge = (Gauge){float_min(value, max), max, rate, now};
}

static float limit_speed(const Constants *constants, const UnitType *type, float speed) {
    if (type->move_type == MOVE_NONE || type->speed <= 0) return 0;
    float low = type->is_building ? constants->min_building_speed : constants->min_unit_speed;
    float high = type->is_building ? constants->max_building_speed : constants->max_unit_speed;
    return float_clamp(speed, type->min_speed > 0 ? type->min_speed : low,
                       type->max_speed > 0 ? type->max_speed : high);
}

static UnitStats base_stats(const World *world, const Unit *unit) {
    const UnitType *type = unit->type;
    const UnitBase *base = &unit->base;
    UnitStats stats = {
        .max_life = base->max_life,
        .max_mana = base->max_mana,
        .life_regeneration = regenerates_now(world, unit) ? type->life_regeneration : 0,
        // As measured, a hero's mana comes back by intelligence alone.
        .mana_regeneration = type->is_hero ? 0 : type->mana_regeneration,
        .armor = base->armor,
        .defense_type = type->defense_type,
        .speed = base->speed,
        .weapons = {base->weapons[0], base->weapons[1]},
        .weapons_enabled = type->weapons_enabled,
        .attack_speed = 1,
        .speed_factor = 1,
        .acquire_range = base->acquire_range,
        .targeted_as = type->targeted_as,
        .sight = world->daylight.is_night ? type->night_sight : type->day_sight,
    };
    for (Attribute a = 0; a < ATTRIBUTE_COUNT; a++) stats.attributes[a] = hero_base_attribute(unit, a);
    return stats;
}

static void add_attributes(const Constants *constants, const Unit *hero, UnitStats *stats) {
    float strength = (float)stats->attributes[STRENGTH], agility = (float)stats->attributes[AGILITY],
          intelligence = (float)stats->attributes[INTELLIGENCE];
    stats->max_life += strength * constants->life_per_strength;
    stats->life_regeneration += strength * constants->regeneration_per_strength;
    stats->max_mana += intelligence * constants->mana_per_intelligence;
    stats->mana_regeneration += intelligence * constants->regeneration_per_intelligence;
    stats->armor += constants->hero_base_armor + agility * constants->armor_per_agility;
    stats->speed += agility * constants->speed_per_agility;
    stats->attack_speed += agility * constants->attack_speed_per_agility;
    int32_t damage = float_to_int((float)stats->attributes[hero->type->primary] * constants->damage_per_primary);
    for (int32_t i = 0; i < WEAPON_COUNT; i++)
        stats->weapons[i].damage.base = int_add_saturating(stats->weapons[i].damage.base, damage);
}

static void apply_limits(const Constants *constants, const Unit *unit, UnitStats *stats) {
    stats->max_life = float_max(stats->max_life * unit->owner->handicap, 1);
    stats->max_mana = float_max(stats->max_mana, 0);
    stats->life_regeneration += stats->life_regeneration_share * stats->max_life;
    stats->mana_regeneration += stats->mana_regeneration_share * stats->max_mana;
    stats->speed = stats->is_immobile ? 0 : limit_speed(constants, unit->type, stats->speed * stats->speed_factor);
    stats->attack_speed = float_clamp(stats->attack_speed, 0.1F, 5);
    if (stats->stance_weapons) stats->weapons_enabled = stats->stance_weapons;
    if (production_is_upgrading(&unit->production)) stats->weapons_enabled = 0;
    for (int32_t i = 0; i < WEAPON_COUNT; i++)
        if (unit->type->weapons[i].delivery == DELIVERY_NONE) stats->weapons_enabled &= ~(1 << i);
    if (!unit_is_alive(unit) || unit->is_site) stats->life_regeneration = stats->mana_regeneration = 0;
    Dice dice = stats->weapons[(stats->weapons_enabled & 3) == 2].damage;
    stats->damage_bonus += stats->damage_share * ((float)dice.base + (float)dice.count * ((float)dice.sides + 1) / 2);
    conditions_limit_stats(unit, stats);
}

// Takes back the kinds of bonus that the constants deny it. `plain` is without abilities and items; penalties stay.
static void limit_illusion(const Constants *constants, const UnitStats *plain, UnitStats *stats) {
    if (!constants->illusions_get_damage) {
        stats->damage_bonus = float_min(stats->damage_bonus, plain->damage_bonus);
        stats->damage_share = float_min(stats->damage_share, plain->damage_share);
    }
    if (!constants->illusions_get_speed) {
        stats->speed = float_min(stats->speed, plain->speed);
        stats->speed_factor = float_min(stats->speed_factor, plain->speed_factor);
    }
    if (!constants->illusions_get_attack_speed)
        stats->attack_speed = float_min(stats->attack_speed, plain->attack_speed);
    if (!constants->illusions_get_armor) stats->armor = float_min(stats->armor, plain->armor);
}

void unit_refresh(World *world, Unit *unit) {
    const Constants *constants = &world->content->constants;
    UnitStats stats = base_stats(world, unit);
    upgrades_add_stats(world, unit, &stats);
    UnitStats plain = stats;
    abilities_add_stats(world, unit, &stats);
    items_add_stats(world, unit, &stats);
    if (unit->summon.is_illusion) limit_illusion(constants, &plain, &stats);
    cargo_add_stats(unit, &stats);
    if (unit->type->is_hero) add_attributes(constants, unit, &stats);
    apply_limits(constants, unit, &stats);
    built_ins_limit_stats(unit, &stats);
    unit->stats = stats;

    retune(&unit->widget.life, world->time, stats.max_life, stats.life_regeneration);
    retune(&unit->mana, world->time, stats.max_mana, stats.mana_regeneration);
    unit_take_ground(world, unit);
    vision_unit_changed(world, unit);
}
