// The two searches: a coarse one from region to region, and a fine one over the cells near a unit.
#pragma once

#include "sim/movement/layer.h"
#include "sim/movement/reach.h"

// The fine search sees this many chunks to each side of the one that it starts in.
enum { WINDOW_CHUNKS = 2, WINDOW_SIZE = (2 * WINDOW_CHUNKS + 1) * CHUNK_SIZE };

// A binary heap of indexes. The lowest priority comes first, and of equals the highest index.
typedef Array(uint64_t) Frontier;

// The best known way into a region.
typedef struct Visit {
    ChunkRegion *region;
    const Link *link;
    Vec2 entry; // in cells
    float cost, estimate;
    int32_t previous;
    bool is_done;
} Visit;

// Caches and scratch space. No result depends on what they hold.
typedef struct Atlas {
    Array(Layer *) layers;
    Frontier frontier;
    Array(Visit) visits;
    struct Nodes *nodes;
    Path trail;
} Atlas;

Layer *navigation_layer(World *world, Mover mover);

// Work is counted in nodes, whether or not a cache was warm. A unit that is refused asks again in the next step.
bool navigation_may_route(World *world, Motion *motion);
bool navigation_may_detour(World *world, Motion *motion);
// layer_sees, counted as work.
bool navigation_sees(World *world, Layer *layer, Vec2 from, Vec2 to);

// The place to make for from the open cell at `from`: inside `reach` if there is a way, else as near as there is.
Vec2 route_destination(World *world, Layer *layer, Vec2 from, const Reach *reach);
// The same, but it gives up when there is no way into the reach.
bool route_destination_in_reach(World *world, Layer *layer, Vec2 from, const Reach *reach, Vec2 *destination);
// `to` must be on the island of `from`.
void route_find(World *world, Layer *layer, Vec2 from, Vec2 to, Path *route);
// The same, or else the route of a neighbour who has just set out for nearly the same place.
void route_share(World *world, Layer *layer, Vec2 from, Vec2 to, Path *route);

typedef enum Obstacles {
    AVOID_GROUND,
    AVOID_STANDING, // and, if that is cheap, walkers close by
    AVOID_STUBBORN, // those who will not let the unit pass, and the rest if that is cheap
} Obstacles;

typedef struct LocalSearch {
    const Unit *unit;
    Layer *layer;
    Reach reach;
    Obstacles obstacles;
    int32_t limit; // in nodes
} LocalSearch;

typedef struct LocalResult {
    bool is_found;
    bool squeezes; // through friends
    Vec2 end;      // inside the reach, or else as near as the search got
    float length;
    int32_t work;
} LocalResult;

// Fills `corners`. The unit's own cover must be off the grid, unless it avoids only the ground.
LocalResult local_search(World *world, const LocalSearch *search, Path *corners);

static inline CellBox local_window(const Pathing *pathing, Vec2 position) {
    Cell cell = pathing_cell(pathing, position);
    Cell min = {(cell.x / CHUNK_SIZE - WINDOW_CHUNKS) * CHUNK_SIZE, (cell.y / CHUNK_SIZE - WINDOW_CHUNKS) * CHUNK_SIZE};
    return pathing_clip(pathing, (CellBox){min, {min.x + WINDOW_SIZE - 1, min.y + WINDOW_SIZE - 1}});
}
