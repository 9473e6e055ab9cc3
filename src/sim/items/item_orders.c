#include "sim/world.h"

SCHEMA(item_use_schema, ItemUse, FIELD(ItemUse, placeholder));
const ActivityRule pick_up_rule = {0};
const ActivityRule drop_item_rule = {0};
const ActivityRule use_item_rule = {0};
static void carry_items(UNUSED const Unit *unit, const Ability *ability, UnitStats *stats) {
    stats->inventory_size =
        int_clamp(float_to_int(ability_level(ability)->data[0]), stats->inventory_size, INVENTORY_SLOTS);
}
static const Behaviour inventory = {"AInv", ABILITY_PASSIVE, .add_stats = carry_items};
const Behaviour *const item_behaviours[] = {&inventory, NULL};
const Behaviour item_hooks = {.flags = ABILITY_INNATE};
void item_ring(UNUSED World *world, UNUSED Unit *unit, UNUSED int32_t argument) {}
void items_add_stats(UNUSED const World *world, UNUSED const Unit *unit, UNUSED UnitStats *stats) {}
Refusal plan_item_order(UNUSED const World *world, UNUSED const Unit *unit, UNUSED Plan *plan) {
    return REFUSAL_UNKNOWN_ORDER;
}
Refusal plan_hero_order(UNUSED const World *world, UNUSED const Unit *unit, UNUSED Plan *plan) {
    return REFUSAL_UNKNOWN_ORDER;
}
