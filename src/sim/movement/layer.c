#include "sim/movement/layer.h"

// Cells that alternate give a chunk the most runs.
enum { MAX_RUNS = CHUNK_SIZE * CHUNK_SIZE / 2 };

static const Cell sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

Layer *layer_new(const Pathing *pathing, Mover mover) {
    Layer *layer = memory_new(1, sizeof(Layer));
    *layer = (Layer){pathing,
                     mover.blocked_by,
                     mover.size,
                     .width = (pathing->width + CHUNK_SIZE - 1) / CHUNK_SIZE,
                     .height = (pathing->height + CHUNK_SIZE - 1) / CHUNK_SIZE,
                     .first_island = 1,
                     .next_island = 1};
    layer->chunks = memory_new((size_t)layer->width * layer->height, sizeof(Chunk *));
    return layer;
}

static Chunk *copy_chunk(const Chunk *original) {
    Chunk *chunk = memory_copy(original, 1, sizeof(Chunk) + (size_t)original->region_count * sizeof(ChunkRegion));
    for (int32_t i = 0; i < chunk->region_count; i++) chunk->regions[i].chunk = chunk;
    if (!chunk->is_linked) chunk->links.count = 0;
    array_unshare(&chunk->links);
    return chunk;
}

Layer *layer_copy(const Layer *original, const Pathing *pathing) {
    Layer *layer = memory_copy(original, 1, sizeof(Layer));
    int32_t count = layer->width * layer->height;
    layer->pathing = pathing;
    layer->chunks = memory_new((size_t)count, sizeof(Chunk *));
    for (int32_t i = 0; i < count; i++)
        if (original->chunks[i]) layer->chunks[i] = copy_chunk(original->chunks[i]);
    for (int32_t i = 0; i < count; i++) {
        if (!layer->chunks[i]) continue;
        array_each (link, &layer->chunks[i]->links) link->to = layer_region(layer, (Cell){link->min_x, link->min_y});
    }
    return layer;
}

static void drop_chunk(Chunk **chunk) {
    if (*chunk) array_free(&(*chunk)->links);
    free(*chunk);
    *chunk = NULL;
}

void layer_free(Layer *layer) {
    for (int32_t i = 0; i < layer->width * layer->height; i++) drop_chunk(&layer->chunks[i]);
    free(layer->chunks);
    free(layer);
}

static bool has_chunk(const Layer *layer, int32_t x, int32_t y) {
    return x >= 0 && y >= 0 && x < layer->width && y < layer->height;
}

void layer_forget(Layer *layer, CellBox area) {
    area = pathing_clip(layer->pathing, cells_reaching(area, layer->size));
    CellBox stale = {{area.min.x / CHUNK_SIZE, area.min.y / CHUNK_SIZE},
                     {area.max.x / CHUNK_SIZE, area.max.y / CHUNK_SIZE}};
    for (int32_t y = stale.min.y - 1; y <= stale.max.y + 1; y++)
        for (int32_t x = stale.min.x - 1; x <= stale.max.x + 1; x++) {
            if (!has_chunk(layer, x, y)) continue;
            Chunk **chunk = &layer->chunks[y * layer->width + x];
            if (cells_contain(stale, (Cell){x, y})) drop_chunk(chunk);
            if (*chunk) (*chunk)->is_linked = false;
        }
    layer->first_island = layer->next_island;
}

// A bit for each cell from `first` eastward that is inside the map and does not block the mover.
static uint32_t free_cells(const Layer *layer, Cell first, int32_t count) {
    const Pathing *pathing = layer->pathing;
    if (first.y < 0 || first.y >= pathing->height) return 0;
    const uint8_t *row = pathing->cells + (size_t)first.y * pathing->width;
    uint32_t bits = 0;
    for (int32_t x = int_min(first.x + count, pathing->width) - 1; x >= int_max(first.x, 0); x--)
        bits = bits << 1 | !(row[x] & layer->blocked_by);
    return bits << int_max(-first.x, 0);
}

static void find_open_cells(const Layer *layer, Cell origin, uint16_t open[CHUNK_SIZE]) {
    uint32_t wide_enough[CHUNK_SIZE + MAX_MOVER_SIZE] = {0};
    int32_t size = layer->size, span = CHUNK_SIZE + size - 1;
    Cell first = cells_covered(origin, size).min;
    for (int32_t y = 0; y < span; y++) {
        wide_enough[y] = free_cells(layer, (Cell){first.x, first.y + y}, span);
        for (int32_t i = 1; i < size; i++) wide_enough[y] &= wide_enough[y] >> 1;
    }
    for (int32_t y = 0; y < CHUNK_SIZE; y++) {
        open[y] = (uint16_t)wide_enough[y];
        for (int32_t i = 1; i < size; i++) open[y] &= wide_enough[y + i];
    }
}

// Open cells side by side in a row. Runs that touch are merged into the set of the earliest.
typedef struct RowRun {
    uint16_t bits;
    uint8_t y, parent, region;
} RowRun;

static uint32_t lowest_run(uint32_t bits) { return bits & ~(bits + (bits & -bits)); }

static int32_t run_root(const RowRun *runs, int32_t run) {
    while (runs[run].parent != run) run = runs[run].parent;
    return run;
}

static int32_t find_runs(const uint16_t open[CHUNK_SIZE], RowRun *runs) {
    int32_t count = 0;
    for (int32_t y = 0, row_below = 0; y < CHUNK_SIZE; y++) {
        int32_t row = count;
        for (uint32_t left = open[y]; left; left &= ~lowest_run(left), count++) {
            runs[count] = (RowRun){(uint16_t)lowest_run(left), (uint8_t)y, (uint8_t)count, 0};
            for (int32_t below = row_below; below < row; below++) {
                if (!(runs[below].bits & runs[count].bits)) continue;
                int32_t a = run_root(runs, below), b = run_root(runs, count);
                runs[int_max(a, b)].parent = (uint8_t)int_min(a, b);
            }
        }
        row_below = row;
    }
    return count;
}

