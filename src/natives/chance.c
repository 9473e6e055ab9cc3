// Random numbers, and random choices of units and items.
#include "jass/real.h"
#include "natives/native.h"
#include "sim/items/drops.h"

// As in retail, the rest of chance follows the seed too, which is how a cinematic's fight always ends the same way.
void native_SetRandomSeed(Script *script, int32_t seed) {
    World *world = script->world;
    world->script_random = retail_random_seeded((uint32_t)seed);
    world->random = retail_random_next(&world->script_random);
    script_seed_items(script);
}

// Reversed bounds span as much, upward from the first.
int32_t native_GetRandomInt(World *world, int32_t low, int32_t high) {
    if (low == high) return low;
    uint32_t span = (low < high ? (uint32_t)high - (uint32_t)low : (uint32_t)low - (uint32_t)high) + 1;
    return (int32_t)((uint32_t)low + retail_random_below(&world->script_random, span));
}

AnyReal native_GetRandomReal(World *world, AnyReal low, AnyReal high) {
    static const float NARROWEST_SPAN = 2e-7F;
    float span = real_abs(real_sub(high, low));
    if (span < NARROWEST_SPAN) return low;
    float share = real_scaled((int32_t)(retail_random_next(&world->script_random) % REAL_UNIT), -REAL_FRACTION_BITS);
    return real_add(real_mul(share, span), low);
}

static void add_entry(Lottery *lottery, Rawcode type, float weight) {
    if (weight > 0) array_push(&lottery->entries, (Weighted){type, weight});
}

static void remove_entry(Lottery *lottery, Rawcode type) {
    for (int32_t i = lottery->entries.count - 1; i >= 0; i--)
        if (lottery->entries.items[i].type == type) array_remove(&lottery->entries, i);
}

static Rawcode draw(World *world, const Lottery *lottery) {
    if (lottery->entries.count == 0) return 0;
    float total = 0;
    array_each (entry, &lottery->entries) total += entry->weight;
    float roll = random_fraction(&world->random) * total;
    array_each (entry, &lottery->entries)
        if ((roll -= entry->weight) < 0) return entry->type;
    return array_last(&lottery->entries)->type;
}

static Rawcode draw_and_free(World *world, Lottery *lottery) {
    Rawcode drawn = draw(world, lottery);
    array_free(&lottery->entries);
    return drawn;
}

UnitPool *native_CreateUnitPool(Script *script) { return pool_add(&script->unit_pools); }
void native_DestroyUnitPool(Script *script, UnitPool *pool) { pool_remove(&script->unit_pools, pool); }
void native_UnitPoolAddUnitType(UnitPool *pool, Rawcode type, float weight) { add_entry(pool, type, weight); }
void native_UnitPoolRemoveUnitType(UnitPool *pool, Rawcode type) { remove_entry(pool, type); }

Unit *native_PlaceRandomUnit(World *world, UnitPool *pool, Player *owner, Vec2 position, float facing) {
    const UnitType *type = content_unit(world->content, draw(world, pool));
    return type ? unit_create(world, (UnitSpawn){type, owner, position, facing * RADIANS_PER_DEGREE}) : NULL;
}

ItemPool *native_CreateItemPool(Script *script) { return pool_add(&script->item_pools); }
void native_DestroyItemPool(Script *script, ItemPool *pool) { pool_remove(&script->item_pools, pool); }
void native_ItemPoolAddItemType(ItemPool *pool, Rawcode type, float weight) { add_entry(pool, type, weight); }
void native_ItemPoolRemoveItemType(ItemPool *pool, Rawcode type) { remove_entry(pool, type); }

Item *native_PlaceRandomItem(World *world, ItemPool *pool, Vec2 position) {
    const ItemType *type = content_item(world->content, draw(world, pool));
    return type ? item_create(world, type, position) : NULL;
}

static bool suits_tileset(const World *world, const UnitType *type) {
    return strchr(type->tilesets, '*') || strchr(type->tilesets, world->content->map.terrain.tileset);
}

// Here and below, a level of -1 is any.
Rawcode native_ChooseRandomCreep(World *world, int32_t level) {
    Lottery creeps = {0};
    for (const UnitType *type = world->content->units; type < world->content->units + world->content->unit_count;
         type++)
        add_entry(&creeps, type->row.id,
                  type->in_hostile_palette && !type->is_building && !type->is_hero && !type->is_special &&
                      !type->is_campaign && suits_tileset(world, type) && (level == -1 || type->level == level));
    return draw_and_free(world, &creeps);
}

Rawcode native_ChooseRandomNPBuilding(World *world) {
    Lottery buildings = {0};
    for (const UnitType *type = world->content->units; type < world->content->units + world->content->unit_count;
         type++)
        add_entry(&buildings, type->row.id, type->is_random_building && suits_tileset(world, type));
    return draw_and_free(world, &buildings);
}

static Rawcode choose_item(Script *script, ItemFilter filter) {
    const Content *content = script->world->content;
    int32_t count = drops_count(content, filter);
    if (count == 0) return 0;
    return drops_at(content, filter, (int32_t)retail_random_below(&script->item_random, (uint32_t)count))->row.id;
}

Rawcode native_ChooseRandomItemEx(Script *script, AS(itemtype) item_class, int32_t level) {
    return choose_item(script, (ItemFilter){item_class, level, false});
}

Rawcode native_ChooseRandomItem(Script *script, int32_t level) {
    return choose_item(script, (ItemFilter){ITEM_ANY, level, .by_old_level = true});
}
