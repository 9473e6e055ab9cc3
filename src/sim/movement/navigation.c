// What all units' searches share: the layers, a budget for each step, and news of the ground.
#include "sim/movement/crowd.h"
#include "sim/movement/search.h"
#include "sim/world.h"

// The rest of the atlas is scratch space.
static void copy_atlas(const Copying *copying, void *owner) {
    Navigation *navigation = owner;
    const Atlas *original = navigation->atlas;
    if (!original) return;
    navigation->atlas = memory_new(1, sizeof(Atlas));
    array_each (layer, &original->layers)
        array_push(&navigation->atlas->layers, layer_copy(*layer, copy_of(copying, (*layer)->pathing)));
}

SCHEMA(shared_route_schema, SharedRoute, FIELD(SharedRoute, blocked_by), FIELD(SharedRoute, size),
       FIELD(SharedRoute, start), ARRAY_FIELD(SharedRoute, route, vec2_schema));
SCHEMA(battle_schema, Battle, FIELD(Battle, place), FIELD(Battle, fighters, UP_TO(MAX_UNIT_SLOTS)));
SCHEMA(navigation_schema, Navigation, ARRAY_FIELD(Navigation, battles, battle_schema), FIELD(Navigation, revision),
       ARRAY_FIELD(Navigation, closed, box_schema), ARRAY_FIELD(Navigation, shared, shared_route_schema),
       FIELD(Navigation, route_work, COUNTER), FIELD(Navigation, detour_work, COUNTER),
       CACHE_FIELD(Navigation, atlas, copy_atlas));

// In nodes for each step, and as much again for so many units.
enum { ROUTE_BUDGET = 8000, DETOUR_BUDGET = 1000, UNITS_PER_BUDGET = 2500 };
// Each so many steps that a unit has queued let it draw on another budget, so the first in line cannot starve the last.
enum { STEPS_PER_OVERDRAFT = 8, MAX_OVERDRAFTS = 2, LONGEST_QUEUE = 2 * STEPS_PER_SECOND };
enum { BATTLE_CENSUS = STEPS_PER_SECOND / 2 };
// A line of this length is as much work as a node.
enum { LINE_PER_NODE = 12 * CELL_SIZE };

void navigation_restore(World *world) { world->navigation.atlas = memory_new(1, sizeof(Atlas)); }

void navigation_free(Navigation *navigation) {
    Atlas *atlas = navigation->atlas;
    if (!atlas) return;
    array_each (layer, &atlas->layers) layer_free(*layer);
    array_free(&atlas->layers);
    array_free(&atlas->frontier);
    array_free(&atlas->visits);
    free(atlas->nodes);
    array_free(&atlas->trail);
    free(atlas);
    navigation->atlas = NULL;
}

Layer *navigation_layer(World *world, Mover mover) {
    Atlas *atlas = world->navigation.atlas;
    array_each (layer, &atlas->layers)
        if ((*layer)->blocked_by == mover.blocked_by && (*layer)->size == mover.size) return *layer;
    Layer *layer = layer_new(&world->pathing, mover);
    array_push(&atlas->layers, layer);
    return layer;
}

static bool has_turn(const World *world, Motion *motion, int32_t work, int32_t budget) {
    // Those who have queued longest of all get a share that the rest cannot use up.
    int32_t overdrafts = int_min(motion->queued / STEPS_PER_OVERDRAFT, MAX_OVERDRAFTS) + motion->queued / LONGEST_QUEUE;
    bool is_allowed = work < (int64_t)budget * (1 + pool_count(&world->units) / UNITS_PER_BUDGET) * (1 + overdrafts);
    motion->queued = is_allowed ? 0 : motion->queued + 1;
    return is_allowed;
}

bool navigation_may_route(World *world, Motion *motion) {
    return has_turn(world, motion, world->navigation.route_work, ROUTE_BUDGET);
}

bool navigation_may_detour(World *world, Motion *motion) {
    return has_turn(world, motion, world->navigation.detour_work, DETOUR_BUDGET);
}

bool navigation_sees(World *world, Layer *layer, Vec2 from, Vec2 to) {
    world->navigation.route_work += 1 + float_to_int(float_min(vec2_distance(from, to), 1e5F) / LINE_PER_NODE);
    return layer_sees(layer, from, to);
}

void navigation_ground_changed(World *world, CellBox area, bool closes) {
    Navigation *navigation = &world->navigation;
    // Laying out a new or loaded world is no change.
    if (!navigation->atlas) return;
    navigation->revision++;
    array_each (layer, &navigation->atlas->layers) layer_forget(*layer, area);
    array_each (shared, &navigation->shared) array_free(&shared->route);
    navigation->shared.count = 0;
    if (closes) array_push(&navigation->closed, pathing_area(&world->pathing, area));
}

static bool is_walled_in(const World *world, const Unit *unit, Box area) {
    const Pathing *pathing = &world->pathing;
    if (!unit->covered_size || unit_is_held(unit) || unit_has(unit, CONDITION_ROOTED)) return false;
    Mover mover = unit_mover(unit);
    mover.body = 0;
    Cell cell = pathing_cell(pathing, unit_position(unit));
    CellBox closed = {pathing_cell(pathing, area.min), pathing_cell(pathing, box_around(area.max, 1).min)};
    return cells_overlap(closed, cells_covered(cell, mover.size)) && !pathing_fits(pathing, cell, mover);
}

static void clear_area(World *world, Box area) {
    IdArray near = {0};
    spatial_collect(&world->unit_index, (Box){box_around(area.min, TILE_SIZE).min, box_around(area.max, TILE_SIZE).max},
                    &near);
    array_each (id, &near) {
        Unit *unit = world_unit(world, *id);
        if (!unit || !is_walled_in(world, unit, area)) continue;
        unit->motion.has_plan = false;
        unit_place(world, unit, unit_position(unit));
    }
    array_free(&near);
}

void navigation_step(World *world) {
    Navigation *navigation = &world->navigation;
    navigation->route_work = navigation->detour_work = 0;
    if (world->steps % BATTLE_CENSUS == 0) crowd_find_battles(world);
    // Moving a unit runs scripts, and what those close waits for the next step.
    int32_t count = navigation->closed.count;
    if (!count) return;
    for (int32_t i = 0; i < count; i++) clear_area(world, navigation->closed.items[i]);
    navigation->closed.count -= count;
    memmove(navigation->closed.items, navigation->closed.items + count, navigation->closed.count * sizeof(Box));
}
