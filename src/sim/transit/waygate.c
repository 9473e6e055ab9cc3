// Way gates, and units that are sent into one.
#include "sim/transit/parts.h"

// Destinations lie at the centres of squares of this size, as in retail.
#define DESTINATION_GRID 64.0F

SCHEMA(waygate_schema, Waygate, FIELD(Waygate, destination));

bool unit_is_waygate(const Unit *unit) { return unit_ability_coded(unit, RAWCODE("Awrp")); }
bool waygate_is_active(const World *world, const Unit *gate) {
    return gate && ids_find(&world->waygates, gate->widget.id) >= 0;
}

void waygate_activate(World *world, Unit *gate, bool active) {
    if (!active)
        ids_remove(&world->waygates, gate->widget.id);
    else if (unit_is_waygate(gate) && unit_is_alive(gate) && !waygate_is_active(world, gate))
        array_push(&world->waygates, gate->widget.id);
}

void waygate_close(World *world, Unit *gate, UNUSED Ability *ability) { waygate_activate(world, gate, false); }

static float snap(float coordinate) { return (floorf(coordinate / DESTINATION_GRID) + 0.5F) * DESTINATION_GRID; }

void waygate_set_destination(World *world, Unit *gate, Vec2 destination) {
    destination = box_clamp(world_bounds(world), destination);
    if (unit_is_waygate(gate)) gate->waygate.destination = (Vec2){snap(destination.x), snap(destination.y)};
}

float waygate_reach(const Unit *gate) {
    const AbilityLevel *area = ability_level(unit_ability_coded(gate, RAWCODE("Awrp")));
    return float_max(float_min(area->data[0], area->data[1]) / 2, CELL_SIZE);
}

Progress waygate_walk_through(World *world, Unit *unit, const Unit *gate) {
    if (!waygate_is_active(world, gate)) return PROGRESS_BLOCKED;
    float reach = waygate_reach(gate);
    Goal goal = {unit_position(gate), .range = reach, .speed_limit = unit->activity.order.speed_limit};
    Progress progress = activity_walk(world, unit, goal);
    if (progress == PROGRESS_UNDER_WAY) return progress;
    // A gate that cannot be walked on is entered from its side.
    if (progress == PROGRESS_BLOCKED && unit_gap(unit, &gate->widget) > reach / 2) return progress;
    neutral_building_used(world, gate, NULL, 0);
    unit_place(world, unit, gate->waygate.destination);
    return PROGRESS_ARRIVED;
}

static void step_enter(World *world, Unit *unit) {
    uint32_t serial = unit->activity.serial;
    Progress progress = waygate_walk_through(world, unit, world_unit(world, unit->activity.order.target));
    if (progress != PROGRESS_UNDER_WAY && unit->activity.serial == serial) activity_finish(world, unit);
}

// Maps hide gates to make doorways of them.
const ActivityRule enter_waygate_rule = {ACTIVITY_OUTLIVES_TARGET, .step = step_enter};

// Only the middle of a gate counts as a point on it, so that those who have just arrived can move off.
static bool is_aimed_at(const Order *order, const Unit *gate) {
    return order->aim == AIM_WIDGET ? order->target == gate->widget.id
                                    : vec2_within(order->point, unit_position(gate), waygate_reach(gate) / 2);
}

Refusal plan_waygate_order(const World *world, const Unit *unit, Plan *plan) {
    Order *order = &plan->order;
    if ((order->id != ORDER_SMART && order->id != ORDER_MOVE) || order->aim == AIM_NONE || unit->stats.speed <= 0)
        return REFUSAL_UNKNOWN_ORDER;
    array_each (id, &world->waygates) {
        const Unit *gate = world_unit(world, *id);
        if (gate == unit || !is_aimed_at(order, gate)) continue;
        *order = order_at_widget(order->id, &gate->widget);
        plan->activity = ACTIVITY_ENTER_WAYGATE;
        return ACCEPTED;
    }
    return REFUSAL_UNKNOWN_ORDER;
}
