#include "sim/movement/window.h"

#include "sim/movement/crowd.h"
#include "sim/world.h"

// In cells. Walkers further off will have gone by the time that the unit gets there.
enum { WALKER_HORIZON = 3 };
enum { SHORT_SEARCH = 200, SHORT_WINDOW = 25 }; // in nodes, and cells across

// A row of a block. Comparing two gives all bits in each cell where it holds.
typedef uint16_t BlockRow __attribute__((vector_size(BLOCK * sizeof(uint16_t))));

// A bit for each of a block's rows or columns, from `first` on, that lies between the two.
static uint16_t lines_between(int32_t first, int32_t min, int32_t max) {
    return (uint16_t)((1U << int_clamp(max + 1 - first, 0, BLOCK)) - (1U << int_clamp(min - first, 0, BLOCK)));
}

static BlockRow row_of_bits(uint16_t bits) { return (BlockRow)((bits & (BlockRow){1, 2, 4, 8, 16, 32, 64, 128}) != 0); }

// What the mover would meet in each cell of a block. Closed cells may hold anything.
static void find_occupants(const Window *window, Cell first, const Chunk *chunk, BlockRow found[BLOCK]) {
    const Pathing *pathing = window->pathing;
    CellBox read = cells_reaching((CellBox){first, {first.x + BLOCK - 1, first.y + BLOCK - 1}}, 2 * MAX_MOVER_SIZE);
    if (read.min.x < 0 || read.min.y < 0 || read.max.x >= pathing->width || read.max.y >= pathing->height) {
        for (int32_t y = 0; y < BLOCK; y++)
            for (int32_t x = 0; x < BLOCK; x++)
                if (chunk->open[(first.y + y) % CHUNK_SIZE] >> (first.x + x) % CHUNK_SIZE & 1)
                    found[y][x] = pathing_occupants(pathing, (Cell){first.x + x, first.y + y}, window->body);
        return;
    }
    const uint16_t *corner = pathing->occupants + pathing_index(pathing, cells_covered(first, window->body).min);
    for (int32_t y = 0; y < window->body; y++)
        for (int32_t x = 0; x < window->body; x++)
            for (int32_t row = 0; row < BLOCK; row++) {
                BlockRow occupants;
                memcpy(&occupants, corner + (ptrdiff_t)(y + row) * pathing->width + x, sizeof occupants);
                found[row] |= occupants;
            }
}

static void survey_tolls(const Window *window, Cell first) {
    const LocalSearch *search = window->search;
    CellBox box = window->box, close = cells_covered(window->start, 2 * WALKER_HORIZON + 1);
    uint16_t columns = lines_between(first.x, box.min.x, box.max.x),
             rows = lines_between(first.y, box.min.y, box.max.y);
    BlockRow open_bits = {0}, occupants[BLOCK] = {0};
    if (columns && rows) {
        const Chunk *chunk = layer_chunk(search->layer, first.x / CHUNK_SIZE, first.y / CHUNK_SIZE);
        memcpy(&open_bits, chunk->open + first.y % CHUNK_SIZE, sizeof open_bits);
        open_bits = open_bits >> first.x % CHUNK_SIZE & columns & row_of_bits(rows);
        if (search->obstacles != AVOID_GROUND) find_occupants(window, first, chunk, occupants);
    }
    uint16_t standing_toll = search->obstacles == AVOID_STANDING ? TOLL_WALL : TOLL_FRIEND;
    BlockRow close_columns = row_of_bits(lines_between(first.x, close.min.x, close.max.x)) & TOLL_WALKER;
    BlockRow close_rows = row_of_bits(lines_between(first.y, close.min.y, close.max.y)), unreached = ~(BlockRow){0};
    Nodes *nodes = window->nodes;
    for (int32_t y = 0, node = window_node(window, first); y < BLOCK; y++, node += STRIDE) {
        BlockRow standing = (BlockRow)((occupants[y] & ANY_STANDING) != 0);
        BlockRow walking = (BlockRow)(occupants[y] != 0) & ~standing;
        BlockRow tolls =
            ~row_of_bits(open_bits[y]) | (standing & standing_toll) | (walking & close_columns & close_rows[y]);
        memcpy(nodes->tolls + node, &tolls, sizeof tolls);
        memcpy(nodes->costs + node, &unreached, sizeof unreached);
    }
}

