// The fine search: eight-way A* over the cells near a unit, pulled into straight lines.
#include "sim/movement/crowd.h"
#include "sim/movement/search.h"
#include "sim/world.h"

// The cost of a move, and what entering a cell adds to it.
enum { STRAIGHT = 10, DIAGONAL = 14, TOLL_WALKER = 20, TOLL_FRIEND = 80, TOLL_WALL = 255 };
// In cells. Walkers further off will have gone by the time that the unit gets there.
enum { WALKER_HORIZON = 3 };
enum { SHORT_SEARCH = 200, SHORT_WINDOW = 25 }; // in nodes, and cells across
// The window has a rim of wall, so that a node's neighbours are always nodes.
enum { STRIDE = WINDOW_SIZE + 2 };
// Overrating the distance left keeps the search narrow, and pulling straight takes out most of the error.
#define HASTE 1.4F

// The straight ones first, and each diagonal after the two that it lies between.
static const Cell moves[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

typedef struct Window {
    const LocalSearch *search;
    const Pathing *pathing;
    Atlas *atlas;
    Node *nodes;
    uint32_t number;    // of this search
    CellBox box, close; // the second is within WALKER_HORIZON
    Cell start;
    int32_t body;
} Window;

static int32_t node_index(const Window *window, Cell cell) {
    return (cell.y - window->box.min.y + 1) * STRIDE + cell.x - window->box.min.x + 1;
}

static Cell node_cell(const Window *window, int32_t index) {
    return (Cell){window->box.min.x + index % STRIDE - 1, window->box.min.y + index / STRIDE - 1};
}

static inline float shortfall_at(const Window *window, Cell cell) {
    return reach_shortfall(&window->search->reach, pathing_centre(window->pathing, cell));
}

static void survey(const Window *window, Cell cell, Node *node) {
    const LocalSearch *search = window->search;
    *node = (Node){window->number, .toll = TOLL_WALL};
    if (!cells_contain(window->box, cell) || !layer_is_open(search->layer, cell)) return;
    uint16_t occupants = search->obstacles == AVOID_GROUND ? 0 : pathing_occupants(window->pathing, cell, window->body);
    node->is_taken = occupants & ANY_STANDING;
    if (node->is_taken && search->obstacles == AVOID_STANDING) return;
    node->toll = node->is_taken ? TOLL_FRIEND : occupants && cells_contain(window->close, cell) ? TOLL_WALKER : 0;
    node->cost = UINT32_MAX;
    node->estimate = (uint32_t)(float_clamp(shortfall_at(window, cell), 0, 1e6F) * (HASTE * STRAIGHT / CELL_SIZE));
}

static inline Node *node_at(const Window *window, Cell cell) {
    Node *node = &window->nodes[node_index(window, cell)];
    if (node->search != window->number) survey(window, cell, node);
    return node;
}

// One that the unit already overlaps is left out, or there would be no way off it.
static void wall_off_stubborn(const World *world, const Window *window) {
    const Unit *unit = window->search->unit;
    Box area = pathing_area(window->pathing, window->box);
    spatial_each (Unit, other, &world->unit_index, area) {
        if (!other->covered_size || crowd_lets_pass(world, other, unit)) continue;
        CellBox body = cells_covered(pathing_cell(window->pathing, unit_position(other)), other->covered_size);
        CellBox barred = cells_reaching(body, window->body);
        if (cells_contain(barred, window->start)) continue;
        for (int32_t y = int_max(barred.min.y, window->box.min.y); y <= int_min(barred.max.y, window->box.max.y); y++)
            for (int32_t x = int_max(barred.min.x, window->box.min.x); x <= int_min(barred.max.x, window->box.max.x);
                 x++)
                window->nodes[node_index(window, (Cell){x, y})] = (Node){window->number, .toll = TOLL_WALL};
    }
}

static void expand(const Window *window, Cell cell, int32_t index, uint32_t cost) {
    uint8_t tolls[COUNT_OF(moves)];
#pragma GCC unroll 8
    for (int32_t i = 0; i < COUNT_OF(moves); i++) {
        // A diagonal brushes the cells beside it.
        int32_t beside = i < 4 ? 0 : int_max(tolls[i - 4], tolls[(i - 3) % 4]);
        if (beside == TOLL_WALL) continue;
        int32_t next = index + moves[i].y * STRIDE + moves[i].x;
        Node *node = &window->nodes[next];
        if (node->search != window->number) survey(window, (Cell){cell.x + moves[i].x, cell.y + moves[i].y}, node);
        tolls[i] = node->toll;
        uint32_t next_cost = cost + (i < 4 ? STRAIGHT : DIAGONAL) + (uint32_t)int_max(node->toll, beside);
        if (next_cost >= node->cost) continue;
        node->cost = next_cost;
        node->came_by = (uint8_t)i;
        frontier_push(&window->atlas->frontier, next_cost + node->estimate, next);
    }
}

static Cell explore(const Window *window, LocalResult *result) {
    Atlas *atlas = window->atlas;
    const Reach *reach = &window->search->reach;
    Cell goal = pathing_cell(window->pathing, reach->centre), best = window->start;
    float least = INFINITY;
    atlas->frontier.count = 0;
    node_at(window, window->start)->cost = 0;
    frontier_push(&atlas->frontier, 0, node_index(window, window->start));
    while (atlas->frontier.count && result->work < window->search->limit) {
        int32_t index = frontier_pop(&atlas->frontier);
        Node *node = &window->nodes[index];
        if (node->is_done) continue;
        node->is_done = true;
        result->work++;
        Cell cell = node_cell(window, index);
        float shortfall = shortfall_at(window, cell);
        if (!node->is_taken && (shortfall <= 0 || cell_equals(cell, goal))) {
            result->is_found = true;
            return cell;
        }
        // A place must be clearly nearer to be worth a longer walk.
        float score = shortfall + (float)node->cost / 4;
        if (!node->is_taken && score < least) {
            least = score;
            best = cell;
        }
        expand(window, cell, index, node->cost);
        node->cost = 0;
    }
    return best;
}

static bool is_clear(const Window *window, Vec2 from, Vec2 to) {
    Ray ray = ray_between(window->pathing, from, to);
    for (Cell cell; ray_next(&ray, &cell);)
        if (node_at(window, cell)->toll) return false;
    return true;
}

// Leaves in the trail where the way turns, from its end back to the centre of the first cell.
static void trace(const Window *window, Cell end, LocalResult *result) {
    Path *trail = &window->atlas->trail;
    trail->count = 0;
    int32_t last_move = -1;
    for (Cell cell = end; !cell_equals(cell, window->start);) {
        const Node *node = node_at(window, cell);
        if (node->came_by != last_move) array_push(trail, pathing_centre(window->pathing, cell));
        last_move = node->came_by;
        result->squeezes |= node->is_taken;
        result->length += (last_move < 4 ? STRAIGHT : DIAGONAL) * ((float)CELL_SIZE / STRAIGHT);
        cell = (Cell){cell.x - moves[last_move].x, cell.y - moves[last_move].y};
    }
    array_push(trail, pathing_centre(window->pathing, window->start));
}

static void pull_straight(const Window *window, Vec2 end, Path *corners) {
    const Path *trail = &window->atlas->trail;
    corners->count = 0;
    array_push(corners, end);
    for (int32_t i = 0; i < trail->count; i++) {
        Vec2 before = i + 1 < trail->count ? trail->items[i + 1] : unit_position(window->search->unit);
        Vec2 after = *array_last(corners);
        if (!vec2_within(trail->items[i], after, 0) && !is_clear(window, before, after))
            array_push(corners, trail->items[i]);
    }
}

static Window open_window(World *world, const LocalSearch *search) {
    Atlas *atlas = world->navigation.atlas;
    // When the count starts over, old nodes would pass for new.
    if (atlas->search++ == 0 || atlas->search == 0) {
        atlas->search = 1;
        atlas->nodes.count = 0;
        array_resize(&atlas->nodes, STRIDE * STRIDE);
    }
    const Pathing *pathing = &world->pathing;
    Vec2 position = unit_position(search->unit);
    Cell start = pathing_cell(pathing, position);
    // A short search does not get far, and a smaller window has fewer units to look at.
    CellBox box = search->limit < SHORT_SEARCH ? pathing_clip(pathing, cells_covered(start, SHORT_WINDOW))
                                               : local_window(pathing, position);
    return (Window){search,
                    pathing,
                    atlas,
                    atlas->nodes.items,
                    atlas->search,
                    box,
                    cells_covered(start, 2 * WALKER_HORIZON + 1),
                    start,
                    unit_mover(search->unit).body};
}

LocalResult local_search(World *world, const LocalSearch *search, Path *corners) {
    const Pathing *pathing = &world->pathing;
    Window window = open_window(world, search);
    if (search->obstacles == AVOID_STUBBORN) wall_off_stubborn(world, &window);

    LocalResult result = {0};
    Cell end = explore(&window, &result);
    bool is_exact = cell_equals(end, pathing_cell(pathing, search->reach.centre));
    result.end = is_exact ? box_clamp(world_bounds(world), search->reach.centre) : pathing_centre(pathing, end);
    trace(&window, end, &result);
    pull_straight(&window, result.end, corners);
    return result;
}
