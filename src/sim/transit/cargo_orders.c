// Boarding, loading, unloading and battle stations.
#include "sim/transit/parts.h"

enum { RETRY_TIME = SECOND / 2 };
// The phases of unloading. Boarding uses only the first two.
enum { APPROACHING, CLOSING_IN, DROPPING };

static const AbilityLevel *level_of(const Unit *unit, const char *code) {
    const Ability *ability = unit_ability_coded(unit, RAWCODE(code));
    return ability && player_tech(unit->owner, ability->type_id).is_available ? ability_level(ability) : NULL;
}

static bool is_meeting(const Unit *unit, ActivityKind kind, const Unit *other) {
    return unit->activity.kind == kind && unit->activity.order.target == other->widget.id && !unit_is_held(unit);
}

static bool answers_to(const Unit *unit, const Unit *caller) {
    return unit->stats.speed > 0 && !unit_is_held(unit) &&
           player_has_alliance(unit->owner, caller->owner, ALLIANCE_SHARED_CONTROL);
}

// One step of either party toward the other.
static Progress approach(World *world, Unit *unit, const Unit *other, const AbilityLevel *hold) {
    if (unit_gap(unit, &other->widget) <= hold->range) return PROGRESS_ARRIVED;
    if (world->time < unit->activity.until) return PROGRESS_UNDER_WAY;
    return activity_walk(world, unit, (Goal){.target = other->widget.id, .range = hold->range});
}

// A carrier with nothing to do comes to meet its passenger.
static bool hail(World *world, Unit *carrier, const Unit *passenger) {
    if (carrier->activity.kind != ACTIVITY_IDLE || !answers_to(carrier, passenger)) return false;
    activity_start(world, carrier, ACTIVITY_LOAD, order_at_widget(0, &passenger->widget));
    return true;
}

static void begin_board(World *world, Unit *unit) {
    Unit *carrier = order_unit(world, &unit->activity.order);
    unit->cargo.left_work = false;
    if (carrier) hail(world, carrier, unit);
}

static void step_board(World *world, Unit *unit) {
    Activity *activity = &unit->activity;
    Unit *carrier = order_unit(world, &activity->order);
    if (cargo_check(world, carrier, unit) != ACCEPTED) {
        activity_finish(world, unit);
        return;
    }
    Progress progress = approach(world, unit, carrier, cargo_hold(carrier));
    if (progress == PROGRESS_ARRIVED) cargo_load(world, carrier, unit);
    if (progress != PROGRESS_BLOCKED) return;
    // At the water's edge it waits while the carrier is under way, and hails it once more before giving up.
    activity->until = world->time + RETRY_TIME;
    if (carrier->motion.is_going ||
        (carrier->activity.kind == ACTIVITY_LOAD && !is_meeting(carrier, ACTIVITY_LOAD, unit)))
        return;
    if (activity->phase == APPROACHING && (is_meeting(carrier, ACTIVITY_LOAD, unit) || hail(world, carrier, unit)))
        activity->phase = CLOSING_IN;
    else
        activity_finish(world, unit);
}

static void call_aboard(World *world, Unit *carrier, const Order *order) {
    Unit *passenger = order_unit(world, order);
    if (!passenger || !answers_to(passenger, carrier) || is_meeting(passenger, ACTIVITY_BOARD, carrier) ||
        cargo_check(world, carrier, passenger) != ACCEPTED)
        return;
    passenger->queue.count = 0;
    activity_start(world, passenger, ACTIVITY_BOARD, order_at_widget(ORDER_BOARD, &carrier->widget));
}

static void begin_load(World *world, Unit *carrier) { call_aboard(world, carrier, &carrier->activity.order); }

