// Random items and drop tables. They draw on the world's generator, so a script's own sequence does not shift.
#pragma once

#include "content/content.h"
#include "sim/items/item.h"

enum { ANY_ITEM_LEVEL = -1 };

typedef struct ItemFilter {
    ItemClass item_class;
    int32_t level;
    bool by_old_level; // the levels from before items had classes
} ItemFilter;

// These go through the types that match and may be picked at random, in the table's order.
int32_t drops_count(const Content *content, ItemFilter filter);
const ItemType *drops_at(const Content *content, ItemFilter filter, int32_t index);
// NULL, with no number drawn, when none matches.
const ItemType *drops_choose(World *world, ItemFilter filter);
// The type with this id, or a choice for one of the editor's random-item codes. NULL for neither.
const ItemType *drops_resolve(World *world, Rawcode code);
// Creates at most one item of each set.
void drops_scatter(World *world, ItemSets sets, Vec2 centre);
