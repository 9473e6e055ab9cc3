#include "sim/world.h"

// The buttons of a command card.
enum { DEFAULT_SLOTS = 12 };

SCHEMA(ware_schema, Ware, FIELD(Ware, type_id), FIELD(Ware, kind, UP_TO(WARE_KIND_COUNT - 1)),
       FIELD(Ware, source, UP_TO(WARE_ADDED)), FIELD(Ware, count), FIELD(Ware, max), FIELD(Ware, next_delivery),
       FIELD(Ware, interval, UP_TO(0x1p56)));
SCHEMA(stock_limit_schema, StockLimit, FIELD(StockLimit, is_set), FIELD(StockLimit, slots));

Ware *stock_find(const Unit *shop, Rawcode type_id) {
    // From the end, so that what a script added hides what the type lists.
    for (int32_t i = shop->shop.wares.count - 1; i >= 0; i--)
        if (shop->shop.wares.items[i].type_id == type_id) return &shop->shop.wares.items[i];
    return NULL;
}

int32_t ware_count(const Ware *ware, Time now) {
    if (ware->count >= ware->max || now < ware->next_delivery) return ware->count;
    if (!ware->interval) return ware->max;
    return int_clamp(ware->count + 1 + (now - ware->next_delivery) / ware->interval, 0, ware->max);
}

void ware_take(Ware *ware, Time now) {
    int32_t count = ware_count(ware, now);
    // The wait for the next one starts when a full shelf is broken into, and later sales leave it running.
    if (count >= ware->max)
        ware->next_delivery = now + ware->interval;
    else
        ware->next_delivery += (count - ware->count) * ware->interval;
    ware->count = count - 1;
}

// NULL for a type that the tables lack.
static const Stock *stock_of(const World *world, WareKind kind, Rawcode type_id) {
    const ItemType *item = kind == WARE_ITEM ? content_item(world->content, type_id) : NULL;
    const UnitType *unit = kind == WARE_UNIT ? content_unit(world->content, type_id) : NULL;
    return item ? &item->stock : unit ? &unit->stock : NULL;
}

static RawcodeList listed(const UnitType *type, WareKind kind, WareSource source) {
    return kind == WARE_UNIT ? type->sells_units : source == WARE_MADE ? type->makes_items : type->sells_items;
}

static bool lists(const Shop *shop, Rawcode type_id) {
    array_each (ware, &shop->wares)
        if (ware->type_id == type_id && ware->source != WARE_ADDED) return true;
    return false;
}

static void shelve(World *world, Unit *shop, WareKind kind, WareSource source) {
    RawcodeList list = listed(shop->type, kind, source);
    for (int32_t i = 0; i < list.count; i++) {
        const Stock *stock = stock_of(world, kind, list.items[i]);
        if (!stock || lists(&shop->shop, list.items[i])) continue;
        Time delay = source == WARE_SOLD ? time_from_seconds(stock->start_delay) : 0;
        Ware ware = {list.items[i], kind, source, .count = delay ? 0 : stock->max, .max = stock->max};
        ware.next_delivery = world->time + delay;
        ware.interval = time_from_seconds(stock->restock_time);
        array_insert(&shop->shop.wares, 0, ware);
    }
}

void stock_open(World *world, Unit *shop) {
    for (int32_t i = shop->shop.wares.count - 1; i >= 0; i--) {
        const Ware *ware = &shop->shop.wares.items[i];
        if (ware->source != WARE_ADDED &&
            !rawcodes_contain(listed(shop->type, ware->kind, ware->source), ware->type_id))
            array_remove(&shop->shop.wares, i);
    }
    shelve(world, shop, WARE_UNIT, WARE_SOLD);
    shelve(world, shop, WARE_ITEM, WARE_SOLD);
    shelve(world, shop, WARE_ITEM, WARE_MADE);
}

static void drop_overflow(const World *world, Shop *shop, WareKind kind) {
    StockLimit limit = shop->limits[kind].is_set ? shop->limits[kind] : world->market.limits[kind];
    int32_t room = limit.is_set ? limit.slots : DEFAULT_SLOTS;
    for (int32_t i = shop->wares.count - 1; i >= 0; i--) {
        const Ware *ware = &shop->wares.items[i];
        if (ware->source == WARE_ADDED && ware->kind == kind && room-- <= 0) array_remove(&shop->wares, i);
    }
}

void stock_add(World *world, Unit *shop, WareKind kind, Rawcode type_id, int32_t count, int32_t max) {
    const Stock *stock = stock_of(world, kind, type_id);
    if (!stock || !unit_ability_coded(shop, kind == WARE_ITEM ? RAWCODE("Asid") : RAWCODE("Asud"))) return;
    Time interval = time_from_seconds(stock->restock_time);
    stock_remove(shop, kind, type_id);
    array_push(&shop->shop.wares,
               (Ware){type_id, kind, WARE_ADDED, int_max(count, 0), int_max(max, 0), world->time + interval, interval});
    drop_overflow(world, &shop->shop, kind);
}

void stock_remove(Unit *shop, WareKind kind, Rawcode type_id) {
    const Ware *ware = stock_find(shop, type_id);
    if (ware && ware->source == WARE_ADDED && ware->kind == kind)
        array_remove(&shop->shop.wares, (int32_t)(ware - shop->shop.wares.items));
}

void stock_set_slots(World *world, Unit *shop, WareKind kind, int32_t slots) {
    shop->shop.limits[kind] = (StockLimit){true, int_max(slots, 0)};
    drop_overflow(world, &shop->shop, kind);
}

void stock_set_all_slots(World *world, WareKind kind, int32_t slots) {
    world->market.limits[kind] = (StockLimit){true, int_max(slots, 0)};
    pool_each (unit, &world->units) {
        unit->shop.limits[kind] = (StockLimit){0};
        drop_overflow(world, &unit->shop, kind);
    }
}
