// What things cost. An AI script is told what its player would pay now, and a map's script the listed price.
#include "natives/native.h"

static Cost quote_unit(const Script *script, const World *world, const UnitType *type) {
    return script->brain ? towns_unit_price(world, &script->brain->computer, type)
                         : (Cost){.gold = type->gold_cost, .lumber = type->lumber_cost};
}

static Cost quote_upgrade(const Script *script, const World *world, const UpgradeType *upgrade) {
    return script->brain ? towns_upgrade_price(world, &script->brain->computer, upgrade)
                         : (Cost){.gold = upgrade->levels[0].gold_cost, .lumber = upgrade->levels[0].lumber_cost};
}

int32_t native_GetUnitGoldCost(Script *script, World *world, const UnitType *type) {
    return quote_unit(script, world, type).gold;
}
int32_t native_GetUnitWoodCost(Script *script, World *world, const UnitType *type) {
    return quote_unit(script, world, type).lumber;
}
int32_t native_GetUpgradeGoldCost(Script *script, World *world, const UpgradeType *upgrade) {
    return quote_upgrade(script, world, upgrade).gold;
}
int32_t native_GetUpgradeWoodCost(Script *script, World *world, const UpgradeType *upgrade) {
    return quote_upgrade(script, world, upgrade).lumber;
}
