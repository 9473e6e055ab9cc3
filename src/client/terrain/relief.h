// The shape of the ground as it is drawn: the map's heights, with cliffs made steep, ramps eased, and scripts'
// deformations. The simulation's own heights are simpler. Points outside the map read as its edge.
#pragma once

#include "client/viewpoint.h"
#include "stage/scenery.h"

#define NO_WATER (-1e9F)

typedef struct Relief {
    const Terrain *terrain;
    float *bases;            // for each corner, its height less its cliff levels
    float *bends;            // for each corner, what deformations add
    CellBox bent;            // the corners that may have a bend; empty when min is beyond max
    float lowest, highest;   // of ground and water, before bends
    uint64_t rest_signature; // of the deformations, if all were at rest when the bends were worked out
} Relief;

void relief_init(Relief *relief, const Terrain *terrain);
void relief_free(Relief *relief);

static inline int32_t corner_index(const Terrain *terrain, int32_t x, int32_t y) {
    return y * (terrain->width + 1) + x;
}
// Corners 0 to 3 of a tile: south-west, south-east, north-west, north-east.
static inline int32_t tile_corner_index(const Terrain *terrain, Cell tile, int32_t corner) {
    return corner_index(terrain, tile.x + corner % 2, tile.y + corner / 2);
}
static inline Vec2 corner_position(const Terrain *terrain, float x, float y) {
    return vec2_add(terrain->bounds.min, (Vec2){x * TILE_SIZE, y * TILE_SIZE});
}
// The tile that holds a point.
Cell relief_tile_at(const Relief *relief, Vec2 point);

// False outside the map.
bool relief_is_cliff(const Relief *relief, Cell tile);
float relief_height(const Relief *relief, Vec2 point);
// Before bends.
float relief_rest_height(const Relief *relief, Vec2 point);
// NO_WATER where the tile has none. It may lie under the ground.
float relief_water_height(const Relief *relief, Vec2 point);
static inline float relief_surface_height(const Relief *relief, Vec2 point) {
    return float_max(relief_height(relief, point), relief_water_height(relief, point));
}
// Of the rolling ground, as if there were no cliffs.
Vec3 relief_normal(const Relief *relief, Vec2 point);

// The mesh's vertex for a point of the map. On a cliff it moves sideways, to make the wall steep and rough.
typedef struct ReliefVertex {
    Vec3 position;
    float wall; // how far up a cliff it is, from 0 at its foot to 1 at its brink
    float rock; // 1 on a cliff's face
} ReliefVertex;
ReliefVertex relief_vertex(const Relief *relief, Vec2 point, float roughness);

// How far along the ray it meets ground or water; `far` when it does not within that.
float relief_cast(const Relief *relief, Ray ray, float far);
// Works out the bends for a moment of game time. False when none changed; else `changed` holds all corners that did.
bool relief_bend(Relief *relief, const Scenery *scenery, Time now, CellBox *changed);
