// Unsummon: once a worker has begun it, a building drains away by itself and pays back part of its cost.
#include "sim/construction/parts.h"

// Its data fields.
enum { SALVAGE_SHARE, LIFE_PER_SECOND };
enum { DRAIN_PERIOD = SECOND / 4, LEAST_RANGE = 50 };

static bool admits(const World *world, const Unit *worker, const Ability *ability, const Unit *building) {
    return ability && building && building->type->is_building && !building->is_site &&
           !building->construction.unsummon_alarm &&
           targets_admit(world, ability_level(ability)->targets, worker->owner, worker, &building->widget);
}

static Refusal plan_unsummon(const World *world, const Unit *worker, const Ability *ability, Plan *plan) {
    if (plan->order.id != ORDER_UNSUMMON || plan->order.aim != AIM_WIDGET) return REFUSAL_UNKNOWN_ORDER;
    plan->activity = ACTIVITY_UNSUMMON;
    const Unit *building = order_unit(world, &plan->order);
    return admits(world, worker, ability, building) ? ACCEPTED : REFUSAL_BAD_TARGET;
}

const Behaviour unsummon_behaviour = {"Auns", .plan = plan_unsummon};

static void await_drain(World *world, Unit *building) {
    building->construction.unsummon_alarm =
        alarm_set(world, DRAIN_PERIOD, ALARM_CONSTRUCTION, building->widget.id, RING_UNSUMMON);
}

static void step_unsummon(World *world, Unit *worker) {
    const Ability *ability = unit_ability_coded(worker, RAWCODE("Auns"));
    Unit *building = world_unit(world, worker->activity.order.target);
    if (admits(world, worker, ability, building)) {
        const AbilityLevel *level = ability_level(ability);
        Progress progress = activity_walk(
            world, worker, (Goal){.target = building->widget.id, .range = float_max(level->range, LEAST_RANGE)});
        if (progress == PROGRESS_UNDER_WAY) return;
        if (progress == PROGRESS_ARRIVED && unit_is_alive(building)) {
            building->construction.unsummon_rate = float_max(level->data[LIFE_PER_SECOND], 1);
            building->construction.salvage_share = level->data[SALVAGE_SHARE];
            building->construction.tab = (Tab){0};
            await_drain(world, building);
        }
    }
    activity_finish(world, worker);
}

const ActivityRule unsummon_rule = {.step = step_unsummon};

// Only the life that it drains is paid for, so damage lessens the salvage.
void unsummon_ring(World *world, Unit *building) {
    Construction *state = &building->construction;
    float life = widget_life(world, &building->widget), drained = state->unsummon_rate * time_to_seconds(DRAIN_PERIOD);
    if (life - drained <= DEATH_THRESHOLD) drained = life;
    float share = state->salvage_share * drained / building->widget.life.max;
    Tab owed = {state->tab.gold + share * (float)building->type->gold_cost,
                state->tab.lumber + share * (float)building->type->lumber_cost};
    Cost coins = {.gold = float_to_int(owed.gold + TAB_SLACK), .lumber = float_to_int(owed.lumber + TAB_SLACK)};
    state->tab = (Tab){owed.gold - (float)coins.gold, owed.lumber - (float)coins.lumber};
    await_drain(world, building);
    purse_refund(world, building->owner, coins, 1);
    if (unit_is_alive(building)) widget_set_life(world, &building->widget, life - drained);
}
