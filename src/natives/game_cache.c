#include "natives/native.h"

GameCache *native_InitGameCache(Script *script, const char *name) { return game_cache_open(script, name); }

bool native_SaveGameCache(Script *script, const GameCache *cache) { return game_cache_save(script, cache); }

bool native_ReloadGameCachesFromDisk(Script *script) {
    pool_each (cache, &script->game_caches) game_cache_revert(script, cache);
    return true;
}

void native_StoreInteger(GameCache *cache, Span mission, Span key, int32_t value) {
    game_cache_put(cache, mission, key, CACHED_INTEGER)->integer = value;
}

void native_StoreReal(GameCache *cache, Span mission, Span key, float value) {
    game_cache_put(cache, mission, key, CACHED_REAL)->real = value;
}

void native_StoreBoolean(GameCache *cache, Span mission, Span key, bool value) {
    game_cache_put(cache, mission, key, CACHED_BOOLEAN)->boolean = value;
}

bool native_StoreString(GameCache *cache, Span mission, Span key, OPTIONAL const char *value) {
    text_set(&game_cache_put(cache, mission, key, CACHED_STRING)->string, value);
    return true;
}

int32_t native_GetStoredInteger(const GameCache *cache, Span mission, Span key) {
    const CacheEntry *entry = game_cache_find(cache, mission, key, CACHED_INTEGER);
    return entry ? entry->integer : 0;
}

float native_GetStoredReal(const GameCache *cache, Span mission, Span key) {
    const CacheEntry *entry = game_cache_find(cache, mission, key, CACHED_REAL);
    return entry ? entry->real : 0;
}

bool native_GetStoredBoolean(const GameCache *cache, Span mission, Span key) {
    const CacheEntry *entry = game_cache_find(cache, mission, key, CACHED_BOOLEAN);
    return entry && entry->boolean;
}

const char *native_GetStoredString(const GameCache *cache, Span mission, Span key) {
    const CacheEntry *entry = game_cache_find(cache, mission, key, CACHED_STRING);
    return entry ? entry->string : NULL;
}

bool generic_have_stored(const GameCache *cache, Span mission, Span key, Variant type) {
    return game_cache_find(cache, mission, key, type);
}
VARIANT(HaveStoredInteger, have_stored, nothing, CACHED_INTEGER);
VARIANT(HaveStoredReal, have_stored, nothing, CACHED_REAL);
VARIANT(HaveStoredBoolean, have_stored, nothing, CACHED_BOOLEAN);
VARIANT(HaveStoredString, have_stored, nothing, CACHED_STRING);
VARIANT(HaveStoredUnit, have_stored, nothing, CACHED_UNIT);

void generic_flush_stored(GameCache *cache, Span mission, Span key, Variant type) {
    game_cache_remove(cache, mission, key, type);
}
VARIANT(FlushStoredInteger, flush_stored, nothing, CACHED_INTEGER);
VARIANT(FlushStoredReal, flush_stored, nothing, CACHED_REAL);
VARIANT(FlushStoredBoolean, flush_stored, nothing, CACHED_BOOLEAN);
VARIANT(FlushStoredString, flush_stored, nothing, CACHED_STRING);
VARIANT(FlushStoredUnit, flush_stored, nothing, CACHED_UNIT);

void native_FlushStoredMission(GameCache *cache, Span mission) { game_cache_flush_mission(cache, mission); }
void native_FlushGameCache(GameCache *cache) { game_cache_flush(cache); }

static CachedUnit describe_unit(const World *world, const Unit *unit) {
    UnitBase usual = unit_base_of(unit->type);
    CachedUnit cached = {.type = unit->type_id,
                         .level = unit->hero.level,
                         .experience = unit->hero.experience,
                         .skill_points = unit->hero.skill_points,
                         .name_index = unit->hero.name_index,
                         .extra_life = unit->base.max_life - usual.max_life,
                         .extra_mana = unit->base.max_mana - usual.max_mana};
    memcpy(cached.extra_attributes, unit->hero.extra_attributes, sizeof cached.extra_attributes);

    RawcodeList skills = unit->type->hero_abilities;
    for (int32_t i = 0; i < int_min(skills.count, MAX_CACHED_SKILLS); i++) {
        const Ability *skill = unit_ability(unit, hero_upgraded_skill(unit, skills.items[i]));
        if (skill) cached.skills[i] = (CachedSkill){skill->type_id, skill->level};
    }
    for (int32_t slot = 0; slot < INVENTORY_SLOTS; slot++) {
        const Item *item = inventory_item(world, unit, slot);
        if (!item) continue;
        cached.items[slot] =
            (CachedItem){item->type_id, item->charges, item->is_droppable, item->is_pawnable, item->drops_on_death};
    }
    return cached;
}

bool native_StoreUnit(World *world, GameCache *cache, Span mission, Span key, const Unit *unit) {
    CacheEntry *entry = game_cache_put(cache, mission, key, CACHED_UNIT);
    entry->unit.count = 0;
    array_push(&entry->unit, describe_unit(world, unit));
    return true;
}

// The hero gained all this long ago, so no script hears of levels or skills.
static void restore_hero(World *world, Unit *unit, const CachedUnit *cached) {
    unit->hero.level = cached->level;
    unit->hero.experience = cached->experience;
    unit->hero.skill_points = cached->skill_points;
    if (cached->name_index < unit->type->proper_names.count) unit->hero.name_index = cached->name_index;
    memcpy(unit->hero.extra_attributes, cached->extra_attributes, sizeof cached->extra_attributes);
    for (int32_t i = 0; i < MAX_CACHED_SKILLS; i++) {
        const AbilityType *skill = content_ability(world->content, cached->skills[i].code);
        if (!skill) continue;
        unit_add_ability(world, unit, skill);
        unit_set_ability_level(world, unit, skill->row.id, cached->skills[i].level);
    }
}

static void restore_item(World *world, Unit *unit, int32_t slot, const CachedItem *cached) {
    const ItemType *type = content_item(world->content, cached->type);
    Item *item = type ? item_create(world, type, unit_position(unit)) : NULL;
    if (!item) return;
    item->charges = cached->charges;
    item->is_droppable = cached->is_droppable;
    item->is_pawnable = cached->is_pawnable;
    item->drops_on_death = cached->drops_on_death;
    inventory_add(world, unit, item, slot);
}

Unit *native_RestoreUnit(World *world, const GameCache *cache, Span mission, Span key, Player *owner, Vec2 position,
                         float degrees) {
    const CacheEntry *entry = game_cache_find(cache, mission, key, CACHED_UNIT);
    if (!entry || !entry->unit.count) return NULL;
    CachedUnit cached = entry->unit.items[0]; // a copy, since triggers that run from here on may change the cache
    const UnitType *type = content_unit(world->content, cached.type);
    if (!type) return NULL;
    Unit *unit = unit_create(world, (UnitSpawn){type, owner, position, angle_normalize(degrees * RADIANS_PER_DEGREE)});
    if (!unit) return NULL;

    if (type->is_hero && cached.level) restore_hero(world, unit, &cached);
    unit->base.max_life += cached.extra_life;
    unit->base.max_mana += cached.extra_mana;
    unit_refresh(world, unit);
    for (int32_t slot = 0; slot < INVENTORY_SLOTS; slot++) restore_item(world, unit, slot, &cached.items[slot]);
    return unit;
}
