#include "natives/native.h"

bool native_UnitAddAbility(World *world, Unit *unit, const AbilityType *type) {
    return unit_add_ability(world, unit, type);
}
bool native_UnitRemoveAbility(World *world, Unit *unit, Rawcode ability) {
    return unit_remove_ability(world, unit, ability);
}
int32_t native_GetUnitAbilityLevel(Unit *unit, Rawcode ability) {
    return unit_ability(unit, ability) ? unit_ability(unit, ability)->level : 0;
}
int32_t native_SetUnitAbilityLevel(World *world, Unit *unit, Rawcode ability, int32_t level) {
    return unit_set_ability_level(world, unit, ability, level);
}

int32_t generic_shift_ability_level(World *world, Variant change, Unit *unit, Rawcode ability) {
    return unit_set_ability_level(world, unit, ability, native_GetUnitAbilityLevel(unit, ability) + change);
}
VARIANT(IncUnitAbilityLevel, shift_ability_level, handle, 1);
VARIANT(DecUnitAbilityLevel, shift_ability_level, handle, -1);

bool native_UnitMakeAbilityPermanent(Unit *unit, bool permanent, Rawcode type) {
    Ability *ability = unit_ability(unit, type);
    if (ability) ability->is_permanent = permanent;
    return ability;
}
