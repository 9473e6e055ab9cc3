// How the attack group gets somewhere: over the ground, or through a gate.
#include "ai/army/parts.h"
#include "sim/movement/search.h"

// NULL for a unit that the ground does not hinder, or that stands in a wall.
static Layer *layer_under(World *world, const Unit *unit) {
    Mover mover = unit_mover(unit);
    if (unit_is_flying(unit) || !mover.blocked_by) return NULL;
    Layer *layer = navigation_layer(world, mover);
    return layer_is_open(layer, pathing_cell(&world->pathing, unit_position(unit))) ? layer : NULL;
}

bool passage_exists(World *world, const Unit *unit, Vec2 point, float range) {
    Layer *layer = layer_under(world, unit);
    if (!layer) return true;
    Reach reach = reach_of_point(point, range);
    return reach_shortfall(&reach, route_destination(world, layer, unit_position(unit), &reach)) <= 0;
}

// The walker nearest the captain. An amphibious army goes by those who swim.
static const Unit *pathfinder(const World *world, const Computer *computer) {
    const Captain *captain = &computer->army.attack;
    const Unit *best = NULL;
    float least = INFINITY;
    const IdArray *group = captain->members.count ? &captain->members : &computer->army.defence.members;
    array_each (id, group) {
        const Unit *unit = ready_unit(world, computer, *id);
        if (!unit || unit_is_flying(unit)) continue;
        bool leads = computer->policies[POLICY_AMPHIBIOUS] && unit->type->move_type == MOVE_AMPHIBIOUS;
        float distance = leads ? 0 : 1 + vec2_distance(unit_position(unit), captain->position);
        if (distance >= least) continue;
        least = distance;
        best = unit;
    }
    return best;
}

bool passage_is_open(World *world, const Computer *computer, Vec2 point) {
    const Unit *walker = computer->policies[POLICY_NO_PATHING] ? NULL : pathfinder(world, computer);
    return !walker || passage_exists(world, walker, point, GOAL_RANGE);
}

// Whether the island's ground lies on one side of the gate, and other open ground on another.
static bool leads_off(const World *world, Layer *layer, uint64_t island, const Widget *gate) {
    Box walls = pathing_area(&world->pathing, stamp_box(&gate->stamp));
    Vec2 centre = box_centre(walls), half = vec2_sub(box_around(walls.max, 2 * CELL_SIZE).max, centre);
    bool has_near_side = false, has_far_side = false;
    for (int32_t y = -1; y <= 1; y++)
        for (int32_t x = -1; x <= 1; x++) {
            Cell cell = pathing_cell(&world->pathing, vec2_add(centre, (Vec2){half.x * (float)x, half.y * (float)y}));
            if (!layer_is_open(layer, cell)) continue;
            *(layer_region(layer, cell)->island == island ? &has_near_side : &has_far_side) = true;
        }
    return has_near_side && has_far_side;
}

Destructable *passage_find_gate(World *world, const Computer *computer, Vec2 point) {
    const Unit *walker = pathfinder(world, computer);
    Layer *layer = walker ? layer_under(world, walker) : NULL;
    if (!layer) return NULL;
    uint64_t island = layer_island(layer, layer_region(layer, pathing_cell(&world->pathing, unit_position(walker))));
    Destructable *best = NULL;
    float least = INFINITY;
    pool_each (gate, &world->destructables) {
        const Widget *widget = &gate->widget;
        if (!(gate->type->targeted_as & (TARGET_WALL | TARGET_DEBRIS)) || !widget->stamp.footprint) continue;
        float way = vec2_distance(unit_position(walker), widget->position) + vec2_distance(widget->position, point);
        if (way >= least || weapon_for(world, walker, widget) < 0 || !leads_off(world, layer, island, widget)) continue;
        least = way;
        best = gate;
    }
    return best;
}