static void step_load(World *world, Unit *carrier) {
    Unit *passenger = order_unit(world, &carrier->activity.order);
    bool is_coming = is_meeting(passenger, ACTIVITY_BOARD, carrier), is_ordered = carrier->activity.order.id;
    Progress progress = (is_ordered || is_coming) && cargo_check(world, carrier, passenger) == ACCEPTED
                            ? approach(world, carrier, passenger, cargo_hold(carrier))
                            : PROGRESS_BLOCKED;
    // Once aboard the passenger is hidden, which ends this activity.
    if (progress == PROGRESS_ARRIVED)
        cargo_load(world, carrier, passenger);
    else if (progress == PROGRESS_BLOCKED && is_coming)
        carrier->activity.until = world->time + RETRY_TIME;
    else if (progress == PROGRESS_BLOCKED)
        activity_finish(world, carrier);
}

// NULL when nobody aboard can be put down here.
static Unit *next_to_land(const World *world, const Unit *carrier) {
    array_each (id, &carrier->cargo.passengers)
        if (cargo_can_land(world, carrier, world_unit(world, *id))) return world_unit(world, *id);
    return NULL;
}

static void step_unload(World *world, Unit *carrier) {
    Activity *activity = &carrier->activity;
    if (activity->phase != DROPPING && carrier->cargo.passengers.count) {
        const AbilityLevel *drop = level_of(carrier, "Adro");
        Goal goal = {activity->order.point, .range = drop && activity->phase == APPROACHING ? drop->range : 0};
        if (activity_walk(world, carrier, goal) == PROGRESS_UNDER_WAY) return;
        activity->phase = activity->phase == APPROACHING && !next_to_land(world, carrier) ? CLOSING_IN : DROPPING;
        return;
    }
    if (world->time < activity->until && carrier->cargo.passengers.count) return;
    Unit *passenger = next_to_land(world, carrier);
    if (!passenger) {
        activity_finish(world, carrier);
        return;
    }
    activity->until = world->time + time_from_seconds(cargo_hold(carrier)->duration);
    cargo_unload(world, carrier, passenger);
}

const ActivityRule board_rule = {.begin = begin_board, .step = step_board};
const ActivityRule load_rule = {.begin = begin_load, .step = step_load};
const ActivityRule unload_rule = {.step = step_unload};

static void unload_one(World *world, Unit *carrier, const Order *order) {
    cargo_unload(world, carrier, order_unit(world, order));
}

static void unload_everyone(World *world, Unit *carrier, const Order *order) {
    for (Unit *passenger; (passenger = next_to_land(world, carrier));) {
        bool resumes = order->id == ORDER_STAND_DOWN && passenger->cargo.left_work;
        cargo_unload(world, carrier, passenger);
        if (resumes && passenger->activity.kind == ACTIVITY_IDLE)
            order_give(world, passenger, (Order){.id = ORDER_RESUME_HARVESTING}, false);
    }
}

// The nearest who may be called and is not yet on the way to a carrier. `coming` counts those on the way to this one.
static Unit *next_recruit(const World *world, const Unit *burrow, const AbilityLevel *call, int32_t *coming) {
    bool takes_busy = call->data[1] != 0;
    Unit *best = NULL;
    float best_distance = call->area * call->area;
    *coming = 0;
    array_each (id, &burrow->owner->units) {
        Unit *unit = world_unit(world, *id);
        float distance = vec2_distance_squared(unit_position(unit), unit_position(burrow));
        *coming += is_meeting(unit, ACTIVITY_BOARD, burrow);
        if (distance >= best_distance || unit->activity.kind == ACTIVITY_BOARD || !answers_to(unit, burrow) ||
            (!takes_busy && unit->activity.kind != ACTIVITY_IDLE) ||
            (!call->units.count && !(unit->classes & CLASS_PEON)) || cargo_check(world, burrow, unit) != ACCEPTED)
            continue;
        best = unit;
        best_distance = distance;
    }
    return best;
}

static void man_stations(World *world, Unit *burrow, UNUSED const Order *order) {
    const AbilityLevel *call = level_of(burrow, "Abtl");
    int32_t room = float_to_int(cargo_hold(burrow)->data[0]) - burrow->cargo.passengers.count, coming;
    for (int32_t calls = int_min(room, burrow->owner->units.count); calls > 0; calls--) {
        Unit *recruit = next_recruit(world, burrow, call, &coming);
        if (!recruit || coming >= room) return;
        bool was_at_work = unit_is_gathering(recruit);
        order_give(world, recruit, order_at_widget(ORDER_BOARD, &burrow->widget), false);
        recruit->cargo.left_work = was_at_work;
    }
}

