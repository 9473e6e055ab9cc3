#include "sim/movement/reach.h"

#include "sim/world.h"

// Distance from a footprint's walls counts double, so it decides only at close quarters, where the walls keep a unit
// out of a collision circle. Further off, ranges are between circles as in retail.
#define WALL_WEIGHT 2
// Covered cells keep two units up to this far apart.
#define TOUCHING_GAP ((float)CELL_SIZE)
// Searches aim this far inside a range, so that rounding never leaves a unit just outside.
#define RANGE_MARGIN 0.5F

static float box_distance(Box box, Vec2 point) { return vec2_distance(box_clamp(box, point), point); }

// Where a mover of this size covers some of `cells` or stands against them.
static Box contact_area(const Stamp *stamp, CellBox cells, int32_t size) {
    cells = cells_reaching(cells, size + 2);
    Vec2 min = {(float)cells.min.x, (float)cells.min.y}, max = {(float)cells.max.x + 1, (float)cells.max.y + 1};
    return (Box){vec2_add(stamp->grid_origin, vec2_scale(min, CELL_SIZE)),
                 vec2_add(stamp->grid_origin, vec2_scale(max, CELL_SIZE))};
}

static float ragged_wall_distance(const Stamp *stamp, Vec2 point, int32_t size, float limit) {
    CellBox box = stamp->walls;
    Box first = contact_area(stamp, (CellBox){box.min, box.min}, size);
    float nearest = limit * limit;
    for (int32_t y = box.min.y; y <= box.max.y; y++) {
        float row = point.y - (float)((y - box.min.y) * CELL_SIZE);
        float north = row - float_clamp(row, first.min.y, first.max.y);
        for (int32_t x = box.min.x; x <= box.max.x && north * north < nearest; x++) {
            float column = point.x - (float)((x - box.min.x) * CELL_SIZE);
            float east = column - float_clamp(column, first.min.x, first.max.x), squared = east * east + north * north;
            if (squared < nearest && stamp_blocks(stamp, (Cell){x, y})) nearest = squared;
        }
    }
    return nearest < limit * limit ? sqrtf(nearest) : limit;
}

// From standing against the nearest cell that the stamp blocks; `limit` if that is no nearer.
static float wall_distance(const Stamp *stamp, Vec2 point, int32_t size, float limit) {
    if (!stamp_has_walls(stamp)) return limit;
    float least = box_distance(contact_area(stamp, stamp->walls, size), point);
    return least >= limit ? limit : stamp->is_ragged ? ragged_wall_distance(stamp, point, size, limit) : least;
}

static float both_radii(const Unit *unit, const Widget *widget) {
    const Unit *other = widget_as(widget, KIND_UNIT);
    const Destructable *destructable = widget_as(widget, KIND_DESTRUCTABLE);
    return unit->type->collision + (other ? other->type->collision : destructable ? destructable->type->radius : 0);
}

__attribute__((noinline)) static float gap_to_walls(const Unit *unit, const Stamp *stamp, float limit) {
    return WALL_WEIGHT * wall_distance(stamp, unit_position(unit), unit_mover(unit).size, limit / WALL_WEIGHT);
}

// Walls further off than `horizon` are not measured, and count as that far.
static float gap_up_to(const Unit *unit, const Widget *widget, float horizon) {
    float gap = vec2_distance(unit_position(unit), widget->position) - both_radii(unit, widget);
    if (!widget->stamp.footprint || unit_footprint(unit) || gap <= 0) return gap;
    return gap_to_walls(unit, &widget->stamp, float_min(gap, horizon));
}

float unit_gap(const Unit *unit, const Widget *widget) { return gap_up_to(unit, widget, INFINITY); }

static float goal_range(const Goal *goal, const Widget *target) {
    if (!target) return float_max(goal->range, ARRIVAL_RADIUS);
    return goal->range > 0                                                ? goal->range
           : id_kind(target->id) == KIND_UNIT && !target->stamp.footprint ? TOUCHING_GAP
                                                                          : 0;
}

bool goal_is_reached(const Unit *unit, const Widget *target) {
    const Goal *goal = &unit->motion.goal;
    float range = goal_range(goal, target);
    return target ? gap_up_to(unit, target, range + CELL_SIZE) <= range
                  : vec2_within(unit_position(unit), goal->point, range);
}

Reach reach_of_goal(const Unit *unit, const Widget *target) {
    const Goal *goal = &unit->motion.goal;
    float range = float_max(goal_range(goal, target) - RANGE_MARGIN, 0);
    if (!target) return reach_of_point(goal->point, range);
    float radius = float_max(goal_range(goal, target) + both_radii(unit, target) - RANGE_MARGIN, 0);
    Reach reach = {target->position, radius, .band = range / WALL_WEIGHT, .size = unit_mover(unit).size};
    const Stamp *stamp = &target->stamp;
    reach.has_walls = stamp_has_walls(stamp);
    if (reach.has_walls) reach.contact = contact_area(stamp, stamp->walls, reach.size);
    reach.ragged = stamp->is_ragged ? stamp : NULL;
    return reach;
}

float reach_shortfall_of_walls(const Reach *reach, Vec2 point) {
    float distance = box_distance(reach->contact, point);
    if (reach->ragged && distance <= reach->band)
        distance = wall_distance(reach->ragged, point, reach->size, reach->band + CELL_SIZE);
    return distance - reach->band;
}

Box reach_bounds(const Reach *reach) {
    Box disc = box_around(reach->centre, reach->radius);
    if (!reach->has_walls) return disc;
    Box band = {box_around(reach->contact.min, reach->band).min, box_around(reach->contact.max, reach->band).max};
    return (Box){{float_min(disc.min.x, band.min.x), float_min(disc.min.y, band.min.y)},
                 {float_max(disc.max.x, band.max.x), float_max(disc.max.y, band.max.y)}};
}

Vec2 reach_approach(const Reach *reach, Vec2 from) {
    Vec2 aim = reach->centre;
    float stop = reach->radius;
    if (reach->has_walls && !reach->ragged && reach_shortfall_of_walls(reach, from) < vec2_distance(from, aim) - stop) {
        Box inside = {box_around(reach->contact.min, RANGE_MARGIN).max,
                      box_around(reach->contact.max, RANGE_MARGIN).min};
        aim = box_clamp(inside, from);
        stop = reach->band;
    }
    float distance = vec2_distance(from, aim);
    if (stop <= ARRIVAL_RADIUS || distance <= stop) return aim;
    return vec2_add(aim, vec2_scale(vec2_sub(from, aim), stop / distance));
}
