// Hiring mercenaries, tavern heroes and zeppelins from neutral shops.
#include "ai/towns/parts.h"

enum { GUARD_RADIUS = 700 };

static Refusal buy(World *world, const Computer *computer, Unit *shop, Rawcode ware) {
    return shop_order(world, shop, computer_player(world, computer), (Order){.id = (int32_t)ware});
}

static bool has_in_stock(const World *world, const Unit *shop, const Player *player, Rawcode type) {
    const Ware *ware = shop->shop.wares.count ? stock_find(shop, type) : NULL;
    return ware && ware_count(ware, world->time) > 0 && unit_is_present(shop) && shop_is_open_to(shop, player);
}

Refusal hire_unit(World *world, Computer *computer, const UnitType *type, bool may_send) {
    const Player *player = computer_player(world, computer);
    Vec2 home = town_at(computer, 0)->centre;
    const Unit *nearest = NULL;
    array_each (id, &world_neutral(world, NEUTRAL_PASSIVE)->units) {
        Unit *shop = world_unit(world, *id);
        if (!has_in_stock(world, shop, player, type->row.id)) continue;
        if (shop_patron(world, shop, player, NULL)) return buy(world, computer, shop, type->row.id);
        if ((!nearest || vec2_distance(home, unit_position(shop)) < vec2_distance(home, unit_position(nearest))) &&
            !foe_near(world, player, unit_position(shop), GUARD_RADIUS))
            nearest = shop;
    }
    if (!nearest) return REFUSAL_OUT_OF_STOCK;
    Refusal refusal = purse_check(player, unit_price(player, type));
    if (refusal == ACCEPTED) refusal = tech_check_unit(world, player, type);
    if (refusal != ACCEPTED) return refusal;
    Errand *errand = &computer->towns.errand;
    Unit *worker =
        may_send && !errand->worker ? worker_pick_builder(world, computer, unit_position(nearest), NULL) : NULL;
    if (worker) {
        *errand = (Errand){worker->widget.id, nearest->widget.id, type->row.id};
        order_give(world, worker, order_at_point(ORDER_MOVE, unit_position(nearest)), false);
    }
    return REFUSAL_NO_PATRON;
}

void hire_think(World *world, Computer *computer) {
    Errand errand = computer->towns.errand;
    const Unit *worker = world_unit(world, errand.worker);
    Unit *shop = world_unit(world, errand.shop);
    bool is_on = worker && shop && unit_is_alive(worker) && worker->owner_slot == computer->slot;
    bool has_arrived = is_on && shop_serves(shop, worker, NULL);
    if (is_on && !has_arrived && worker->activity.kind == ACTIVITY_MOVE) return;
    computer->towns.errand = (Errand){0};
    if (!has_arrived) return;
    Id walker = worker->widget.id;
    buy(world, computer, shop, errand.ware);
    if (world_unit(world, walker)) order_give(world, world_unit(world, walker), (Order){.id = ORDER_STOP}, false);
}
