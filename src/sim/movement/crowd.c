#include "sim/movement/crowd.h"

#include "sim/movement/search.h"
#include "sim/world.h"

// In steps.
enum {
    COURTESY = 3,                          // before stepping aside for a walker
    PATIENCE = STEPS_PER_SECOND * 3 / 4,   // before squeezing past one who comes the other way
    QUEUE_PATIENCE = STEPS_PER_SECOND * 4, // or one who goes the same way
    REST = STEPS_PER_SECOND * 2 / 5,       // after a setback
};
enum { MAX_SETBACKS = 5, FIGHT_MEMORY = 3 * SECOND, SQUEEZE = 3 * CELL_SIZE, REJOIN_DISTANCE = 6 * CELL_SIZE };
// In nodes.
enum { QUICK_SEARCH = 160, THOROUGH_SEARCH = 2000, ROOM_CHECK = 1024 };

bool crowd_lets_pass(const World *world, const Unit *other, const Unit *unit) {
    bool is_fighting =
        other->last_strike && world->time - other->last_strike < FIGHT_MEMORY && !motion_is_walking(&other->motion);
    return !is_fighting && (other->owner == unit->owner || player_is_ally(unit->owner, other->owner));
}

// Of those whom the step would newly overlap, one who will not let the unit pass if there is any.
static const Unit *find_blocker(const World *world, const Unit *unit, Cell from, Cell to) {
    const Pathing *pathing = &world->pathing;
    CellBox before = cells_covered(from, unit->covered_size), after = cells_covered(to, unit->covered_size);
    Box near = pathing_area(pathing, cells_reaching(after, 5));
    const Unit *found = NULL;
    spatial_each (Unit, other, &world->unit_index, near) {
        if (!box_contains(near, unit_position(other)) || !other->covered_size || other == unit) continue;
        CellBox body = cells_covered(pathing_cell(pathing, unit_position(other)), other->covered_size);
        if (!cells_overlap(body, after) || cells_overlap(body, before)) continue;
        if (!crowd_lets_pass(world, other, unit)) return other;
        found = other;
    }
    return found;
}

// Only the cells that it would newly cover count, so its own cover does not.
static uint16_t occupants_ahead(const Pathing *pathing, Cell from, Cell to, int32_t size) {
    CellBox before = cells_covered(from, size), after = pathing_clip(pathing, cells_covered(to, size));
    uint16_t found = 0;
    for (int32_t y = after.min.y; y <= after.max.y; y++)
        for (int32_t x = after.min.x; x <= after.max.x; x++)
            if (!cells_contain(before, (Cell){x, y})) found |= pathing->occupants[y * pathing->width + x];
    return found;
}

uint16_t crowd_in_the_way(const World *world, Unit *unit, Cell from, Cell to) {
    Motion *motion = &unit->motion;
    if (!unit->covered_size || motion->goal.passes_through_units) return 0;
    uint16_t occupants = occupants_ahead(&world->pathing, from, to, unit->covered_size);
    if (!occupants || motion->squeeze <= 0) return occupants;
    const Unit *blocker = find_blocker(world, unit, from, to);
    if (blocker && !crowd_lets_pass(world, blocker, unit)) return occupants;
    motion->may_overlap = true;
    motion->squeeze = float_max(motion->squeeze, SQUEEZE);
    return 0;
}

// The unit's own cover must be off the grid.
static bool is_taken(const World *world, Layer *layer, Cell cell) {
    return !layer_is_open(layer, cell) || (pathing_occupants(&world->pathing, cell, layer->size) & ANY_STANDING);
}

bool crowd_is_on_top(World *world, Unit *unit) {
    Motion *motion = &unit->motion;
    if (!motion->may_overlap || !unit->covered_size || motion->goal.passes_through_units) return false;
    Cell cell = pathing_cell(&world->pathing, unit_position(unit));
    Layer *layer = navigation_layer(world, unit_mover(unit));
    if (!layer_is_open(layer, cell)) return false;
    unit_leave_ground(world, unit);
    bool is_on_top = is_taken(world, layer, cell);
    unit_take_ground(world, unit);
    return is_on_top;
}

static Progress suffer_setback(World *world, Unit *unit) {
    Motion *motion = &unit->motion;
    if (++motion->setbacks >= MAX_SETBACKS) return PROGRESS_BLOCKED;
    motion->rest = REST;
    unit_take_ground(world, unit);
    return PROGRESS_UNDER_WAY;
}

