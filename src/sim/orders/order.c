// Planning, giving and queueing orders.
#include "sim/abilities/casting/spell.h"
#include "sim/world.h"

enum { MAX_QUEUED_ORDERS = 500 };

SCHEMA(order_schema, Order, FIELD(Order, id), FIELD(Order, aim, UP_TO(AIM_WIDGET)), FIELD(Order, point),
       FIELD(Order, target), FIELD(Order, item), FIELD(Order, patron, UP_TO(PLAYER_SLOTS)), FIELD(Order, position),
       FIELD(Order, speed_limit));

// The first to know an order takes it. The basic ones come last, so that the others can give a right click its meaning.
static const Planner planners[] = {plan_hero_order,         plan_shop_order,       plan_item_order,
                                   plan_construction_order, plan_production_order, plan_ability_order,
                                   plan_spell_order,        plan_transit_order,    plan_basic_order};

const char *refusal_text(Refusal refusal) {
#define REFUSAL_TEXT(name, text) text,
    static const char *const texts[] = {REFUSALS(REFUSAL_TEXT)};
    return texts[refusal];
}

static Refusal plan_order(const World *world, const Unit *unit, Order order, Plan *plan) {
    if (!unit_is_alive(unit)) return REFUSAL_DEAD;
    if (order.aim > AIM_WIDGET || (order.patron && !world_player(world, order.patron - 1))) return REFUSAL_BAD_TARGET;
    if (order.aim == AIM_WIDGET) {
        const Widget *target = world_widget(world, order.target);
        if (!target || target->is_removed) return REFUSAL_BAD_TARGET;
        if (is_concealed_from(world, unit->owner, target)) return REFUSAL_TARGET_UNSEEN;
        order.point = target->position;
    }
    order.point = box_clamp(world_bounds(world), order.point);
    Refusal refusal = REFUSAL_UNKNOWN_ORDER;
    // An illusion takes only the basic orders.
    for (int32_t i = unit->summon.is_illusion ? COUNT_OF(planners) - 1 : 0;
         i < COUNT_OF(planners) && refusal == REFUSAL_UNKNOWN_ORDER; i++) {
        *plan = (Plan){.order = order};
        refusal = planners[i](world, unit, plan);
    }
    if (refusal != ACCEPTED || plan->at_once) return refusal;
    if (unit->is_site) return REFUSAL_BUSY;
    bool needs_living_target =
        plan->order.aim == AIM_WIDGET && !(activity_rule(plan->activity)->flags & ACTIVITY_OUTLIVES_TARGET);
    return needs_living_target && !widget_is_present(world_widget(world, plan->order.target)) ? REFUSAL_BAD_TARGET
                                                                                              : ACCEPTED;
}

static bool defers_orders(const Unit *unit) {
    if (unit->activity.kind != ACTIVITY_CAST || !unit->activity.is_firm) return false;
    int32_t id = unit->activity.order.id;
    array_each (ability, &unit->abilities)
        if (ability->order && (id == ability->order || id == ability->order + 1) &&
            spell_flags(ability) & SPELL_DEFERS_ORDERS)
            return true;
    return false;
}

static Refusal check(const World *world, const Unit *unit, Order order, bool queued, Plan *plan) {
    Refusal refusal = plan_order(world, unit, order, plan);
    if (refusal != ACCEPTED || plan->at_once) return refusal;
    if (queued) return unit->queue.count < MAX_QUEUED_ORDERS ? ACCEPTED : REFUSAL_QUEUE_FULL;
    if (defers_orders(unit)) return ACCEPTED;
    return unit->activity.is_firm || activity_rule(unit->activity.kind)->flags & ACTIVITY_IS_FIRM ? REFUSAL_BUSY
                                                                                                  : ACCEPTED;
}

Refusal order_check(const World *world, const Unit *unit, Order order) {
    Plan plan;
    return check(world, unit, order, false, &plan);
}

// Scripts hear of the order as it was given, and may answer with another.
static void announce(World *world, Unit *unit, Order given) {
    static const EventKind events[] = {
        [AIM_NONE] = EVENT_ORDER, [AIM_POINT] = EVENT_POINT_ORDER, [AIM_WIDGET] = EVENT_TARGET_ORDER};
    Widget *target = order_widget(world, &given);
    world_emit(world, &(Event){events[given.aim], .subject = &unit->widget, .other = target, .code = given.id,
                               .point = target ? target->position : given.point});
}

static void carry_out(World *world, Unit *unit, const Plan *plan, Order given) {
    activity_start(world, unit, plan->activity, plan->order);
    uint32_t serial = unit->activity.serial;
    announce(world, unit, given);
    const ActivityRule *rule = activity_rule(unit->activity.kind);
    if (rule->ordered && unit->activity.serial == serial) rule->ordered(world, unit);
}

