// war3map.w3e, versions 11 and 12: the corners of the terrain's tiles.
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "base/maths.h"

enum { MAX_TERRAIN_TILES = 480, GROUND_CLIFF_LEVEL = 2, MAX_CLIFF_LEVEL = 14, CLIFF_HEIGHT = 128 };

typedef struct TerrainCorner {
    float height, water_height; // world units, cliffs included
    uint8_t cliff_level, ground, variation, cliff_texture;
    bool has_water, is_ramp, is_blighted, is_boundary;
    uint8_t cliff_variation;
} TerrainCorner;

typedef struct W3e {
    char tileset;
    const Rawcode *ground_types, *cliff_types;
    int32_t ground_type_count, cliff_type_count;
    int32_t width, height;        // in tiles
    Vec2 origin;                  // the south-west corner
    const TerrainCorner *corners; // (width + 1) by (height + 1), rows from the south
} W3e;

bool w3e_parse(Span bytes, Arena *arena, W3e *terrain, Error *error);
