// Shops, mercenary camps and taverns.
#pragma once

#include "sim/abilities/registry.h"
#include "sim/economy/purse.h"
#include "sim/items/shop_stock.h"

typedef struct Shop {
    Array(Ware) wares;                  // added ones come last, oldest first
    StockLimit limits[WARE_KIND_COUNT]; // in place of the market's
    IdArray patrons;                    // the units that players have picked to buy for them
} Shop;

typedef struct Market {
    StockLimit limits[WARE_KIND_COUNT];
} Market;

extern const Schema shop_schema, market_schema;
extern const ActivityRule pawn_rule;
extern const Behaviour *const shop_behaviours[];
// Innate, with no code: how this system hears of each unit's life.
extern const Behaviour shop_hooks;

// Whether a player who does not control it may give it orders, as its patron.
bool shop_is_open_to(const Unit *shop, const Player *player);
// The unit through which the player would trade, or NULL. `item` is what it is to receive, if anything.
Unit *shop_patron(const World *world, const Unit *shop, const Player *player, const ItemType *item);
// Near enough, and of a kind that the shop serves.
bool shop_serves(const Unit *shop, const Unit *patron, const ItemType *item);
void shop_pick_patron(World *world, Unit *shop, const Unit *patron);
// Sleepers near it wake, and creeps within `aggro_range` of it attack the patron, which may be NULL.
void neutral_building_used(World *world, const Unit *building, Unit *patron, float aggro_range);

Refusal plan_shop_order(const World *world, const Unit *unit, Plan *plan);
Refusal plan_pawn_order(const World *world, const Unit *unit, Plan *plan);
// An order from a patron, who can only buy.
Refusal shop_order(World *world, Unit *shop, const Player *patron, Order order);
