// Terrain drawn as text, a character for each tile.
#pragma once

#include "base/error.h"
#include "content/map.h"

enum { NO_LEVEL = -1, MAX_GROUND_TYPES = 16 };

typedef enum TileFeature {
    TILE_RAMP = 1 << 0,
    TILE_SHALLOW = 1 << 1,
    TILE_DEEP = 1 << 2,
    TILE_UNWALKABLE = 1 << 3,
    TILE_UNBUILDABLE = 1 << 4,
    TILE_UNFLYABLE = 1 << 5,
    TILE_BLIGHT = 1 << 6,
    TILE_DECK = 1 << 7, // walkable whatever lies below, as under a bridge
    TILE_VARIED = 1 << 8,
    TILE_SCATTERED = 1 << 9,
} TileFeature;

typedef struct Tile {
    int32_t level; // or NO_LEVEL, to take it from the tiles nearby
    uint32_t features;
    int32_t ground;       // an index into the drawing's
    Rawcode destructable; // or doodad
    float facing;         // degrees
} Tile;

typedef struct Drawing {
    int32_t width, height;
    Tile *tiles;  // rows from the south
    char tileset; // zero for the usual one
    // The first is the tileset's grass, which drawing_build fills in.
    Rawcode grounds[MAX_GROUND_TYPES];
    int32_t painted_count; // of those after the first
} Drawing;

// Settles the tiles' levels, and derives the map's terrain, playable area and placements, centred on the origin.
void drawing_build(Drawing *drawing, Arena *arena, Map *map);
