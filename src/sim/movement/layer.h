// The ground as one class of mover sees it. It is cut into chunks, a chunk's open cells into connected regions, and
// regions that are linked across chunks form islands. All of it is worked out on first use, from the grid alone.
#pragma once

#include "sim/terrain/pathing.h"

enum { CHUNK_SHIFT = 4, CHUNK_SIZE = 1 << CHUNK_SHIFT };

// A run of cells, along the edge of the region `to`, that can be entered from the region that has the link.
typedef struct Link {
    struct ChunkRegion *to;
    int16_t min_x, min_y, max_x, max_y;
} Link;

typedef struct ChunkRegion {
    struct Chunk *chunk;
    uint16_t first_link, link_count;
    int32_t visit;   // a search's note on it
    uint64_t island; // out of date below the layer's `first_island`
} ChunkRegion;

typedef struct Chunk {
    uint16_t open[CHUNK_SIZE]; // a bit for each cell that the mover can stand in
    Cell origin;
    bool is_linked;
    Array(Link) links;
    uint8_t region_at[CHUNK_SIZE][CHUNK_SIZE];
    int32_t region_count;
    ChunkRegion regions[];
} Chunk;

typedef struct Layer {
    const Pathing *pathing;
    uint8_t blocked_by, size;
    int32_t width, height; // in chunks
    Chunk **chunks;
    uint64_t first_island, next_island;
} Layer;

Layer *layer_new(const Pathing *pathing, Mover mover);
// With all that has been worked out, for a copy of its grid.
Layer *layer_copy(const Layer *original, const Pathing *pathing);
void layer_free(Layer *layer);
// Drops what depends on these cells of the grid.
void layer_forget(Layer *layer, CellBox area);

__attribute__((returns_nonnull)) Chunk *layer_build_chunk(Layer *layer, int32_t x, int32_t y);
void layer_link_chunk(Layer *layer, Chunk *chunk);

static inline Chunk *layer_chunk(Layer *layer, int32_t x, int32_t y) {
    Chunk *chunk = layer->chunks[y * layer->width + x];
    return chunk ? chunk : layer_build_chunk(layer, x, y);
}

// For a cell inside the map.
static inline bool layer_is_open(Layer *layer, Cell cell) {
    const Chunk *chunk = layer_chunk(layer, cell.x >> CHUNK_SHIFT, cell.y >> CHUNK_SHIFT);
    return chunk->open[cell.y & (CHUNK_SIZE - 1)] >> (cell.x & (CHUNK_SIZE - 1)) & 1;
}

// For an open cell.
static inline ChunkRegion *layer_region(Layer *layer, Cell cell) {
    Chunk *chunk = layer_chunk(layer, cell.x >> CHUNK_SHIFT, cell.y >> CHUNK_SHIFT);
    return &chunk->regions[chunk->region_at[cell.y & (CHUNK_SIZE - 1)][cell.x & (CHUNK_SIZE - 1)]];
}

// There are `link_count` of them once this has returned.
static inline const Link *region_links(Layer *layer, const ChunkRegion *region) {
    if (!region->chunk->is_linked) layer_link_chunk(layer, region->chunk);
    return region->link_count ? region->chunk->links.items + region->first_link : NULL;
}

// Marks every region that can be reached from this one. The number depends on history: only compare it.
uint64_t layer_island(Layer *layer, ChunkRegion *region);

// Visits each cell that a line enters, never diagonally. Where it grazes a corner, the cells on both sides count.
typedef struct Ray {
    Cell cell, last, step;
    Vec2 crossing, spacing; // how far along the line the next border on each axis is, and the one after from that
    bool is_beside;         // `cell` is about to be passed on the other side too
} Ray;

Ray ray_between(const Pathing *pathing, Vec2 from, Vec2 to);

static inline bool ray_next(Ray *ray, Cell *cell) {
    bool has_x = ray->cell.x != ray->last.x, has_y = ray->cell.y != ray->last.y;
    if (!has_x && !has_y) return false;
    bool takes_x = has_x && (!has_y || ray->crossing.x < ray->crossing.y);
    ray->is_beside = has_x && has_y && !ray->is_beside && fabsf(ray->crossing.x - ray->crossing.y) < 0.5F;
    *cell = ray->cell;
    if (takes_x != ray->is_beside)
        cell->x += ray->step.x;
    else
        cell->y += ray->step.y;
    if (ray->is_beside) return true;
    ray->cell = *cell;
    if (takes_x)
        ray->crossing.x += ray->spacing.x;
    else
        ray->crossing.y += ray->spacing.y;
    return true;
}

// Whether the ground lets the mover walk straight there.
bool layer_sees(Layer *layer, Vec2 from, Vec2 to);
