// The orders that need no ability: stop, hold, move, patrol, follow, attack and the right click.
#include "sim/world.h"

static Refusal take(Plan *plan, ActivityKind activity) {
    plan->activity = activity;
    return ACCEPTED;
}

static Refusal take_walking(const Unit *unit, Plan *plan, ActivityKind activity) {
    if (unit->stats.speed <= 0) return REFUSAL_CANNOT_MOVE;
    return plan->order.aim == AIM_WIDGET && plan->order.target == unit->widget.id ? REFUSAL_BAD_TARGET
                                                                                  : take(plan, activity);
}

static Refusal plan_attack(const World *world, const Unit *unit, Plan *plan) {
    const Widget *target = order_widget(world, &plan->order);
    int32_t weapon = target ? weapon_for(world, unit, target) : weapon_for_ground(unit);
    if (weapon < 0) return unit->stats.weapons_enabled && target ? REFUSAL_BAD_TARGET : REFUSAL_UNKNOWN_ORDER;
    float gap =
        target ? unit_gap(unit, target) : vec2_distance(unit_position(unit), plan->order.point) - unit->type->collision;
    return unit->stats.speed <= 0 && gap > unit->stats.weapons[weapon].range ? REFUSAL_OUT_OF_RANGE
                                                                             : take(plan, ACTIVITY_ATTACK);
}

static bool right_click_attacks(const World *world, const Unit *unit, const Widget *target) {
    const Unit *other = widget_as(target, KIND_UNIT);
    const Destructable *destructable = widget_as(target, KIND_DESTRUCTABLE);
    bool is_hostile = other ? !player_is_ally(unit->owner, other->owner)
                            : destructable && destructable->type->targeted_as & (TARGET_DEBRIS | TARGET_WALL);
    return is_hostile && weapon_for(world, unit, target) >= 0;
}

static Refusal plan_at_widget(const World *world, const Unit *unit, Plan *plan) {
    switch (plan->order.id) {
    case ORDER_SMART:
        if (right_click_attacks(world, unit, world_widget(world, plan->order.target)))
            return plan_attack(world, unit, plan);
        return take_walking(unit, plan, ACTIVITY_ESCORT);
    case ORDER_ATTACK:
    case ORDER_ATTACK_ONCE: return plan_attack(world, unit, plan);
    case ORDER_PATROL: return take_walking(unit, plan, ACTIVITY_ESCORT);
    case ORDER_MOVE:
    case ORDER_AI_MOVE: return take_walking(unit, plan, ACTIVITY_FOLLOW);
    default: return REFUSAL_UNKNOWN_ORDER;
    }
}

static Refusal plan_at_point(const World *world, const Unit *unit, Plan *plan) {
    switch (plan->order.id) {
    case ORDER_SMART:
    case ORDER_MOVE:
    case ORDER_AI_MOVE: return take_walking(unit, plan, ACTIVITY_MOVE);
    case ORDER_ATTACK: return take_walking(unit, plan, ACTIVITY_ATTACK_MOVE);
    case ORDER_PATROL: return take_walking(unit, plan, ACTIVITY_PATROL);
    case ORDER_ATTACK_GROUND: return plan_attack(world, unit, plan);
    default: return REFUSAL_UNKNOWN_ORDER;
    }
}

Refusal plan_basic_order(const World *world, const Unit *unit, Plan *plan) {
    if (plan->order.aim == AIM_WIDGET) return plan_at_widget(world, unit, plan);
    if (plan->order.aim == AIM_POINT) return plan_at_point(world, unit, plan);
    if (plan->order.id == ORDER_STOP) return take(plan, ACTIVITY_IDLE);
    return plan->order.id == ORDER_HOLD ? take_walking(unit, plan, ACTIVITY_HOLD) : REFUSAL_UNKNOWN_ORDER;
}

static Progress walk_to_point(World *world, Unit *unit) {
    const Order *order = &unit->activity.order;
    return activity_walk(world, unit, (Goal){.point = order->point, .speed_limit = order->speed_limit});
}

static void step_move(World *world, Unit *unit) {
    if (world->waygates.count && waygate_guide(world, unit)) return;
    if (walk_to_point(world, unit) != PROGRESS_UNDER_WAY) activity_finish(world, unit);
}

static void begin_patrol(UNUSED World *world, Unit *unit) { unit->activity.place = unit_position(unit); }

static void step_patrol(World *world, Unit *unit) {
    Activity *activity = &unit->activity;
    if (world->time < activity->until) return;
    Progress progress = walk_to_point(world, unit);
    if (progress == PROGRESS_UNDER_WAY) return;
    Vec2 reached = activity->order.point;
    activity->order.point = activity->place;
    activity->place = reached;
    // One that is shut in does not search again every step.
    if (progress == PROGRESS_BLOCKED) activity->until = world->time + SECOND / 2;
}

// A unit is followed for good. Anything that cannot move is only walked to.
static void step_follow(World *world, Unit *unit) {
    Activity *activity = &unit->activity;
    if (world->time < activity->until) return;
    const Widget *target = world_widget(world, activity->order.target);
    const Unit *leader = widget_as(target, KIND_UNIT);
    const Constants *constants = &world->content->constants;
    bool leader_moves = leader && leader->stats.speed > 0;
    if (is_concealed_from(world, unit->owner, target)) {
        activity_finish(world, unit);
        return;
    }
    // It sets off beyond the follow range, and closes to a third of it.
    if (leader_moves && !unit->motion.is_going && activity->phase && unit_gap(unit, target) <= constants->follow_range)
        return;
    float range = leader_moves ? constants->follow_range / 3 : constants->structure_follow_range / 2;
    if (activity_walk(world, unit, (Goal){.target = target->id, .range = range}) == PROGRESS_UNDER_WAY) return;
    activity->phase = true;
    activity->until = world->time + SECOND / 4;
    if (!leader_moves || unit->queue.count) activity_finish(world, unit);
}

static void begin_attack(World *world, Unit *unit) {
    fight_start(world, unit, world_widget(world, unit->activity.order.target), true);
}

// Reached only once the fight is over: it was cut short by a pause, or the target can no longer be attacked.
static void step_attack(World *world, Unit *unit) {
    // One that a spell has disarmed waits for its weapon.
    if (unit->fight.was_interrupted && !unit->stats.weapons_enabled && unit->stats.conditions) return;
    if (unit->fight.was_interrupted)
        begin_attack(world, unit);
    else
        activity_finish(world, unit);
}

const ActivityRule idle_rule = {.flags = ACTIVITY_FIGHTS};
const ActivityRule hold_rule = {.flags = ACTIVITY_FIGHTS | ACTIVITY_STANDS};
const ActivityRule move_rule = {.step = step_move};
const ActivityRule attack_move_rule = {ACTIVITY_FIGHTS, .step = step_move};
const ActivityRule patrol_rule = {ACTIVITY_FIGHTS, begin_patrol, .step = step_patrol};
const ActivityRule follow_rule = {.step = step_follow};
const ActivityRule escort_rule = {ACTIVITY_FIGHTS, .step = step_follow};
const ActivityRule attack_rule = {.begin = begin_attack, .step = step_attack};
