#include "natives/native.h"

// A unit type's name is the order to train or build it.
int32_t native_OrderId(World *world, const char *name) {
    int32_t id = order_id(name);
    const UnitType *type = id ? NULL : content_unit_named(world->content, name);
    return type ? (int32_t)type->row.id : id;
}

StringId native_OrderId2String(Script *script, int32_t id) {
    const UnitType *type = content_unit(script->world->content, (Rawcode)id);
    Span name = type ? span_of(type->order_name) : order_name(id);
    return name.size ? jass_string_new(script->vm, name) : 0;
}

int32_t native_GetUnitCurrentOrder(World *world, Unit *unit) { return order_current(world, unit); }
int32_t native_BlzGetUnitOrderCount(World *world, Unit *unit) {
    return unit->queue.count + (order_current(world, unit) != 0);
}

static bool give(World *world, Unit *unit, Order order, bool queued) {
    return order_give(world, unit, order, queued) == ACCEPTED;
}

bool generic_immediate(World *world, Variant queued, Unit *unit, int32_t id) {
    return give(world, unit, (Order){.id = id}, queued);
}
VARIANT(IssueImmediateOrderById, immediate, handle, false);
VARIANT(BlzQueueImmediateOrderById, immediate, handle, true);

bool generic_at_point(World *world, Variant queued, Unit *unit, int32_t id, Vec2 point) {
    return give(world, unit, order_at_point(id, point), queued);
}
VARIANT(IssuePointOrderById, at_point, handle, false);
VARIANT(BlzQueuePointOrderById, at_point, handle, true);

bool generic_at_widget(World *world, Variant queued, Unit *unit, int32_t id, Widget *target) {
    return give(world, unit, order_at_widget(id, target), queued);
}
VARIANT(IssueTargetOrderById, at_widget, handle, false);
VARIANT(BlzQueueTargetOrderById, at_widget, handle, true);

bool native_IssueImmediateOrder(World *world, Unit *unit, const char *name) {
    return generic_immediate(world, false, unit, native_OrderId(world, name));
}
bool native_IssuePointOrder(World *world, Unit *unit, const char *name, Vec2 point) {
    return generic_at_point(world, false, unit, native_OrderId(world, name), point);
}
bool native_IssuePointOrderLoc(World *world, Unit *unit, const char *name, Location *at) {
    return native_IssuePointOrder(world, unit, name, at->point);
}
bool native_IssuePointOrderByIdLoc(World *world, Unit *unit, int32_t id, Location *at) {
    return generic_at_point(world, false, unit, id, at->point);
}
bool native_IssueTargetOrder(World *world, Unit *unit, const char *name, Widget *target) {
    return generic_at_widget(world, false, unit, native_OrderId(world, name), target);
}

// The second widget of these is the item that is dropped or given.
static bool give_with(World *world, Unit *unit, Order order, const Widget *item) {
    order.item = item ? item->id : 0;
    return give(world, unit, order, false);
}

bool native_IssueInstantPointOrderById(World *world, Unit *unit, int32_t id, Vec2 point, OPTIONAL Widget *item) {
    return give_with(world, unit, order_at_point(id, point), item);
}
bool native_IssueInstantTargetOrderById(World *world, Unit *unit, int32_t id, Widget *target, OPTIONAL Widget *item) {
    return give_with(world, unit, order_at_widget(id, target), item);
}
bool native_IssueInstantPointOrder(World *world, Unit *unit, const char *name, Vec2 point, OPTIONAL Widget *item) {
    return give_with(world, unit, order_at_point(native_OrderId(world, name), point), item);
}
bool native_IssueInstantTargetOrder(World *world, Unit *unit, const char *name, Widget *target, OPTIONAL Widget *item) {
    return give_with(world, unit, order_at_widget(native_OrderId(world, name), target), item);
}

bool native_BlzQueueInstantPointOrderById(World *world, Unit *unit, int32_t id, Vec2 point, OPTIONAL Widget *item) {
    return give(world, unit, (Order){id, AIM_POINT, point, .item = item ? item->id : 0}, true);
}

bool native_BlzQueueInstantTargetOrderById(World *world, Unit *unit, int32_t id, Widget *target,
                                           OPTIONAL Widget *item) {
    Order order = order_at_widget(id, target);
    order.item = item ? item->id : 0;
    return give(world, unit, order, true);
}

void native_BlzUnitForceStopOrder(World *world, Unit *unit, bool clears_queue) {
    if (clears_queue) unit->queue.count = 0;
    if (unit_is_alive(unit) && !unit->activity.is_firm) activity_finish(world, unit);
}

void native_BlzUnitClearOrders(World *world, Unit *unit, bool only_queued) {
    unit->queue.count = 0;
    if (!only_queued) native_BlzUnitForceStopOrder(world, unit, true);
}

static bool give_all(World *world, const Group *group, Order order) {
    return order_group(world, &group->units, order, false) == ACCEPTED;
}

bool native_GroupImmediateOrderById(World *world, Group *group, int32_t id) {
    return give_all(world, group, (Order){.id = id});
}
bool native_GroupPointOrderById(World *world, Group *group, int32_t id, Vec2 point) {
    return give_all(world, group, order_at_point(id, point));
}
bool native_GroupPointOrderByIdLoc(World *world, Group *group, int32_t id, Location *at) {
    return give_all(world, group, order_at_point(id, at->point));
}
bool native_GroupTargetOrderById(World *world, Group *group, int32_t id, Widget *target) {
    return give_all(world, group, order_at_widget(id, target));
}
bool native_GroupImmediateOrder(World *world, Group *group, const char *name) {
    return native_GroupImmediateOrderById(world, group, native_OrderId(world, name));
}
bool native_GroupPointOrder(World *world, Group *group, const char *name, Vec2 point) {
    return native_GroupPointOrderById(world, group, native_OrderId(world, name), point);
}
bool native_GroupPointOrderLoc(World *world, Group *group, const char *name, Location *at) {
    return native_GroupPointOrder(world, group, name, at->point);
}
bool native_GroupTargetOrder(World *world, Group *group, const char *name, Widget *target) {
    return native_GroupTargetOrderById(world, group, native_OrderId(world, name), target);
}

bool native_IssueNeutralImmediateOrderById(World *world, Player *buyer, Unit *shop, int32_t id) {
    return shop_order(world, shop, buyer, (Order){.id = id}) == ACCEPTED;
}
bool native_IssueNeutralPointOrderById(World *world, Player *buyer, Unit *shop, int32_t id, Vec2 point) {
    return shop_order(world, shop, buyer, order_at_point(id, point)) == ACCEPTED;
}
bool native_IssueNeutralTargetOrderById(World *world, Player *buyer, Unit *shop, int32_t id, Widget *target) {
    return shop_order(world, shop, buyer, order_at_widget(id, target)) == ACCEPTED;
}

bool native_IssueNeutralImmediateOrder(World *world, Player *buyer, Unit *shop, const char *name) {
    return native_IssueNeutralImmediateOrderById(world, buyer, shop, native_OrderId(world, name));
}
bool native_IssueNeutralPointOrder(World *world, Player *buyer, Unit *shop, const char *name, Vec2 point) {
    return native_IssueNeutralPointOrderById(world, buyer, shop, native_OrderId(world, name), point);
}
bool native_IssueNeutralTargetOrder(World *world, Player *buyer, Unit *shop, const char *name, Widget *target) {
    return native_IssueNeutralTargetOrderById(world, buyer, shop, native_OrderId(world, name), target);
}
