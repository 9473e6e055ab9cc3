#include "sim/world.h"

SCHEMA(ability_schema, Ability, DERIVED_FIELD(Ability, type), DERIVED_FIELD(Ability, behaviour),
       DERIVED_FIELD(Ability, moments), FIELD(Ability, type_id), FIELD(Ability, level, COUNTER),
       FIELD(Ability, is_permanent), FIELD(Ability, bonus), FIELD(Ability, item), DERIVED_FIELD(Ability, spell),
       DERIVED_FIELD(Ability, order), DERIVED_FIELD(Ability, finding_order), FIELD(Ability, book),
       FIELD(Ability, disables), FIELD(Ability, hides), FIELD(Ability, tally), FIELD(Ability, is_from_script));

_Static_assert(MOMENT_COUNT <= 16, "Ability.moments has a bit for each");

bool ability_link(const World *world, Ability *ability) {
    ability->type = content_ability(world->content, ability->type_id);
    ability->behaviour = ability->type ? behaviour_find(ability->type->code) : NULL;
    ability->moments = 0;
    for (Moment moment = 0; moment < MOMENT_COUNT; moment++)
        if (INHERITED(ability->behaviour, hear[moment])) ability->moments |= 1U << moment;
    ability_link_spell(ability);
    return ability->type;
}

const UnitType *level_unit(const World *world, const AbilityLevel *level) {
    return level->units.count ? content_unit(world->content, level->units.items[0]) : NULL;
}

Ability *unit_ability(const Unit *unit, Rawcode type_id) {
    array_each (ability, &unit->abilities)
        if (ability->type_id == type_id && !ability->item) return ability;
    return NULL;
}

Ability *unit_ability_coded(const Unit *unit, Rawcode code) {
    array_each (ability, &unit->abilities)
        if (ability->type->code == code) return ability;
    return NULL;
}

bool ability_is_usable(const World *world, const Unit *unit, const Ability *ability) {
    return ability->disables <= 0 && player_meets(world, unit->owner, ability->type->requirements);
}

static void note_unbuilt(World *world, const AbilityType *type) {
    world_emit(world, &(Event){EVENT_UNSUPPORTED, .code = (int32_t)type->code});
}

// An active one is reported only when it is ordered.
static void note_if_unbuilt_passive(World *world, const Player *owner, const AbilityType *type) {
    if (!behaviour_find(type->code) && !*type->order && player_meets(world, owner, type->requirements))
        note_unbuilt(world, type);
}

void abilities_note_unbuilt_order(World *world, const Unit *unit, int32_t order) {
    items_note_unbuilt_order(world, unit, order);
    Span name = order_name(order);
    array_each (ability, &unit->abilities) {
        const char *names[] = {ability->type->order, ability->type->order_on, ability->type->order_off,
                               ability->type->order_undo};
        for (int32_t i = 0; i < COUNT_OF(names) && name.size && !ability->behaviour; i++)
            if (span_equals_any_case(name, span_of(names[i]))) note_unbuilt(world, ability->type);
    }
}

static void hear(World *world, Unit *unit, const Behaviour *behaviour, Ability *ability, Moment moment) {
    MomentHook hook = INHERITED(behaviour, hear[moment]);
    bool needs_requirements = moment == MOMENT_IDLE || moment == MOMENT_PULSE;
    if (hook && (!needs_requirements || ability_is_usable(world, unit, ability))) hook(world, unit, ability);
}

static void innate_hear(World *world, Unit *unit, Moment moment) {
    for (const MomentHook *hook = world->innate_hooks.hear[moment]; *hook; hook++) (*hook)(world, unit, NULL);
}

void abilities_hear(World *world, Unit *unit, Moment moment) {
    innate_hear(world, unit, moment);
    // By index, because a hook may change the list.
    for (int32_t i = 0; i < unit->abilities.count; i++)
        if (unit->abilities.items[i].moments >> moment & 1)
            hear(world, unit, unit->abilities.items[i].behaviour, &unit->abilities.items[i], moment);
}

