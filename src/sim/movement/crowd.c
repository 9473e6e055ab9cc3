#include "sim/movement/crowd.h"

#include "sim/movement/search.h"
#include "sim/world.h"

// In steps: before stepping aside for a walker, and after a setback.
enum { COURTESY = 3, REST = STEPS_PER_SECOND * 2 / 5 };
// The frustration at which it squeezes past one who comes the other way, and one who goes the same way.
enum { PATIENCE = HINDRANCE * STEPS_PER_SECOND * 3 / 4, QUEUE_PATIENCE = HINDRANCE * STEPS_PER_SECOND * 4 };
enum { MAX_SETBACKS = 6, SETBACK_RADIUS = 20 * CELL_SIZE, FRAY_RADIUS = 32 * CELL_SIZE };
enum { FIGHT_MEMORY = 3 * SECOND, BATTLE_WIDTH = 32 * CELL_SIZE };
// In fighters. Each makes a battle felt a tile further off.
enum { SMALLEST_BATTLE = 4, DEEPEST_BATTLE = 16 };
enum { FLANKING_STRETCH = 32 * CELL_SIZE, SQUEEZE = 3 * CELL_SIZE, REJOIN_DISTANCE = 6 * CELL_SIZE };
// Longer than any way across a map, so that the search along a line that leaves the map ends.
enum { LONGEST_WALK = 16 * MAX_TERRAIN_TILES * TILE_SIZE };
// In nodes.
enum { SEARCH_SET_UP = 16, FRAY_SEARCH = 48, QUICK_SEARCH = 160, THOROUGH_SEARCH = 2000, ROOM_CHECK = 1024 };

static bool is_fighting(const World *world, const Unit *unit) {
    return unit->last_strike && world->time - unit->last_strike < FIGHT_MEMORY && !motion_is_walking(&unit->motion);
}

