#include "sim/world.h"

void blight_set(World *world, Box area, float radius, bool on) {
    const Terrain *terrain = &world->content->map.terrain;
    Pathing *pathing = &world->pathing;
    Cell min = pathing_cell(pathing, area.min), max = pathing_cell(pathing, area.max);
    // Blight lies on tile corners, each of which owns the cells around it.
    for (int32_t y = (min.y + 2) / CELLS_PER_TILE; y <= (max.y + 2) / CELLS_PER_TILE; y++) {
        for (int32_t x = (min.x + 2) / CELLS_PER_TILE; x <= (max.x + 2) / CELLS_PER_TILE; x++) {
            Vec2 corner = vec2_add(terrain->bounds.min, (Vec2){(float)x * TILE_SIZE, (float)y * TILE_SIZE});
            if (vec2_within(corner, box_centre(area), float_max(radius, TILE_SIZE * 0.71F)))
                pathing_set_ground(world, cells_covered((Cell){x * CELLS_PER_TILE, y * CELLS_PER_TILE}, CELLS_PER_TILE),
                                   PATHING_BLIGHT, on);
        }
    }
    Box touched = {box_around(area.min, TILE_SIZE).min, box_around(area.max, TILE_SIZE).max};
    spatial_each (Unit, unit, &world->unit_index, touched)
        if (unit->type->regeneration == REGENERATE_ON_BLIGHT) unit_refresh(world, unit);
}
