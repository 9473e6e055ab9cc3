#include "sim/world.h"

SCHEMA(shop_schema, Shop, FIELD(Shop, placeholder));
SCHEMA(market_schema, Market, FIELD(Market, placeholder));
const Behaviour *const shop_behaviours[] = {NULL};
const Behaviour shop_hooks = {.flags = ABILITY_INNATE};
void shop_ring(UNUSED World *world, UNUSED Unit *unit, UNUSED int32_t argument) {}
bool shop_is_open_to(UNUSED const Unit *shop, UNUSED const Player *player) { return false; }
Refusal plan_shop_order(UNUSED const World *world, UNUSED const Unit *unit, UNUSED Plan *plan) {
    return REFUSAL_UNKNOWN_ORDER;
}
Refusal shop_order(UNUSED World *world, UNUSED Unit *shop, UNUSED const Player *patron, UNUSED Order order) {
    return REFUSAL_UNKNOWN_ORDER;
}