bool crowd_lets_pass(const World *world, const Unit *other, const Unit *unit) {
    return !is_fighting(world, other) && (other->owner == unit->owner || player_is_ally(unit->owner, other->owner));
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

uint16_t crowd_in_the_way(const World *world, Unit *unit, Cell from, Cell to) {
    Motion *motion = &unit->motion;
    if (!unit->covered_size || motion->goal.passes_through_units) return 0;
    uint16_t occupants = pathing_occupants_ahead(&world->pathing, from, to, unit->covered_size);
    if (!occupants || motion->squeeze <= 0) return occupants;
    const Unit *blocker = find_blocker(world, unit, from, to);
    if (blocker && !crowd_lets_pass(world, blocker, unit)) return occupants;
    motion->may_overlap = true;
    if (!(occupants & ANY_STANDING)) motion->squeeze = float_max(motion->squeeze, SQUEEZE);
    return 0;
}

// The unit's own cover must be off the grid.
static bool is_taken(const World *world, const Unit *unit, Layer *layer, Cell cell) {
    return !layer_is_open(layer, cell) ||
           (pathing_occupants(&world->pathing, cell, unit_mover(unit).body) & ANY_STANDING);
}

bool crowd_is_on_top(World *world, Unit *unit) {
    Motion *motion = &unit->motion;
    if (!motion->may_overlap || motion->is_escaping || !unit->covered_size || motion->goal.passes_through_units)
        return false;
    Cell cell = pathing_cell(&world->pathing, unit_position(unit));
    Layer *layer = navigation_layer(world, unit_mover(unit));
    if (!layer_is_open(layer, cell)) return false;
    unit_leave_ground(world, unit);
    bool is_on_top = is_taken(world, unit, layer, cell);
    unit_take_ground(world, unit);
    return is_on_top;
}

// Friends there are not idle but held up by the front line, and walking through them would pile the ranks up.
static bool is_in_battle(const World *world, const Unit *unit) {
    array_each (battle, &world->navigation.battles) {
        int32_t depth = BATTLE_WIDTH + int_min(battle->fighters, DEEPEST_BATTLE) * TILE_SIZE;
        if (battle->fighters >= SMALLEST_BATTLE && vec2_within(unit_position(unit), battle->place, (float)depth))
            return true;
    }
    return false;
}

// False after too many in one place.
static bool bears_setback(Unit *unit) {
    Motion *motion = &unit->motion;
    if (!motion->setbacks || !vec2_within(unit_position(unit), motion->setback_place, SETBACK_RADIUS)) {
        motion->setbacks = 0;
        motion->setback_place = unit_position(unit);
    }
    return ++motion->setbacks < MAX_SETBACKS;
}

static Progress rest_or_give_up(World *world, Unit *unit) {
    if (unit->motion.setbacks >= MAX_SETBACKS) {
        // A chaser can pick another target, but one that is bound for a place waits for the line to move.
        if (unit->motion.goal.target || !is_in_battle(world, unit)) return PROGRESS_BLOCKED;
        unit->motion.setbacks = MAX_SETBACKS / 2;
    }
    unit->motion.rest = REST * (1 + unit->motion.setbacks / 2);
    unit_take_ground(world, unit);
    return PROGRESS_UNDER_WAY;
}

// Where a detour comes back to the unit's way.
typedef struct Rejoin {
    Vec2 point;
    int32_t corners_left, route_left;
    bool is_goal; // there is no room before that
} Rejoin;

static Rejoin find_rejoin(const World *world, const Unit *unit, Layer *layer, const Reach *goal) {
    const Motion *motion = &unit->motion;
    Vec2 point = unit_position(unit);
    float walked = 0;
    for (int32_t left = motion->corners.count; left > 0 && !motion->is_settling && walked < LONGEST_WALK;) {
        Vec2 corner = motion->corners.items[left - 1];
        float distance = vec2_distance(point, corner);
        bool turns = distance <= CELL_SIZE;
        point = turns ? corner : vec2_add(point, vec2_scale(vec2_sub(corner, point), CELL_SIZE / distance));
        walked += float_min(distance, CELL_SIZE);
        left -= turns;
        if (!motion->route.count && reach_shortfall(goal, point) <= 0) break;
        if (walked >= REJOIN_DISTANCE && !is_taken(world, unit, layer, pathing_cell(&world->pathing, point)))
            return (Rejoin){point, left, motion->route.count, false};
    }
    for (int32_t left = motion->route.count - 1; left > 0; left--) {
        point = motion->route.items[left];
        if (!is_taken(world, unit, layer, pathing_cell(&world->pathing, point))) return (Rejoin){point, 0, left, false};
    }
    return (Rejoin){.is_goal = true};
}

// Whether there is a free place in reach. One that is too large to check is taken to have some.
static bool has_room(const World *world, const Unit *unit, Layer *layer, const Reach *reach) {
    const Pathing *pathing = &world->pathing;
    Box bounds = reach_bounds(reach);
    Cell min = pathing_cell(pathing, bounds.min), max = pathing_cell(pathing, bounds.max);
    if ((max.x - min.x) * (max.y - min.y) > ROOM_CHECK) return true;
    for (Cell cell = min; cell.y <= max.y; cell.y++)
        for (cell.x = min.x; cell.x <= max.x; cell.x++)
            if (!is_taken(world, unit, layer, cell) && reach_shortfall(reach, pathing_centre(pathing, cell)) <= 0)
                return true;
    return !is_taken(world, unit, layer, pathing_cell(pathing, reach->centre));
}

// Round an enemy close by, places soon come free, so it is better to wait than to search far.
static bool is_in_fray(const World *world, const Unit *unit) {
    const Unit *target = world_unit(world, unit->motion.goal.target);
    return target && !player_is_ally(unit->owner, target->owner) &&
           vec2_within(unit_position(unit), unit_position(target), FRAY_RADIUS);
}

void crowd_find_battles(World *world) {
    Navigation *navigation = &world->navigation;
    navigation->battles.count = 0;
    pool_each (unit, &world->units) {
        if (!unit->covered_size || !is_fighting(world, unit)) continue;
        int32_t at = 0;
        while (at < navigation->battles.count &&
               !vec2_within(navigation->battles.items[at].place, unit_position(unit), BATTLE_WIDTH))
            at++;
        if (at == navigation->battles.count) array_push(&navigation->battles, (Battle){unit_position(unit), 0});
        navigation->battles.items[at].fighters++;
    }
}

static LocalResult search_and_charge(World *world, const LocalSearch *search, Path *corners) {
    LocalResult result = local_search(world, search, corners);
    world->navigation.detour_work += SEARCH_SET_UP + result.work;
    return result;
}

// A quick search, then if need be a long one that may also lead through friends. `is_full` if there is no place to
// find.
static LocalResult search_detour(World *world, LocalSearch search, bool is_full, Path *corners) {
    const Unit *unit = search.unit;
    bool is_fray = is_in_fray(world, unit), is_last_resort = unit->motion.setbacks == MAX_SETBACKS - 2;
    bool is_next_in_line = is_full && reach_shortfall(&search.reach, unit_position(unit)) < REJOIN_DISTANCE;
    search.limit = !is_fray ? QUICK_SEARCH : is_next_in_line ? 1 : FRAY_SEARCH;
    LocalResult result = search_and_charge(world, &search, corners);
    if (result.is_found || is_full || (is_fray && !is_last_resort) || is_in_battle(world, unit)) return result;
    search.obstacles = AVOID_STUBBORN;
    search.limit = THOROUGH_SEARCH;
    return search_and_charge(world, &search, corners);
}

static void take_detour(Motion *motion, const Path *detour, LocalResult result, Rejoin rejoin) {
    motion->route.count = rejoin.route_left;
    motion->corners.count = rejoin.corners_left;
    // Short of the rejoining point, it carries on toward that and tries again from there.
    if (!result.is_found && !rejoin.is_goal) array_push(&motion->corners, rejoin.point);
    array_each (corner, detour) array_push(&motion->corners, *corner);
    motion->is_settling = rejoin.is_goal && !result.is_found;
    motion->is_sidestepping = false;
    // Two walkers can keep sending each other round the same bystander.
    if (motion->frustration) motion->frustration += HINDRANCE * COURTESY;
    motion->squeeze = result.squeezes ? result.length : 0;
    // Or a change of ground elsewhere would soon send it back the way that failed.
    motion->plan_age = -1 - (int32_t)(result.length / 8);
}

// The unit's own cover must be off the grid. False if no walk would help.
static bool plan_detour(World *world, Unit *unit, Layer *layer, const Reach *goal, Rejoin rejoin, Obstacles obstacles) {
    Vec2 position = unit_position(unit);
    bool is_on_top = is_taken(world, unit, layer, pathing_cell(&world->pathing, position));
    bool is_full = rejoin.is_goal && !has_room(world, unit, layer, goal);
    LocalSearch search = {unit, layer, rejoin.is_goal ? *goal : reach_of_point(rejoin.point, 0),
                          .obstacles = is_on_top ? AVOID_STUBBORN : obstacles};
    Path detour = {0};
    LocalResult result = {0};
    if (!is_on_top || !(is_full || is_in_battle(world, unit))) result = search_detour(world, search, is_full, &detour);
    if (is_on_top && !result.is_found && result.length == 0) {
        Reach anywhere = reach_of_point(position, WINDOW_SIZE * CELL_SIZE);
        result =
            search_and_charge(world, &(LocalSearch){unit, layer, anywhere, AVOID_STUBBORN, THOROUGH_SEARCH}, &detour);
        result.is_found = false;
    }
    result.squeezes |= is_on_top;
    float gain = reach_shortfall(&search.reach, position) - reach_shortfall(&search.reach, result.end);
    bool is_useful = result.is_found || (bears_setback(unit) && gain > CELL_SIZE) || (is_on_top && result.length > 0);
    if (is_useful) take_detour(&unit->motion, &detour, result, rejoin);
    array_free(&detour);
    return is_useful;
}

// Along the back of the front line, toward its nearer end. The unit's own cover must be off the grid.
static bool plan_flanking(World *world, Unit *unit, Layer *layer) {
    Vec2 position = unit_position(unit), way = vec2_sub(unit->motion.destination, position);
    Vec2 left = vec2_scale((Vec2){-way.y, way.x}, FLANKING_STRETCH / float_max(vec2_length(way), 1));
    int32_t more_on_left = 0;
    array_each (battle, &world->navigation.battles)
        if (vec2_within(position, battle->place, 8 * BATTLE_WIDTH))
            more_on_left +=
                vec2_dot(vec2_sub(battle->place, position), left) > 0 ? battle->fighters : -battle->fighters;
    Vec2 aim = more_on_left > 0 ? vec2_sub(position, left) : vec2_add(position, left);
    LocalSearch search = {unit, layer, reach_of_point(aim, TILE_SIZE), AVOID_STANDING, FRAY_SEARCH};
    Path detour = {0};
    LocalResult result = search_and_charge(world, &search, &detour);
    bool is_useful = result.length >= TILE_SIZE;
    result.is_found = true;
    if (is_useful) take_detour(&unit->motion, &detour, result, (Rejoin){0});
    array_free(&detour);
    return is_useful;
}

static Progress go_round(World *world, Unit *unit, const Widget *target, Obstacles obstacles) {
    Motion *motion = &unit->motion;
    if (!navigation_may_detour(world, motion)) return PROGRESS_UNDER_WAY;
    Layer *layer = navigation_layer(world, unit_mover(unit));
    if (!layer_is_open(layer, pathing_cell(&world->pathing, unit_position(unit)))) {
        motion->has_plan = false;
        return PROGRESS_UNDER_WAY;
    }
    Reach goal = motion->falls_short ? reach_of_point(motion->destination, 0) : reach_of_goal(unit, target);
    unit_leave_ground(world, unit);
    Rejoin rejoin = find_rejoin(world, unit, layer, &goal);
    bool has_way = plan_detour(world, unit, layer, &goal, rejoin, obstacles) ||
                   (motion->setbacks < MAX_SETBACKS && is_in_battle(world, unit) && plan_flanking(world, unit, layer));
    unit_take_ground(world, unit);
    if (has_way) return PROGRESS_UNDER_WAY;
    return rejoin.is_goal ? crowd_settle(world, unit, target) : rest_or_give_up(world, unit);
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
        bool is_full = is_taken(world, unit, layer, pathing_cell(&world->pathing, motion->goal.point));
        unit_take_ground(world, unit);
        if (is_full) return PROGRESS_ARRIVED;
    }
    // A place may come free.
    motion->has_plan = motion->is_settling = false;
    return rest_or_give_up(world, unit);
}