// Scripts hear first, while a potion is still in its slot. They may change anything, so it is planned anew.
static Refusal obey_at_once(World *world, Unit *unit, Order given) {
    announce(world, unit, given);
    Plan plan;
    Refusal refusal = plan_order(world, unit, given, &plan);
    if (refusal != ACCEPTED) return refusal;
    if (!plan.at_once) return REFUSAL_BUSY;
    plan.at_once(world, unit, &plan.order);
    return ACCEPTED;
}

Refusal order_give(World *world, Unit *unit, Order order, bool queued) {
    queued &= unit->activity.order.id && unit->activity.kind != ACTIVITY_IDLE && unit->activity.kind != ACTIVITY_HOLD;
    Plan plan;
    Refusal refusal = check(world, unit, order, queued, &plan);
    if (refusal == REFUSAL_UNKNOWN_ORDER) abilities_note_unbuilt_order(world, unit, order.id);
    if (refusal != ACCEPTED) return refusal;
    if (plan.at_once) return obey_at_once(world, unit, order);
    if (!queued) unit->queue.count = 0;
    if (queued || defers_orders(unit)) {
        array_push(&unit->queue, order);
        return ACCEPTED;
    }
    carry_out(world, unit, &plan, order);
    return ACCEPTED;
}

Refusal order_interject(World *world, Unit *unit, Order order) {
    Plan plan;
    Refusal refusal = check(world, unit, order, false, &plan);
    if (refusal != ACCEPTED) return refusal;
    if (plan.at_once) return obey_at_once(world, unit, order);
    carry_out(world, unit, &plan, order);
    return ACCEPTED;
}

void activity_finish(World *world, Unit *unit) {
    while (unit->queue.count) {
        Order next = unit->queue.items[0];
        array_remove(&unit->queue, 0);
        Plan plan;
        if (plan_order(world, unit, next, &plan) != ACCEPTED || plan.at_once) continue;
        // A queued stop has nothing to stop.
        if (plan.activity == ACTIVITY_IDLE && unit->queue.count) continue;
        carry_out(world, unit, &plan, next);
        return;
    }
    activity_start(world, unit, ACTIVITY_IDLE, (Order){0});
}

void orders_clear(World *world, Unit *unit) {
    unit->queue.count = 0;
    activity_start(world, unit, ACTIVITY_IDLE, (Order){0});
}

int32_t order_current(const World *world, const Unit *unit) {
    const Activity *activity = &unit->activity;
    if (unit_has(unit, CONDITIONS_THAT_HOLD)) return ORDER_STUNNED;
    if (activity->kind == ACTIVITY_IDLE || activity->kind == ACTIVITY_HOLD || activity_has_lost_target(world, unit))
        return 0;
    return activity->kind == ACTIVITY_PATROL ? ORDER_PATROLLING : activity->order.id;
}

static bool travels_in_formation(const World *world, const Unit *unit, Order order) {
    Plan plan;
    if (order.aim != AIM_POINT || plan_order(world, unit, order, &plan) != ACCEPTED || plan.at_once) return false;
    return plan.activity == ACTIVITY_MOVE || plan.activity == ACTIVITY_ATTACK_MOVE || plan.activity == ACTIVITY_PATROL;
}

Refusal order_group(World *world, const IdArray *units, Order order, bool queued) {
    Unit *caster = casting_pick_caster(world, units, order);
    if (caster) return order_give(world, caster, order, queued);

    // Copied first, because order events may change the list. Those who travel come first.
    Array(Unit *) members = {0};
    int32_t travellers = 0;
    array_each (id, units) {
        Unit *unit = world_unit(world, *id);
        if (!unit) continue;
        int32_t at = travels_in_formation(world, unit, order) ? travellers++ : members.count;
        array_insert(&members, at, unit);
    }
    Goal *goals = memory_new((size_t)travellers, sizeof(Goal));
    if (travellers > 1)
        formation_plan(world, members.items, travellers, box_clamp(world_bounds(world), order.point), goals);

    Refusal answer = REFUSAL_UNKNOWN_ORDER;
    for (int32_t i = 0; i < members.count; i++) {
        Order own = order;
        if (i < travellers && travellers > 1) {
            own.point = goals[i].point;
            own.speed_limit = goals[i].speed_limit;
        }
        Refusal refusal = order_give(world, members.items[i], own, queued);
        if (answer != ACCEPTED) answer = refusal;
    }
    free(goals);
    array_free(&members);
    return answer;
}
