// The abilities of workers, mines and drop-offs, and the orders that they give.
#include "sim/economy/parts.h"

static Refusal take(Plan *plan, ActivityKind activity, int32_t order, const Widget *target) {
    plan->activity = activity;
    plan->order = target ? order_at_widget(order, target) : (Order){.id = order};
    return ACCEPTED;
}

static Refusal plan_harvest(const World *world, const Unit *worker, const Widget *target, Plan *plan) {
    if (id_kind(target->id) != KIND_UNIT)
        return lumber_is_tree(world, worker, target) ? take(plan, ACTIVITY_HARVEST, ORDER_HARVEST, target)
                                                     : REFUSAL_BAD_TARGET;
    const Unit *mine = mine_outermost(world, target->id);
    if (!unit_is_present(mine) || mine_kind(mine, NULL) == MINE_NONE) return REFUSAL_BAD_TARGET;
    return gold_tool(worker, mine) ? take(plan, ACTIVITY_HARVEST, ORDER_HARVEST, &mine->widget) : REFUSAL_WRONG_MINE;
}

// A NULL target leaves the choice to the worker.
static Refusal plan_return(const World *world, const Unit *worker, const Widget *target, Plan *plan) {
    const Unit *building = widget_as(target, KIND_UNIT);
    if (!worker->harvester.load) return REFUSAL_NOTHING_CARRIED;
    if (target && !(building && drop_off_accepts(world, building, worker))) return REFUSAL_BAD_TARGET;
    if (!target && !drop_off_exists(world, worker)) return REFUSAL_NO_DROP_OFF;
    int32_t order = plan->order.id == ORDER_RETURN_RESOURCES ? ORDER_RETURN_RESOURCES : ORDER_RESUME_HARVESTING;
    return take(plan, ACTIVITY_RETURN_RESOURCES, order, target);
}

static Refusal plan_resume(const World *world, const Unit *worker, const Widget *target, Plan *plan) {
    if (worker->harvester.load || !worker->harvester.source) return plan_return(world, worker, target, plan);
    return take(plan, ACTIVITY_HARVEST, ORDER_HARVEST, NULL);
}

static Refusal plan_nearest(const Widget *source, Plan *plan) {
    return source ? take(plan, ACTIVITY_HARVEST, ORDER_HARVEST, source) : REFUSAL_BAD_TARGET;
}

static Refusal plan_worker(const World *world, const Unit *worker, UNUSED const Ability *ability, Plan *plan) {
    if (plan->order.aim == AIM_POINT) return REFUSAL_UNKNOWN_ORDER;
    const Widget *target = order_widget(world, &plan->order);
    switch (plan->order.id) {
    case ORDER_SMART:
        return target && (plan_harvest(world, worker, target, plan) == ACCEPTED ||
                          plan_return(world, worker, target, plan) == ACCEPTED)
                   ? ACCEPTED
                   : REFUSAL_UNKNOWN_ORDER;
    case ORDER_HARVEST: return target ? plan_harvest(world, worker, target, plan) : REFUSAL_BAD_TARGET;
    case ORDER_RETURN_RESOURCES: return plan_return(world, worker, target, plan);
    case ORDER_RESUME_HARVESTING: return plan_resume(world, worker, target, plan);
    case ORDER_HARVEST_NEAREST_GOLD: return plan_nearest(unit_widget(gold_nearest_mine(world, worker)), plan);
    case ORDER_HARVEST_NEAREST_LUMBER: return plan_nearest(lumber_nearest_tree(world, worker), plan);
    default: return REFUSAL_UNKNOWN_ORDER;
    }
}

static void call_in(World *world, Unit *mine, const Order *order) {
    order_give(world, world_unit(world, order->target), order_at_widget(ORDER_HARVEST, &mine->widget), false);
}

static void unload_one(World *world, UNUSED Unit *mine, const Order *order) {
    activity_finish(world, world_unit(world, order->target));
}

static void unload_all(World *world, Unit *mine, UNUSED const Order *order) {
    // None can enter before its next step, whatever scripts order meanwhile.
    while (mine->mine.crew.count) activity_finish(world, world_unit(world, mine->mine.crew.items[0]));
}

static Refusal plan_hold(const World *world, const Unit *mine, UNUSED const Ability *ability, Plan *plan) {
    const Unit *worker = order_unit(world, &plan->order);
    switch (plan->order.id) {
    case ORDER_LOAD:
        plan->at_once = call_in;
        return worker && unit_is_present(worker) && gold_tool(worker, mine) ? ACCEPTED : REFUSAL_BAD_TARGET;
    case ORDER_UNLOAD:
        plan->at_once = unload_one;
        return worker && harvester_holder(world, worker) == mine ? ACCEPTED : REFUSAL_BAD_TARGET;
    case ORDER_UNLOAD_ALL:
    case ORDER_UNLOAD_ALL_NOW: plan->at_once = unload_all; return mine->mine.crew.count ? ACCEPTED : REFUSAL_NOT_NEEDED;
    default: return REFUSAL_UNKNOWN_ORDER;
    }
}

static void fill_mine(UNUSED World *world, Unit *mine, Ability *ability) {
    mine->resources = level_amount(ability_level(ability), STARTING_GOLD);
}

static void fill_cover(World *world, Unit *cover, UNUSED Ability *ability) {
    if (!cover->mine.covered && !cover->resources) cover->resources = mine_default_gold(world->content);
}

static void close_mine(World *world, Unit *mine, UNUSED Ability *ability) { mine_turn_out_crew(world, mine); }

static const Behaviour gather = {"Ahar", .plan = plan_worker};
static const Behaviour gather_lumber = {"Ahrl", .parent = &gather};
static const Behaviour gather_as_wisp = {"Awha", .parent = &gather};
static const Behaviour gather_as_acolyte = {"Aaha", .parent = &gather};
static const Behaviour drop_off = {"Artn", .flags = ABILITY_PASSIVE};
static const Behaviour plain_mine = {"Agld", ABILITY_PASSIVE,
                                     .hear = {[MOMENT_INIT] = fill_mine, [MOMENT_REMOVED] = close_mine}};
static const Behaviour haunted_mine = {"Abgm", ABILITY_PASSIVE, &plain_mine, .hear = {[MOMENT_INIT] = fill_cover}};
static const Behaviour entangled_mine = {"Aegm", ABILITY_PASSIVE, &haunted_mine, .plan = plan_hold};
static const Behaviour mine_hold = {"Aenc", ABILITY_PASSIVE, .plan = plan_hold};

const Behaviour *const harvest_behaviours[] = {
    &gather,     &gather_lumber, &gather_as_wisp, &gather_as_acolyte, &drop_off,
    &plain_mine, &haunted_mine,  &entangled_mine, &mine_hold,         NULL};
