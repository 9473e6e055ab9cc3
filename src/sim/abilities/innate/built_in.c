// Attack, Move, Build and their like. Other systems do the work; this says who has them.
#include "sim/abilities/worn.h"
#include "sim/world.h"

// For data that has no Alarm.
enum { DEFAULT_ALARM_PAUSE = 3, DEFAULT_ALARM_RANGE = 800 };

SCHEMA(innate_schema, Innate, FIELD(Innate, lost), FIELD(Innate, locust, UP_TO(LOCUST_UNCLICKABLE)),
       FIELD(Innate, is_melded), FIELD(Innate, nightfall), FIELD(Innate, fire, .local = true));

static Rawcode build_id(Race race) {
    switch (race) {
    case RACE_HUMAN: return RAWCODE("AHbu");
    case RACE_ORC: return RAWCODE("AObu");
    case RACE_UNDEAD: return RAWCODE("AUbu");
    case RACE_NIGHT_ELF: return RAWCODE("AEbu");
    case RACE_NAGA: return RAWCODE("AGbu");
    default: return RAWCODE("ANbu");
    }
}

static Rawcode fire_id(Race race) {
    switch (race) {
    case RACE_HUMAN: return RAWCODE("Afih");
    case RACE_ORC: return RAWCODE("Afio");
    case RACE_UNDEAD: return RAWCODE("Afiu");
    case RACE_NIGHT_ELF: return RAWCODE("Afin");
    default: return RAWCODE("Afir");
    }
}

// Zero when the type does not give it.
static Rawcode id_for(const UnitType *type, BuiltIn which) {
    switch (which) {
    case BUILT_IN_ATTACK: return type->weapons[0].delivery || type->weapons[1].delivery ? RAWCODE("Aatk") : 0;
    case BUILT_IN_MOVE: return type->move_type != MOVE_NONE && type->speed > 0 ? RAWCODE("Amov") : 0;
    case BUILT_IN_BUILD: return type->builds.count ? build_id(type->race) : 0;
    case BUILT_IN_HERO: return type->is_hero ? RAWCODE("AHer") : 0;
    case BUILT_IN_REVIVE: return type->revives_heroes ? RAWCODE("Arev") : 0;
    case BUILT_IN_ALARM: return RAWCODE("Aalr");
    default: return type->is_building ? fire_id(type->race) : 0;
    }
}

static bool has_lost(const Unit *unit, BuiltIn which) { return unit->innate.lost >> which & 1; }

bool unit_has_built_in(const Unit *unit, BuiltIn which) {
    if (which == BUILT_IN_HERO && unit->summon.is_illusion) return false;
    return (id_for(unit->type, which) && !has_lost(unit, which)) ||
           (which == BUILT_IN_REVIVE && unit_ability_coded(unit, RAWCODE("Arev")));
}

// BUILT_IN_COUNT when the type gives none of that id.
static BuiltIn named(const Unit *unit, Rawcode id) {
    BuiltIn which = 0;
    while (which < BUILT_IN_COUNT && (!id || id_for(unit->type, which) != id)) which++;
    return which;
}

// In retail, a script makes a unit invulnerable by giving it this ability.
static bool is_given_invulnerability(const Unit *unit, Rawcode id) {
    return id == RAWCODE("Avul") && unit->widget.is_invulnerable;
}

bool unit_has_built_in_named(const Unit *unit, Rawcode id) {
    if (is_given_invulnerability(unit, id)) return true;
    BuiltIn which = named(unit, id);
    return which < BUILT_IN_COUNT && !has_lost(unit, which);
}

bool unit_lose_built_in(World *world, Unit *unit, Rawcode id) {
    if (!unit_has_built_in_named(unit, id)) return false;
    if (is_given_invulnerability(unit, id)) {
        unit->widget.is_invulnerable = false;
        return true;
    }
    BuiltIn which = named(unit, id);
    unit->innate.lost |= 1 << which;
    unit_refresh(world, unit);
    if (which == BUILT_IN_ATTACK) fight_stop(world, unit);
    if (which == BUILT_IN_FIRE) fire_update(world, unit);
    if (which == BUILT_IN_BUILD && unit->activity.kind == ACTIVITY_BUILD) orders_clear(world, unit);
    return true;
}

bool unit_regain_built_in(World *world, Unit *unit, Rawcode id) {
    BuiltIn which = named(unit, id);
    if (which == BUILT_IN_COUNT || !has_lost(unit, which)) return false;
    unit->innate.lost &= ~(1 << which);
    unit_refresh(world, unit);
    return true;
}