Chunk *layer_build_chunk(Layer *layer, int32_t x, int32_t y) {
    Cell origin = {x * CHUNK_SIZE, y * CHUNK_SIZE};
    uint16_t open[CHUNK_SIZE];
    RowRun runs[MAX_RUNS];
    find_open_cells(layer, origin, open);
    int32_t run_count = find_runs(open, runs), region_count = 0;
    for (int32_t i = 0; i < run_count; i++)
        runs[i].region = runs[i].parent == i ? (uint8_t)region_count++ : runs[runs[i].parent].region;

    Chunk *chunk = memory_new(1, sizeof(Chunk) + (size_t)region_count * sizeof(ChunkRegion));
    memcpy(chunk->open, open, sizeof open);
    chunk->origin = origin;
    chunk->region_count = region_count;
    for (int32_t i = 0; i < region_count; i++) chunk->regions[i].chunk = chunk;
    for (const RowRun *run = runs; run < runs + run_count; run++)
        if (run->region)
            memset(&chunk->region_at[run->y][__builtin_ctz(run->bits)], run->region, __builtin_popcount(run->bits));
    return layer->chunks[y * layer->width + x] = chunk;
}

static uint32_t edge_cells(const Chunk *chunk, Cell side) {
    if (side.y) return chunk->open[side.y > 0 ? CHUNK_SIZE - 1 : 0];
    uint32_t bits = 0;
    for (int32_t y = 0; y < CHUNK_SIZE; y++) bits |= (chunk->open[y] >> (side.x > 0 ? CHUNK_SIZE - 1 : 0) & 1U) << y;
    return bits;
}

static Cell edge_cell(const Chunk *chunk, Cell side, int32_t along) {
    int32_t across = side.x + side.y > 0 ? CHUNK_SIZE - 1 : 0;
    return (Cell){chunk->origin.x + (side.x ? across : along), chunk->origin.y + (side.x ? along : across)};
}

void layer_link_chunk(Layer *layer, Chunk *chunk) {
    Link links[COUNT_OF(sides) * CHUNK_SIZE / 2];
    const ChunkRegion *owners[COUNT_OF(links)];
    int32_t count = 0;
    for (const Cell *side = sides; side < sides + COUNT_OF(sides); side++) {
        int32_t x = chunk->origin.x / CHUNK_SIZE + side->x, y = chunk->origin.y / CHUNK_SIZE + side->y;
        uint32_t shared = has_chunk(layer, x, y) ? edge_cells(chunk, *side) : 0;
        if (!shared) continue;
        const Chunk *other = layer_chunk(layer, x, y);
        Cell back = {-side->x, -side->y};
        for (shared &= edge_cells(other, back); shared; shared &= ~lowest_run(shared), count++) {
            int32_t first = __builtin_ctz(shared), last = 31 - __builtin_clz(lowest_run(shared));
            Cell min = edge_cell(other, back, first), max = edge_cell(other, back, last);
            owners[count] = layer_region(layer, edge_cell(chunk, *side, first));
            links[count] =
                (Link){layer_region(layer, min), (int16_t)min.x, (int16_t)min.y, (int16_t)max.x, (int16_t)max.y};
        }
    }
    chunk->links.count = 0;
    for (ChunkRegion *region = chunk->regions; region < chunk->regions + chunk->region_count; region++) {
        region->first_link = (uint16_t)chunk->links.count;
        for (int32_t i = 0; i < count; i++)
            if (owners[i] == region) array_push(&chunk->links, links[i]);
        region->link_count = (uint16_t)(chunk->links.count - region->first_link);
    }
    chunk->is_linked = true;
}

uint64_t layer_island(Layer *layer, ChunkRegion *region) {
    if (region->island >= layer->first_island) return region->island;
    uint64_t island = region->island = layer->next_island++;
    Array(ChunkRegion *) pending = {0};
    array_push(&pending, region);
    while (pending.count) {
        const ChunkRegion *from = array_pop(&pending);
        const Link *links = region_links(layer, from);
        for (int32_t i = 0; i < from->link_count; i++) {
            if (links[i].to->island == island) continue;
            links[i].to->island = island;
            array_push(&pending, links[i].to);
        }
    }
    array_free(&pending);
    return island;
}

Ray ray_between(const Pathing *pathing, Vec2 from, Vec2 to) {
    Ray ray = {pathing_cell(pathing, from), .last = pathing_cell(pathing, to)};
    Vec2 line = vec2_sub(to, from);
    Box first = pathing_area(pathing, (CellBox){ray.cell, ray.cell});
    float length = vec2_length(line);
    Vec2 pace = {length / float_max(fabsf(line.x), 1e-6F), length / float_max(fabsf(line.y), 1e-6F)};
    ray.step = (Cell){line.x < 0 ? -1 : 1, line.y < 0 ? -1 : 1};
    ray.spacing = vec2_scale(pace, CELL_SIZE);
    ray.crossing = (Vec2){pace.x * (line.x < 0 ? from.x - first.min.x : first.max.x - from.x),
                          pace.y * (line.y < 0 ? from.y - first.min.y : first.max.y - from.y)};
    return ray;
}

bool layer_sees(Layer *layer, Vec2 from, Vec2 to) {
    Ray ray = ray_between(layer->pathing, from, to);
    for (Cell cell; ray_next(&ray, &cell);)
        if (!layer_is_open(layer, cell)) return false;
    return true;
}
