// Entangle: a rooted tree grows a building over one gold mine, which lasts while the tree stays rooted and alive.
#include "sim/construction/parts.h"

// No mine's footprint reaches further from its centre.
enum { WIDEST_MINE = 3 * TILE_SIZE };

static const Ability *entangle_of(const Unit *tree) { return unit_ability_coded(tree, RAWCODE("Aent")); }

static const UnitType *cover_type(const World *world, const Ability *ability) {
    RawcodeList units = ability_level(ability)->units;
    return units.count ? content_unit(world->content, units.items[0]) : NULL;
}

// From the tree's edge to the mine's footprint.
static float gap_to(const World *world, const Unit *tree, const Unit *mine) {
    if (!mine->widget.stamp.footprint) return unit_gap(tree, &mine->widget);
    Box area = pathing_area(&world->pathing, stamp_box(&mine->widget.stamp));
    return vec2_distance(box_clamp(area, unit_position(tree)), unit_position(tree)) - tree->type->collision;
}

static Refusal check(const World *world, const Unit *tree, const Ability *ability, const Unit *mine) {
    if (!ability || !cover_type(world, ability) || tree->is_uprooted) return REFUSAL_UNKNOWN_ORDER;
    if (tree->is_site) return REFUSAL_BUSY;
    if (!mine || !unit_is_present(mine) || !mine_is_free(mine)) return REFUSAL_NEEDS_MINE;
    const Unit *held = world_unit(world, tree->construction.entangled_mine);
    if (held && unit_is_alive(held)) return REFUSAL_LIMIT;
    return gap_to(world, tree, mine) <= ability_level(ability)->range ? ACCEPTED : REFUSAL_OUT_OF_RANGE;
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

static const Unit *nearest_mine(const World *world, const Unit *tree, const Ability *ability) {
    return site_find_mine(world, unit_position(tree),
                          ability_level(ability)->range + tree->type->collision + WIDEST_MINE);
}

static Refusal plan_entangle(const World *world, const Unit *tree, const Ability *ability, Plan *plan) {
    Order *order = &plan->order;
    bool is_instant = order->id == ORDER_ENTANGLE_NOW || order->id == ORDER_AUTO_ENTANGLE_NOW;
    if (order->aim == AIM_POINT || !(is_instant || order->id == ORDER_ENTANGLE || order->id == ORDER_AUTO_ENTANGLE))
        return REFUSAL_UNKNOWN_ORDER;
    const Unit *mine = order->aim == AIM_WIDGET ? widget_as(world_widget(world, order->target), KIND_UNIT)
                                                : nearest_mine(world, tree, ability);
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
