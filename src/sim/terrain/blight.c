#include "sim/world.h"

// Most buildings dispel blight where there is none, so ground that is right already is left alone.
static bool set_corner(World *world, Cell corner, bool on) {
    const Pathing *pathing = &world->pathing;
    CellBox box = pathing_clip(
        pathing, cells_covered((Cell){corner.x * CELLS_PER_TILE, corner.y * CELLS_PER_TILE}, CELLS_PER_TILE));
    for (Cell cell = box.min; cell.y <= box.max.y; cell.y++)
        for (cell.x = box.min.x; cell.x <= box.max.x; cell.x++) {
            if ((bool)(pathing->ground.items[pathing_index(pathing, cell)] & PATHING_BLIGHT) == on) continue;
            pathing_set_ground(world, box, PATHING_BLIGHT, on);
            return true;
        }
    return false;
}

void blight_set(World *world, Box area, float radius, bool on) {
    const Terrain *terrain = &world->content->map.terrain;
    Cell min = pathing_cell(&world->pathing, area.min), max = pathing_cell(&world->pathing, area.max);
    bool has_changed = false;
    world->effort += (int64_t)(abs(max.x - min.x) + 1) * (abs(max.y - min.y) + 1);
    // Blight lies on tile corners, each of which owns the cells around it.
    for (int32_t y = (min.y + 2) / CELLS_PER_TILE; y <= (max.y + 2) / CELLS_PER_TILE; y++) {
        for (int32_t x = (min.x + 2) / CELLS_PER_TILE; x <= (max.x + 2) / CELLS_PER_TILE; x++) {
            Vec2 corner = vec2_add(terrain->bounds.min, (Vec2){(float)x * TILE_SIZE, (float)y * TILE_SIZE});
            if (vec2_within(corner, box_centre(area), float_max(radius, TILE_SIZE * 0.71F)))
                has_changed |= set_corner(world, (Cell){x, y}, on);
        }
    }
    if (!has_changed) return;
    Box touched = {box_around(area.min, TILE_SIZE).min, box_around(area.max, TILE_SIZE).max};
    spatial_each (Unit, unit, &world->unit_index, touched)
        if (unit->type->regeneration == REGENERATE_ON_BLIGHT) unit_refresh(world, unit);
}
