// Carrying the attack group by transport.
#include "ai/army/parts.h"

enum { LOADING_TIME = 40 * SECOND, CROSSING_TIME = 120 * SECOND };

static bool is_boarding(const Unit *unit) { return unit && unit->activity.kind == ACTIVITY_BOARD; }

// Whether anyone was told to board it.
static bool fill(World *world, Computer *computer, const Unit *carrier, Vec2 landing, bool takes_everyone) {
    const IdArray *members = &computer->army.attack.members;
    int32_t room = float_to_int(cargo_hold(carrier)->data[0]);
    bool is_used = false;
    for (int32_t i = 0; i < members->count; i++) {
        Unit *unit = ready_unit(world, computer, members->items[i]);
        Order board = order_at_widget(ORDER_BOARD, &carrier->widget);
        if (!unit || is_boarding(unit) || unit_is_flying(unit) || unit->type->cargo_size > room ||
            order_check(world, unit, board) != ACCEPTED ||
            (!takes_everyone && passage_exists(world, unit, landing, GOAL_RANGE)))
            continue;
        room -= unit->type->cargo_size;
        is_used |= order_give(world, unit, board, false) == ACCEPTED;
    }
    return is_used;
}

bool ferry_start(World *world, Computer *computer, Vec2 landing, bool takes_everyone) {
    Ferry *ferry = &computer->army.ferry;
    const IdArray *units = &computer_player(world, computer)->units;
    if (ferry->phase != FERRY_NONE) return false;
    ferry->carriers.count = 0;
    for (int32_t i = 0; i < units->count; i++) {
        const Unit *carrier = ready_unit(world, computer, units->items[i]);
        if (carrier && carrier->stats.speed > 0 && !carrier->type->is_building && cargo_hold(carrier) &&
            fill(world, computer, carrier, landing, takes_everyone))
            array_push(&ferry->carriers, carrier->widget.id);
    }
    if (!ferry->carriers.count) return false;
    ferry->phase = FERRY_LOADING;
    ferry->landing = box_clamp(world_bounds(world), landing);
    ferry->until = world->time + LOADING_TIME;
    return true;
}

static void order_carriers(World *world, const Computer *computer, Order order) {
    array_each (id, &computer->army.ferry.carriers) {
        Unit *carrier = ready_unit(world, computer, *id);
        if (carrier) order_give(world, carrier, order, false);
    }
}

void ferry_think(World *world, Computer *computer) {
    Army *army = &computer->army;
    Ferry *ferry = &army->ferry;
    if (ferry->phase == FERRY_NONE) return;
    bool is_busy = false;
    const IdArray *awaited = ferry->phase == FERRY_LOADING ? &army->attack.members : &ferry->carriers;
    array_each (id, awaited) {
        const Unit *unit = living_unit(world, *id);
        is_busy |= is_boarding(unit) || (unit && unit->activity.kind == ACTIVITY_UNLOAD);
    }
    if (is_busy && world->time < ferry->until) return;
    if (ferry->phase == FERRY_LOADING) {
        ferry->phase = FERRY_CROSSING;
        ferry->until = world->time + CROSSING_TIME;
        order_carriers(world, computer, order_at_point(ORDER_UNLOAD_ALL, ferry->landing));
    } else {
        // Whoever could not be put down is brought back.
        ferry->phase = FERRY_NONE;
        order_carriers(world, computer, order_at_point(ORDER_UNLOAD_ALL, captain_home(world, computer, &army->attack)));
    }
}
