#include "sim/items/drops.h"

#include "sim/world.h"

enum { SCATTER_RADIUS = 32 };

static bool matches(const ItemType *type, ItemFilter filter) {
    return type->is_random_choice && (filter.item_class == ITEM_ANY || filter.item_class == type->item_class) &&
           (filter.level == ANY_ITEM_LEVEL || filter.level == (filter.by_old_level ? type->old_level : type->level));
}

int32_t drops_count(const Content *content, ItemFilter filter) {
    int32_t count = 0;
    for (int32_t i = 0; i < content->item_count; i++) count += matches(&content->items[i], filter);
    return count;
}

const ItemType *drops_at(const Content *content, ItemFilter filter, int32_t index) {
    const ItemType *type = content->items;
    while (!matches(type, filter) || index-- > 0) type++;
    return type;
}

const ItemType *drops_choose(World *world, ItemFilter filter) {
    int32_t count = drops_count(world->content, filter);
    return count ? drops_at(world->content, filter, random_below(&world->random, count)) : NULL;
}

// A code is 'Y', the class ('Y' for any, else counted from 'i'), 'I' and the level (counted from '0', so '/' is any).
const ItemType *drops_resolve(World *world, Rawcode code) {
    const ItemType *type = content_item(world->content, code);
    int32_t class_letter = (uint8_t)(code >> 16), level = (uint8_t)code - '0';
    if (type || code >> 24 != 'Y' || (uint8_t)(code >> 8) != 'I') return type;
    return drops_choose(world, (ItemFilter){class_letter == 'Y' ? ITEM_ANY : class_letter - 'i', level, false});
}

// What the chances leave of a hundred is the chance of nothing.
static Rawcode roll(World *world, ItemSet set) {
    int32_t total = 0;
    for (int32_t i = 0; i < set.count; i++) total = int_add_saturating(total, int_max(set.items[i].percent, 0));
    int32_t left = random_below(&world->random, int_max(total, 100));
    for (int32_t i = 0; i < set.count; i++) {
        left -= int_max(set.items[i].percent, 0);
        if (left < 0) return set.items[i].item;
    }
    return 0;
}

static float scatter(World *world, float centre) {
    return centre + (random_fraction(&world->random) * 2 - 1) * SCATTER_RADIUS;
}

void drops_scatter(World *world, ItemSets sets, Vec2 centre) {
    for (int32_t i = 0; i < sets.count; i++) {
        const ItemType *type = drops_resolve(world, roll(world, sets.items[i]));
        if (!type) continue;
        float x = scatter(world, centre.x);
        item_create(world, type, (Vec2){x, scatter(world, centre.y)});
    }
}
