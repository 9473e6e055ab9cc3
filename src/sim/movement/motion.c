// A unit's step: has it arrived, where to next, turn, walk.
#include "sim/movement/crowd.h"
#include "sim/movement/plan.h"
#include "sim/movement/reach.h"
#include "sim/world.h"

SCHEMA(goal_schema, Goal, FIELD(Goal, point), FIELD(Goal, target), FIELD(Goal, range), FIELD(Goal, speed_limit),
       FIELD(Goal, passes_through_units));
SCHEMA(motion_schema, Motion, STRUCT_FIELD(Motion, goal, goal_schema), FIELD(Motion, is_going), FIELD(Motion, has_plan),
       FIELD(Motion, falls_short), FIELD(Motion, is_escaping), FIELD(Motion, destination), FIELD(Motion, planned_for),
       ARRAY_FIELD(Motion, route, vec2_schema), ARRAY_FIELD(Motion, corners, vec2_schema), FIELD(Motion, revision),
       FIELD(Motion, plan_age), FIELD(Motion, queued, COUNTER), FIELD(Motion, last_position), FIELD(Motion, direction),
       FIELD(Motion, heading), FIELD(Motion, waited, COUNTER), FIELD(Motion, frustration, COUNTER),
       FIELD(Motion, rest, COUNTER), FIELD(Motion, setbacks, UP_TO(1 << 30)), FIELD(Motion, setback_place),
       FIELD(Motion, squeeze), FIELD(Motion, may_overlap), FIELD(Motion, is_sidestepping), FIELD(Motion, keeps_left),
       FIELD(Motion, is_settling), DERIVED_FIELD(Motion, cover));

// Turn rates are per update of the retail game.
#define TURN_PERIOD 0.03F
// The longest move that cannot skip a cell, and the most of those in a step.
#define MAX_PACE (CELL_SIZE * 0.75F)
enum { MAX_PACES = 64 };

__attribute__((noinline)) static void start_afresh(World *world, Unit *unit, bool is_going) {
    Motion *motion = &unit->motion;
    *motion = (Motion){motion->goal,
                       is_going,
                       .route = motion->route,
                       .corners = motion->corners,
                       .may_overlap = is_going && motion->may_overlap,
                       .cover = motion->cover};
    motion->route.count = motion->corners.count = 0;
    if (unit->covered_size) unit_take_ground(world, unit);
}

void motion_go(World *world, Unit *unit, Goal goal) {
    Motion *motion = &unit->motion;
    Vec2 point = box_clamp(world_bounds(world), goal.point);
    bool is_same = goal.target == motion->goal.target && goal.range == motion->goal.range &&
                   (goal.target || vec2_within(point, motion->goal.point, 0));
    if (!motion->is_going || !is_same) start_afresh(world, unit, true);
    motion->goal = (Goal){point, goal.target, goal.range, goal.speed_limit, goal.passes_through_units};
}

void motion_stop(World *world, Unit *unit) {
    if (unit->motion.is_going) start_afresh(world, unit, false);
}

bool motion_turn(Unit *unit, float angle, float tolerance) {
    float turn = angle_between(unit->facing, angle), most = unit->base.turn_rate * (STEP_SECONDS / TURN_PERIOD);
    unit->facing = fabsf(turn) <= most ? angle : angle_normalize(unit->facing + (turn < 0 ? -most : most));
    return fabsf(turn) - most <= tolerance;
}

// Whether it may walk. It may not with a propulsion window of zero, which maps use to root a unit.
static bool turn_toward(Unit *unit, Vec2 corner) {
    Motion *motion = &unit->motion;
    Vec2 way = vec2_sub(corner, unit_position(unit));
    float ahead = vec2_dot(way, motion->direction), across = way.x * motion->direction.y - way.y * motion->direction.x;
    // On a straight line the angle stays good, and it is dear to work out.
    if (fabsf(across) * 1000 >= ahead && vec2_dot(way, way) > 1e-6F) {
        motion->direction = vec2_scale(way, 1 / vec2_length(way));
        motion->heading = vec2_angle(way);
    }
    float window = unit->base.propulsion_window;
    if (vec2_dot(way, way) <= 1e-6F || unit->facing == motion->heading) return window > 0;
    bool is_within = fabsf(angle_between(unit->facing, motion->heading)) < window;
    motion_turn(unit, motion->heading, 0);
    return is_within;
}

static bool ground_allows(const World *world, const Unit *unit, Cell from, Cell to) {
    const Pathing *pathing = &world->pathing;
    Mover mover = unit_mover(unit);
    mover.body = 0;
    if (!mover.blocked_by || unit->motion.is_escaping) return true;
    return pathing_fits(pathing, to, mover) &&
           (from.x == to.x || from.y == to.y || pathing_fits(pathing, (Cell){from.x, to.y}, mover) ||
            pathing_fits(pathing, (Cell){to.x, from.y}, mover));
}

