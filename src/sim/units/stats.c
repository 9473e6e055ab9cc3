#include "sim/world.h"

SCHEMA(unit_base_schema, UnitBase, FIELD(UnitBase, max_life), FIELD(UnitBase, max_mana), FIELD(UnitBase, armor),
       FIELD(UnitBase, speed), FIELD(UnitBase, turn_rate), FIELD(UnitBase, propulsion_window),
       FIELD(UnitBase, acquire_range));
SCHEMA(unit_stats_schema, UnitStats, FIELD(UnitStats, armor), FIELD(UnitStats, speed), FIELD(UnitStats, attributes),
       FIELD(UnitStats, inventory_size), FIELD(UnitStats, is_locust), FIELD(UnitStats, is_invulnerable),
       FIELD(UnitStats, sight), FIELD(UnitStats, detection_range), FIELD(UnitStats, is_invisible));

UnitBase unit_base_of(const UnitType *type) {
    return (UnitBase){type->max_life,  type->max_mana,          type->armor,        type->speed,
                      type->turn_rate, type->propulsion_window, type->acquire_range};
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

void unit_refresh(World *world, Unit *unit) {
    const Constants *constants = &world->content->constants;
    const UnitType *type = unit->type;
    UnitStats stats = {.armor = unit->base.armor, .speed = unit->base.speed};
    stats.sight = world->daylight.is_night ? type->night_sight : type->day_sight;
    for (Attribute a = 0; a < ATTRIBUTE_COUNT; a++) stats.attributes[a] = hero_base_attribute(unit, a);
    abilities_add_stats(world, unit, &stats);

    float max_life = unit->base.max_life, max_mana = unit->base.max_mana;
    float life_rate = regenerates_now(world, unit) ? type->life_regeneration : 0, mana_rate = type->mana_regeneration;
    if (type->is_hero) {
        float strength = (float)stats.attributes[STRENGTH], agility = (float)stats.attributes[AGILITY],
              intelligence = (float)stats.attributes[INTELLIGENCE];
        max_life += strength * constants->life_per_strength;
        life_rate += strength * constants->regeneration_per_strength;
        max_mana += intelligence * constants->mana_per_intelligence;
        mana_rate = intelligence * constants->regeneration_per_intelligence;
        stats.armor += constants->hero_base_armor + agility * constants->armor_per_agility;
        stats.speed += agility * constants->speed_per_agility;
    }
    stats.speed = limit_speed(constants, type, stats.speed);
    unit->stats = stats;

    bool regenerates = unit_is_alive(unit) && !unit->is_site;
    retune(&unit->widget.life, world->time, float_max(max_life * unit->owner->handicap, 1),
           regenerates ? life_rate : 0);
    retune(&unit->mana, world->time, float_max(max_mana, 0), regenerates ? mana_rate : 0);
    unit_take_ground(world, unit);
    vision_unit_changed(world, unit);
}
