#include "sim/world.h"

enum { SETTLING_TIME = 2 * SECOND, WAKING_RADIUS = 832 };
// The data fields of Sleep Always.
enum { SLEEP_ONCE, ANY_OWNER };

static const char default_model[] = "Abilities\\Spells\\Other\\CreepSleep\\CreepSleepTarget.mdl";

SCHEMA(sleep_schema, Sleep, FIELD(Sleep, can_sleep), FIELD(Sleep, is_asleep), FIELD(Sleep, has_woken),
       FIELD(Sleep, woke), FIELD(Sleep, effect, .local = true));

static const char *first_of(TextList list, const char *fallback) {
    return list.count && *list.items[0] ? list.items[0] : fallback;
}

// `type` is NULL in data that lacks the ability.
static void fall_asleep(World *world, Unit *unit, const AbilityType *type) {
    Sleep *sleep = &unit->sleep;
    bool has_settled =
        unit_idle_time(world, unit) >= SETTLING_TIME && (!sleep->woke || world->time - sleep->woke >= SETTLING_TIME);
    if (sleep->is_asleep || !has_settled || unit->owner->states[STATE_NO_CREEP_SLEEP]) return;
    const char *model = type ? first_of(type->art.target, first_of(type->art.caster, default_model)) : default_model;
    Effect *effect = effect_attach(world, model, &unit->widget, "overhead");
    text_set(&effect->looped_sound, type && *type->art.looped_sound ? type->art.looped_sound : NULL);
    sleep->effect = effect->id;
    sleep->is_asleep = true;
    array_push(&world->sleepers, unit->widget.id);
    unit_animate(world, unit, ANIMATION_SLEEP);
    unit_refresh(world, unit);
}

void sleep_wake(World *world, Unit *unit) {
    Sleep *sleep = &unit->sleep;
    if (!sleep->is_asleep) return;
    effect_remove(world, pool_get(&world->effects, sleep->effect));
    *sleep = (Sleep){.can_sleep = sleep->can_sleep, .has_woken = true, .woke = world->time};
    ids_remove(&world->sleepers, unit->widget.id);
    unit_animate(world, unit, ANIMATION_STAND);
    unit_refresh(world, unit);
}

void sleep_wake_near(World *world, Vec2 centre, float radius) {
    for (int32_t i = world->sleepers.count - 1; i >= 0; i--) {
        Unit *sleeper = world_unit(world, world->sleepers.items[i]);
        if (sleeper && vec2_within(unit_position(sleeper), centre, radius)) sleep_wake(world, sleeper);
    }
}

static void wake(World *world, Unit *unit, UNUSED Ability *ability) { sleep_wake(world, unit); }

static void wake_all_near(World *world, Unit *victim, UNUSED Ability *ability) {
    victim->sleep.woke = world->time;
    sleep_wake_near(world, unit_position(victim), WAKING_RADIUS);
}

static void notice_nothing(const Unit *unit, UNUSED const Ability *ability, UnitStats *stats) {
    stats->is_oblivious |= unit->sleep.is_asleep;
}
static bool is_awake(const Unit *unit) { return !unit->sleep.is_asleep; }

static bool always_applies(const World *world, const Unit *unit, const Ability *always) {
    const float *data = ability_level(always)->data;
    return data[ANY_OWNER] != 0 || unit_is_creep(world, unit);
}

static bool has_slept_its_once(const Unit *unit, const Ability *always) {
    return always && ability_datum(always, SLEEP_ONCE) != 0 && unit->sleep.has_woken;
}

static void start_afresh(UNUSED World *world, Unit *unit, UNUSED Ability *ability) { unit->sleep.has_woken = false; }

static void sleep_at_any_hour(World *world, Unit *unit, Ability *always) {
    if (always_applies(world, unit, always) && !has_slept_its_once(unit, always))
        fall_asleep(world, unit, always->type);
}

static const Behaviour sleep_always = {"Asla", ABILITY_PASSIVE,
                                       .hear = {[MOMENT_INIT] = start_afresh,
                                                [MOMENT_IDLE] = sleep_at_any_hour,
                                                [MOMENT_ACTIVITY_REPLACED] = wake,
                                                [MOMENT_DAMAGED] = wake_all_near,
                                                [MOMENT_REMOVED] = wake},
                                       .add_stats = notice_nothing, .may_be_acquired = is_awake};

static void read_flag(UNUSED World *world, Unit *unit, UNUSED Ability *ability) {
    unit->sleep.can_sleep = unit->type->can_sleep;
}

static void sleep_by_night(World *world, Unit *unit, UNUSED Ability *ability) {
    if (world->daylight.is_night && unit->sleep.can_sleep && !unit->sleep.is_asleep && unit_is_creep(world, unit) &&
        !has_slept_its_once(unit, unit_ability_coded(unit, RAWCODE("Asla"))))
        fall_asleep(world, unit, content_ability(world->content, RAWCODE("ACsp")));
}

static void wake_at_dawn(World *world, Unit *unit, UNUSED Ability *ability) {
    const Ability *always = unit_ability_coded(unit, RAWCODE("Asla"));
    if (!world->daylight.is_night && !(always && always_applies(world, unit, always))) sleep_wake(world, unit);
}

const Behaviour creep_sleep = {
    "ACsp", ABILITY_PASSIVE | ABILITY_INNATE, &sleep_always,
    .hear = {[MOMENT_INIT] = read_flag, [MOMENT_IDLE] = sleep_by_night, [MOMENT_DAYLIGHT] = wake_at_dawn}};

const Behaviour *const sleep_behaviours[] = {&sleep_always, &creep_sleep, NULL};

void sleep_allow(World *world, Unit *unit, bool allowed) {
    unit->sleep.can_sleep = allowed;
    if (!allowed) sleep_wake(world, unit);
}

bool sleep_is_always(const Unit *unit) { return unit_ability_coded(unit, RAWCODE("Asla")); }

void sleep_set_always(World *world, Unit *unit, bool always) {
    const AbilityType *type = content_ability(world->content, RAWCODE("Asla"));
    if (always && type && !sleep_is_always(unit)) unit_add_ability(world, unit, type);
    for (const Ability *ability; !always && (ability = unit_ability_coded(unit, RAWCODE("Asla")));)
        unit_remove_ability(world, unit, ability->type_id);
}
