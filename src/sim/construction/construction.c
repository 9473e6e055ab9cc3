#include "sim/world.h"

SCHEMA(construction_schema, Construction, FIELD(Construction, placeholder));
const ActivityRule build_rule = {0};
const ActivityRule repair_rule = {0};
const ActivityRule rise_rule = {0};
const ActivityRule root_rule = {0};
const Behaviour *const construction_behaviours[] = {NULL};
const Behaviour construction_hooks = {.flags = ABILITY_INNATE};
void construction_ring(UNUSED World *world, UNUSED Unit *unit, UNUSED int32_t argument) {}
Refusal site_check(UNUSED const World *world, UNUSED const Player *player, UNUSED const UnitType *type,
                   UNUSED Vec2 position, UNUSED const Unit *builder) {
    return ACCEPTED;
}
Refusal plan_construction_order(UNUSED const World *world, UNUSED const Unit *unit, UNUSED Plan *plan) {
    return REFUSAL_UNKNOWN_ORDER;
}
