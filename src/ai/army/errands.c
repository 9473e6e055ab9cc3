// What units do beside fighting: repairing, and for heroes, fetching and buying items.
#include "ai/army/parts.h"
#include "sim/abilities/casting/spell.h"
#include "sim/items/item_use.h"

enum { LOOTING_RADIUS = 800, SHOPPING_RADIUS = 1200, PICK_UP_RANGE = 64 };
// It buys up to so many items, and only with gold that its towns are not short of.
enum { MOST_SUPPLIES = 2, GOLD_RESERVE = 400 };

// The order that switches an autocast on follows the ability's own.
static void switch_repair_on(World *world, Unit *worker) {
    const int32_t repairs[] = {ORDER_REPAIR, ORDER_RENEW, ORDER_RESTORE};
    for (int32_t i = 0; i < COUNT_OF(repairs) && !worker->construction.repairs_unasked; i++) {
        Order order = {.id = repairs[i] + 1};
        if (order_check(world, worker, order) == ACCEPTED) order_give(world, worker, order, false);
    }
}

static bool fetch_item(World *world, Unit *hero) {
    const Item *best = NULL;
    float nearest = LOOTING_RADIUS;
    spatial_each (Item, item, &world->item_index, box_around(unit_position(hero), LOOTING_RADIUS)) {
        float distance = vec2_distance(item->widget.position, unit_position(hero));
        if (distance >= nearest || !widget_is_present(&item->widget) || !inventory_accepts(world, hero, item->type) ||
            !vision_sees(world, hero->owner, &item->widget) ||
            !passage_exists(world, hero, item->widget.position, PICK_UP_RANGE))
            continue;
        nearest = distance;
        best = item;
    }
    return best && order_give(world, hero, order_at_widget(ORDER_SMART, &best->widget), false) == ACCEPTED;
}

// Something that it would know when to use.
static bool is_supply(const World *world, const ItemType *type) {
    const Spell *spell = item_effect_of(world, type).spell;
    return spell && spell->hint != HINT_NEVER && !type->is_power_up;
}

static bool carries(const World *world, const Unit *hero, const ItemType *type) {
    for (int32_t slot = 0; slot < INVENTORY_SLOTS; slot++) {
        const Item *item = inventory_item(world, hero, slot);
        if (item && item->type == type) return true;
    }
    return false;
}

// The dearest supply that the hero lacks and could buy there, or NULL.
static const ItemType *pick_ware(const World *world, const Unit *hero, const Unit *shop) {
    const Player *buyer = hero->owner;
    const ItemType *best = NULL;
    array_each (ware, &shop->shop.wares) {
        const ItemType *type = ware->kind == WARE_ITEM ? content_item(world->content, ware->type_id) : NULL;
        if (!type || (best && type->gold_cost <= best->gold_cost) || ware_count(ware, world->time) <= 0 ||
            purse_check(buyer, (Cost){type->gold_cost + GOLD_RESERVE, type->lumber_cost, 0}) != ACCEPTED ||
            player_tech(buyer, ware->type_id).max_allowed == 0 || !is_supply(world, type) ||
            carries(world, hero, type) || !inventory_accepts(world, hero, type) ||
            (ware->source == WARE_MADE && !player_meets(world, buyer, type->requirements)))
            continue;
        best = type;
    }
    return best;
}

static void go_shopping(World *world, const Computer *computer, Unit *hero) {
    int32_t supplies = 0;
    for (int32_t slot = 0; slot < INVENTORY_SLOTS; slot++) {
        const Item *item = inventory_item(world, hero, slot);
        supplies += item && is_supply(world, item->type);
    }
    if (supplies >= MOST_SUPPLIES) return;
    Unit *seller = NULL;
    const ItemType *ware = NULL;
    spatial_each (Unit, shop, &world->unit_index, box_around(unit_position(hero), SHOPPING_RADIUS)) {
        if (ware || !shop->shop.wares.count || !unit_is_present(shop) || shop->is_site ||
            (shop->owner != hero->owner && !shop_is_open_to(shop, hero->owner)))
            continue;
        // It walks only to its own shops, and only when it has nothing else to do.
        bool may_walk = shop->owner == hero->owner && is_unoccupied(hero);
        ware = may_walk || shop_serves(shop, hero, NULL) ? pick_ware(world, hero, shop) : NULL;
        seller = shop;
    }
    if (!ware) return;
    Order purchase = order_at_widget((int32_t)ware->row.id, &hero->widget);
    purchase.patron = computer->slot + 1;
    if (shop_serves(seller, hero, ware))
        order_give(world, seller, purchase, false);
    else
        order_give(world, hero, order_at_widget(ORDER_MOVE, &seller->widget), false);
}

static void run_errands(World *world, const Computer *computer, Unit *hero) {
    const Captain *attack = &computer->army.attack;
    bool is_needed = ids_find(&attack->members, hero->widget.id) >= 0 && attack->mission == MISSION_RETREAT;
    if (is_needed || hero->fight.phase != FIGHT_NONE ||
        (hero->activity.kind != ACTIVITY_IDLE && hero->activity.kind != ACTIVITY_ATTACK_MOVE))
        return;
    if (computer->policies[POLICY_HEROES_TAKE_ITEMS] && fetch_item(world, hero)) return;
    if (computer->policies[POLICY_HEROES_BUY_ITEMS] && every_seconds(computer, 2)) go_shopping(world, computer, hero);
}

void errands_think(World *world, Computer *computer) {
    if (!every_seconds(computer, 1)) return;
    const IdArray *units = &computer_player(world, computer)->units;
    bool repairs = computer->policies[POLICY_PEONS_REPAIR] && every_seconds(computer, 10);
    for (int32_t i = 0; i < units->count; i++) {
        Unit *unit = ready_unit(world, computer, units->items[i]);
        if (!unit) continue;
        if (unit_is_hero(unit)) run_errands(world, computer, unit);
        if (repairs && unit->classes & CLASS_PEON) switch_repair_on(world, unit);
    }
}