static Refusal take_at_once(Plan *plan, void (*action)(World *, Unit *, const Order *)) {
    plan->at_once = action;
    return ACCEPTED;
}

static Refusal plan_board(const World *world, const Unit *unit, Plan *plan) {
    const Unit *carrier = order_unit(world, &plan->order);
    if (!carrier || !cargo_hold(carrier)) return REFUSAL_UNKNOWN_ORDER;
    Refusal refusal = unit->stats.speed > 0 ? cargo_check(world, carrier, unit) : REFUSAL_CANNOT_MOVE;
    if (refusal == ACCEPTED) plan->activity = ACTIVITY_BOARD;
    return refusal;
}

static Refusal plan_load(const World *world, const Unit *carrier, Plan *plan) {
    const Unit *passenger = order_unit(world, &plan->order);
    bool can_call = level_of(carrier, "Aloa") || (plan->order.id == ORDER_LOAD && level_of(carrier, "Abun"));
    if (!cargo_hold(carrier) || !can_call) return REFUSAL_UNKNOWN_ORDER;
    Refusal refusal = passenger ? cargo_check(world, carrier, passenger) : REFUSAL_BAD_TARGET;
    if (refusal != ACCEPTED) return refusal;
    if (carrier->stats.speed <= 0) return take_at_once(plan, call_aboard);
    plan->activity = ACTIVITY_LOAD;
    return ACCEPTED;
}

static Refusal plan_unload_everyone(const World *world, const Unit *carrier, Plan *plan) {
    if (!carrier->cargo.passengers.count) return REFUSAL_NOTHING_CARRIED;
    return next_to_land(world, carrier) ? take_at_once(plan, unload_everyone) : REFUSAL_NO_ROOM;
}

static Refusal plan_carrier_order(const World *world, const Unit *carrier, Plan *plan) {
    Order *order = &plan->order;
    bool drops = level_of(carrier, "Adro") || level_of(carrier, "Adri"), stands_down = level_of(carrier, "Astd");
    if (order->id == ORDER_BATTLE_STATIONS && level_of(carrier, "Abtl"))
        return carrier->is_site ? REFUSAL_BUSY : take_at_once(plan, man_stations);
    if ((order->id == ORDER_STAND_DOWN && stands_down) || (order->id == ORDER_UNLOAD_ALL_NOW && drops))
        return plan_unload_everyone(world, carrier, plan);
    if (order->id == ORDER_UNLOAD_ALL && drops) {
        if (carrier->stats.speed <= 0) return plan_unload_everyone(world, carrier, plan);
        *order = order_at_point(order->id, order->aim == AIM_NONE ? unit_position(carrier) : order->point);
        plan->activity = ACTIVITY_UNLOAD;
        return ACCEPTED;
    }
    if (order->id != ORDER_UNLOAD || !(drops || stands_down)) return REFUSAL_UNKNOWN_ORDER;
    const Unit *passenger = order_unit(world, order);
    if (!passenger || passenger->cargo.carrier != carrier->widget.id) return REFUSAL_BAD_TARGET;
    return cargo_can_land(world, carrier, passenger) ? take_at_once(plan, unload_one) : REFUSAL_NO_ROOM;
}

Refusal plan_cargo_order(const World *world, const Unit *unit, Plan *plan) {
    switch (plan->order.id) {
    case ORDER_BOARD: return plan_board(world, unit, plan);
    case ORDER_LOAD: return plan_load(world, unit, plan);
    case ORDER_SMART:
        return plan_board(world, unit, plan) == ACCEPTED || plan_load(world, unit, plan) == ACCEPTED
                   ? ACCEPTED
                   : REFUSAL_UNKNOWN_ORDER;
    default: return cargo_hold(unit) ? plan_carrier_order(world, unit, plan) : REFUSAL_UNKNOWN_ORDER;
    }
}