// Where a detour comes back to the unit's way.
typedef struct Rejoin {
    Vec2 point;
    int32_t corners_left;
    bool is_goal; // there is no room before that
} Rejoin;

static Rejoin find_rejoin(const World *world, const Unit *unit, Layer *layer, const Reach *goal) {
    const Motion *motion = &unit->motion;
    Vec2 point = unit_position(unit);
    float walked = 0;
    for (int32_t left = motion->corners.count; left > 0 && !motion->is_settling;) {
        Vec2 corner = motion->corners.items[left - 1];
        float distance = vec2_distance(point, corner);
        bool turns = distance <= CELL_SIZE;
        point = turns ? corner : vec2_add(point, vec2_scale(vec2_sub(corner, point), CELL_SIZE / distance));
        walked += float_min(distance, CELL_SIZE);
        left -= turns;
        if (!motion->route.count && reach_shortfall(goal, point) <= 0) break;
        if (walked >= REJOIN_DISTANCE && !is_taken(world, layer, pathing_cell(&world->pathing, point)))
            return (Rejoin){point, left, false};
    }
    return (Rejoin){point, 0, !motion->route.count};
}

// Whether there is a free place in reach. One that is too large to check is taken to have some.
static bool has_room(const World *world, Layer *layer, const Reach *reach) {
    const Pathing *pathing = &world->pathing;
    Box bounds = reach_bounds(reach);
    Cell min = pathing_cell(pathing, bounds.min), max = pathing_cell(pathing, bounds.max);
    if ((max.x - min.x) * (max.y - min.y) > ROOM_CHECK) return true;
    for (Cell cell = min; cell.y <= max.y; cell.y++)
        for (cell.x = min.x; cell.x <= max.x; cell.x++)
            if (!is_taken(world, layer, cell) && reach_shortfall(reach, pathing_centre(pathing, cell)) <= 0)
                return true;
    return !is_taken(world, layer, pathing_cell(pathing, reach->centre));
}

// A quick search round those who stand, then if need be a long one that may also lead through friends.
static LocalResult search_detour(World *world, LocalSearch search, bool is_hopeless, Path *corners) {
    LocalResult result = local_search(world, &search, corners);
    world->navigation.detour_work += result.work;
    if (result.is_found || is_hopeless || search.obstacles == AVOID_STUBBORN) return result;
    search.obstacles = AVOID_STUBBORN;
    search.limit = THOROUGH_SEARCH;
    result = local_search(world, &search, corners);
    world->navigation.detour_work += QUICK_SEARCH + result.work;
    return result;
}

static void take_detour(Motion *motion, const Path *detour, LocalResult result, int32_t corners_left) {
    motion->corners.count = corners_left;
    array_each (corner, detour) array_push(&motion->corners, *corner);
    motion->squeeze = result.squeezes ? result.length : motion->squeeze;
    motion->is_sidestepping = false;
    // Or a change of ground elsewhere would soon send it back the way that failed.
    motion->plan_age = 1 - (int32_t)(result.length / 8);
}

static Reach final_reach(const Unit *unit, const Widget *target) {
    const Motion *motion = &unit->motion;
    return motion->falls_short ? reach_of_point(motion->destination, 0) : reach_of_goal(unit, target);
}

static Progress go_round(World *world, Unit *unit, const Widget *target, Obstacles obstacles) {
    Motion *motion = &unit->motion;
    if (!navigation_may_detour(world, motion)) return PROGRESS_UNDER_WAY;
    Vec2 position = unit_position(unit);
    Layer *layer = navigation_layer(world, unit_mover(unit));
    if (!layer_is_open(layer, pathing_cell(&world->pathing, position))) {
        motion->has_plan = false;
        return PROGRESS_UNDER_WAY;
    }
    unit_leave_ground(world, unit);
    Reach goal = final_reach(unit, target);
    Rejoin rejoin = find_rejoin(world, unit, layer, &goal);
    bool is_on_top = is_taken(world, layer, pathing_cell(&world->pathing, position));
    bool is_full = rejoin.is_goal && !has_room(world, layer, &goal);
    LocalSearch search = {unit, layer, rejoin.is_goal ? goal : reach_of_point(rejoin.point, 0),
                          is_on_top ? AVOID_STUBBORN : obstacles, QUICK_SEARCH};
    if (search.obstacles == AVOID_STUBBORN) search.limit = is_full ? 4 * QUICK_SEARCH : THOROUGH_SEARCH;
    Path detour = {0};
    LocalResult result = search_detour(world, search, is_full, &detour);
    unit_take_ground(world, unit);

    result.squeezes |= is_on_top;
    float gain = reach_shortfall(&search.reach, position) - reach_shortfall(&search.reach, result.end);
    bool is_useful = result.is_found || gain > CELL_SIZE || (is_on_top && result.length > 0);
    if (is_useful) {
        // Short of the rejoining point, it carries on toward that and tries again from there.
        if (!result.is_found && !rejoin.is_goal) array_insert(&detour, 0, rejoin.point);
        take_detour(motion, &detour, result, rejoin.corners_left);
        motion->is_settling = rejoin.is_goal && !result.is_found;
    }
    array_free(&detour);
    if (is_useful) return PROGRESS_UNDER_WAY;
    return rejoin.is_goal ? crowd_settle(world, unit, target) : suffer_setback(world, unit);
}

