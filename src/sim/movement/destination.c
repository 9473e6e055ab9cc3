// Where a walk should end, when the goal itself may be walled in or on another island.
#include "sim/movement/search.h"
#include "sim/world.h"

typedef struct Candidate {
    Vec2 point;
    float shortfall, score;
} Candidate;

// Of the cells in reach, the nearest to the unit is best. Out of reach, that only settles near ties.
static void consider_chunk(const Layer *layer, const Chunk *chunk, CellBox area, uint64_t island, Vec2 from,
                           const Reach *reach, Candidate *best) {
    Cell origin = chunk->origin;
    uint32_t columns = (1U << int_clamp(area.max.x + 1 - origin.x, 0, CHUNK_SIZE)) -
                       (1U << int_clamp(area.min.x - origin.x, 0, CHUNK_SIZE));
    for (int32_t y = int_max(area.min.y - origin.y, 0); y <= int_min(area.max.y - origin.y, CHUNK_SIZE - 1); y++)
        for (uint32_t left = chunk->open[y] & columns; left; left &= left - 1) {
            int32_t x = __builtin_ctz(left);
            if (chunk->regions[chunk->region_at[y][x]].island != island) continue;
            Vec2 point = pathing_centre(layer->pathing, (Cell){origin.x + x, origin.y + y});
            float shortfall = float_max(reach_shortfall(reach, point), 0);
            float score = shortfall + vec2_distance(point, from) / 1024;
            if ((shortfall == 0) != (best->shortfall == 0) ? shortfall == 0 : score < best->score)
                *best = (Candidate){point, shortfall, score};
        }
}

static bool touches_island(const Chunk *chunk, uint64_t island) {
    for (int32_t i = 0; i < chunk->region_count; i++)
        if (chunk->regions[i].island == island) return true;
    return false;
}

// Any other cell falls short by more than `margin`.
static CellBox cells_round(const Layer *layer, const Reach *reach, float margin) {
    Box bounds = reach_bounds(reach);
    return (CellBox){pathing_cell(layer->pathing, box_around(bounds.min, margin).min),
                     pathing_cell(layer->pathing, box_around(bounds.max, margin).max)};
}

static Candidate best_cell_in_bounds(World *world, const Layer *layer, uint64_t island, Vec2 from, const Reach *reach) {
    CellBox area = cells_round(layer, reach, 0);
    Candidate best = {from, INFINITY, INFINITY};
    for (int32_t y = area.min.y / CHUNK_SIZE; y <= area.max.y / CHUNK_SIZE; y++)
        for (int32_t x = area.min.x / CHUNK_SIZE; x <= area.max.x / CHUNK_SIZE; x++) {
            // Marking the island built every chunk that it touches.
            const Chunk *chunk = layer->chunks[y * layer->width + x];
            if (!chunk || !touches_island(chunk, island)) continue;
            consider_chunk(layer, chunk, area, island, from, reach, &best);
            world->navigation.route_work += CHUNK_SIZE;
        }
    return best;
}

static uint64_t island_at(Layer *layer, Vec2 point) {
    return layer_island(layer, layer_region(layer, pathing_cell(layer->pathing, point)));
}

static bool is_on_island(Layer *layer, Vec2 point, uint64_t island) {
    Cell cell = pathing_cell(layer->pathing, point);
    return layer_is_open(layer, cell) && layer_region(layer, cell)->island == island;
}

bool route_destination_in_reach(World *world, Layer *layer, Vec2 from, const Reach *reach, Vec2 *destination) {
    uint64_t island = island_at(layer, from);
    bool takes_centre = !reach->has_walls && is_on_island(layer, reach->centre, island);
    *destination = takes_centre ? box_clamp(world_bounds(world), reach->centre)
                                : best_cell_in_bounds(world, layer, island, from, reach).point;
    return takes_centre || reach_shortfall(reach, *destination) <= 0;
}

Vec2 route_destination(World *world, Layer *layer, Vec2 from, const Reach *reach) {
    Vec2 destination;
    if (route_destination_in_reach(world, layer, from, reach, &destination)) return destination;
    uint64_t island = island_at(layer, from);
    Cell goal = pathing_cell(layer->pathing, reach->centre), middle = {goal.x / CHUNK_SIZE, goal.y / CHUNK_SIZE};
    Box bounds = reach_bounds(reach);
    float extent = vec2_distance(bounds.min, bounds.max), chunk_width = CHUNK_SIZE * CELL_SIZE;
    Candidate best = {from, INFINITY, INFINITY};
    for (int32_t ring = 0; ring < int_max(layer->width, layer->height); ring++) {
        if ((float)(ring - 1) * chunk_width - extent > best.shortfall) break;
        for (int32_t y = int_max(middle.y - ring, 0); y <= int_min(middle.y + ring, layer->height - 1); y++)
            for (int32_t x = middle.x - ring; x <= middle.x + ring; x += abs(y - middle.y) == ring ? 1 : 2 * ring) {
                const Chunk *chunk = x >= 0 && x < layer->width ? layer->chunks[y * layer->width + x] : NULL;
                if (!chunk || !touches_island(chunk, island)) continue;
                Vec2 min = pathing_centre(layer->pathing, chunk->origin), max = box_around(min, chunk_width).max;
                Vec2 apart = {float_max(float_max(min.x - bounds.max.x, bounds.min.x - max.x), 0),
                              float_max(float_max(min.y - bounds.max.y, bounds.min.y - max.y), 0)};
                if (vec2_length(apart) > best.shortfall) continue;
                consider_chunk(layer, chunk, cells_round(layer, reach, best.score), island, from, reach, &best);
                world->navigation.route_work += CHUNK_SIZE;
            }
    }
    return best.point;
}
