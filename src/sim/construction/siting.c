// Where a building may stand.
#include "sim/construction/parts.h"

// Between centres. Retail's is measured to lie between 749 and 768.
enum { LEAST_MINE_DISTANCE = 750 };
// How far from a mine's centre an order to build on it may point.
enum { MINE_SNAP_RADIUS = 2 * TILE_SIZE };

Vec2 site_snap(const World *world, const UnitType *type, Vec2 position) {
    return footprint_snap(type->footprint, position, world->content->constants.building_angle * RADIANS_PER_DEGREE);
}

static CellBox site_cells(const World *world, const UnitType *type, Vec2 position) {
    Cell centre = pathing_cell(&world->pathing, position);
    const Footprint *footprint = type->footprint;
    if (!footprint) return cells_covered(centre, 2);
    Cell min = {centre.x - footprint->width / 2, centre.y - footprint->height / 2};
    return (CellBox){min, {min.x + footprint->width - 1, min.y + footprint->height - 1}};
}

Unit *site_find_mine(const World *world, Vec2 position, float radius) {
    Unit *nearest = NULL;
    spatial_each (Unit, mine, &world->unit_index, box_around(position, radius)) {
        float distance = vec2_distance(position, unit_position(mine));
        if (distance > radius || !mine_is_free(mine)) continue;
        nearest = mine;
        radius = distance;
    }
    return nearest;
}

Unit *site_mine_under(const World *world, const UnitType *type, Vec2 position) {
    return type->is_built_on ? site_find_mine(world, position, MINE_SNAP_RADIUS) : NULL;
}

static Refusal check_ground(const Pathing *pathing, const UnitType *type, CellBox box) {
    if (box.min.x < 0 || box.min.y < 0 || box.max.x >= pathing->width || box.max.y >= pathing->height)
        return REFUSAL_BAD_SITE;
    uint8_t anywhere = 0, everywhere = UINT8_MAX;
    for (int32_t y = box.min.y; y <= box.max.y; y++)
        for (int32_t x = box.min.x; x <= box.max.x; x++) {
            uint8_t bits = pathing->cells[pathing_index(pathing, (Cell){x, y})];
            anywhere |= bits;
            everywhere &= bits;
        }
    uint8_t lacking = type->placement_needs & ~everywhere;
    if (anywhere & type->placement_forbids || lacking & ~PATHING_BLIGHT) return REFUSAL_BAD_SITE;
    return lacking ? REFUSAL_NEEDS_BLIGHT : ACCEPTED;
}

static bool has_water_near(const Pathing *pathing, Vec2 position, float radius) {
    Box area = box_around(position, radius);
    Cell min = pathing_cell(pathing, area.min), max = pathing_cell(pathing, area.max);
    for (Cell cell = min; cell.y <= max.y; cell.y++)
        for (cell.x = min.x; cell.x <= max.x; cell.x++)
            if (!(pathing->cells[pathing_index(pathing, cell)] & PATHING_NO_FLOAT) &&
                vec2_within(pathing_centre(pathing, cell), position, radius))
                return true;
    return false;
}

static bool steps_aside_for(const World *world, const Unit *unit, const Player *player) {
    return unit->owner == player || (!player_is_neutral(world, unit->owner) && player_is_ally(unit->owner, player));
}

// A ghost covers no cells, but its data may have it block buildings all the same.
static uint8_t blocking_size(const Unit *unit) {
    enum { VISIBLE_LETS_BUILD = 1, GHOST_LETS_BUILD };
    if (unit->covered_size || !unit_is_present(unit) || unit_is_flying(unit)) return unit->covered_size;
    const Ability *visible = unit_ability_coded(unit, RAWCODE("Aeth")),
                  *ghost = unit_ability_coded(unit, RAWCODE("Agho"));
    bool blocks = (visible && ability_datum(visible, VISIBLE_LETS_BUILD) == 0) ||
                  (ghost && ability_datum(ghost, GHOST_LETS_BUILD) == 0);
    return blocks ? unit_mover(unit).size : 0;
}

// A refusal must not give away an invisible unit, so that one is pushed off as friends are.
static bool is_occupied(const World *world, const Player *player, CellBox box, const Unit *builder) {
    const Pathing *pathing = &world->pathing;
    spatial_each (Unit, unit, &world->unit_index, pathing_area(pathing, cells_reaching(box, 2 * CELLS_PER_TILE)))
        if (unit != builder && blocking_size(unit) && !steps_aside_for(world, unit, player) &&
            cells_overlap(box, cells_covered(pathing_cell(pathing, unit_position(unit)), blocking_size(unit))) &&
            !is_concealed_from(world, player, &unit->widget))
            return true;
    return false;
}

// One that is haunted or entangled counts too.
static bool has_mine_near(const World *world, Vec2 position) {
    spatial_each (Unit, unit, &world->unit_index, box_around(position, LEAST_MINE_DISTANCE))
        if (unit_is_alive(unit) && vec2_within(position, unit_position(unit), LEAST_MINE_DISTANCE) &&
            (unit->type->is_built_on || unit_ability_coded(unit, RAWCODE("Agld"))))
            return true;
    return false;
}

Refusal site_check(const World *world, const Player *player, const UnitType *type, Vec2 position, const Unit *builder) {
    if (type->is_built_on) return site_mine_under(world, type, position) ? ACCEPTED : REFUSAL_NEEDS_MINE;
    position = site_snap(world, type, position);
    CellBox box = site_cells(world, type, position);
    Refusal refusal = check_ground(&world->pathing, type, box);
    if (refusal != ACCEPTED) return refusal;
    if (is_occupied(world, player, box, builder)) return REFUSAL_BAD_SITE;
    if (type->needs_water_radius > 0 && !has_water_near(&world->pathing, position, type->needs_water_radius))
        return REFUSAL_NEEDS_WATER;
    return type_takes_in(world, type, STATE_GOLD) && has_mine_near(world, position) ? REFUSAL_TOO_NEAR_MINE : ACCEPTED;
}

Progress site_approach(World *world, Unit *unit, const UnitType *type, float range) {
    Vec2 point = unit->activity.order.point;
    const Unit *mine = site_mine_under(world, type, point);
    Goal goal = mine ? (Goal){.target = mine->widget.id, .range = range} : (Goal){point, .range = range};
    Progress progress = activity_walk(world, unit, goal);
    if (progress != PROGRESS_BLOCKED) return progress;
    Box area = pathing_area(&world->pathing, site_cells(world, type, point));
    return vec2_within(box_clamp(area, unit_position(unit)), unit_position(unit), range) ? PROGRESS_ARRIVED : progress;
}
