// The fog of war, the black mask and the map's boundary, as a brightness for each tile.
#pragma once

#include "client/gfx/gl.h"
#include "client/match.h"
#include "client/terrain/relief.h"

typedef struct SightMap {
    const Terrain *terrain;
    uint8_t *sharp, *shown; // for each tile; the second is blurred, and follows the first gradually
    CellBox current;        // the tiles of `shown` that the last update covered
    GLuint texture;         // of `shown`, over Terrain.bounds
} SightMap;

void sight_map_init(SightMap *sight, const Terrain *terrain);
void sight_map_free(SightMap *sight);
// Only for these tiles, so that its cost follows the view and not the map.
void sight_map_update(SightMap *sight, const Match *match, CellBox tiles);
