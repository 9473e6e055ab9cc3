#include "sim/world.h"

SCHEMA(production_schema, Production, FIELD(Production, placeholder));
const Behaviour *const production_behaviours[] = {NULL};
const Behaviour production_hooks = {.flags = ABILITY_INNATE};
void production_ring(UNUSED World *world, UNUSED Unit *unit, UNUSED int32_t argument) {}
Refusal tech_check_unit(UNUSED const World *world, UNUSED const Player *player, UNUSED const UnitType *type) {
    return player_meets(world, player, type->requirements[0]) ? ACCEPTED : REFUSAL_REQUIREMENT;
}
Vec2 exit_find(UNUSED const World *world, UNUSED const Unit *building, UNUSED Mover mover, UNUSED Vec2 toward) {
    return placement_find(world, unit_position(building), mover);
}
void upgrades_add_stats(UNUSED const World *world, UNUSED const Unit *unit, UNUSED UnitStats *stats) {}
void upgrades_changed(UNUSED World *world, UNUSED Player *player, UNUSED const UpgradeType *upgrade) {}
Cost revival_cost(UNUSED const World *world, UNUSED const Unit *hero, UNUSED bool at_tavern) {
    return unit_cost(hero->type);
}
Refusal plan_production_order(UNUSED const World *world, UNUSED const Unit *unit, UNUSED Plan *plan) {
    return REFUSAL_UNKNOWN_ORDER;
}
