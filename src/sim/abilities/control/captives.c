// Spells that take a unit out of the world: swallowing it, trapping its soul, or turning it into something else.
#include "sim/abilities/summons/parts.h"

enum { HIGHEST_CREEP_LEVEL, DIGESTION_DAMAGE };
enum { CONVERTED_RACE };

static const Ability *stomach_of(const Unit *unit) { return unit_ability_coded(unit, RAWCODE("Advc")); }

static Refusal check_prey(const World *world, const Cast *cast) {
    if (!cast->unit || !stomach_of(cast->caster) || activity_rule(cast->unit->activity.kind)->flags & ACTIVITY_IS_FIRM)
        return REFUSAL_BAD_TARGET;
    if (keeper_first(world, cast->caster, false)) return REFUSAL_NO_ROOM;
    return check_creep_level(world, cast->unit, cast_datum(cast, HIGHEST_CREEP_LEVEL));
}

// The captive's owner sees through its keeper.
static bool take_captive(World *world, Cast *cast) {
    Unit *captive = cast->unit, *keeper = cast->caster;
    if (!captive || !unit_confine(world, captive, keeper)) return false;
    Buff mark = cast_buff(cast, BUFF_POSITIVE);
    mark.period = SECOND;
    buff_apply(world, captive, mark, 0);
    vision_share_unit(world, keeper, captive->owner, true);
    return true;
}

static void lose_sight_of_keeper(World *world, Unit *captive, const Buff *buff, UNUSED BuffEnd why) {
    Unit *keeper = world_unit(world, buff->source);
    if (keeper) vision_share_unit(world, keeper, captive->owner, false);
    if (keeper && captive->confinement.keeper == buff->source && unit_is_alive(captive))
        unit_set_free(world, captive, unit_position(keeper));
}

// NULL, and its buff ends, once it is out.
static Unit *keeper_of(World *world, Unit *captive, const Buff *buff) {
    Unit *keeper = captive->widget.is_hidden ? world_unit(world, captive->confinement.keeper) : NULL;
    if (!keeper) buff_end(world, captive, buff, BUFF_REMOVED);
    return keeper;
}

static void devour(World *world, Cast *cast) {
    if (take_captive(world, cast)) cast_flash(world, cast, SPECIAL_ART, &cast->caster->widget);
}

static void digest(World *world, Unit *prey, const Buff *buff) {
    Unit *eater = keeper_of(world, prey, buff);
    if (!eater || !stomach_of(eater)) return;
    float amount = ability_level(stomach_of(eater))->data[DIGESTION_DAMAGE];
    damage_deal(world, (Damage){eater, eater->owner, amount, ATTACK_CHAOS, DAMAGE_UNIVERSAL, true}, &prey->widget);
}

static void disgorge(World *world, Unit *keeper, UNUSED Ability *ability) { keeper_release(world, keeper, false); }

// The captive gets Soul Possession, which a script removes to free it.
static void trap_soul(World *world, Cast *cast) {
    const AbilityType *possession = content_ability(world->content, RAWCODE("Asou"));
    cast_flash(world, cast, EFFECT_ART, NULL);
    if (take_captive(world, cast) && possession) unit_add_ability(world, cast->unit, possession);
}

static void free_soul(World *world, Unit *captive, UNUSED Ability *ability) {
    const Unit *keeper = world_unit(world, captive->confinement.keeper);
    if (keeper) unit_set_free(world, captive, unit_position(keeper));
}

static void end_trap(World *world, Unit *captive, const Buff *buff, BuffEnd why) {
    lose_sight_of_keeper(world, captive, buff, why);
    unit_remove_ability(world, captive, RAWCODE("Asou"));
}

static void stay_trapped(World *world, Unit *captive, const Buff *buff) { keeper_of(world, captive, buff); }

