// Which trees a town's workers cut.
#include "ai/towns/parts.h"
#include "sim/economy/parts.h"

// Trees are looked for in rings round a drop-off.
enum { RING_SPACING = 900, RING_COUNT = 5 };
enum { SHORT_HAUL = 700, WORTHWHILE_SAVING = 256 };

static Widget *tree_near(World *world, const Unit *worker, Vec2 centre, int32_t ring, float *least) {
    Widget *nearest = NULL;
    for (int32_t y = -ring; y <= ring; y++)
        for (int32_t x = -ring; x <= ring; x += abs(y) == ring ? 1 : 2 * ring) {
            Vec2 offset = {(float)(x * RING_SPACING), (float)(y * RING_SPACING)};
            Widget *tree = lumber_next_tree(world, worker, vec2_add(centre, offset));
            if (!tree || vec2_distance(tree->position, centre) >= *least) continue;
            nearest = tree;
            *least = vec2_distance(tree->position, centre);
        }
    return nearest;
}

static bool is_depot(const World *world, const Unit *unit) {
    return unit->type->is_building && !unit->is_site && unit_is_present(unit) &&
           type_takes_in(world, unit->type, STATE_LUMBER);
}

Widget *grove_choose_tree(World *world, const Computer *computer, const Unit *worker, int32_t town) {
    Widget *best = NULL;
    float least = INFINITY;
    for (int32_t ring = 0; ring < RING_COUNT && !best; ring++) {
        if (unit_ability_coded(worker, RAWCODE("Awha"))) {
            best = tree_near(world, worker, town_at(computer, town)->centre, ring, &least);
            continue;
        }
        array_each (id, &worker->owner->units) {
            const Unit *depot = world_unit(world, *id);
            if (!is_depot(world, depot) || town_of(computer, unit_position(depot)) != town) continue;
            Widget *tree = tree_near(world, worker, unit_position(depot), ring, &least);
            if (tree) best = tree;
        }
    }
    return best;
}

static float haul_from(const World *world, const Player *player, Vec2 tree) {
    float least = INFINITY;
    array_each (id, &player->units) {
        const Unit *depot = world_unit(world, *id);
        if (is_depot(world, depot)) least = float_min(least, vec2_distance(tree, unit_position(depot)));
    }
    return least;
}

// Left alone, a cutter follows the edge of the wood ever further. It is turned round as it sets out empty-handed.
void grove_shorten_haul(World *world, const Computer *computer, Unit *worker) {
    if (worker->activity.kind != ACTIVITY_HARVEST || worker->harvester.load ||
        world->time - worker->activity.since >= SECOND || unit_ability_coded(worker, RAWCODE("Awha")))
        return;
    float haul = haul_from(world, worker->owner, worker->harvester.source_place);
    const Widget *tree =
        haul > SHORT_HAUL ? grove_choose_tree(world, computer, worker, town_of(computer, unit_position(worker))) : NULL;
    if (tree && haul_from(world, worker->owner, tree->position) < haul - WORTHWHILE_SAVING)
        order_give(world, worker, order_at_widget(ORDER_HARVEST, tree), false);
}