void built_ins_limit_stats(const Unit *unit, UnitStats *stats) {
    if (has_lost(unit, BUILT_IN_ATTACK)) stats->weapons_enabled = 0;
    if (has_lost(unit, BUILT_IN_MOVE)) stats->speed = 0;
    if (unit->innate.locust == LOCUST_LINGERS) stats->is_locust = stats->is_invulnerable = true;
}

void unit_raise_alarm(World *world, Unit *unit, Unit *enemy) {
    if (has_lost(unit, BUILT_IN_ALARM) || unit->guard.ignores_alarms) return;
    const AbilityType *alarm = content_ability(world->content, RAWCODE("Aalr"));
    Player *owner = unit->owner;
    if (world->time < owner->alarm_until &&
        vec2_within(unit_position(unit), owner->alarm_place, alarm ? alarm->levels[0].range : DEFAULT_ALARM_RANGE))
        return;
    owner->alarm_until = world->time + time_from_seconds(alarm ? alarm->levels[0].duration : DEFAULT_ALARM_PAUSE);
    owner->alarm_place = unit_position(unit);
    world_emit(world, &(Event){EVENT_UNDER_ATTACK, .subject = &unit->widget, .other = &enemy->widget});
}

static void flash(World *world, Unit *unit, TextList models, int32_t index) {
    if (models.count && *models.items[int_min(index, models.count - 1)])
        effect_end(world,
                   effect_attach(world, models.items[int_min(index, models.count - 1)], &unit->widget, "origin"));
}

void hero_show_new_level(World *world, Unit *hero) {
    const AbilityType *type = content_ability(world->content, RAWCODE("AHer"));
    if (type && unit_is_present(hero)) flash(world, hero, type->art.caster, 0);
}

// The models are listed by race.
void hero_show_revival(World *world, Unit *hero) {
    const AbilityType *type = content_ability(world->content, RAWCODE("Arev"));
    Race race = hero->type->race;
    if (type) flash(world, hero, type->art.target, race >= RACE_HUMAN && race <= RACE_DEMON ? (int32_t)race - 1 : 0);
}

// A change of type makes the unit anew, and loosens what Locust left.
static void hear_ready(World *world, Unit *unit, UNUSED Ability *ability) {
    Innate *innate = &unit->innate;
    if (!innate->locust && (!innate->lost || unit->type->is_building)) return;
    innate->locust = innate->locust == LOCUST_LINGERS ? LOCUST_UNCLICKABLE : LOCUST_NONE;
    if (!unit->type->is_building) innate->lost = 0;
    unit_refresh(world, unit);
}

static void hear_shown(World *world, Unit *unit, UNUSED Ability *ability) {
    if (unit->innate.locust != LOCUST_LINGERS) return;
    unit->innate.locust = LOCUST_UNCLICKABLE;
    unit_refresh(world, unit);
}

static void hear_life(World *world, Unit *unit, UNUSED Ability *ability) {
    if (unit->type->is_building || unit->innate.fire) fire_update(world, unit);
}

static void hear_revived(World *world, Unit *unit, UNUSED Ability *ability) {
    art_shed(world, unit, WORN_UNTIL_REVIVED);
}

const Behaviour built_in_hooks = {.flags = ABILITY_INNATE,
                                  .hear = {[MOMENT_READY] = hear_ready,
                                           [MOMENT_SHOWN] = hear_shown,
                                           [MOMENT_REVIVED] = hear_revived,
                                           [MOMENT_PULSE] = hear_life,
                                           [MOMENT_REMOVED] = hear_life}};

#define BUILT_IN(name) (&(const Behaviour){name, .flags = ABILITY_PASSIVE})

const Behaviour *const built_in_behaviours[] = {BUILT_IN("Aatk"),
                                                BUILT_IN("Amov"),
                                                BUILT_IN("AHbu"),
                                                BUILT_IN("AObu"),
                                                BUILT_IN("AUbu"),
                                                BUILT_IN("AEbu"),
                                                BUILT_IN("AGbu"),
                                                BUILT_IN("ANbu"),
                                                BUILT_IN("AHer"),
                                                BUILT_IN("Arev"),
                                                BUILT_IN("Aalr"),
                                                BUILT_IN("Afih"),
                                                BUILT_IN("Afio"),
                                                BUILT_IN("Afiu"),
                                                BUILT_IN("Afin"),
                                                BUILT_IN("Afir"),
                                                NULL};
