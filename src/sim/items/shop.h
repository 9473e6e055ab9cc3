// Shops, mercenary camps and taverns.
#pragma once

#include "sim/abilities/registry.h"
#include "sim/economy/purse.h"

typedef struct Shop {
    int32_t placeholder;
} Shop;

typedef struct Market {
    int32_t placeholder;
} Market;

extern const Schema shop_schema, market_schema;
extern const Behaviour *const shop_behaviours[];
// Innate, with no code: how this system hears of each unit's life.
extern const Behaviour shop_hooks;

// An ALARM_SHOP. The unit may be dead.
void shop_ring(World *world, Unit *unit, int32_t argument);
// Whether a player who does not control it may give it orders, as its patron.
bool shop_is_open_to(const Unit *shop, const Player *player);
Refusal plan_shop_order(const World *world, const Unit *unit, Plan *plan);
// An order from a patron, who can only buy.
Refusal shop_order(World *world, Unit *shop, const Player *patron, Order order);
