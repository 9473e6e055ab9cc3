#include "sim/world.h"

// In cells. Bounds the cost of flooding one spot with units.
enum { SEARCH_RADIUS = 64 };
// Times its radius. It is cheap enough that a script may put MAX_UNITS on one spot at once.
enum { WORK_PER_RING = 3 };

typedef struct Nearest {
    Vec2 wanted, best;
    float distance_squared;
} Nearest;

static void consider(const Pathing *pathing, Cell cell, Mover mover, Nearest *nearest) {
    Vec2 centre = pathing_centre(pathing, cell);
    float distance_squared = vec2_distance_squared(centre, nearest->wanted);
    if (distance_squared >= nearest->distance_squared || !pathing_fits(pathing, cell, mover)) return;
    nearest->best = centre;
    nearest->distance_squared = distance_squared;
}

static bool search(const Pathing *pathing, Vec2 wanted, Mover mover, Vec2 *found, int64_t *effort) {
    Cell start = pathing_cell(pathing, wanted);
    *found = wanted;
    if (pathing_fits(pathing, start, mover)) return true;
    Nearest nearest = {wanted, wanted, INFINITY};
    for (int32_t ring = 1; ring <= SEARCH_RADIUS; ring++) {
        float closest = ((float)ring - 0.5F) * CELL_SIZE;
        if (closest * closest > nearest.distance_squared) break;
        *effort += (int64_t)ring * WORK_PER_RING;
        for (int32_t i = -ring; i < ring; i++) {
            consider(pathing, (Cell){start.x + i, start.y - ring}, mover, &nearest);
            consider(pathing, (Cell){start.x + ring, start.y + i}, mover, &nearest);
            consider(pathing, (Cell){start.x - i, start.y + ring}, mover, &nearest);
            consider(pathing, (Cell){start.x - ring, start.y - i}, mover, &nearest);
        }
    }
    *found = nearest.best;
    return nearest.distance_squared != INFINITY;
}

static Vec2 find(const World *world, Vec2 wanted, Mover mover, int64_t *effort) {
    Box bounds = world_bounds(world);
    Box inside = {box_around(bounds.min, CELL_SIZE).max, box_around(bounds.max, CELL_SIZE).min};
    Vec2 found;
    wanted = box_clamp(inside, wanted);
    if (search(&world->pathing, wanted, mover, &found, effort) || !mover.body) return found;
    // Sharing a cell with a unit is better than standing in a wall.
    mover.body = 0;
    search(&world->pathing, wanted, mover, &found, effort);
    return found;
}

Vec2 placement_find(const World *world, Vec2 wanted, Mover mover) { return find(world, wanted, mover, &(int64_t){0}); }
Vec2 placement_find_counted(World *world, Vec2 wanted, Mover mover) {
    return find(world, wanted, mover, &world->effort);
}
