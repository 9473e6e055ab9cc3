// Corpses as a store: making them, carting them about, and eating them.
#include "sim/abilities/summons/parts.h"

enum { LIFE_PER_SECOND, MOST_LIFE };
enum { MOST_CORPSES, GRAVE_RADIUS, CORPSE_RADIUS };
enum { BITE_PERIOD = SECOND / 4, DROP_DISTANCE = 96 };
// A computer's unit eats when it has less than this share of its life.
#define HUNGRY 0.6F

static Refusal check_meal(const World *world, const Cast *cast) {
    return unit_life_lacking(world, cast->caster) > 0 ? corpse_check(world, cast) : REFUSAL_NOT_NEEDED;
}

static bool choose_meal(const World *world, Cast *cast) {
    const Unit *unit = cast->caster;
    return widget_life(world, &unit->widget) < unit->widget.life.max * HUNGRY && unit_idle_time(world, unit) > 0 &&
           !unit_is_embattled(world, unit) && corpse_choose_any(world, cast);
}

// The channel has no target, so that it is free to use the corpse up. Its amount is the life gained so far.
static void begin_meal(World *world, Cast *cast) {
    Unit *corpse = corpse_aimed_at(world, cast);
    if (!corpse) return;
    unit_set_free(world, corpse, corpse_place(world, corpse));
    unit_hold_decay(world, corpse, true);
    corpse->remains.is_claimed = true;
    Cast meal = *cast;
    cast_aim(&meal, NULL, unit_position(corpse));
    Cast *kept = cast_channel(world, &meal, BITE_PERIOD, time_from_seconds(cast->level->duration));
    array_push(&kept->touched, corpse->widget.id);
}

static Time bite(World *world, Cast *cast) {
    if (!cast->caster) return 0;
    float portion = cast_datum(cast, LIFE_PER_SECOND) * time_to_seconds(BITE_PERIOD);
    cast->amount += spell_heal(world, cast->caster, float_min(portion, cast_datum(cast, MOST_LIFE) - cast->amount));
    return cast->amount < cast_datum(cast, MOST_LIFE) && unit_life_lacking(world, cast->caster) > 0 ? BITE_PERIOD : 0;
}

static void end_meal(World *world, Cast *cast, UNUSED bool was_completed) {
    Unit *corpse = cast->touched.count ? world_unit(world, cast->touched.items[0]) : NULL;
    if (corpse && corpse->widget.is_dead) unit_remove(world, corpse);
}

static int32_t room_in(const World *world, const Unit *wagon) {
    const Ability *hold = unit_ability_coded(wagon, RAWCODE("Amtc"));
    return hold ? level_head_count(ability_level(hold), 0) - keeper_count(world, wagon, true) : 0;
}

static bool lies_on_ground(const Unit *corpse) { return !corpse->confinement.is_confined; }
static bool choose_load(const World *world, Cast *cast) { return corpse_choose(world, cast, lies_on_ground); }

static bool choose_load_at_leisure(const World *world, Cast *cast) {
    return unit_idle_time(world, cast->caster) > 0 && room_in(world, cast->caster) > 0 && choose_load(world, cast);
}

static Refusal check_load(const World *world, const Cast *cast) {
    if (room_in(world, cast->caster) <= 0) return REFUSAL_NO_ROOM;
    return cast->unit && corpse_is_usable(cast->unit) ? ACCEPTED : REFUSAL_NO_CORPSE;
}

static void load(World *world, Cast *cast) {
    if (check_load(world, cast) == ACCEPTED) unit_confine(world, cast->unit, cast->caster);
}

static Refusal check_drop(const World *world, const Cast *cast) {
    return keeper_first(world, cast->caster, true) ? ACCEPTED : REFUSAL_NOTHING_CARRIED;
}

static Vec2 somewhere_around(World *world, const Unit *unit, float distance) {
    Vec2 way = vec2_from_angle(random_fraction(&world->random) * 2 * PI);
    return vec2_add(unit_position(unit), vec2_scale(way, distance));
}

static void drop(World *world, Cast *cast) {
    for (Unit *corpse; (corpse = keeper_first(world, cast->caster, true));)
        unit_set_free(world, corpse, somewhere_around(world, cast->caster, DROP_DISTANCE));
}

static void spill(World *world, Unit *wagon, UNUSED Ability *ability) { keeper_release(world, wagon, true); }

static void exhume(World *world, Unit *wagon, Ability *ability) {
    const AbilityLevel *level = ability_level(ability);
    const UnitType *type = level_unit(world, level);
    if (!type || wagon->summon.is_illusion || room_in(world, wagon) <= 0 ||
        keeper_count(world, wagon, true) >= level_head_count(level, MOST_CORPSES) ||
        !ability_time_is_up(ability, level->duration))
        return;
    Unit *corpse = unit_create_corpse(world, (UnitSpawn){type, wagon->owner, unit_position(wagon), wagon->facing});
    if (corpse && unit_is_alive(wagon)) unit_confine(world, corpse, wagon);
}

static void dig_grave(World *world, Unit *graveyard, Ability *ability) {
    const AbilityLevel *level = ability_level(ability);
    const UnitType *type = level_unit(world, level);
    if (!type || !ability_time_is_up(ability, level->cooldown)) return;
    float radius = float_max(level->data[CORPSE_RADIUS], 0);
    int32_t room = level_head_count(level, MOST_CORPSES);
    spatial_each (Unit, other, &world->unit_index, box_around(unit_position(graveyard), radius + TILE_SIZE))
        room -= other->type == type && corpse_is_usable(other) && !other->widget.is_hidden &&
                vec2_within(unit_position(other), unit_position(graveyard), radius + TILE_SIZE);
    if (room <= 0) return;
    Vec2 place = box_clamp(world_bounds(world), somewhere_around(world, graveyard, radius));
    Vec2 way = vec2_from_angle(vec2_angle(vec2_sub(place, unit_position(graveyard))));
    art_flash(world, &ability->type->art, SPECIAL_ART, NULL,
              vec2_add(unit_position(graveyard), vec2_scale(way, level->data[GRAVE_RADIUS])));
    unit_create_corpse(world, (UnitSpawn){type, graveyard->owner, place, vec2_angle(way)});
}

const Behaviour *const carrion_behaviours[] = {
    SPELL("Acan", "cannibalize", SPELL_AT_CORPSE | SPELL_CHANNELS, HINT_ALWAYS, .effect = begin_meal, .tick = bite,
          .end = end_meal, .check = check_meal, .find = corpse_choose_any, .choose = choose_meal),
    SPELL("Amel", "loadcorpse", SPELL_AT_WIDGET | SPELL_NO_POINT, HINT_ALWAYS, .effect = load, .check = check_load,
          .finding_order = "loadcorpseinstant", .find = choose_load, .choose = choose_load_at_leisure),
    SPELL("Amed", "unloadallcorpses", SPELL_INSTANT, HINT_NEVER, .effect = drop, .check = check_drop),
    &(const Behaviour){"Amtc", ABILITY_PASSIVE, .hear[MOMENT_REMOVED] = spill},
    &(const Behaviour){"Aexh", ABILITY_PASSIVE, .hear[MOMENT_PULSE] = exhume},
    &(const Behaviour){"Agyd", ABILITY_PASSIVE, .hear[MOMENT_PULSE] = dig_grave},
    NULL};
