// The fine search: eight-way A* over the cells near a unit, pulled into straight lines. A crowd runs many short ones,
// so the inner loops avoid branches that a processor cannot foresee.
#include "sim/movement/window.h"
#include "sim/world.h"

enum { STRAIGHT = 10, DIAGONAL = 14 };
// Overrating the distance left keeps the search narrow, and pulling straight takes out most of the error.
#define HASTE 1.4F
// A key is a priority above a node's number. The lowest comes first, and of equal priorities the highest node.
enum { NODE_BITS = 14, NODE_MASK = (1 << NODE_BITS) - 1, FURTHEST = 100000 };

// The straight ones first, and each diagonal after the two that it lies between.
static const Cell moves[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

typedef int32_t Keys __attribute__((vector_size(4 * sizeof(int32_t))));
enum { KEYS_AT_ONCE = 16 }; // four of those

static inline Keys keys_min(Keys a, Keys b) { return (a & (a < b)) | (b & ~(a < b)); }

// There are few keys, so reading them all is quicker than keeping a heap.
static int32_t take_best_node(Window *window) {
    Nodes *nodes = window->nodes;
    Keys least = (Keys){0} + INT32_MAX, next[4];
    for (int32_t i = 0; i < window->key_count; i += KEYS_AT_ONCE) {
        memcpy(next, nodes->keys + i, sizeof next);
        least = keys_min(least, keys_min(keys_min(next[0], next[1]), keys_min(next[2], next[3])));
    }
    int32_t best = ~int_min(int_min(least[0], least[1]), int_min(least[2], least[3])) & NODE_MASK;
    int32_t last = nodes->keys[--window->key_count], place = nodes->places[best];
    nodes->places[~last & NODE_MASK] = (uint16_t)place;
    nodes->keys[place] = last;
    nodes->keys[window->key_count] = INT32_MAX;
    return best;
}

static inline void offer_node(Window *window, int32_t node, int32_t cost) {
    Nodes *nodes = window->nodes;
    bool is_new = nodes->costs[node] == UNREACHED;
    int32_t place = is_new ? window->key_count : nodes->places[node];
    int32_t estimate = (int32_t)(float_clamp(nodes->shortfalls[node], 0, FURTHEST) * (HASTE * STRAIGHT / CELL_SIZE));
    window->key_count += is_new;
    nodes->costs[node] = (uint16_t)cost;
    nodes->places[node] = (uint16_t)place;
    nodes->keys[place] = (cost + estimate) << NODE_BITS | (~node & NODE_MASK);
}

static void expand(Window *window, int32_t node, int32_t cost) {
    Nodes *nodes = window->nodes;
    int32_t tolls[COUNT_OF(moves)], costs[COUNT_OF(moves)];
    uint32_t better = 0;
#pragma GCC unroll 8
    for (int32_t i = 0; i < COUNT_OF(moves); i++) {
        int32_t next = node + moves[i].y * STRIDE + moves[i].x;
        tolls[i] = nodes->tolls[next];
        // A diagonal brushes the cells beside it.
        int32_t toll = i < 4 ? tolls[i] : int_max(tolls[i], int_max(tolls[i - 4], tolls[(i - 3) % 4]));
        costs[i] = cost + (i < 4 ? STRAIGHT : DIAGONAL) + toll;
        better |= (uint32_t)(costs[i] < nodes->costs[next]) << i;
    }
    for (; better; better &= better - 1) {
        int32_t i = __builtin_ctz(better), next = node + moves[i].y * STRIDE + moves[i].x;
        nodes->came_by[next] = (uint8_t)i;
        offer_node(window, next, costs[i]);
    }
}

static Cell explore(Window *window, LocalResult *result) {
    Nodes *nodes = window->nodes;
    Cell goal = pathing_cell(window->pathing, window->search->reach.centre);
    int32_t best = window_node(window, window->start);
    float least = INFINITY;
    window_prepare(window, window->start, 0);
    offer_node(window, best, 0);
    while (window->key_count && result->work < window->search->limit && !result->is_found) {
        int32_t node = take_best_node(window), cost = nodes->costs[node];
        Cell cell = window_cell(window, (uint32_t)node);
        bool is_free = nodes->tolls[node] < TOLL_FRIEND;
        result->work++;
        result->is_found = is_free && (nodes->shortfalls[node] <= 0 || cell_equals(cell, goal));
        // A place must be clearly nearer to be worth a longer walk.
        float score = is_free ? nodes->shortfalls[node] + (float)cost / 4 : INFINITY;
        best = ((score < least) | result->is_found) ? node : best;
        least = float_min(score, least);
        nodes->costs[node] = 0;
        window_prepare(window, cell, 1);
        expand(window, node, cost);
    }
    while (window->key_count) nodes->keys[--window->key_count] = INT32_MAX;
    return window_cell(window, (uint32_t)best);
}

static bool is_clear(Window *window, Vec2 from, Vec2 to) {
    Ray ray = ray_between(window->pathing, from, to);
    for (Cell cell; ray_next(&ray, &cell);) {
        window_prepare(window, cell, 0);
        if (window->nodes->tolls[window_node(window, cell)]) return false;
    }
    return true;
}

// Leaves in the trail where the way turns, from its end back to the centre of the first cell.
static void trace(const Window *window, Cell end, Path *trail, LocalResult *result) {
    trail->count = 0;
    int32_t last_move = -1;
    for (Cell cell = end; !cell_equals(cell, window->start);) {
        int32_t node = window_node(window, cell), move = window->nodes->came_by[node];
        if (move != last_move) array_push(trail, pathing_centre(window->pathing, cell));
        last_move = move;
        result->squeezes |= window->nodes->tolls[node] == TOLL_FRIEND;
        result->length += (move < 4 ? STRAIGHT : DIAGONAL) * ((float)CELL_SIZE / STRAIGHT);
        cell = (Cell){cell.x - moves[move].x, cell.y - moves[move].y};
    }
    array_push(trail, pathing_centre(window->pathing, window->start));
}

static void pull_straight(Window *window, const Path *trail, Vec2 end, Path *corners) {
    corners->count = 0;
    array_push(corners, end);
    for (int32_t i = 0; i < trail->count; i++) {
        Vec2 before = i + 1 < trail->count ? trail->items[i + 1] : unit_position(window->search->unit);
        Vec2 after = *array_last(corners);
        if (!vec2_within(trail->items[i], after, 0) && !is_clear(window, before, after))
            array_push(corners, trail->items[i]);
    }
}

LocalResult local_search(World *world, const LocalSearch *search, Path *corners) {
    const Pathing *pathing = &world->pathing;
    Window window = window_for_search(world, search);
    LocalResult result = {0};
    Cell end = explore(&window, &result);
    bool is_exact = cell_equals(end, pathing_cell(pathing, search->reach.centre));
    result.end = is_exact ? box_clamp(world_bounds(world), search->reach.centre) : pathing_centre(pathing, end);
    trace(&window, end, &world->navigation.atlas->trail, &result);
    pull_straight(&window, &world->navigation.atlas->trail, result.end, corners);
    return result;
}
