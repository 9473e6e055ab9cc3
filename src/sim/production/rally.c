// Where a building sends what it makes.
#include "sim/production/parts.h"

#define RALLY RAWCODE("ARal")

static bool makes_units(const UnitType *type) { return type->trains.count || type->revives_heroes; }

// As in retail, the ability is added unasked, so that a script can take it away.
void rally_equip(World *world, Unit *unit) {
    const AbilityType *rally = makes_units(unit->type) ? content_ability(world->content, RALLY) : NULL;
    if (rally) unit_add_ability(world, unit, rally);
}

bool rally_is_available(const World *world, const Unit *building) {
    if (unit_ability_coded(building, RALLY)) return true;
    return makes_units(building->type) && (building->is_site || !content_ability(world->content, RALLY));
}

static void set_rally(UNUSED World *world, Unit *building, const Order *order) {
    bool is_on_itself = order->aim == AIM_WIDGET && order->target == building->widget.id;
    building->production.rally = is_on_itself ? (Rally){0} : (Rally){order->aim, order->point, order->target};
}

// A right click moves what can walk, and makes what is armed attack an enemy.
static bool right_click_rallies(const World *world, const Unit *unit, const Order *order) {
    if (unit->is_uprooted || (!unit->type->is_building && unit->type->speed > 0)) return false;
    const Unit *other = order_unit(world, order);
    return !other || unit->is_site || player_is_ally(unit->owner, other->owner) ||
           weapon_for(world, unit, &other->widget) < 0;
}

Refusal plan_rally_order(const World *world, const Unit *unit, Plan *plan) {
    const Order *order = &plan->order;
    if (order->aim == AIM_NONE || (order->id == ORDER_SMART && !right_click_rallies(world, unit, order)) ||
        !rally_is_available(world, unit))
        return REFUSAL_UNKNOWN_ORDER;
    if (order->aim == AIM_WIDGET && !widget_is_alive(world_widget(world, order->target))) return REFUSAL_BAD_TARGET;
    plan->at_once = set_rally;
    return ACCEPTED;
}

Widget *rally_target(const World *world, const Unit *building) {
    const Rally *rally = &building->production.rally;
    if (rally->aim == AIM_POINT) return NULL;
    Widget *target = world_widget(world, rally->aim == AIM_WIDGET ? rally->target : building->widget.id);
    return target && widget_is_alive(target) ? target : NULL;
}

Vec2 rally_point(const World *world, const Unit *building) {
    const Widget *target = rally_target(world, building);
    return target ? target->position : building->production.rally.point;
}

void rally_send(World *world, const Unit *building, Unit *unit) {
    if (building->production.rally.aim == AIM_NONE) return;
    const Widget *target = rally_target(world, building);
    if (target && order_give(world, unit, order_at_widget(ORDER_SMART, target), false) == ACCEPTED) return;
    order_give(world, unit, order_at_point(ORDER_SMART, rally_point(world, building)), false);
}