// By a cell, across its way. Everyone tries the right first, so two who meet head on part.
static void sidestep(World *world, Unit *unit) {
    Motion *motion = &unit->motion;
    const Pathing *pathing = &world->pathing;
    Mover ground = unit_mover(unit);
    ground.body = 0;
    Vec2 position = unit_position(unit), way = motion->direction;
    Cell cell = pathing_cell(pathing, position);
    Cell right = fabsf(way.x) > fabsf(way.y) ? (Cell){0, way.x > 0 ? -1 : 1} : (Cell){way.y > 0 ? 1 : -1, 0};
    for (int32_t tries = 0; tries < 2; tries++, motion->keeps_left = !motion->keeps_left) {
        int32_t sign = motion->keeps_left ? -1 : 1;
        Cell aside = {cell.x + sign * right.x, cell.y + sign * right.y};
        if (!cells_contain(pathing_clip(pathing, cells_covered(cell, 3)), aside) ||
            pathing_occupants_ahead(pathing, cell, aside, unit->covered_size) || !pathing_fits(pathing, aside, ground))
            continue;
        Vec2 point = pathing_centre(pathing, aside), corner = *array_last(&motion->corners);
        if (vec2_within(point, corner, 2 * REJOIN_DISTANCE) &&
            !layer_sees(navigation_layer(world, ground), point, corner))
            continue;
        array_push(&motion->corners, point);
        motion->is_sidestepping = true;
        return;
    }
}

