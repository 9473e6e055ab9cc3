// The orders that a shop takes: buying, picking a patron, and waking a fallen hero.
#include "sim/world.h"

SCHEMA(shop_schema, Shop, ARRAY_FIELD(Shop, wares, ware_schema), STRUCT_FIELD(Shop, limits, stock_limit_schema),
       ARRAY_FIELD(Shop, patrons, u64_schema));
SCHEMA(market_schema, Market, STRUCT_FIELD(Market, limits, stock_limit_schema));

static Player *buyer_of(const World *world, const Unit *shop, const Order *order) {
    return order->patron ? world_player(world, order->patron - 1) : shop->owner;
}

// A purchase that is aimed at one of the buyer's units is made through that unit.
static Unit *patron_of(const World *world, const Unit *shop, const Order *order, const ItemType *item) {
    const Player *buyer = buyer_of(world, shop, order);
    Unit *named = order->id == ORDER_AWAKEN ? NULL : order_unit(world, order);
    if (!named) return shop_patron(world, shop, buyer, item);
    return named->owner == buyer && shop_serves(shop, named, item) ? named : NULL;
}

// Units need nobody to receive them at a building that is not open to others.
static bool lacks_patron(const World *world, const Unit *shop, const Order *order) {
    return shop_is_open_to(shop, buyer_of(world, shop, order)) && !patron_of(world, shop, order, NULL);
}

static Vec2 doorstep(const World *world, const Unit *shop, const UnitType *type, const Unit *patron) {
    Vec2 toward = patron ? unit_position(patron) : vec2_sub(unit_position(shop), (Vec2){0, TILE_SIZE});
    return exit_find(world, shop, unit_mover(&(Unit){.type = type}), toward);
}

static Cost item_cost(const ItemType *type) { return (Cost){type->gold_cost, type->lumber_cost, 0}; }

static void sell_item(World *world, Unit *shop, const Order *order) {
    const ItemType *type = content_item(world->content, (Rawcode)order->id);
    Unit *patron = patron_of(world, shop, order, type);
    ware_take(stock_find(shop, type->row.id), world->time);
    purse_pay(world, buyer_of(world, shop, order), item_cost(type));

    Item *item = item_create(world, type, unit_position(patron));
    // A power-up is gone once it is taken, so scripts hear of its sale first.
    if (!type->is_power_up) inventory_add(world, patron, item, ANY_SLOT);
    world_emit(world,
               &(Event){EVENT_ITEM_SOLD, .subject = &shop->widget, .other = &item->widget, .third = &patron->widget});
    if (type->is_power_up && !item->carrier) inventory_add(world, patron, item, ANY_SLOT);
    neutral_building_used(world, shop, patron, world->content->constants.item_sale_aggro_range);
}

static Refusal check_item(const World *world, const Unit *shop, const Order *order, const Ware *ware) {
    const ItemType *type = content_item(world->content, ware->type_id);
    const Player *buyer = buyer_of(world, shop, order);
    if (!type) return REFUSAL_OUT_OF_STOCK;
    if (player_tech(buyer, ware->type_id).max_allowed == 0) return REFUSAL_LIMIT;
    if (ware->source == WARE_MADE && !player_meets(world, buyer, type->requirements)) return REFUSAL_REQUIREMENT;
    const Unit *patron = patron_of(world, shop, order, type);
    if (!patron) return REFUSAL_NO_PATRON;
    return inventory_accepts(world, patron, type) ? purse_check(buyer, item_cost(type)) : REFUSAL_INVENTORY_FULL;
}

static void sell_unit(World *world, Unit *shop, const Order *order) {
    const UnitType *type = content_unit(world->content, (Rawcode)order->id);
    Player *buyer = buyer_of(world, shop, order);
    Unit *patron = patron_of(world, shop, order, NULL);
    Cost cost = unit_price(buyer, type);
    ware_take(stock_find(shop, type->row.id), world->time);
    if (type->is_hero && buyer->states[STATE_HERO_TOKENS] > 0) player_add_state(world, buyer, STATE_HERO_TOKENS, -1);
    purse_pay(world, buyer, cost);

    Vec2 place = doorstep(world, shop, type, patron);
    Unit *hired = unit_create(world, (UnitSpawn){type, buyer, place, vec2_angle(vec2_sub(place, unit_position(shop)))});
    if (!hired) {
        purse_refund(world, buyer, cost, 1);
        return;
    }
    if (!type->is_hero) buyer->scores[SCORE_MERCENARIES_HIRED]++;
    if (buyer == shop->owner) rally_send(world, shop, hired);
    world_emit(world, &(Event){EVENT_UNIT_SOLD, .subject = &shop->widget, .other = &hired->widget,
                               .third = unit_widget(patron)});
    neutral_building_used(world, shop, patron, world->content->constants.unit_sale_aggro_range);
}

static Refusal check_unit(const World *world, const Unit *shop, const Order *order, const Ware *ware) {
    const UnitType *type = content_unit(world->content, ware->type_id);
    const Player *buyer = buyer_of(world, shop, order);
    if (!type) return REFUSAL_OUT_OF_STOCK;
    if (!world_has_room_for_unit(world)) return REFUSAL_LIMIT;
    Refusal refusal = tech_check_unit(world, buyer, type);
    if (refusal != ACCEPTED) return refusal;
    return lacks_patron(world, shop, order) ? REFUSAL_NO_PATRON : purse_check(buyer, unit_price(buyer, type));
}

