// Looking after buildings: halted sites, repair, entangling and unsummoning.
#include "ai/towns/parts.h"

// A building is repaired below the first share of its life, and by two workers below the second.
#define WORN 0.9F
#define FAILING 0.5F
enum { MAX_REPAIRERS = 3, REPAIR_RADIUS = 2000, DANGER_RADIUS = 500 };

// At `building`, or with NULL at any that is finished.
static int32_t count_repairers(const World *world, const Player *player, const Unit *building) {
    int32_t count = 0;
    array_each (id, &player->units) {
        const Activity *activity = &world_unit(world, *id)->activity;
        const Unit *target = activity->kind == ACTIVITY_REPAIR ? world_unit(world, activity->order.target) : NULL;
        count += target && (building ? target == building : !target->is_site);
    }
    return count;
}

static bool takes_order(const World *world, const Unit *worker, const void *order) {
    return order_check(world, worker, *(const Order *)order) == ACCEPTED;
}

static bool takes_order_nearby(const World *world, const Unit *worker, const void *order) {
    return vec2_within(unit_position(worker), ((const Order *)order)->point, REPAIR_RADIUS) &&
           takes_order(world, worker, order);
}

static void send_worker(World *world, const Computer *computer, Order order, WorkerTest suits) {
    Unit *worker = worker_pick(world, computer, order.point, suits, &order);
    if (worker) order_give(world, worker, order, false);
}

static void resume_site(World *world, const Computer *computer, const Unit *site) {
    if (site->construction.site.needs_builders && !count_repairers(world, site->owner, site) &&
        !foe_near(world, site->owner, unit_position(site), DANGER_RADIUS))
        send_worker(world, computer, order_at_widget(ORDER_REPAIR, &site->widget), takes_order);
}

// Under attack, only what the town cannot do without is worth a worker's life.
static void repair(World *world, const Computer *computer, const Unit *building) {
    float share = widget_life(world, &building->widget) / building->widget.life.max;
    if (share >= WORN || count_repairers(world, building->owner, building) >= (share < FAILING ? 2 : 1) ||
        count_repairers(world, building->owner, NULL) >= MAX_REPAIRERS)
        return;
    bool is_vital = building->type->weapons_enabled || type_is_hall(world, building->type);
    if (is_vital || !foe_near(world, building->owner, unit_position(building), DANGER_RADIUS))
        send_worker(world, computer, order_at_widget(ORDER_REPAIR, &building->widget), takes_order_nearby);
}

static void entangle(World *world, Unit *tree) {
    Order order = {.id = ORDER_AUTO_ENTANGLE};
    if (tree->activity.kind == ACTIVITY_IDLE && !world_unit(world, tree->construction.entangled_mine) &&
        unit_ability_coded(tree, RAWCODE("Aent")) && order_check(world, tree, order) == ACCEPTED)
        order_give(world, tree, order, false);
}

void upkeep_think(World *world, Computer *computer) {
    const Player *player = computer_player(world, computer);
    for (int32_t i = 0; i < player->units.count; i++) {
        Unit *building = world_unit(world, player->units.items[i]);
        if (!building->type->is_building || !unit_is_present(building) || building->is_paused) continue;
        if (building->is_site) {
            resume_site(world, computer, building);
            continue;
        }
        if (computer->policies[POLICY_PEONS_REPAIR]) repair(world, computer, building);
        if (computer->towns.demands.count) entangle(world, building);
    }
}

void upkeep_unsummon(World *world, Computer *computer, const Unit *building) {
    if (building->construction.unsummon_alarm) return;
    array_each (id, &computer_player(world, computer)->units) {
        const Activity *activity = &world_unit(world, *id)->activity;
        if (activity->kind == ACTIVITY_UNSUMMON && activity->order.target == building->widget.id) return;
    }
    send_worker(world, computer, order_at_widget(ORDER_UNSUMMON, &building->widget), takes_order);
}