static void survey_shortfalls(const Window *window, Cell first) {
    Reach reach = window->search->reach;
    float across[BLOCK], up[BLOCK];
    for (int32_t i = 0; i < BLOCK; i++) {
        Vec2 offset = vec2_sub(pathing_centre(window->pathing, (Cell){first.x + i, first.y + i}), reach.centre);
        across[i] = offset.x;
        up[i] = offset.y;
    }
    float *first_row = window->nodes->shortfalls + window_node(window, first);
    for (int32_t y = 0; y < BLOCK; y++)
        for (int32_t x = 0; x < BLOCK; x++)
            first_row[y * STRIDE + x] = vec2_length((Vec2){across[x], up[y]}) - reach.radius;
    for (int32_t y = 0; reach.has_walls && y < BLOCK; y++)
        for (int32_t x = 0; x < BLOCK; x++)
            first_row[y * STRIDE + x] =
                reach_shortfall(&reach, pathing_centre(window->pathing, (Cell){first.x + x, first.y + y}));
}

void window_survey(Window *window, CellBox cells) {
    Cell origin = window->origin;
    for (int32_t y = (cells.min.y - origin.y) / BLOCK; y <= (cells.max.y - origin.y) / BLOCK; y++)
        for (int32_t x = (cells.min.x - origin.x) / BLOCK; x <= (cells.max.x - origin.x) / BLOCK; x++) {
            if (window->surveyed[y] >> x & 1) continue;
            window->surveyed[y] |= 1U << x;
            survey_tolls(window, (Cell){origin.x + x * BLOCK, origin.y + y * BLOCK});
            survey_shortfalls(window, (Cell){origin.x + x * BLOCK, origin.y + y * BLOCK});
        }
}

// One that the unit already overlaps is left out, or there would be no way off it.
static void wall_off_stubborn(const World *world, Window *window) {
    const Unit *unit = window->search->unit;
    spatial_each (Unit, other, &world->unit_index, pathing_area(window->pathing, window->box)) {
        if (!other->covered_size || crowd_lets_pass(world, other, unit)) continue;
        CellBox body = cells_covered(pathing_cell(window->pathing, unit_position(other)), other->covered_size);
        CellBox barred = cells_reaching(body, window->body);
        if (cells_contain(barred, window->start) || !cells_overlap(barred, window->box)) continue;
        barred = cells_shared(barred, window->box);
        window_survey(window, barred);
        for (Cell cell = barred.min; cell.y <= barred.max.y; cell.y++)
            for (cell.x = barred.min.x; cell.x <= barred.max.x; cell.x++)
                window->nodes->tolls[window_node(window, cell)] = TOLL_WALL;
    }
}

static Nodes *nodes_of(Atlas *atlas) {
    if (atlas->nodes) return atlas->nodes;
    atlas->nodes = memory_new(1, sizeof(Nodes));
    for (int32_t i = 0; i < NODE_COUNT; i++) atlas->nodes->keys[i] = INT32_MAX;
    return atlas->nodes;
}

Window window_for_search(World *world, const LocalSearch *search) {
    const Pathing *pathing = &world->pathing;
    Vec2 position = unit_position(search->unit);
    Cell start = pathing_cell(pathing, position);
    // A short search does not get far, and a smaller window has fewer units to look at.
    CellBox box = search->limit < SHORT_SEARCH ? pathing_clip(pathing, cells_covered(start, SHORT_WINDOW))
                                               : local_window(pathing, position);
    Cell origin = {(box.min.x - 1) & -BLOCK, (box.min.y - 1) & -BLOCK};
    Window window = {search, pathing, nodes_of(world->navigation.atlas),    box,
                     origin, start,   .body = unit_mover(search->unit).body};
    if (search->obstacles == AVOID_STUBBORN) wall_off_stubborn(world, &window);
    return window;
}
