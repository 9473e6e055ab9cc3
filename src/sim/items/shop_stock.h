// What a shop has for sale. Counts are worked out from the time when they are read, so restocking costs nothing.
#pragma once

#include "sim/widget.h"

// In saves: append only, as is the next.
typedef enum WareKind { WARE_ITEM, WARE_UNIT, WARE_KIND_COUNT } WareKind;
typedef enum WareSource {
    WARE_SOLD,  // listed by the shop's type, and subject to a start delay
    WARE_MADE,  // listed by the shop's type, and subject to requirements
    WARE_ADDED, // by a script
} WareSource;

typedef struct Ware {
    Rawcode type_id;
    WareKind kind;
    WareSource source;
    int32_t count, max; // `count` holds until `next_delivery`
    Time next_delivery, interval;
} Ware;

// How many types scripts may add to a shop.
typedef struct StockLimit {
    bool is_set;
    int32_t slots;
} StockLimit;

extern const Schema ware_schema, stock_limit_schema;

// NULL when it is not on offer. Valid until the shop's wares change.
Ware *stock_find(const Unit *shop, Rawcode type_id);
int32_t ware_count(const Ware *ware, Time now);
void ware_take(Ware *ware, Time now);
// Brings the wares in line with the lists of the shop's type.
void stock_open(World *world, Unit *shop);

// Needs Sell Items or Sell Units. It replaces what was added of the type, or else the oldest when the slots are full.
void stock_add(World *world, Unit *shop, WareKind kind, Rawcode type_id, int32_t count, int32_t max);
// Only what was added can be removed.
void stock_remove(Unit *shop, WareKind kind, Rawcode type_id);
void stock_set_slots(World *world, Unit *shop, WareKind kind, int32_t slots);
// For every shop, present and future.
void stock_set_all_slots(World *world, WareKind kind, int32_t slots);
