// What a death sets off: young that crawl out, minions that rise from the cursed, and explosions.
#include "sim/abilities/attacks/attacks.h"
#include "sim/abilities/summons/parts.h"

enum { YOUNG_COUNT, YOUNG_TYPE };
enum { FULL_RADIUS, FULL_DAMAGE, PARTIAL_RADIUS, PARTIAL_DAMAGE };
enum { CURSE_DAMAGE, MINION_COUNT, MINION_LIFETIME, DOOM_CREEP_LEVEL };
enum { PARASITE_ATTACK_LOSS = 1, PARASITE_SPEED_LOSS, PARASITE_COUNT = 4 };

static void leave_young(World *world, Unit *unit, const Ability *ability, UNUSED Clash *clash) {
    const AbilityLevel *level = ability_level(ability);
    const UnitType *type = level_unit_in(world, level, YOUNG_TYPE, 0);
    if (!type || unit->summon.is_illusion) return;
    for (int32_t left = level_head_count(level, YOUNG_COUNT); left > 0; left--)
        unit_create(world, (UnitSpawn){type, unit->owner, unit_position(unit), unit->facing});
}

static void light_fuse(World *world, Unit *unit, const Ability *ability, UNUSED Clash *clash) {
    Cast cast = cast_of(unit, ability);
    if (!unit->summon.is_illusion) cast_linger(world, &cast, time_from_seconds(cast.level->duration), FOREVER);
}

static Time explode(World *world, Cast *cast) {
    float full_radius = cast_datum(cast, FULL_RADIUS);
    IdArray inner = cast_collect(world, cast, cast->point, full_radius);
    IdArray all = cast_collect(world, cast, cast->point, float_max(full_radius, cast_datum(cast, PARTIAL_RADIUS)));
    array_each (id, &all)
        cast_damage_widget(world, cast, world_widget(world, *id),
                           cast_datum(cast, ids_find(&inner, *id) >= 0 ? FULL_DAMAGE : PARTIAL_DAMAGE));
    array_free(&inner);
    array_free(&all);
    return 0;
}

// The minions bear the ability's second buff, and use up the corpse.
static void hatch(World *world, Unit *victim, const Buff *curse, int32_t count_field, float seconds) {
    if (victim->type->is_hero || victim->type->is_building || victim->summon.is_illusion) return;
    Cast cast = cast_of_buff(world, victim, curse);
    Calling calling = calling_of(&cast, level_unit(world, cast.level), unit_position(victim), seconds);
    calling.facing = victim->facing;
    calling.mark.type_id = buff_type(&cast.ability, 1, "BTLF");
    victim->explodes = true;
    summon_several(world, &cast, &calling, level_head_count(cast.level, count_field), SPECIAL_ART);
}

static void hatch_minions(World *world, Unit *victim, const Ability *cause, Clash *clash) {
    hatch(world, victim, clash->buff, MINION_COUNT, ability_datum(cause, MINION_LIFETIME));
}

static void hatch_parasite(World *world, Unit *victim, const Ability *cause, Clash *clash) {
    hatch(world, victim, clash->buff, PARASITE_COUNT, ability_level(cause)->cast_time);
}

static Buff gnawing_curse(const Cast *cast) {
    Buff curse = cast_buff(cast, BUFF_MAGIC);
    curse.period = SECOND;
    curse.damage = cast_datum(cast, CURSE_DAMAGE);
    return curse;
}

static void doom(World *world, Cast *cast, Unit *unit) {
    Buff curse = gnawing_curse(cast);
    curse.conditions = CONDITION_SILENCED;
    curse.damage_type = DAMAGE_UNIVERSAL;
    buff_apply(world, unit, curse, buff_duration(world, &cast->ability, unit));
}

static Refusal check_doom(const World *world, const Cast *cast) {
    float highest = cast_datum(cast, DOOM_CREEP_LEVEL);
    return cast->unit && highest > 0 ? check_creep_level(world, cast->unit, highest) : ACCEPTED;
}

static void infest(World *world, Cast *cast, Unit *unit) {
    Buff curse = gnawing_curse(cast);
    curse.bonus = (Bonus){.speed = -cast_datum(cast, PARASITE_SPEED_LOSS),
                          .attack_speed = -cast_datum(cast, PARASITE_ATTACK_LOSS)};
    Time duration = buff_duration(world, &cast->ability, unit);
    // The stock rows give the resistant no duration of their own.
    buff_apply(world, unit, curse, duration ? duration : time_from_seconds(cast->level->duration));
}

// Before the damage, so that a killing shot counts.
static void mark_for_rising(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    Time duration = clash->victim ? buff_duration(world, ability, clash->victim) : 0;
    if (duration) buff_apply(world, clash->victim, buff_from(ability, unit, BUFF_MAGIC), duration);
}

static const Behaviour young = {"Aspd", ABILITY_PASSIVE, .on[CLASH_DEATH] = leave_young};

const Behaviour *const spawning_behaviours[] = {
    &young,
    &(const Behaviour){"Assp", ABILITY_PASSIVE, .parent = &young},
    &(const Behaviour){"Asod", ABILITY_PASSIVE, .parent = &young},
    &(const Behaviour){"Adda", ABILITY_PASSIVE, .on[CLASH_DEATH] = light_fuse,
                       .spell = SPELL_OF(NULL, SPELL_PHYSICAL, HINT_NEVER, .tick = explode)},
    &(const Behaviour){"ANdo", .buff.on[CLASH_DEATH] = hatch_minions,
                       .spell = SPELL_OF("doom", SPELL_AT_WIDGET, HINT_ENEMY, .touch = doom, .check = check_doom)},
    &(const Behaviour){"ANpa", .buff.on[CLASH_DEATH] = hatch_parasite,
                       .spell =
                           SPELL_OF("parasite", SPELL_AT_WIDGET | SPELL_MISSILE | SPELL_AUTOCAST | SPELL_OWN_CAST_TIME,
                                    HINT_ENEMY, .touch = infest)},
    ARROW("ANba", "blackarrow", arrow_launch_heavier, .on[CLASH_IMPACT] = mark_for_rising,
          .buff.on[CLASH_DEATH] = hatch_minions),
    ARROW("ANbs", "blackarrow", arrow_launch_heavier, .on[CLASH_IMPACT] = mark_for_rising,
          .buff.on[CLASH_DEATH] = hatch_minions),
    NULL};
