// Entangle: a rooted tree grows a building over one gold mine, which lasts while the tree stays rooted and alive.
#include "sim/construction/parts.h"

// No mine's footprint reaches further from its centre.
enum { WIDEST_MINE = 3 * TILE_SIZE };
enum { WIDEST_SEARCH = 16 * TILE_SIZE, BUILDING_GRID = 2 * CELL_SIZE };

static const Ability *entangle_of(const Unit *tree) { return unit_ability_coded(tree, RAWCODE("Aent")); }

static const UnitType *cover_type(const World *world, const Ability *ability) {
    return level_unit(world, ability_level(ability));
}

// Whether the mine's footprint is within range of the tree's edge, were it to stand at `place`.
static bool reaches(const World *world, const Unit *tree, const Ability *ability, Vec2 place, const Unit *mine) {
    Box area = mine->widget.stamp.footprint ? pathing_area(&world->pathing, stamp_box(&mine->widget.stamp))
                                            : box_around(unit_position(mine), mine->type->collision);
    return vec2_within(box_clamp(area, place), place, ability_level(ability)->range + tree->type->collision);
}

static float search_radius(const Unit *tree, const Ability *ability) {
    return float_min(ability_level(ability)->range + tree->type->collision + WIDEST_MINE, WIDEST_SEARCH);
}

static Refusal check_anywhere(const World *world, const Unit *tree, const Ability *ability, const Unit *mine) {
    if (!ability || !cover_type(world, ability)) return REFUSAL_UNKNOWN_ORDER;
    if (tree->is_site) return REFUSAL_BUSY;
    if (!mine || !mine_is_free(mine)) return REFUSAL_NEEDS_MINE;
    const Unit *held = world_unit(world, tree->construction.entangled_mine);
    return held && unit_is_alive(held) ? REFUSAL_LIMIT : ACCEPTED;
}

static Refusal check(const World *world, const Unit *tree, const Ability *ability, const Unit *mine) {
    Refusal refusal = check_anywhere(world, tree, ability, mine);
    if (refusal != ACCEPTED) return refusal;
    return !tree->is_uprooted && reaches(world, tree, ability, unit_position(tree), mine) ? ACCEPTED
                                                                                          : REFUSAL_OUT_OF_RANGE;
}

// The new site, or NULL.
static Unit *entangle(World *world, Unit *tree, Id mine_id) {
    Unit *mine = world_unit(world, mine_id);
    if (check(world, tree, entangle_of(tree), mine) != ACCEPTED) return NULL;
    Unit *site =
        site_lay(world, cover_type(world, entangle_of(tree)), tree->owner, unit_position(mine), mine, (Site){0});
    if (!site) return NULL;
    tree->construction.entangled_mine = site->widget.id;
    site_announce(world, site);
    return site;
}

static void entangle_now(World *world, Unit *tree, const Order *order) {
    Unit *site = entangle(world, tree, order->target);
    if (site) site_finish(world, site);
}

static void step_entangle(World *world, Unit *tree) {
    const Ability *ability = entangle_of(tree);
    Activity activity = tree->activity;
    if (ability && world->time - activity.since < time_from_seconds(ability_level(ability)->cast_time)) return;
    entangle(world, tree, activity.order.target);
    if (tree->activity.serial == activity.serial) activity_finish(world, tree);
}

const ActivityRule entangle_rule = {.step = step_entangle};

// A tree that walks is sent to root at the nearest place within reach, where it entangles by itself.
static Refusal plan_walk(const World *world, const Unit *tree, const Ability *ability, const Unit *mine, Plan *plan) {
    Refusal refusal = check_anywhere(world, tree, ability, mine);
    if (refusal != ACCEPTED) return refusal;
    int32_t span = float_to_int(search_radius(tree, ability) / BUILDING_GRID);
    float nearest = INFINITY;
    for (int32_t y = -span; y <= span; y++)
        for (int32_t x = -span; x <= span; x++) {
            Vec2 offset = {(float)(x * BUILDING_GRID), (float)(y * BUILDING_GRID)};
            Vec2 place = site_snap(world, tree->type, vec2_add(unit_position(mine), offset));
            float distance = vec2_distance(place, unit_position(tree));
            if (distance >= nearest || !reaches(world, tree, ability, place, mine) ||
                site_check(world, tree->owner, tree->type, place, tree) != ACCEPTED)
                continue;
            nearest = distance;
            plan->order = order_at_point(plan->order.id, place);
        }
    plan->activity = ACTIVITY_ROOT;
    return nearest != INFINITY ? ACCEPTED : REFUSAL_NO_ROOM;
}

static Refusal plan_entangle(const World *world, const Unit *tree, const Ability *ability, Plan *plan) {
    Order *order = &plan->order;
    bool is_instant = order->id == ORDER_ENTANGLE_NOW || order->id == ORDER_AUTO_ENTANGLE_NOW;
    if (order->aim == AIM_POINT || !(is_instant || order->id == ORDER_ENTANGLE || order->id == ORDER_AUTO_ENTANGLE))
        return REFUSAL_UNKNOWN_ORDER;
    const Unit *mine = order->aim == AIM_WIDGET
                           ? order_unit(world, order)
                           : site_find_mine(world, unit_position(tree), search_radius(tree, ability));
    if (tree->is_uprooted && !is_instant) return plan_walk(world, tree, ability, mine, plan);
    Refusal refusal = check(world, tree, ability, mine);
    if (refusal != ACCEPTED) return refusal;
    *order = order_at_widget(order->id, &mine->widget);
    plan->activity = ACTIVITY_ENTANGLE;
    plan->at_once = is_instant ? entangle_now : NULL;
    return ACCEPTED;
}

void entangle_nearest(World *world, Unit *tree) {
    if (entangle_of(tree) && tree->activity.kind == ACTIVITY_IDLE)
        order_give(world, tree, (Order){.id = ORDER_AUTO_ENTANGLE}, false);
}

void entangle_let_go(World *world, Unit *tree) {
    Unit *cover = world_unit(world, tree->construction.entangled_mine);
    tree->construction.entangled_mine = 0;
    if (cover) unit_kill(world, cover, NULL);
}

static void let_go(World *world, Unit *tree, UNUSED Ability *ability) { entangle_let_go(world, tree); }

static void hand_over(World *world, Unit *tree, UNUSED Ability *ability) {
    Unit *cover = world_unit(world, tree->construction.entangled_mine);
    if (cover && unit_is_alive(cover)) unit_set_owner(world, cover, tree->owner);
}

const Behaviour entangle_behaviour = {"Aent", .hear = {[MOMENT_REMOVED] = let_go, [MOMENT_OWNER_CHANGED] = hand_over},
                                      .plan = plan_entangle};
