// Root: an ancient is a building or a walker, and takes a while to change.
#include "sim/construction/parts.h"

// Its data fields.
enum { ROOTED_WEAPONS, UPROOTED_WEAPONS, ROOTED_TURNING, UPROOTED_DEFENSE };
enum { ROOTING_RANGE = 2 * CELL_SIZE };

static void add_stats(const Unit *unit, const Ability *ability, UnitStats *stats) {
    const float *data = ability_level(ability)->data;
    stats->weapons_enabled = float_to_int(data[unit->is_uprooted ? UPROOTED_WEAPONS : ROOTED_WEAPONS]) & 3;
    if (!unit->is_uprooted) {
        stats->is_immobile = true;
        return;
    }
    stats->defense_type = (DefenseType)int_clamp(float_to_int(data[UPROOTED_DEFENSE]), 0, DEFENSE_TYPE_COUNT - 1);
    if (stats->targeted_as & TARGET_STRUCTURE)
        stats->targeted_as = (stats->targeted_as & ~(uint32_t)TARGET_STRUCTURE) | TARGET_GROUND;
}

static Refusal plan_root(const World *world, const Unit *unit, UNUSED const Ability *ability, Plan *plan) {
    Order *order = &plan->order;
    if (order->id == ORDER_UNROOT && order->aim == AIM_NONE && !unit->is_uprooted) {
        plan->activity = ACTIVITY_SHIFT_ROOTS;
        return production_is_upgrading(&unit->production) ? REFUSAL_BUSY : ACCEPTED;
    }
    if (order->id != ORDER_ROOT || order->aim == AIM_WIDGET || !unit->is_uprooted) return REFUSAL_UNKNOWN_ORDER;
    Vec2 point = order->aim == AIM_POINT ? order->point : unit_position(unit);
    *order = order_at_point(ORDER_ROOT, site_snap(world, unit->type, point));
    plan->activity = ACTIVITY_ROOT;
    return site_check(world, unit->owner, unit->type, point, unit);
}

const Behaviour root_behaviour = {"Aroo", .add_stats = add_stats, .plan = plan_root};

static void step_root(World *world, Unit *ancient) {
    Progress progress = site_approach(world, ancient, ancient->type, ROOTING_RANGE);
    if (progress == PROGRESS_UNDER_WAY) return;
    Order order = ancient->activity.order;
    Refusal refusal = progress == PROGRESS_BLOCKED
                          ? REFUSAL_OUT_OF_RANGE
                          : site_check(world, ancient->owner, ancient->type, order.point, ancient);
    if (refusal == ACCEPTED) {
        activity_start(world, ancient, ACTIVITY_SHIFT_ROOTS, order);
        return;
    }
    ancient->owner->last_refusal = refusal;
    activity_finish(world, ancient);
}

const ActivityRule root_rule = {.step = step_root};

// The ground changes hands at the start, so that nothing can take it in the meantime.
static void begin_shift(World *world, Unit *ancient) {
    const Ability *root = unit_ability_coded(ancient, RAWCODE("Aroo"));
    bool rises = ancient->activity.order.id == ORDER_UNROOT;
    Vec2 place = rises ? unit_position(ancient) : ancient->activity.order.point;
    ancient->activity.until = world->time + (root ? time_from_seconds(ability_level(root)->duration) : 0);
    unit_leave_ground(world, ancient);
    ancient->is_uprooted = rises;
    if (!rises) ancient->facing = angle_normalize(world->content->constants.root_angle * RADIANS_PER_DEGREE);
    unit_move_to(world, ancient, place);
    unit_refresh(world, ancient);
    production_update(world, ancient);
    if (rises) entangle_let_go(world, ancient);
}

static void step_shift(World *world, Unit *ancient) {
    if (world->time < ancient->activity.until) return;
    activity_finish(world, ancient);
    if (ancient->is_uprooted || !unit_is_alive(ancient)) return;
    blight_begin(world, ancient);
    entangle_nearest(world, ancient);
}

const ActivityRule shift_roots_rule = {ACTIVITY_IS_FIRM, begin_shift, .step = step_shift};
