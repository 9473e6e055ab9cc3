#include "natives/native.h"

bool native_IsUnitLoaded(World *world, Unit *unit) { return unit->cargo.carrier || harvester_holder(world, unit); }
bool native_IsUnitInTransport(World *world, Unit *unit, Unit *transport) {
    return unit->cargo.carrier == transport->widget.id || harvester_holder(world, unit) == transport;
}

void native_WaygateActivate(World *world, Unit *gate, bool active) { waygate_activate(world, gate, active); }
bool native_WaygateIsActive(World *world, Unit *gate) { return waygate_is_active(world, gate); }
void native_WaygateSetDestination(World *world, Unit *gate, Vec2 point) { waygate_set_destination(world, gate, point); }
float native_WaygateGetDestinationX(Unit *gate) { return unit_is_waygate(gate) ? gate->waygate.destination.x : 0; }
float native_WaygateGetDestinationY(Unit *gate) { return unit_is_waygate(gate) ? gate->waygate.destination.y : 0; }

void native_SetUnitRescuable(Unit *unit, Player *rescuer, bool allowed) { rescue_allow(unit, rescuer, allowed); }
void native_SetUnitRescueRange(Unit *unit, float range) { rescue_set_range(unit, range); }
