// The coarse search: A* over regions, each entered at the point of its link that lies most nearly toward the goal.
#include "sim/movement/search.h"
#include "sim/world.h"

enum { SHARED_ROUTES = 8, SHARING_DISTANCE = 16 * CELL_SIZE, STRAIGHTENING_PASSES = 3 };
// Overrating the distance left gives up a little length for far fewer regions searched.
#define HASTE 1.1F

static void frontier_push(Frontier *frontier, uint32_t priority, int32_t index) {
    uint64_t key = (uint64_t)priority << 32 | (uint32_t)~index;
    array_reserve(frontier, frontier->count + 1);
    int32_t at = frontier->count++;
    for (; at > 0 && frontier->items[(at - 1) / 2] > key; at = (at - 1) / 2)
        frontier->items[at] = frontier->items[(at - 1) / 2];
    frontier->items[at] = key;
}

static int32_t frontier_pop(Frontier *frontier) {
    uint64_t *keys = frontier->items, first = keys[0], key = array_pop(frontier);
    int32_t at = 0;
    for (int32_t child = 1; child < frontier->count; at = child, child = 2 * at + 1) {
        child += keys[child + 1] < keys[child];
        if (key <= keys[child]) break;
        keys[at] = keys[child];
    }
    keys[at] = key;
    return (int32_t) ~(uint32_t)first;
}

// The point of the link that makes the way between two points shortest. All are in cells.
static Vec2 best_crossing(const Link *link, Vec2 from, Vec2 to) {
    Box span = {{link->min_x, link->min_y}, {link->max_x, link->max_y}};
    bool is_upright = link->min_x == link->max_x;
    float before = fabsf(is_upright ? from.x - span.min.x : from.y - span.min.y);
    float after = fabsf(is_upright ? to.x - span.min.x : to.y - span.min.y);
    return box_clamp(span, vec2_add(from, vec2_scale(vec2_sub(to, from), before / (before + after + 1e-3F))));
}

static void offer(Atlas *atlas, Visit visit) {
    ChunkRegion *region = visit.region;
    if (region->visit < atlas->visits.count && atlas->visits.items[region->visit].region == region) {
        Visit *known = &atlas->visits.items[region->visit];
        if (known->is_done || known->estimate <= visit.estimate) return;
        *known = visit;
    } else {
        region->visit = atlas->visits.count;
        array_push(&atlas->visits, visit);
    }
    frontier_push(&atlas->frontier, (uint32_t)(visit.estimate * 16), region->visit);
}

// The index of the visit to the goal's region.
static int32_t search_regions(World *world, Layer *layer, Cell from, Cell to) {
    Atlas *atlas = world->navigation.atlas;
    const ChunkRegion *last = layer_region(layer, to);
    Vec2 goal = {(float)to.x, (float)to.y};
    atlas->visits.count = atlas->frontier.count = 0;
    offer(atlas, (Visit){layer_region(layer, from), .entry = {(float)from.x, (float)from.y}});
    while (atlas->frontier.count) {
        int32_t at = frontier_pop(&atlas->frontier);
        Visit visit = atlas->visits.items[at];
        if (visit.is_done) continue;
        if (visit.region == last) return at;
        atlas->visits.items[at].is_done = true;
        world->navigation.route_work++;
        const Link *links = region_links(layer, visit.region);
        for (int32_t i = 0; i < visit.region->link_count; i++) {
            if (links[i].to == atlas->visits.items[visit.previous].region) continue;
            Vec2 entry = best_crossing(&links[i], visit.entry, goal);
            float cost = visit.cost + vec2_distance(visit.entry, entry);
            offer(atlas, (Visit){links[i].to, &links[i], entry, cost,
                                 .estimate = cost + HASTE * vec2_distance(entry, goal), .previous = at});
        }
    }
    return 0;
}

void route_find(World *world, Layer *layer, Vec2 from, Vec2 to, Path *route) {
    const Pathing *pathing = layer->pathing;
    Cell goal = pathing_cell(pathing, to);
    int32_t last = search_regions(world, layer, pathing_cell(pathing, from), goal);
    Visit *visits = world->navigation.atlas->visits.items;
    for (int32_t pass = 0; pass < STRAIGHTENING_PASSES; pass++) {
        Vec2 next = {(float)goal.x, (float)goal.y};
        for (Visit *visit = &visits[last]; visit->link; visit = &visits[visit->previous])
            next = visit->entry = best_crossing(visit->link, visits[visit->previous].entry, next);
    }
    route->count = 0;
    array_push(route, to);
    for (const Visit *visit = &visits[last]; visit->link; visit = &visits[visit->previous])
        array_push(route, pathing_centre(pathing, (Cell){(int32_t)visit->entry.x, (int32_t)visit->entry.y}));
}

static void copy_path(Path *to, const Path *from) {
    to->count = 0;
    array_each (point, from) array_push(to, *point);
}

static bool is_neighbour(World *world, Layer *layer, Vec2 a, Vec2 b) {
    return vec2_within(a, b, SHARING_DISTANCE) && navigation_sees(world, layer, a, b);
}

void route_share(World *world, Layer *layer, Vec2 from, Vec2 to, Path *route) {
    Navigation *navigation = &world->navigation;
    // A short route is cheap, and another's would be a poor fit.
    bool is_long = !vec2_within(from, to, 4 * SHARING_DISTANCE);
    array_each (shared, &navigation->shared) {
        if (!is_long || shared->blocked_by != layer->blocked_by || shared->size != layer->size ||
            !shared->route.count || !is_neighbour(world, layer, from, shared->start) ||
            !is_neighbour(world, layer, to, shared->route.items[0]))
            continue;
        copy_path(route, &shared->route);
        route->items[0] = to;
        return;
    }
    route_find(world, layer, from, to, route);
    if (!is_long) return;
    SharedRoute made = {layer->blocked_by, layer->size, .start = from};
    copy_path(&made.route, route);
    if (navigation->shared.count >= SHARED_ROUTES) {
        array_free(&navigation->shared.items[0].route);
        array_remove(&navigation->shared, 0);
    }
    array_push(&navigation->shared, made);
}
