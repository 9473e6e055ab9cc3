// Items and inventories.
#include "natives/enumeration.h"
#include "natives/native.h"

Item *native_CreateItem(World *world, const ItemType *type, Vec2 position) {
    return item_create(world, type, position);
}

Item *native_BlzCreateItemWithSkin(World *world, const ItemType *type, Vec2 position, Rawcode skin) {
    Item *item = item_create(world, type, position);
    if (content_item(world->content, skin)) item->widget.look.skin = skin;
    return item;
}

static Vec2 item_position(const World *world, const Item *item) {
    const Unit *carrier = world_unit(world, item->carrier);
    return carrier ? unit_position(carrier) : item->widget.position;
}

void native_RemoveItem(World *world, Item *item) { item_remove(world, item); }
void native_SetItemPosition(World *world, Item *item, Vec2 position) { item_place(world, item, position); }
float native_GetItemX(World *world, Item *item) { return item_position(world, item).x; }
float native_GetItemY(World *world, Item *item) { return item_position(world, item).y; }
Rawcode native_GetItemTypeId(Item *item) { return item->type_id; }
int32_t native_GetItemLevel(Item *item) { return item->type->level; }
AS(itemtype) native_GetItemType(Item *item) { return item->type->item_class; }
Player *native_GetItemPlayer(World *world, Item *item) { return world_player(world, item->owner_slot); }

void native_SetItemPlayer(Item *item, Player *owner, bool change_color) {
    item->owner_slot = owner->slot;
    if (change_color) item->widget.look.team_color = owner->color;
}

int32_t native_GetItemCharges(Item *item) { return item->charges; }
void native_SetItemCharges(Item *item, int32_t charges) { item->charges = int_max(charges, 0); }
int32_t native_GetItemUserData(Item *item) { return item->user_data; }
void native_SetItemUserData(Item *item, int32_t data) { item->user_data = data; }
void native_SetItemDropOnDeath(Item *item, bool drops) { item->drops_on_death = drops; }
void native_SetItemDroppable(Item *item, bool droppable) { item->is_droppable = droppable; }
void native_SetItemDropID(Item *item, Rawcode unit_type) { item->drop_id = unit_type; }
void native_SetItemPawnable(Item *item, bool pawnable) { item->is_pawnable = pawnable; }
bool native_IsItemPawnable(Item *item) { return item->is_pawnable; }
void native_SetItemInvulnerable(Item *item, bool invulnerable) { item->widget.is_invulnerable = invulnerable; }
bool native_IsItemInvulnerable(Item *item) { return item->widget.is_invulnerable; }
void native_SetItemVisible(Item *item, bool visible) { item->widget.is_hidden = !visible; }
bool native_IsItemVisible(Item *item) { return !item->widget.is_hidden && !item->carrier; }
bool native_IsItemOwned(Item *item) { return item->carrier; }
bool native_IsItemPowerup(Item *item) { return item->type->is_power_up; }
bool native_IsItemSellable(Item *item) { return item->type->is_sellable; }
bool native_IsItemIdPowerup(const ItemType *type) { return type->is_power_up; }
bool native_IsItemIdSellable(const ItemType *type) { return type->is_sellable; }
bool native_IsItemIdPawnable(const ItemType *type) { return type->is_pawnable; }

void native_EnumItemsInRect(Script *script, Rect *rect, OPTIONAL BoolExpr *filter, Code action) {
    int32_t first = script->scratch.count;
    if (!script_spend(script, spatial_work(&script->world->item_index, rect->box), USE_NONE)) return;
    spatial_collect(&script->world->item_index, rect->box, &script->scratch);
    enumerate(script, first, filter_id(filter), action);
}

bool native_UnitAddItem(World *world, Unit *unit, Item *item) {
    return item->carrier == unit->widget.id || inventory_add(world, unit, item, ANY_SLOT);
}

// An item that finds no room stays at the unit's feet.
Item *native_UnitAddItemById(World *world, Unit *unit, const ItemType *type) {
    Item *item = item_create(world, type, unit_position(unit));
    return inventory_add(world, unit, item, ANY_SLOT) ? item : NULL;
}

bool native_UnitAddItemToSlotById(World *world, Unit *unit, const ItemType *type, int32_t slot) {
    Item *item = item_create(world, type, unit_position(unit));
    return slot >= 0 && inventory_add(world, unit, item, slot);
}

bool native_UnitHasItem(Unit *unit, Item *item) { return item->carrier == unit->widget.id; }
Item *native_UnitItemInSlot(World *world, Unit *unit, int32_t slot) { return inventory_item(world, unit, slot); }
int32_t native_UnitInventorySize(Unit *unit) { return unit->stats.inventory_size; }

void native_UnitRemoveItem(World *world, Unit *unit, Item *item) {
    if (native_UnitHasItem(unit, item)) item_place(world, item, unit_position(unit));
}

Item *native_UnitRemoveItemFromSlot(World *world, Unit *unit, int32_t slot) {
    Item *item = inventory_item(world, unit, slot);
    if (item) item_place(world, item, unit_position(unit));
    return item;
}

static bool order_with(World *world, Unit *unit, const Item *item, Order order) {
    order.item = item->widget.id;
    return inventory_slot_of(unit, item) >= 0 && !unit->is_paused && order_give(world, unit, order, false) == ACCEPTED;
}

bool native_UnitDropItemPoint(World *world, Unit *unit, Item *item, Vec2 point) {
    return order_with(world, unit, item, order_at_point(ORDER_DROP_ITEM, point));
}
bool native_UnitDropItemTarget(World *world, Unit *unit, Item *item, Widget *target) {
    return order_with(world, unit, item, order_at_widget(ORDER_DROP_ITEM, target));
}
bool native_UnitDropItemSlot(World *world, Unit *unit, Item *item, int32_t slot) {
    return slot >= 0 && slot < INVENTORY_SLOTS &&
           order_give(world, unit, order_at_widget(ORDER_MOVE_ITEM + slot, &item->widget), false) == ACCEPTED;
}

static int32_t use_order(const Unit *unit, const Item *item) { return ORDER_USE_ITEM + inventory_slot_of(unit, item); }

bool native_UnitUseItem(World *world, Unit *unit, Item *item) {
    return order_with(world, unit, item, (Order){.id = use_order(unit, item)});
}
bool native_UnitUseItemPoint(World *world, Unit *unit, Item *item, Vec2 point) {
    return order_with(world, unit, item, order_at_point(use_order(unit, item), point));
}
bool native_UnitUseItemTarget(World *world, Unit *unit, Item *item, Widget *target) {
    return order_with(world, unit, item, order_at_widget(use_order(unit, item), target));
}