static Refusal plan_purchase(const World *world, const Unit *shop, const Ware *ware, Plan *plan) {
    if (ware_count(ware, world->time) <= 0) return REFUSAL_OUT_OF_STOCK;
    plan->at_once = ware->kind == WARE_ITEM ? sell_item : sell_unit;
    return (ware->kind == WARE_ITEM ? check_item : check_unit)(world, shop, &plan->order, ware);
}

static void awaken(World *world, Unit *tavern, const Order *order) {
    const Constants *constants = &world->content->constants;
    Unit *hero = order_unit(world, order), *patron = patron_of(world, tavern, order, NULL);
    Player *buyer = hero->owner;
    Cost cost = revival_cost(world, hero, true);
    purse_pay(world, buyer, cost);
    if (!hero->widget.is_dead || hero->widget.is_removed) {
        purse_refund(world, buyer, cost, 1);
        return;
    }
    unit_revive(world, hero, doorstep(world, tavern, hero->type, patron));
    if (!unit_is_alive(hero)) return;
    Gauge *life = &hero->widget.life;
    gauge_write(life, world->time, float_max(life->max * constants->awaken_life_factor, 1));
    unit_set_mana(world, hero,
                  hero->type->start_mana * constants->awaken_start_mana_factor +
                      hero->mana.max * constants->awaken_mana_factor);
    world_emit(world, &(Event){EVENT_HERO_REVIVED, .subject = &hero->widget});
    neutral_building_used(world, tavern, patron, constants->unit_sale_aggro_range);
}

static Refusal plan_awakening(const World *world, const Unit *tavern, Plan *plan) {
    const Unit *hero = order_unit(world, &plan->order);
    const Player *buyer = buyer_of(world, tavern, &plan->order);
    if (!hero || hero->owner != buyer || hero->decay != DECAY_AWAITING_REVIVAL) return REFUSAL_BAD_TARGET;
    if (revival_is_queued(world, hero)) return REFUSAL_BUSY;
    if (lacks_patron(world, tavern, &plan->order)) return REFUSAL_NO_PATRON;
    plan->at_once = awaken;
    return purse_check(buyer, revival_cost(world, hero, true));
}

static void pick_patron(World *world, Unit *shop, const Order *order) {
    shop_pick_patron(world, shop, order_unit(world, order));
    neutral_building_used(world, shop, NULL, 0);
}

static Refusal plan_patron(const World *world, const Unit *shop, Plan *plan) {
    if (!order_unit(world, &plan->order)) return REFUSAL_BAD_TARGET;
    plan->at_once = pick_patron;
    return patron_of(world, shop, &plan->order, NULL) ? ACCEPTED : REFUSAL_NO_PATRON;
}

static Refusal plan_trade(const World *world, const Unit *shop, Plan *plan) {
    const Order *order = &plan->order;
    const Ware *ware = stock_find(shop, (Rawcode)order->id);
    bool awakens = order->id == ORDER_AWAKEN && unit_ability_coded(shop, RAWCODE("Aawa"));
    // To one who is only a patron, a right click on a unit can mean nothing else.
    bool picks = (order->id == ORDER_PICK_PATRON || (order->id == ORDER_SMART && order->patron)) &&
                 shop_is_open_to(shop, shop->owner);
    if (!ware && !awakens && !picks) return REFUSAL_UNKNOWN_ORDER;

    const Player *buyer = buyer_of(world, shop, order);
    if (!buyer || (buyer != shop->owner && !shop_is_open_to(shop, buyer))) return REFUSAL_NOT_YOURS;
    if (shop->is_site || shop->is_uprooted || unit_is_held(shop)) return REFUSAL_BUSY;
    return ware ? plan_purchase(world, shop, ware, plan) : (awakens ? plan_awakening : plan_patron)(world, shop, plan);
}

Refusal plan_shop_order(const World *world, const Unit *unit, Plan *plan) {
    return (plan->order.id == ORDER_DROP_ITEM ? plan_pawn_order : plan_trade)(world, unit, plan);
}

Refusal shop_order(World *world, Unit *shop, const Player *patron, Order order) {
    order.patron = patron->slot + 1;
    Refusal refusal = plan_trade(world, shop, &(Plan){.order = order});
    if (refusal == REFUSAL_UNKNOWN_ORDER) refusal = plan_spell_order(world, shop, &(Plan){.order = order});
    if (refusal == REFUSAL_UNKNOWN_ORDER) abilities_note_unbuilt_order(world, shop, order.id);
    return refusal == ACCEPTED ? order_give(world, shop, order, false) : refusal;
}

static void open_shop(World *world, Unit *unit, UNUSED Ability *ability) { stock_open(world, unit); }

const Behaviour shop_hooks = {.flags = ABILITY_INNATE, .hear[MOMENT_READY] = open_shop};

// The rules above look for these on the shop.
static const Behaviour open_to_all = {"Aneu", .flags = ABILITY_PASSIVE};
static const Behaviour open_to_allies = {"Aall", .flags = ABILITY_PASSIVE};
static const Behaviour sells_added_items = {"Asid", .flags = ABILITY_PASSIVE};
static const Behaviour sells_added_units = {"Asud", .flags = ABILITY_PASSIVE};
static const Behaviour buys_items = {"Apit", .flags = ABILITY_PASSIVE};
static const Behaviour awakens_heroes = {.code = "Aawa"};

const Behaviour *const shop_behaviours[] = {
    &open_to_all, &open_to_allies, &sells_added_items, &sells_added_units, &buys_items, &awakens_heroes, NULL};
