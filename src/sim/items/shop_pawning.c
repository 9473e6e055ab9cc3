// Selling an item to a shop.
#include "sim/world.h"

static bool buys_from(const Unit *shop, const Player *player) {
    return shop && unit_ability_coded(shop, RAWCODE("Apit")) && !shop->is_site &&
           (shop_is_open_to(shop, player) || player_is_ally(shop->owner, player));
}

static Refusal check_item(const Unit *seller, const Item *item) {
    if (!item || item->carrier != seller->widget.id) return REFUSAL_NOTHING_CARRIED;
    return item->is_pawnable && item->is_droppable ? ACCEPTED : REFUSAL_UNDROPPABLE;
}

Refusal plan_pawn_order(const World *world, const Unit *unit, Plan *plan) {
    const Unit *shop = order_unit(world, &plan->order);
    if (shop == unit || !buys_from(shop, unit->owner)) return REFUSAL_UNKNOWN_ORDER;
    if (unit->stats.speed <= 0 && unit_gap(unit, &shop->widget) > world->content->constants.pawn_item_range)
        return REFUSAL_OUT_OF_RANGE;
    plan->activity = ACTIVITY_PAWN;
    return check_item(unit, world_item(world, plan->order.item));
}

static void pawn(World *world, Unit *seller, Item *item, Unit *shop) {
    const ItemType *type = item->type;
    float share = world->content->constants.pawn_item_rate;
    Cost worth = {type->gold_cost, type->lumber_cost, 0};
    if (type->charges > 0) {
        worth.gold = int_clamp((int64_t)worth.gold * item->charges / type->charges, 0, MAX_RESOURCE);
        worth.lumber = int_clamp((int64_t)worth.lumber * item->charges / type->charges, 0, MAX_RESOURCE);
    }
    purse_refund(world, seller->owner, worth, share);
    world_emit(world,
               &(Event){EVENT_ITEM_PAWNED, .subject = &seller->widget, .other = &item->widget, .third = &shop->widget});
    item_remove(world, item);
    neutral_building_used(world, shop, seller, world->content->constants.item_sale_aggro_range);
}

static void step_pawn(World *world, Unit *unit) {
    Unit *shop = world_unit(world, unit->activity.order.target);
    Item *item = world_item(world, unit->activity.order.item);
    float range = world->content->constants.pawn_item_range;
    bool has_deal = buys_from(shop, unit->owner) && check_item(unit, item) == ACCEPTED;
    Progress progress =
        has_deal ? activity_walk(world, unit, (Goal){.target = shop->widget.id, .range = range}) : PROGRESS_BLOCKED;
    if (progress == PROGRESS_UNDER_WAY) return;
    uint32_t serial = unit->activity.serial;
    if (progress == PROGRESS_ARRIVED) pawn(world, unit, item, shop);
    if (unit->activity.serial == serial) activity_finish(world, unit);
}

const ActivityRule pawn_rule = {.step = step_pawn};
