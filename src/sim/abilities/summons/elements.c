// Summons that come of splitting: a hero into its elements, and a lava spawn into two.
#include "sim/abilities/summons/parts.h"

enum { ELEMENT_TYPES, MOST_ELEMENTS = 16 };
enum { SPAWN_COUNT, SPLIT_DELAY, STRIKES_TO_SPLIT, SPLIT_HEALING, SPLIT_LIFETIME_BONUS, GENERATIONS };
// Each generation doubles their number.
enum { MOST_GENERATIONS = 8 };

static Refusal check_elements(const World *world, const Cast *cast) {
    return level_unit_in(world, cast->level, ELEMENT_TYPES, 0) ? ACCEPTED : REFUSAL_NOT_NEEDED;
}

static void split_hero(World *world, Cast *cast) {
    Time duration = buff_duration(world, &cast->ability, cast->caster);
    cast_flash(world, cast, SPECIAL_ART, NULL);
    if (!unit_confine(world, cast->caster, NULL)) return;
    cast_linger(world, cast, WATCH_PERIOD, duration ? duration : FOREVER);
    int32_t count = 0;
    while (count < MOST_ELEMENTS && level_id(cast->level, ELEMENT_TYPES, count)) count++;
    for (int32_t i = 0; i < count; i++) {
        Vec2 way = vec2_from_angle(angle_normalize(cast->caster->facing + (float)i * 2 * PI / (float)count));
        Calling calling = calling_of(cast, level_unit_in(world, cast->level, ELEMENT_TYPES, i),
                                     vec2_add(cast->origin, vec2_scale(way, cast->level->area)), 0);
        // They must still be there when the spell ends.
        calling.lifetime = duration ? duration + STEP_TIME : 0;
        calling.is_bound = true;
        summon_one(world, cast, &calling);
    }
}

// The first of the list that lives; NULL for none. The cast's point follows it.
static Unit *leading_element(const World *world, Cast *cast) {
    IdArray elements = minions_of(world, cast->caster, cast->ability.type_id);
    Unit *first = elements.count ? world_unit(world, elements.items[0]) : NULL;
    array_free(&elements);
    if (first) cast->point = unit_position(first);
    return first;
}

// A script that shows the hero ends the spell, since one that holds ground cannot be carried along.
static Time watch_elements(World *world, Cast *cast) {
    Unit *hero = cast->caster;
    if (!hero || !hero->confinement.is_confined || !hero->widget.is_hidden || !leading_element(world, cast)) return 0;
    // So that it shares in the experience of their kills.
    spatial_move(world, &hero->widget, cast->point);
    return WATCH_PERIOD;
}

static void rejoin(World *world, Cast *cast, UNUSED bool was_completed) {
    Unit *hero = cast->caster;
    if (!hero || !hero->confinement.is_confined) return;
    bool survives = leading_element(world, cast);
    IdArray elements = minions_of(world, hero, cast->ability.type_id);
    array_each (id, &elements) unit_remove(world, world_unit(world, *id));
    array_free(&elements);
    unit_set_free(world, hero, cast->point);
    if (survives)
        cast_flash(world, cast, SPECIAL_ART, NULL);
    else
        unit_kill(world, hero, NULL);
}

static Calling lava_calling(const Cast *cast, const UnitType *type, Vec2 position) {
    Calling calling = calling_of(cast, type, position, cast->level->duration);
    calling.mark.flags &= ~BUFF_PLAIN;
    calling.mark.period = WATCH_PERIOD;
    return calling;
}

static void call_lava(World *world, Cast *cast) {
    Calling calling = lava_calling(cast, level_unit(world, cast->level), cast_ahead(cast));
    summon_several(world, cast, &calling, level_head_count(cast->level, SPAWN_COUNT), TARGET_ART);
}

static void count_strike(World *world, Unit *spawn, const Ability *cause, Clash *clash) {
    uint32_t targets = ability_level(cause)->targets | TARGET_ALIVE | TARGET_DEAD;
    if (clash->victim && targets_admit(world, targets, spawn->owner, spawn, clash->target)) spawn->summon.strikes++;
}

static void split_spawn(World *world, Unit *spawn, Cast *cast) {
    Calling calling = lava_calling(cast, spawn->type, unit_position(spawn));
    if (calling.lifetime) {
        calling.lifetime = alarm_remaining(world, spawn->timed_life.alarm) + STEP_TIME +
                           time_from_seconds(cast_datum(cast, SPLIT_LIFETIME_BONUS));
        unit_start_timed_life(world, spawn, calling.lifetime);
    }
    spawn->summon.strikes = 0;
    spawn->summon.generation++;
    float life =
        widget_life(world, &spawn->widget) + spawn->widget.life.max * float_max(cast_datum(cast, SPLIT_HEALING), 0);
    gauge_write(&spawn->widget.life, world->time, life);
    Unit *twin = summon_prepare(world, cast, &calling);
    if (!twin) return;
    twin->summon.generation = spawn->summon.generation;
    gauge_write(&twin->widget.life, world->time, life);
    summon_release(world, cast, twin);
}

// Its buff's amount is how long it has been ready to split.
static void swell(World *world, Unit *spawn, const Buff *buff) {
    Cast cast = cast_of(spawn, &buff->cause);
    if (spawn->summon.strikes < int_max(cast_count(&cast, STRIKES_TO_SPLIT), 1) || !unit_is_present(spawn) ||
        spawn->summon.generation + 1 >= int_min(cast_count(&cast, GENERATIONS), MOST_GENERATIONS))
        return;
    bool is_due = buff->amount >= cast_datum(&cast, SPLIT_DELAY);
    buff_held(spawn, buff)->amount = is_due ? 0 : buff->amount + time_to_seconds(buff->period);
    if (is_due) split_spawn(world, spawn, &cast);
}

const Behaviour *const element_behaviours[] = {
    SPELL("ANef", "elementalfury", 0, HINT_ENEMY_CROWD, .effect = split_hero, .tick = watch_elements, .end = rejoin,
          .check = check_elements),
    &(const Behaviour){"ANlm", .buff = {.tick = swell, .on[CLASH_HIT] = count_strike},
                       .spell = SPELL_OF("lavamonster", 0, HINT_FIGHTING, .effect = call_lava)},
    NULL};
