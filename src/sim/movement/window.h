// The cells that a fine search can see, as its nodes. They are surveyed a block at a time, when it first comes near.
#pragma once

#include "sim/movement/search.h"

// What entering a cell adds to the cost of a move. From TOLL_FRIEND up, the cell is no place to stop.
enum { TOLL_WALKER = 20, TOLL_FRIEND = 80, TOLL_WALL = UINT16_MAX };
// A rim of wall goes round the window, so that a node's neighbours are always nodes.
enum { BLOCK = 8, STRIDE = WINDOW_SIZE + 2 * BLOCK, NODE_COUNT = STRIDE * STRIDE };
enum { UNREACHED = UINT16_MAX };

typedef struct Nodes {
    uint16_t tolls[NODE_COUNT];
    uint16_t costs[NODE_COUNT]; // of the best way there; zero once the node is done, so that none is better
    float shortfalls[NODE_COUNT];
    uint8_t came_by[NODE_COUNT];
    uint16_t places[NODE_COUNT]; // among the keys, while it has one
    int32_t keys[NODE_COUNT];    // of the nodes that are reached and not done, and then INT32_MAX
} Nodes;

typedef struct Window {
    const LocalSearch *search;
    const Pathing *pathing;
    Nodes *nodes;
    CellBox box;
    Cell origin, start; // the first is node 0
    int32_t body, key_count;
    uint16_t surveyed[STRIDE / BLOCK]; // a bit for each block
} Window;

Window window_for_search(World *world, const LocalSearch *search);
// Surveys the blocks that hold these cells, which must lie in the box or its rim.
void window_survey(Window *window, CellBox cells);

static inline int32_t window_node(const Window *window, Cell cell) {
    return (cell.y - window->origin.y) * STRIDE + cell.x - window->origin.x;
}

static inline Cell window_cell(const Window *window, uint32_t node) {
    return (Cell){window->origin.x + (int32_t)(node % STRIDE), window->origin.y + (int32_t)(node / STRIDE)};
}

// Makes the nodes within `reach`, which is 0 or 1, of a cell ready to read.
static inline void window_prepare(Window *window, Cell cell, int32_t reach) {
    uint32_t x = (uint32_t)(cell.x - window->origin.x), y = (uint32_t)(cell.y - window->origin.y);
    uint32_t columns = 1U << (x - reach) / BLOCK | 1U << (x + reach) / BLOCK;
    if (columns & ~(window->surveyed[(y - reach) / BLOCK] & window->surveyed[(y + reach) / BLOCK]))
        window_survey(window, cells_covered(cell, 2 * reach + 1));
}