static Race race_named(const char *name) {
    static const char *const names[] = {
        [RACE_HUMAN] = "human",       [RACE_ORC] = "orc",     [RACE_UNDEAD] = "undead", [RACE_NIGHT_ELF] = "nightelf",
        [RACE_DEMON] = "demon",       [RACE_OTHER] = "other", [RACE_CREEPS] = "creeps", [RACE_COMMONER] = "commoner",
        [RACE_CRITTERS] = "critters", [RACE_NAGA] = "naga"};
    for (int32_t race = 0; race < COUNT_OF(names); race++)
        if (names[race] && span_equals_any_case(span_of(names[race]), span_of(name))) return (Race)race;
    return RACE_NONE;
}

static bool can_be_entranced(const Cast *cast) {
    return cast->unit && !unit_buff(cast->unit, buff_type(&cast->ability, 0, NULL));
}

static Refusal check_race(UNUSED const World *world, const Cast *cast) {
    Race race = race_named(cast->level->data_text[CONVERTED_RACE]);
    return can_be_entranced(cast) && (race == RACE_NONE || race == cast->unit->type->race) ? ACCEPTED
                                                                                           : REFUSAL_BAD_TARGET;
}

static Refusal check_type(const World *world, const Cast *cast) {
    return can_be_entranced(cast) && cast->unit->type == level_unit(world, cast->level) ? ACCEPTED : REFUSAL_BAD_TARGET;
}

static void entrance(World *world, Cast *cast, Unit *unit) {
    Buff trance = cast_buff(cast, BUFF_MAGIC);
    trance.conditions = CONDITION_ASLEEP;
    buff_apply(world, unit, trance, period_from_seconds(time_to_seconds(buff_duration(world, &cast->ability, unit))));
}

static void rise_converted(World *world, Unit *unit, const Buff *buff, BuffEnd why) {
    Cast cast = cast_of_buff(world, unit, buff);
    Calling calling = calling_of(&cast, level_unit(world, cast.level), unit_position(unit), 0);
    if (why != BUFF_EXPIRED || !calling.type) return;
    calling.facing = unit->facing;
    calling.mark.type_id = 0;
    unit_destroy(world, unit, cast.caster);
    summon_several(world, &cast, &calling, 1, SPECIAL_ART);
}

// Scripts count such units by the summon event, which must not come twice for one that the caster made.
static void be_preserved(World *world, Unit *unit, const Buff *buff, BuffEnd why) {
    if (why != BUFF_EXPIRED) return;
    art_flash(world, &buff->cause.type->art, SPECIAL_ART, NULL, unit_position(unit));
    Unit *caster = world_unit(world, buff->source);
    if (caster && unit->summon.master != buff->source)
        world_emit(world, &(Event){EVENT_SUMMONED, .subject = &caster->widget, .other = &unit->widget});
    unit_remove(world, unit);
}

static const Behaviour kodo_devour = {
    "Adev", .buff = {.tick = digest, .end = lose_sight_of_keeper},
    .spell = SPELL_OF("devour", SPELL_AT_WIDGET | SPELL_PHYSICAL, HINT_ENEMY, .effect = devour, .check = check_prey)};

const Behaviour *const captive_behaviours[] = {
    &kodo_devour,
    &(const Behaviour){"ACdv", .parent = &kodo_devour,
                       .spell = SPELL_OF("creepdevour", SPELL_AT_WIDGET | SPELL_PHYSICAL, HINT_ENEMY, .effect = devour,
                                         .check = check_prey)},
    &(const Behaviour){"Advc", ABILITY_PASSIVE, .hear[MOMENT_REMOVED] = disgorge},
    &(const Behaviour){"AIso", .buff = {.tick = stay_trapped, .end = end_trap},
                       .spell = SPELL_OF(NULL, SPELL_AT_WIDGET, HINT_ENEMY, .effect = trap_soul)},
    &(const Behaviour){"Asou", ABILITY_PASSIVE, .hear[MOMENT_REMOVED] = free_soul},
    &(const Behaviour){
        "ANdc", .buff.end = rise_converted,
        .spell = SPELL_OF("darkconversion", SPELL_AT_WIDGET, HINT_ALWAYS, .touch = entrance, .check = check_race)},
    &(const Behaviour){
        "ANsl", .buff.end = be_preserved,
        .spell = SPELL_OF("soulpreservation", SPELL_AT_WIDGET, HINT_ALWAYS, .touch = entrance, .check = check_type)},
    NULL};
