// Where a unit comes out of a building: in rings round it, on the ground that leads furthest.
#include "sim/movement/search.h"
#include "sim/production/parts.h"

// Room is counted in the regions that can be walked to. With no more than a pocket's, rings further out are tried.
enum { POCKET_ROOM = 9, AMPLE_ROOM = 32 };
enum { MAX_RINGS = 64, RINGS_FOR_MORE_ROOM = 2, RINGS_OUT_OF_POCKET = 24 };

typedef enum Side { SIDE_TOP, SIDE_LEFT, SIDE_BOTTOM, SIDE_RIGHT, SIDE_COUNT } Side;

typedef struct Measured {
    const ChunkRegion *region;
    int32_t room;
} Measured;

typedef struct ExitSearch {
    const Pathing *pathing;
    Mover mover;
    Side first_side;
    const Vec2 *toward; // of a ring's places, the nearest to this wins; with NULL, the first
    Layer *layer;       // NULL for a mover that no ground stops
    Array(Measured) measured;

    Vec2 best;
    int32_t best_room, best_ring; // zero until there is one
} ExitSearch;

static const Measured *find_measured(const ExitSearch *search, const ChunkRegion *region, int32_t first) {
    for (int32_t i = first; i < search->measured.count; i++)
        if (search->measured.items[i].region == region) return &search->measured.items[i];
    return NULL;
}

static int32_t room_at(ExitSearch *search, Cell cell) {
    if (!search->layer) return AMPLE_ROOM;
    if (!layer_is_open(search->layer, cell)) return 0;
    const ChunkRegion *start = layer_region(search->layer, cell);
    const Measured *known = find_measured(search, start, 0);
    if (known) return known->room;

    int32_t first = search->measured.count;
    array_push(&search->measured, (Measured){start, 0});
    for (int32_t next = first; next < search->measured.count && search->measured.count - first < AMPLE_ROOM; next++) {
        const ChunkRegion *region = search->measured.items[next].region;
        const Link *links = region_links(search->layer, region);
        for (int32_t i = 0; i < region->link_count; i++)
            if (!find_measured(search, links[i].to, first)) array_push(&search->measured, (Measured){links[i].to, 0});
    }
    int32_t room = int_min(search->measured.count - first, AMPLE_ROOM);
    for (int32_t i = first; i < search->measured.count; i++) search->measured.items[i].room = room;
    return room;
}

static void consider(ExitSearch *search, Cell cell, int32_t ring) {
    Vec2 place = pathing_centre(search->pathing, cell);
    bool is_nearer =
        search->toward && ring == search->best_ring &&
        vec2_distance_squared(place, *search->toward) < vec2_distance_squared(search->best, *search->toward);
    if ((search->best_room == AMPLE_ROOM && !is_nearer) || !pathing_fits(search->pathing, cell, search->mover)) return;
    int32_t room = room_at(search, cell);
    if (room < search->best_room || (room == search->best_room && !is_nearer)) return;
    search->best = place;
    search->best_room = room;
    search->best_ring = ring;
}

// Counter-clockwise.
static void walk_ring(ExitSearch *search, CellBox inside, int32_t ring) {
    static const Cell steps[] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
    Cell min = {inside.min.x - ring, inside.min.y - ring}, max = {inside.max.x + ring, inside.max.y + ring};
    Cell corners[] = {max, {min.x, max.y}, min, {max.x, min.y}};
    for (Side i = 0; i < SIDE_COUNT; i++) {
        Side side = (search->first_side + i) % SIDE_COUNT;
        for (Cell cell = corners[side]; !cell_equals(cell, corners[(side + 1) % SIDE_COUNT]);) {
            cell = (Cell){cell.x + steps[side].x, cell.y + steps[side].y};
            consider(search, cell, ring);
        }
    }
}

static bool is_settled(const ExitSearch *search, int32_t ring) {
    if (!search->best_room || search->best_room == AMPLE_ROOM) return search->best_room;
    return ring - search->best_ring > (search->best_room > POCKET_ROOM ? RINGS_FOR_MORE_ROOM : RINGS_OUT_OF_POCKET);
}

static Vec2 search_round(const World *world, const Unit *building, CellBox walls, ExitSearch search) {
    search.pathing = &world->pathing;
    // The layers are only a cache.
    if (search.mover.blocked_by) search.layer = navigation_layer((World *)world, search.mover);
    CellBox inside = cells_reaching(walls, search.mover.size);
    for (int32_t ring = 1; ring <= MAX_RINGS && !is_settled(&search, ring); ring++) walk_ring(&search, inside, ring);
    array_free(&search.measured);
    return search.best_room ? search.best : placement_find(world, unit_position(building), search.mover);
}

static CellBox whole_box(const World *world, const Unit *building) {
    if (building->widget.stamp.footprint) return stamp_box(&building->widget.stamp);
    return cells_covered(pathing_cell(&world->pathing, unit_position(building)), unit_mover(building).size);
}

// Without the margin that can be walked on.
static CellBox solid_box(const World *world, const Unit *building) {
    const Stamp *stamp = &building->widget.stamp;
    return stamp_has_walls(stamp) ? stamp->walls : whole_box(world, building);
}

Vec2 exit_find(const World *world, const Unit *building, Mover mover, Vec2 toward) {
    return search_round(world, building, solid_box(world, building),
                        (ExitSearch){.mover = mover, .first_side = SIDE_BOTTOM, .toward = &toward});
}

Vec2 exit_for_recruit(const World *world, const Unit *building, Mover mover) {
    Side side = SIDE_BOTTOM;
    if (building->production.rally.aim != AIM_NONE) {
        Vec2 way = vec2_sub(rally_point(world, building), unit_position(building));
        side = way.y >= 0 ? (way.x >= 0 ? SIDE_TOP : SIDE_LEFT) : (way.x >= 0 ? SIDE_RIGHT : SIDE_BOTTOM);
    }
    return search_round(world, building, whole_box(world, building), (ExitSearch){.mover = mover, .first_side = side});
}