// It has waited and stepped aside for long enough.
static Progress lose_patience(World *world, Unit *unit, const Widget *target, Cell blocked) {
    Motion *motion = &unit->motion;
    if (is_in_fray(world, unit) || is_in_battle(world, unit)) {
        // Squeezing would pile attackers up. Once this one stands, the others go round it.
        motion->frustration = 0;
        bears_setback(unit);
        return rest_or_give_up(world, unit);
    }
    const Unit *blocker = find_blocker(world, unit, pathing_cell(&world->pathing, unit_position(unit)), blocked);
    if (blocker && !crowd_lets_pass(world, blocker, unit)) {
        Progress progress = go_round(world, unit, target, AVOID_STUBBORN);
        if (!motion->queued) motion->frustration = 0;
        return progress;
    }
    bool is_queue = blocker && !unit_is_held(blocker) && vec2_dot(blocker->motion.direction, motion->direction) > -0.5F;
    if (is_queue && motion->frustration < QUEUE_PATIENCE) {
        sidestep(world, unit);
    } else {
        motion->squeeze = SQUEEZE;
        motion->frustration = PATIENCE;
    }
    return PROGRESS_UNDER_WAY;
}

Progress crowd_meet_walker(World *world, Unit *unit, const Widget *target, Cell blocked) {
    Motion *motion = &unit->motion;
    motion->frustration += HINDRANCE;
    if (motion->is_sidestepping) {
        motion->corners.count--;
        motion->is_sidestepping = false;
        motion->keeps_left = !motion->keeps_left;
    } else if (++motion->waited % COURTESY == 0) {
        if (motion->frustration >= PATIENCE) return lose_patience(world, unit, target, blocked);
        sidestep(world, unit);
    }
    return PROGRESS_UNDER_WAY;
}
