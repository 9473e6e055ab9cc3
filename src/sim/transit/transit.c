#include "sim/world.h"

SCHEMA(cargo_schema, Cargo, FIELD(Cargo, placeholder));
SCHEMA(waygate_schema, Waygate, FIELD(Waygate, placeholder));
SCHEMA(rescue_schema, Rescue, FIELD(Rescue, placeholder));
const ActivityRule board_rule = {0};
const ActivityRule load_rule = {0};
const ActivityRule unload_rule = {0};
const ActivityRule carried_rule = {0};
const ActivityRule enter_waygate_rule = {0};
const Behaviour *const transit_behaviours[] = {NULL};
const Behaviour transit_hooks = {.flags = ABILITY_INNATE};
void transit_ring(UNUSED World *world, UNUSED Unit *unit, UNUSED int32_t argument) {}
void cargo_add_stats(UNUSED const World *world, UNUSED const Unit *unit, UNUSED UnitStats *stats) {}
Refusal plan_transit_order(UNUSED const World *world, UNUSED const Unit *unit, UNUSED Plan *plan) {
    return REFUSAL_UNKNOWN_ORDER;
}
