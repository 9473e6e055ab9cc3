// The pathing that the editor gives each kind of ground.
#pragma once

#include "content/map.h"

enum {
    GROUND_LAND = PATHING_NO_FLOAT,
    GROUND_SHALLOW_WATER = PATHING_NO_BUILD,
    GROUND_DEEP_WATER = PATHING_NO_WALK | PATHING_NO_BUILD,
    GROUND_CLIFF = PATHING_NO_WALK | PATHING_NO_BUILD | PATHING_NO_FLOAT | PATHING_NO_AMPHIBIOUS,
};

// Sets the cells of one tile.
static inline void ground_paint_tile(const Terrain *terrain, uint8_t *cells, int32_t x, int32_t y, uint8_t pathing) {
    size_t stride = (size_t)terrain->width * CELLS_PER_TILE;
    uint8_t *first = cells + ((size_t)y * stride + (size_t)x) * CELLS_PER_TILE;
    for (size_t row = 0; row < CELLS_PER_TILE; row++) memset(first + row * stride, pathing, CELLS_PER_TILE);
}

static inline uint8_t *ground_new_cells(const Terrain *terrain, Arena *arena) {
    return arena_new(arena, uint8_t, terrain->width * terrain->height * CELLS_PER_TILE * CELLS_PER_TILE);
}

// Corners 0 to 3 of a tile.
static inline const TerrainCorner *ground_corner(const Terrain *terrain, int32_t x, int32_t y, int corner) {
    return &terrain->corners[(y + corner / 2) * (terrain->width + 1) + x + corner % 2];
}

// Whether the tile's corners are on different cliff levels.
static inline bool ground_is_uneven(const Terrain *terrain, int32_t x, int32_t y) {
    for (int corner = 1; corner < 4; corner++)
        if (ground_corner(terrain, x, y, corner)->cliff_level != ground_corner(terrain, x, y, 0)->cliff_level)
            return true;
    return false;
}
