// Drop tables, which war3map.w3i and war3map.doo store alike but for the order within a chance.
#pragma once

#include "base/arena.h"
#include "base/reader.h"

typedef struct ItemChance {
    Rawcode item; // may be a random-item code such as 'YiI3'
    int32_t percent;
} ItemChance;

// At most one item of a set drops.
typedef struct ItemSet {
    const ItemChance *items;
    int32_t count;
} ItemSet;

typedef struct ItemSets {
    const ItemSet *items;
    int32_t count;
} ItemSets;

typedef enum ChanceOrder { ITEM_FIRST, PERCENT_FIRST } ChanceOrder;

ItemSets item_sets_read(Reader *reader, ChanceOrder order, Arena *arena);
