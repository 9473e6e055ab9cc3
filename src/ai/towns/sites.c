// Choosing where to build. Candidates are the ground that can be walked to from the town, the nearest first; the one
// taken cuts no path, and keeps off the lanes from the hall to its mine and its trees.
#include "ai/towns/parts.h"

// In cells: how far the search walks, and the widest unit that must still get past.
enum { TOWN_WALK = 80, MINE_WALK = 48, PASSAGE = 4 };
enum { LANE_HALF_WIDTH = 112, MINE_CLEARANCE = 288, HALL_MINE_DISTANCE = 640, CREEP_CLEARANCE = 700 };
// A site against a wall or another building counts as this much further off than one that stands free.
enum { HUDDLING_COST = 500 };
enum { TREE_RADIUS = 2000, MAX_LANES = 2 };

typedef struct Lane {
    Vec2 from, to;
    float end_clearance;
} Lane;

typedef struct Search {
    const World *world;
    const Computer *computer;
    const UnitType *type;
    Vec2 origin, focus; // it walks from the first, and wants to be near the second
    float least_distance;
    int32_t walk;
    bool is_choosy; // a hall by its mine must make do with the ground and the neighbours that it finds
    Lane lanes[MAX_LANES];
    int32_t lane_count;
} Search;

typedef struct Candidate {
    Vec2 point;
    float cost;
    int32_t rank;
} Candidate;
typedef Array(Candidate) Candidates;

static bool is_open(const Pathing *pathing, Cell cell, uint8_t size) {
    return pathing_fits(pathing, cell, (Mover){PATHING_NO_WALK, size, false});
}

static void consider(const Search *search, Cell cell, int32_t steps, Candidates *candidates) {
    const Pathing *pathing = &search->world->pathing;
    uint8_t bits = pathing->cells[pathing_index(pathing, cell)];
    if ((cell.x | cell.y) & 1 || bits & search->type->placement_forbids || search->type->placement_needs & ~bits)
        return;
    Vec2 point = pathing_area(pathing, (CellBox){cell, cell}).min, way = vec2_sub(point, search->origin);
    float distance = vec2_distance(point, search->focus);
    float detour = float_max((float)(steps * CELL_SIZE) - fabsf(way.x) - fabsf(way.y), 0);
    if (distance >= search->least_distance)
        array_push(candidates, (Candidate){point, distance + detour, candidates->count});
}

// Breadth first. It starts inside a hall or mine, and so may cross closed ground until it first comes out.
static Candidates find_candidates(const Search *search) {
    static const Cell sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const Pathing *pathing = &search->world->pathing;
    Cell start = pathing_cell(pathing, search->origin);
    int32_t width = 2 * search->walk + 1, emerged = search->walk;
    Bytes seen = {0};
    array_resize(&seen, width * width);
    Array(Cell) queue = {0};
    array_push(&queue, start);
    Candidates candidates = {0};
    for (int32_t steps = 0, next = 0; steps < search->walk; steps++)
        for (int32_t end = queue.count; next < end; next++) {
            Cell cell = queue.items[next];
            bool is_walkable = is_open(pathing, cell, 2);
            if (is_walkable) emerged = int_min(emerged, steps);
            if (is_walkable) consider(search, cell, steps, &candidates);
            for (int32_t i = 0; i < COUNT_OF(sides) && (is_walkable || steps <= emerged + 2); i++) {
                Cell beside = {cell.x + sides[i].x, cell.y + sides[i].y};
                uint8_t *mark =
                    &seen.items[(beside.y - start.y + search->walk) * width + beside.x - start.x + search->walk];
                if (!*mark) array_push(&queue, beside);
                *mark = true;
            }
        }
    array_free(&seen);
    array_free(&queue);
    return candidates;
}

// The cells in which the building would stop walkers.
static CellBox walls_of(const World *world, const UnitType *type, Vec2 point) {
    Cell centre = pathing_cell(&world->pathing, point);
    CellBox walls = cells_covered(centre, 2);
    const Footprint *footprint = type->footprint;
    int32_t reach = 0;
    for (int32_t i = 0; footprint && i < footprint->width * footprint->height; i++)
        if (footprint->cells[i] & PATHING_NO_WALK)
            reach = int_max(reach, int_max(abs(2 * (i % footprint->width) + 1 - footprint->width),
                                           abs(2 * (i / footprint->width) + 1 - footprint->height)));
    return reach ? cells_covered(centre, reach + 1) : walls;
}