// How far along its corners a unit gets in one step.
typedef struct Stride {
    Vec2 end;
    bool meets_wall, changes_cell;
    uint16_t occupants; // of `blocked`, if they stopped it
    Cell blocked;
} Stride;

static Stride take_stride(const World *world, Unit *unit, float length) {
    Motion *motion = &unit->motion;
    Stride stride = {.end = unit_position(unit)};
    Cell first = pathing_cell(&world->pathing, stride.end), cell = first;
    for (int32_t paces = 0; length > 0 && motion->corners.count && paces < MAX_PACES; paces++) {
        Vec2 corner = *array_last(&motion->corners), way = vec2_sub(corner, stride.end);
        float distance = vec2_length(way), pace = float_min(length, MAX_PACE);
        Vec2 next = distance <= pace ? corner : vec2_add(stride.end, vec2_scale(way, pace / distance));
        Cell entered = stride.blocked = pathing_cell(&world->pathing, next);
        if (!cell_equals(entered, cell)) {
            if (!motion->is_escaping) stride.occupants = crowd_in_the_way(world, unit, first, entered);
            stride.meets_wall = !stride.occupants && !ground_allows(world, unit, cell, entered);
            if (stride.meets_wall || stride.occupants) break;
            cell = entered;
            stride.changes_cell = true;
        }
        stride.end = next;
        length -= float_min(distance, pace);
        if (distance > pace) continue;
        motion->corners.count--;
        motion->is_sidestepping = false;
        // It must turn before it goes on round a sharp corner.
        if (motion->corners.count && vec2_dot(way, vec2_sub(*array_last(&motion->corners), corner)) <= 0) break;
    }
    return stride;
}

static Progress walk(World *world, Unit *unit, const Widget *target) {
    Motion *motion = &unit->motion;
    if (!turn_toward(unit, *array_last(&motion->corners))) return PROGRESS_UNDER_WAY;
    float limit = motion->goal.speed_limit;
    float length = (limit > 0 ? float_min(limit, unit->stats.speed) : unit->stats.speed) * STEP_SECONDS;
    int32_t corner_count = motion->corners.count;
    Stride stride = take_stride(world, unit, length);
    if (motion->corners.count == corner_count && vec2_within(stride.end, unit_position(unit), 0)) {
        if (stride.occupants & ANY_STANDING && !motion->is_sidestepping)
            return crowd_meet_standing(world, unit, target);
        if (stride.occupants) return crowd_meet_walker(world, unit, target, stride.blocked);
        if (stride.meets_wall) plan_meet_wall(world, unit);
        return PROGRESS_UNDER_WAY;
    }
    motion->waited = 0;
    motion->frustration = int_max(motion->frustration + (motion->is_sidestepping ? HINDRANCE : -1), 0);
    motion->squeeze = float_max(motion->squeeze - length, 0);
    motion->last_position = stride.end;
    // Within a cell, neither the grid nor the fog changes. Beyond, scripts may do anything to the unit.
    if (stride.changes_cell)
        unit_move_to(world, unit, stride.end);
    else
        spatial_nudge(world, unit, stride.end);
    return PROGRESS_UNDER_WAY;
}

static Progress advance(World *world, Unit *unit) {
    Motion *motion = &unit->motion;
    const Widget *target = motion->goal.target ? world_widget(world, motion->goal.target) : NULL;
    if (motion->goal.target && (!target || target->is_removed)) return PROGRESS_BLOCKED;
    bool is_reached = goal_is_reached(unit, target) && !(motion->is_escaping && motion->corners.count);
    if (is_reached && !crowd_is_on_top(world, unit)) return PROGRESS_ARRIVED;
    if (unit->stats.speed <= 0 || unit->widget.stamp.footprint) return is_reached ? PROGRESS_ARRIVED : PROGRESS_BLOCKED;
    if (unit_is_held(unit) || unit_has(unit, CONDITION_ROOTED)) return PROGRESS_UNDER_WAY;
    if (motion->rest) {
        if (--motion->rest == 0) unit_take_ground(world, unit);
        return PROGRESS_UNDER_WAY;
    }
    if (motion->has_plan && !motion->corners.count && !motion->route.count) {
        if (crowd_is_on_top(world, unit)) return crowd_meet_standing(world, unit, target);
        if (motion->is_settling) return crowd_settle(world, unit, target);
    }
    if (!plan_update(world, unit, target)) return PROGRESS_UNDER_WAY;
    return motion->corners.count ? walk(world, unit, target) : PROGRESS_BLOCKED;
}

Progress motion_step(World *world, Unit *unit) {
    if (!unit->motion.is_going) return PROGRESS_BLOCKED;
    Progress progress = advance(world, unit);
    if (progress != PROGRESS_UNDER_WAY) motion_stop(world, unit);
    return progress;
}
