// What shops have in stock.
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
