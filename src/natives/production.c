// Rally points and upgrades.
#include "natives/native.h"

static const Widget *rally_widget(const World *world, const Unit *building) {
    return rally_is_available(world, building) ? rally_target(world, building) : NULL;
}

Location *native_GetUnitRallyPoint(Script *script, World *world, Unit *building) {
    return rally_is_available(world, building) ? location_new(script, rally_point(world, building)) : NULL;
}
Unit *native_GetUnitRallyUnit(World *world, Unit *building) {
    return widget_as(rally_widget(world, building), KIND_UNIT);
}
Destructable *native_GetUnitRallyDestructable(World *world, Unit *building) {
    return widget_as(rally_widget(world, building), KIND_DESTRUCTABLE);
}

void native_UnitSetUpgradeProgress(World *world, Unit *building, int32_t percent) {
    if (production_is_upgrading(&building->production)) production_set_progress(world, building, (float)percent / 100);
}