Refusal plan_ability_order(const World *world, const Unit *unit, Plan *plan) {
    Plan blank = *plan;
    array_each (ability, &unit->abilities) {
        __typeof__(ability->behaviour->plan) planner = INHERITED(ability->behaviour, plan);
        if (!planner || !player_tech(unit->owner, ability->type_id).is_available ||
            !ability_is_usable(world, unit, ability))
            continue;
        Refusal refusal = planner(world, unit, ability, plan);
        if (refusal != REFUSAL_UNKNOWN_ORDER) return refusal;
        *plan = blank;
    }
    return REFUSAL_UNKNOWN_ORDER;
}

static Ability *grant(World *world, Unit *unit, Rawcode type_id) {
    Ability ability = {.type_id = type_id, .level = 1};
    if (unit_ability(unit, type_id) || !ability_link(world, &ability)) return NULL;
    array_push(&unit->abilities, ability);
    note_if_unbuilt_passive(world, unit->owner, ability.type);
    return array_last(&unit->abilities);
}

void abilities_init(World *world, Unit *unit) {
    innate_hear(world, unit, MOMENT_INIT);
    for (int32_t i = 0; i < unit->type->abilities.count; i++) {
        Ability *ability = grant(world, unit, unit->type->abilities.items[i]);
        if (ability) hear(world, unit, ability->behaviour, ability, MOMENT_INIT);
    }
}

bool unit_add_ability(World *world, Unit *unit, const AbilityType *type) {
    Ability *ability = unit->widget.is_removed ? NULL : grant(world, unit, type->row.id);
    if (!ability) return false;
    hear(world, unit, ability->behaviour, ability, MOMENT_INIT);
    unit_refresh(world, unit);
    return true;
}

bool unit_remove_ability(World *world, Unit *unit, Rawcode type_id) {
    const Ability *held = unit_ability(unit, type_id);
    if (!held) return false;
    Ability lost = *held;
    cooldown_end(unit, type_id);
    array_remove(&unit->abilities, (int32_t)(held - unit->abilities.items));
    hear(world, unit, lost.behaviour, &lost, MOMENT_REMOVED);
    unit_refresh(world, unit);
    return true;
}

void unit_borrow_ability(World *world, Unit *unit, Rawcode type_id, Id item) {
    Ability ability = {.type_id = type_id, .level = 1, .item = item};
    if (!ability_link(world, &ability)) return;
    array_push(&unit->abilities, ability);
    hear(world, unit, ability.behaviour, array_last(&unit->abilities), MOMENT_INIT);
}

void unit_return_abilities(World *world, Unit *unit, Id item) {
    for (int32_t i = unit->abilities.count - 1; i >= 0; i = int_min(i, unit->abilities.count) - 1) {
        Ability lost = unit->abilities.items[i];
        if (lost.item != item) continue;
        array_remove(&unit->abilities, i);
        hear(world, unit, lost.behaviour, &lost, MOMENT_REMOVED);
    }
}

bool unit_borrows_ability(const Unit *unit, Rawcode type_id) {
    array_each (ability, &unit->abilities)
        if (ability->type_id == type_id && ability->item) return true;
    return false;
}

int32_t unit_set_ability_level(World *world, Unit *unit, Rawcode type_id, int32_t level) {
    Ability *ability = unit_ability(unit, type_id);
    if (!ability) return 0;
    level = ability->level = int_clamp(level, 1, ability->type->level_count);
    hear(world, unit, ability->behaviour, ability, MOMENT_LEVEL_CHANGED);
    unit_refresh(world, unit);
    return level;
}

static void add_stats(const Unit *unit, const Behaviour *behaviour, const Ability *ability, UnitStats *stats) {
    __typeof__(behaviour->add_stats) add = INHERITED(behaviour, add_stats);
    __typeof__(behaviour->may_be_acquired) may_be_acquired = INHERITED(behaviour, may_be_acquired);
    if (add) add(unit, ability, stats);
    if (ability) stats->clashes |= clashes_heard(behaviour, false);
    if (may_be_acquired && !may_be_acquired(unit)) stats->is_unnoticed = true;
}

void abilities_add_stats(const World *world, const Unit *unit, UnitStats *stats) {
    for (const Behaviour *const *innate = innate_behaviours; *innate; innate++) add_stats(unit, *innate, NULL, stats);
    array_each (ability, &unit->abilities)
        if (ability->behaviour && ability_is_usable(world, unit, ability))
            add_stats(unit, ability->behaviour, ability, stats);
    buffs_add_stats(unit, stats);
}
