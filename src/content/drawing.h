// Terrain drawn as text, a character for each tile.
#pragma once

#include "base/error.h"
#include "content/map.h"

enum { NO_LEVEL = -1 };

typedef enum TileFeature {
    TILE_RAMP = 1 << 0,
    TILE_SHALLOW = 1 << 1,
    TILE_DEEP = 1 << 2,
    TILE_UNWALKABLE = 1 << 3,
    TILE_UNBUILDABLE = 1 << 4,
    TILE_UNFLYABLE = 1 << 5,
    TILE_BLIGHT = 1 << 6,
    TILE_DECK = 1 << 7, // walkable whatever lies below, as under a bridge
} TileFeature;

typedef struct Tile {
    int32_t level; // or NO_LEVEL, to take it from the tiles nearby
    uint32_t features;
    Rawcode destructable;
    float facing; // degrees
} Tile;

typedef struct Drawing {
    int32_t width, height;
    Tile *tiles; // rows from the south
} Drawing;

// Settles the tiles' levels, and derives the map's terrain, playable area and placements, centred on the origin.
void drawing_build(Drawing *drawing, Arena *arena, Map *map);
