#include "natives/native.h"

void generic_add_to_stock(World *world, Variant kind, Unit *shop, Rawcode type_id, int32_t count, int32_t max) {
    stock_add(world, shop, kind, type_id, count, max);
}
VARIANT(AddItemToStock, add_to_stock, handle, WARE_ITEM);
VARIANT(AddUnitToStock, add_to_stock, handle, WARE_UNIT);

void generic_add_to_all_stock(World *world, Variant kind, Rawcode type_id, int32_t count, int32_t max) {
    pool_each (shop, &world->units) stock_add(world, shop, kind, type_id, count, max);
}
VARIANT(AddItemToAllStock, add_to_all_stock, handle, WARE_ITEM);
VARIANT(AddUnitToAllStock, add_to_all_stock, handle, WARE_UNIT);

void generic_remove_from_stock(Variant kind, Unit *shop, Rawcode type_id) { stock_remove(shop, kind, type_id); }
VARIANT(RemoveItemFromStock, remove_from_stock, handle, WARE_ITEM);
VARIANT(RemoveUnitFromStock, remove_from_stock, handle, WARE_UNIT);

void generic_remove_from_all_stock(World *world, Variant kind, Rawcode type_id) {
    pool_each (shop, &world->units) stock_remove(shop, kind, type_id);
}
VARIANT(RemoveItemFromAllStock, remove_from_all_stock, handle, WARE_ITEM);
VARIANT(RemoveUnitFromAllStock, remove_from_all_stock, handle, WARE_UNIT);

void generic_set_type_slots(World *world, Variant kind, Unit *shop, int32_t slots) {
    stock_set_slots(world, shop, kind, slots);
}
VARIANT(SetItemTypeSlots, set_type_slots, handle, WARE_ITEM);
VARIANT(SetUnitTypeSlots, set_type_slots, handle, WARE_UNIT);

void generic_set_all_type_slots(World *world, Variant kind, int32_t slots) { stock_set_all_slots(world, kind, slots); }
VARIANT(SetAllItemTypeSlots, set_all_type_slots, handle, WARE_ITEM);
VARIANT(SetAllUnitTypeSlots, set_all_type_slots, handle, WARE_UNIT);

bool native_IssueNeutralImmediateOrderById(World *world, Player *buyer, Unit *shop, int32_t id) {
    return shop_order(world, shop, buyer, (Order){.id = id}) == ACCEPTED;
}
bool native_IssueNeutralPointOrderById(World *world, Player *buyer, Unit *shop, int32_t id, Vec2 point) {
    return shop_order(world, shop, buyer, order_at_point(id, point)) == ACCEPTED;
}
bool native_IssueNeutralTargetOrderById(World *world, Player *buyer, Unit *shop, int32_t id, Widget *target) {
    return shop_order(world, shop, buyer, order_at_widget(id, target)) == ACCEPTED;
}

static int32_t order_named(const World *world, const char *name) {
    const UnitType *type = order_id(name) ? NULL : content_unit_named(world->content, name);
    return type ? (int32_t)type->row.id : order_id(name);
}

bool native_IssueNeutralImmediateOrder(World *world, Player *buyer, Unit *shop, const char *name) {
    return native_IssueNeutralImmediateOrderById(world, buyer, shop, order_named(world, name));
}
bool native_IssueNeutralPointOrder(World *world, Player *buyer, Unit *shop, const char *name, Vec2 point) {
    return native_IssueNeutralPointOrderById(world, buyer, shop, order_named(world, name), point);
}
bool native_IssueNeutralTargetOrder(World *world, Player *buyer, Unit *shop, const char *name, Widget *target) {
    return native_IssueNeutralTargetOrderById(world, buyer, shop, order_named(world, name), target);
}
