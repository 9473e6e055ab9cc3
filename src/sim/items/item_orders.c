// The orders to pick up, drop, give and rearrange items.
#include "sim/world.h"

static bool is_in_range(const World *world, const Unit *unit, const Order *order, float range) {
    if (order->aim == AIM_WIDGET) return unit_gap(unit, world_widget(world, order->target)) <= range;
    return vec2_within(unit_position(unit), order->point, range + unit->type->collision);
}

static Refusal item_check_reach(const World *world, const Unit *unit, const Order *order, float range) {
    return unit->stats.speed > 0 || is_in_range(world, unit, order, range) ? ACCEPTED : REFUSAL_OUT_OF_RANGE;
}

// True once in range. Walking runs scripts, so arrival is acted on in the step after it.
static bool item_approach(World *world, Unit *unit, float range) {
    Activity *activity = &unit->activity;
    const Order *order = &activity->order;
    if (activity->phase == PROGRESS_ARRIVED || is_in_range(world, unit, order, range)) return true;
    if (activity->phase == PROGRESS_BLOCKED) {
        activity_finish(world, unit);
        return false;
    }
    Progress progress = activity_walk(world, unit, (Goal){order->point, order->target, .range = range});
    if (progress != PROGRESS_UNDER_WAY) activity->phase = progress;
    return false;
}

static Refusal plan_pick_up(const World *world, const Unit *unit, Plan *plan) {
    const Item *item = plan->order.aim == AIM_WIDGET ? world_item(world, plan->order.target) : NULL;
    bool is_right_click = plan->order.id == ORDER_SMART;
    if (!item && is_right_click) return REFUSAL_UNKNOWN_ORDER;
    if (!inventory_has_rule(world, unit, INVENTORY_GETS)) return REFUSAL_UNKNOWN_ORDER;
    if (!item || item->carrier) return REFUSAL_BAD_TARGET;
    // A right click sends it there all the same: maps that stack items listen for that order.
    if (!is_right_click && !inventory_accepts(world, unit, item->type))
        return item->type->is_power_up ? REFUSAL_BAD_TARGET : REFUSAL_INVENTORY_FULL;
    plan->activity = ACTIVITY_PICK_UP;
    return item_check_reach(world, unit, &plan->order, world->content->constants.pick_up_item_range);
}

static void step_pick_up(World *world, Unit *unit) {
    Item *item = world_item(world, unit->activity.order.target);
    uint32_t serial = unit->activity.serial;
    if (!item->carrier) {
        if (!item_approach(world, unit, world->content->constants.pick_up_item_range)) return;
        if (inventory_accepts(world, unit, item->type))
            inventory_add(world, unit, item, ANY_SLOT);
        else if (!item->type->is_power_up)
            unit->owner->last_refusal = REFUSAL_INVENTORY_FULL;
    }
    if (unit->activity.serial == serial) activity_finish(world, unit);
}

static Refusal check_drop(const World *world, const Unit *unit, const Item *item) {
    if (inventory_slot_of(unit, item) < 0) return REFUSAL_NOTHING_CARRIED;
    return item->is_droppable && inventory_has_rule(world, unit, INVENTORY_DROPS) ? ACCEPTED : REFUSAL_UNDROPPABLE;
}

static float drop_range(const World *world, const Order *order) {
    const Constants *constants = &world->content->constants;
    return order->aim == AIM_WIDGET ? constants->give_item_range : constants->drop_item_range;
}

static Refusal plan_drop(const World *world, const Unit *unit, Plan *plan) {
    const Order *order = &plan->order;
    const Unit *receiver = order_unit(world, order);
    // Handing an item to a shop pawns it.
    if (receiver && unit_ability_coded(receiver, RAWCODE("Apit"))) return REFUSAL_UNKNOWN_ORDER;
    if (order->aim == AIM_NONE || receiver == unit) return REFUSAL_BAD_TARGET;
    Refusal refusal = check_drop(world, unit, world_item(world, order->item));
    plan->activity = ACTIVITY_DROP_ITEM;
    return refusal != ACCEPTED ? refusal : item_check_reach(world, unit, order, drop_range(world, order));
}

// What the receiver cannot take lands at its feet.
static void hand_over(World *world, Item *item, const Order *order) {
    const Widget *target = order_widget(world, order);
    Unit *receiver = widget_as(target, KIND_UNIT);
    item_place(world, item, target ? target->position : order->point);
    if (receiver && !item->carrier && inventory_has_rule(world, receiver, INVENTORY_GETS) &&
        inventory_accepts(world, receiver, item->type))
        inventory_add(world, receiver, item, ANY_SLOT);
}

static void step_drop(World *world, Unit *unit) {
    Order order = unit->activity.order;
    Item *item = world_item(world, order.item);
    uint32_t serial = unit->activity.serial;
    if (check_drop(world, unit, item) == ACCEPTED) {
        if (!item_approach(world, unit, drop_range(world, &order))) return;
        hand_over(world, item, &order);
    }
    if (unit->activity.serial == serial) activity_finish(world, unit);
}

static void swap_slots(World *world, Unit *unit, const Order *order) {
    int32_t from = inventory_slot_of(unit, world_item(world, order->target)), to = order->id - ORDER_MOVE_ITEM;
    unit->inventory[from] = unit->inventory[to];
    unit->inventory[to] = order->target;
}

static Refusal plan_swap(const World *world, const Unit *unit, Plan *plan) {
    if (inventory_slot_of(unit, world_item(world, plan->order.target)) < 0) return REFUSAL_NOTHING_CARRIED;
    plan->at_once = swap_slots;
    return plan->order.id - ORDER_MOVE_ITEM < unit->stats.inventory_size ? ACCEPTED : REFUSAL_NO_ROOM;
}

Refusal plan_item_order(const World *world, const Unit *unit, Plan *plan) {
    int32_t id = plan->order.id;
    if (unit->stats.inventory_size == 0) return REFUSAL_UNKNOWN_ORDER;
    if (id == ORDER_SMART || id == ORDER_GET_ITEM) return plan_pick_up(world, unit, plan);
    if (id == ORDER_DROP_ITEM) return plan_drop(world, unit, plan);
    if (id >= ORDER_MOVE_ITEM && id < ORDER_MOVE_ITEM + INVENTORY_SLOTS) return plan_swap(world, unit, plan);
    return REFUSAL_UNKNOWN_ORDER;
}

const ActivityRule pick_up_rule = {.step = step_pick_up};
const ActivityRule drop_item_rule = {.step = step_drop};