Progress crowd_meet_standing(World *world, Unit *unit, const Widget *target) {
    return go_round(world, unit, target, AVOID_STANDING);
}

Progress crowd_settle(World *world, Unit *unit, const Widget *target) {
    Motion *motion = &unit->motion;
    if (motion->falls_short) return PROGRESS_BLOCKED;
    if (!target && motion->goal.range <= 0) {
        Layer *layer = navigation_layer(world, unit_mover(unit));
        unit_leave_ground(world, unit);
        bool is_full = is_taken(world, layer, pathing_cell(&world->pathing, motion->goal.point));
        unit_take_ground(world, unit);
        if (is_full) return PROGRESS_ARRIVED;
    }
    // A place may come free.
    motion->has_plan = motion->is_settling = false;
    return suffer_setback(world, unit);
}

// By a cell, across its way. Everyone tries the right first, so two who meet head on part.
static void sidestep(World *world, Unit *unit) {
    Motion *motion = &unit->motion;
    const Pathing *pathing = &world->pathing;
    Mover ground = unit_mover(unit);
    ground.collides = false;
    Vec2 position = unit_position(unit), way = motion->direction;
    Cell cell = pathing_cell(pathing, position);
    Cell right = fabsf(way.x) > fabsf(way.y) ? (Cell){0, way.x > 0 ? -1 : 1} : (Cell){way.y > 0 ? 1 : -1, 0};
    for (int32_t tries = 0; tries < 2; tries++, motion->keeps_left = !motion->keeps_left) {
        int32_t sign = motion->keeps_left ? -1 : 1;
        Cell aside = {cell.x + sign * right.x, cell.y + sign * right.y};
        if (!pathing_fits(pathing, aside, ground) || occupants_ahead(pathing, cell, aside, ground.size)) continue;
        Vec2 point = pathing_centre(pathing, aside), corner = *array_last(&motion->corners);
        if (vec2_within(point, corner, 2 * REJOIN_DISTANCE) &&
            !layer_sees(navigation_layer(world, ground), point, corner))
            continue;
        array_push(&motion->corners, point);
        motion->is_sidestepping = true;
        return;
    }
}

Progress crowd_meet_walker(World *world, Unit *unit, const Widget *target, Cell blocked) {
    Motion *motion = &unit->motion;
    motion->frustration++;
    if (motion->is_sidestepping) {
        motion->corners.count--;
        motion->is_sidestepping = false;
        motion->keeps_left = !motion->keeps_left;
        return PROGRESS_UNDER_WAY;
    }
    if (++motion->waited % COURTESY) return PROGRESS_UNDER_WAY;
    if (motion->frustration >= PATIENCE) {
        const Unit *blocker = find_blocker(world, unit, pathing_cell(&world->pathing, unit_position(unit)), blocked);
        if (blocker && !crowd_lets_pass(world, blocker, unit)) {
            Progress progress = go_round(world, unit, target, AVOID_STUBBORN);
            if (!motion->queued) motion->frustration = 0;
            return progress;
        }
        bool is_queue =
            blocker && !blocker->is_paused && vec2_dot(blocker->motion.direction, motion->direction) > -0.5F;
        if (motion->frustration >= (is_queue ? QUEUE_PATIENCE : PATIENCE)) {
            motion->squeeze = SQUEEZE;
            motion->frustration = PATIENCE;
            return PROGRESS_UNDER_WAY;
        }
    }
    sidestep(world, unit);
    return PROGRESS_UNDER_WAY;
}
