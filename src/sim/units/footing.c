// A unit's hold on the ground: a building's footprint, or the cells that a mobile unit covers.
#include "sim/world.h"

Mover unit_mover(const Unit *unit) {
    static const uint8_t blocked_by[] = {[MOVE_NONE] = 0,
                                         [MOVE_FOOT] = PATHING_NO_WALK,
                                         [MOVE_HORSE] = PATHING_NO_WALK,
                                         [MOVE_FLY] = PATHING_NO_FLY,
                                         [MOVE_HOVER] = PATHING_NO_WALK,
                                         [MOVE_FLOAT] = PATHING_NO_FLOAT,
                                         [MOVE_AMPHIBIOUS] = PATHING_NO_AMPHIBIOUS};
    const UnitType *type = unit->type;
    if (unit->ignores_pathing || unit->stats.is_locust) return (Mover){0, 1, 0};
    if (type->move_type == MOVE_FLY) return (Mover){PATHING_NO_FLY, 1, 0};
    uint8_t size = 1 + (type->collision >= 16) + (type->collision >= 32) + (type->collision >= 48);
    // A collision of 32 needs three cells between walls, but is only two wide among units.
    uint8_t body = type->collision == 32 || type->collision == 48 ? size - 1 : size;
    return (Mover){blocked_by[type->move_type], size,
                   type->move_type == MOVE_NONE || unit_has(unit, CONDITION_BODILESS) ? 0 : body};
}

static void add_cover(World *world, const Unit *unit, int32_t change) {
    pathing_cover(&world->pathing, pathing_cell(&world->pathing, unit_position(unit)), unit->covered_size, change);
}

void unit_leave_ground(World *world, Unit *unit) {
    pathing_lift(world, &unit->widget);
    if (unit->covered_size) add_cover(world, unit, -unit->motion.cover);
    unit->covered_size = 0;
}

void unit_take_ground(World *world, Unit *unit) {
    bool stands = unit->widget.arrival && unit_is_present(unit) && !unit->ignores_pathing;
    const Footprint *footprint = stands ? unit_footprint(unit) : NULL;
    Mover mover = unit_mover(unit);
    uint8_t size = stands && !footprint ? mover.body : 0;
    uint16_t cover = motion_is_walking(&unit->motion) ? COVER_WALKING : COVER_STANDING;
    if (footprint == unit->widget.stamp.footprint && size == unit->covered_size &&
        (!size || cover == unit->motion.cover))
        return;

    unit_leave_ground(world, unit);
    pathing_stamp(world, &unit->widget, footprint, unit->footprint_facing);
    unit->covered_size = size;
    unit->motion.cover = cover;
    if (size) add_cover(world, unit, cover);
}

Vec2 unit_find_room(World *world, const Unit *unit, Vec2 position) {
    const Footprint *footprint = unit_footprint(unit);
    if (footprint) return footprint_snap(footprint, box_clamp(world_bounds(world), position), unit->footprint_facing);
    return placement_find_counted(world, position, unit_mover(unit));
}

void unit_move_to(World *world, Unit *unit, Vec2 position) {
    Vec2 from = unit_position(unit);
    const Pathing *pathing = &world->pathing;
    if (cell_equals(pathing_cell(pathing, from), pathing_cell(pathing, position))) {
        spatial_move(world, &unit->widget, position);
        unit_take_ground(world, unit);
        return;
    }
    unit_leave_ground(world, unit);
    spatial_move(world, &unit->widget, position);
    unit_take_ground(world, unit);
    vision_unit_changed(world, unit);
    if (unit->type->regeneration == REGENERATE_ON_BLIGHT &&
        ((pathing_at(pathing, from) ^ pathing_at(pathing, position)) & PATHING_BLIGHT))
        unit_refresh(world, unit);
    if (!unit->widget.is_removed) world_emit(world, &(Event){EVENT_MOVED, .subject = &unit->widget, .point = from});
}

void unit_place(World *world, Unit *unit, Vec2 position) {
    unit_leave_ground(world, unit);
    unit_move_to(world, unit, unit_find_room(world, unit, position));
}