// Walks a wide unit round the walls, and counts the stretches where something stops it. With at most one, the
// building parts nothing that is joined now.
static int32_t count_contacts(const Pathing *pathing, CellBox walls) {
    static const Cell turns[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    CellBox ring = cells_reaching(walls, PASSAGE);
    Cell cell = {ring.min.x - 1, ring.min.y - 1};
    int32_t side = ring.max.x - ring.min.x + 2, contacts = 0, open = 0;
    bool was_open = is_open(pathing, cell, PASSAGE);
    for (int32_t i = 0; i < 4 * side; i++) {
        cell = (Cell){cell.x + turns[i / side].x, cell.y + turns[i / side].y};
        bool now_open = is_open(pathing, cell, PASSAGE);
        contacts += was_open && !now_open;
        open += now_open;
        was_open = now_open;
    }
    // What is mostly walled in has no way out for its recruits.
    return open < 2 * side ? INT32_MAX : contacts;
}

static bool blocks_lane(Box walls, const Lane *lane) {
    Vec2 way = vec2_sub(lane->to, lane->from);
    float along = vec2_dot(vec2_sub(box_centre(walls), lane->from), way) / float_max(vec2_dot(way, way), 1);
    Vec2 nearest = vec2_add(lane->from, vec2_scale(way, float_clamp(along, 0, 1)));
    return vec2_within(box_clamp(walls, nearest), nearest, LANE_HALF_WIDTH) ||
           vec2_within(box_clamp(walls, lane->to), lane->to, lane->end_clearance);
}

// The ground does not show what other builders are on their way to.
static bool is_spoken_for(const Search *search, CellBox walls) {
    array_each (id, &computer_player(search->world, search->computer)->units) {
        const Unit *worker = world_unit(search->world, *id);
        Rawcode planned = census_planned_building(worker);
        const UnitType *type = planned ? content_unit(search->world->content, planned) : NULL;
        if (type && cells_overlap(cells_reaching(walls, 2 * PASSAGE + 1),
                                  walls_of(search->world, type, worker->activity.order.point)))
            return true;
    }
    return false;
}

// What the site costs beyond its distance; INFINITY if it will not do.
static float judge(const Search *search, Vec2 point) {
    const World *world = search->world;
    const Player *player = computer_player(world, search->computer);
    if (site_check(world, player, search->type, point, NULL) != ACCEPTED) return INFINITY;
    CellBox walls = walls_of(world, search->type, point);
    for (int32_t i = 0; i < search->lane_count; i++)
        if (blocks_lane(pathing_area(&world->pathing, walls), &search->lanes[i])) return INFINITY;
    int32_t contacts = count_contacts(&world->pathing, walls);
    if (!search->is_choosy) return contacts > 1 ? HUDDLING_COST : 0;
    if (contacts > 1 || is_spoken_for(search, walls) || foe_near(world, player, point, CREEP_CLEARANCE))
        return INFINITY;
    return contacts ? HUDDLING_COST : 0;
}

static int compare_candidates(const void *left, const void *right) {
    const Candidate *a = left, *b = right;
    return a->cost != b->cost ? (a->cost < b->cost ? -1 : 1) : a->rank - b->rank;
}

static bool run_search(const Search *search, Vec2 *site) {
    Candidates candidates = find_candidates(search);
    if (candidates.count) qsort(candidates.items, (size_t)candidates.count, sizeof(Candidate), compare_candidates);
    float least = INFINITY;
    for (int32_t i = 0; i < candidates.count && candidates.items[i].cost < least; i++) {
        float cost = candidates.items[i].cost + judge(search, candidates.items[i].point);
        if (cost >= least) continue;
        *site = candidates.items[i].point;
        least = cost;
    }
    array_free(&candidates);
    return least != INFINITY;
}

static const Widget *nearest_tree(const World *world, Vec2 point) {
    const Widget *nearest = NULL;
    float least = TREE_RADIUS;
    spatial_each (Destructable, tree, &world->destructable_index, box_around(point, TREE_RADIUS)) {
        float distance = vec2_distance(point, tree->widget.position);
        if (distance >= least || !(tree->type->targeted_as & TARGET_TREE) || !widget_is_present(&tree->widget))
            continue;
        nearest = &tree->widget;
        least = distance;
    }
    return nearest;
}

bool site_by_mine(const World *world, const Computer *computer, const Unit *mine, const UnitType *hall, Vec2 *site) {
    Vec2 place = unit_position(mine);
    if (hall->is_built_on) *site = place;
    return hall->is_built_on ||
           run_search(&(Search){world, computer, hall, place, place, HALL_MINE_DISTANCE, .walk = MINE_WALK}, site);
}

bool site_in_town(const World *world, const Computer *computer, int32_t town, const UnitType *type, Vec2 *site) {
    const Unit *mine = town_mine(world, computer, town);
    if (type->is_built_on) return mine && mine_is_free(mine) && site_by_mine(world, computer, mine, type, site);
    bool is_hall = type_is_hall(world, type), is_shifted = town == 0 && computer->towns.has_spot;
    if (is_hall && mine && !town_hall(world, computer, town) && site_by_mine(world, computer, mine, type, site))
        return true;

    Vec2 centre = town_at(computer, town)->centre, origin = is_shifted ? computer->towns.spot : centre;
    Search search = {world, computer, type, origin, origin, .walk = TOWN_WALK, .is_choosy = true};
    if (mine) search.lanes[search.lane_count++] = (Lane){centre, unit_position(mine), MINE_CLEARANCE};
    const Widget *tree = nearest_tree(world, origin);
    if (tree && !is_hall && type_takes_in(world, type, STATE_LUMBER))
        search.focus = tree->position;
    else if (tree && !is_shifted)
        search.lanes[search.lane_count++] = (Lane){centre, tree->position, 0};
    return run_search(&search, site);
}
