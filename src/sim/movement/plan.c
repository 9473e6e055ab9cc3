#include "sim/movement/plan.h"

#include "sim/movement/search.h"
#include "sim/world.h"

enum {
    // So near the end of a leg, the next is worked out, which rounds off the route's points.
    LEG_OVERLAP = 12 * CELL_SIZE,
    // Beyond the window, how many more of the route's points are tried for a straight line.
    LOOK_AHEAD = 8,
    // In steps. A plan is kept this long after the ground changes, unless it runs into a wall.
    PLAN_LIFE = STEPS_PER_SECOND / 2,
    // A script that moves a unit further than this has put it somewhere else.
    NUDGE = 2 * CELL_SIZE,
};

// Turns the next stretch of the route into corners. False if the unit has strayed too far from the route for that.
static bool plan_leg(World *world, Unit *unit, Layer *layer) {
    Motion *motion = &unit->motion;
    const Vec2 *points = motion->route.items;
    Vec2 position = unit_position(unit);
    CellBox window = local_window(&world->pathing, position);
    int32_t end = motion->route.count - 1;
    while (end > 0 && cells_contain(window, pathing_cell(&world->pathing, points[end - 1]))) end--;

    if (navigation_sees(world, layer, position, points[end])) {
        for (int32_t last = int_max(end - LOOK_AHEAD, 0); end > last; end--)
            if (!navigation_sees(world, layer, position, points[end - 1])) break;
        motion->corners.count = 0;
        array_push(&motion->corners, points[end]);
    } else {
        LocalSearch search = {unit, layer, reach_of_point(points[end], 0), AVOID_GROUND, INT32_MAX};
        LocalResult result = local_search(world, &search, &motion->corners);
        world->navigation.route_work += result.work;
        if (!result.is_found) return false;
    }
    motion->route.count = end;
    return true;
}

static void plan_escape(World *world, Unit *unit, Mover mover) {
    Motion *motion = &unit->motion;
    mover.body = 0;
    Vec2 way_out = placement_find(world, unit_position(unit), mover);
    motion->is_escaping = motion->may_overlap =
        pathing_fits(&world->pathing, pathing_cell(&world->pathing, way_out), mover);
    motion->falls_short = !motion->is_escaping;
    if (motion->is_escaping) array_push(&motion->corners, way_out);
}

static void plan_anew(World *world, Unit *unit, const Widget *target, bool may_share) {
    Motion *motion = &unit->motion;
    Mover mover = unit_mover(unit);
    Vec2 position = unit_position(unit);
    Reach reach = reach_of_goal(unit, target);
    motion->has_plan = true;
    motion->falls_short = motion->is_escaping = motion->is_settling = motion->is_sidestepping = false;
    motion->route.count = motion->corners.count = motion->plan_age = 0;
    motion->squeeze = 0;
    motion->revision = world->navigation.revision;
    motion->planned_for = reach.centre;
    motion->destination = box_clamp(world_bounds(world), reach_approach(&reach, position));

    Layer *layer = mover.blocked_by ? navigation_layer(world, mover) : NULL;
    if (layer && !layer_is_open(layer, pathing_cell(&world->pathing, position))) {
        plan_escape(world, unit, mover);
    } else if (!layer || navigation_sees(world, layer, position, motion->destination)) {
        // Making for the unit itself keeps the plan good while that walks away.
        if (target && !target->stamp.footprint) motion->destination = box_clamp(world_bounds(world), reach.centre);
        motion->falls_short = reach_shortfall(&reach, motion->destination) > 1;
        array_push(&motion->corners, motion->destination);
    } else {
        motion->destination = route_destination(world, layer, position, &reach);
        motion->falls_short = reach_shortfall(&reach, motion->destination) > 0;
        if (motion->falls_short && vec2_within(position, motion->destination, 1)) return;
        if (may_share) {
            route_share(world, layer, position, motion->destination, &motion->route);
            if (plan_leg(world, unit, layer)) return;
        }
        route_find(world, layer, position, motion->destination, &motion->route);
        plan_leg(world, unit, layer);
    }
}

// The further off a goal is, the further it may move before that matters.
static bool goal_has_moved(const Unit *unit, const Widget *target) {
    const Motion *motion = &unit->motion;
    Vec2 goal = target ? target->position : motion->goal.point;
    float moved = vec2_distance_squared(goal, motion->planned_for);
    return moved > CELL_SIZE * CELL_SIZE && moved > vec2_distance_squared(goal, unit_position(unit)) / 25;
}

static bool is_out_of_date(const World *world, const Unit *unit, const Widget *target) {
    const Motion *motion = &unit->motion;
    if (motion->is_escaping) return false;
    // A long route is kept longer, as it costs more and changes less.
    bool is_old = motion->plan_age >= PLAN_LIFE + 2 * motion->route.count && motion->squeeze <= 0;
    return goal_has_moved(unit, target) || (motion->revision != world->navigation.revision && is_old);
}

// Having walked all of it, the unit is still not at its goal.
static bool is_used_up(const World *world, const Unit *unit, const Widget *target) {
    const Motion *motion = &unit->motion;
    if (motion->corners.count || motion->route.count) return false;
    return !motion->falls_short || motion->revision != world->navigation.revision || goal_has_moved(unit, target) ||
           !vec2_within(unit_position(unit), motion->destination, CELL_SIZE);
}

static bool needs_leg(const Unit *unit) {
    const Motion *motion = &unit->motion;
    if (!motion->route.count || motion->corners.count > 1) return false;
    return !motion->corners.count ||
           (motion->squeeze <= 0 && vec2_within(unit_position(unit), motion->corners.items[0], LEG_OVERLAP));
}

bool plan_update(World *world, Unit *unit, const Widget *target) {
    Motion *motion = &unit->motion;
    motion->plan_age = int_add_saturating(motion->plan_age, 1);
    if (!vec2_within(unit_position(unit), motion->last_position, NUDGE) || is_used_up(world, unit, target))
        motion->has_plan = false;
    motion->last_position = unit_position(unit);

    bool needs_plan = !motion->has_plan || is_out_of_date(world, unit, target);
    if (!needs_plan && !needs_leg(unit)) return true;
    if (!navigation_may_route(world, motion)) return motion->has_plan && motion->corners.count;
    if (needs_plan)
        plan_anew(world, unit, target, true);
    else if (!plan_leg(world, unit, navigation_layer(world, unit_mover(unit))))
        plan_anew(world, unit, target, false);
    return true;
}

void plan_meet_wall(World *world, Unit *unit) {
    Motion *motion = &unit->motion;
    Vec2 centre = pathing_centre(&world->pathing, pathing_cell(&world->pathing, unit_position(unit)));
    // When a new plan fails, its line runs within rounding of a wall. One from the middle of the cell does not.
    if (motion->plan_age == 0 && !vec2_within(centre, unit_position(unit), 0))
        array_push(&motion->corners, centre);
    else
        motion->has_plan = false;
}
