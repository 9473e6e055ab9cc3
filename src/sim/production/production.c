// The orders that reach a queue, and what a unit's life does to it.
#include "sim/production/parts.h"

SCHEMA(job_schema, Job, FIELD(Job, kind, UP_TO(JOB_REVIVE)), FIELD(Job, code), FIELD(Job, level, UP_TO(1 << 30)),
       FIELD(Job, hero), STRUCT_FIELD(Job, cost, cost_schema), FIELD(Job, uses_token), FIELD(Job, duration));
SCHEMA(rally_schema, Rally, FIELD(Rally, aim, UP_TO(AIM_WIDGET)), FIELD(Rally, point), FIELD(Rally, target));
SCHEMA(kept_upgrade_schema, KeptUpgrade, FIELD(KeptUpgrade, code), FIELD(KeptUpgrade, level, UP_TO(1 << 30)));
SCHEMA(production_schema, Production, ARRAY_FIELD(Production, queue, job_schema, .most_items = QUEUE_LENGTH),
       FIELD(Production, payer_slot, SLOT_OF(KIND_PLAYER)), FIELD(Production, is_started),
       FIELD(Production, food, COUNTER), FIELD(Production, alarm, .local = true), FIELD(Production, held_remaining),
       FIELD(Production, serial), STRUCT_FIELD(Production, rally, rally_schema),
       ARRAY_FIELD(Production, kept_upgrades, kept_upgrade_schema));

static void take_job(World *world, Unit *building, const Order *order) {
    Job job;
    if (job_for_order(world, building, order, &job) == ACCEPTED) queue_add(world, building, job);
}

static Refusal plan_job(const World *world, const Unit *building, Plan *plan) {
    const Production *production = &building->production;
    Job job;
    Refusal refusal = job_for_order(world, building, &plan->order, &job);
    if (refusal == REFUSAL_UNKNOWN_ORDER) return refusal;
    if (building->is_site || building->is_uprooted || building->activity.kind == ACTIVITY_SHIFT_ROOTS ||
        production_is_upgrading(production))
        return REFUSAL_BUSY;
    if (refusal != ACCEPTED) return refusal;
    if (job.kind == JOB_UPGRADE && production->queue.count) return REFUSAL_BUSY;
    if (production->queue.count >= QUEUE_LENGTH) return REFUSAL_QUEUE_FULL;
    // There may be food by the time that its turn comes.
    if (production->queue.count) job.cost.food = 0;
    plan->at_once = take_job;
    return purse_check(building->owner, job.cost);
}

static void cancel_job(World *world, Unit *building, const Order *order) {
    queue_cancel(world, building, (order->position ? order->position : building->production.queue.count) - 1);
}

static Refusal plan_cancel(const Unit *building, Plan *plan) {
    const UnitType *type = building->type;
    int32_t count = building->production.queue.count, position = plan->order.position;
    if (!count && !type->trains.count && !type->researches.count && !type->upgrades_to.count && !type->revives_heroes)
        return REFUSAL_UNKNOWN_ORDER;
    plan->at_once = cancel_job;
    return count && position >= 0 && position <= count ? ACCEPTED : REFUSAL_NOTHING_TO_CANCEL;
}

Refusal plan_production_order(const World *world, const Unit *unit, Plan *plan) {
    switch (plan->order.id) {
    case ORDER_SMART:
    case ORDER_SET_RALLY: return plan_rally_order(world, unit, plan);
    case ORDER_CANCEL: return plan->order.aim == AIM_NONE ? plan_cancel(unit, plan) : REFUSAL_UNKNOWN_ORDER;
    case ORDER_UNROOT: return production_is_upgrading(&unit->production) ? REFUSAL_BUSY : REFUSAL_UNKNOWN_ORDER;
    default: return plan_job(world, unit, plan);
    }
}

void production_ring(World *world, Unit *unit, int32_t argument) {
    if (!unit_is_alive(unit)) return;
    if (argument == RING_START) queue_start(world, unit);
    if (argument == RING_FINISH && unit->production.queue.count) queue_finish(world, unit);
    if (argument == RING_TRANSFORM) upgrades_transform(world, unit);
}

Rawcode production_shown_type(const World *world, const Unit *unit) {
    const Production *production = &unit->production;
    return production_is_upgrading(production) && world->content->constants.upgrading_changes_id
               ? production->queue.items[0].code
               : unit->type_id;
}

static void hear_init(UNUSED World *world, Unit *unit, UNUSED Ability *ability) {
    if (!unit->widget.arrival) unit->production.payer_slot = unit->owner_slot;
}

static void hear_ready(World *world, Unit *unit, UNUSED Ability *ability) {
    rally_equip(world, unit);
    upgrades_equip(world, unit);
}

static void hear_activity(World *world, Unit *unit, UNUSED Ability *ability) { production_update(world, unit); }

static void hear_pulse(World *world, Unit *unit, UNUSED Ability *ability) {
    if (!unit->production.queue.count) return;
    queue_drop_void_jobs(world, unit);
    production_update(world, unit);
}

static void hear_new_owner(World *world, Unit *unit, UNUSED Ability *ability) {
    Production *production = &unit->production;
    upgrades_keep(world, unit, world_player(world, production->payer_slot));
    production->rally = (Rally){0};
    queue_cancel_all(world, unit);
}

static void hear_removal(World *world, Unit *unit, UNUSED Ability *ability) { queue_cancel_all(world, unit); }

const Behaviour production_hooks = {.flags = ABILITY_INNATE,
                                    .hear = {[MOMENT_INIT] = hear_init,
                                             [MOMENT_READY] = hear_ready,
                                             [MOMENT_ACTIVITY_REPLACED] = hear_activity,
                                             [MOMENT_PULSE] = hear_pulse,
                                             [MOMENT_OWNER_CHANGED] = hear_new_owner,
                                             [MOMENT_REMOVED] = hear_removal}};

// By an alarm, because the unit may be only half made.
static void transform_soon(World *world, Unit *unit, Ability *ability) {
    if (ability_is_usable(world, unit, ability))
        alarm_set(world, STEP_TIME, ALARM_PRODUCTION, unit->widget.id, RING_TRANSFORM);
}

static void transform_now(World *world, Unit *unit, UNUSED Ability *ability) { upgrades_transform(world, unit); }

static const Behaviour chaos = {"Acha", ABILITY_PASSIVE,
                                .hear = {[MOMENT_INIT] = transform_soon, [MOMENT_PULSE] = transform_now}};
// rally.c looks for it.
static const Behaviour rally = {.code = "ARal"};

// An upgrade gives it its damage.
static const Behaviour spikes = {.code = "Aspi", .flags = ABILITY_PASSIVE};

const Behaviour *const production_behaviours[] = {&chaos, &rally, &spikes, NULL};
