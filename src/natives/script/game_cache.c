#include "natives/script/script.h"

enum { FIRST_TIDY = 32, MAX_STORED_CACHE_BYTES = 64 << 20, WORK_PER_BYTE = 2, FILE_WORK = 5000000 };

SCHEMA(cached_skill_schema, CachedSkill, FIELD(CachedSkill, code), FIELD(CachedSkill, level));
SCHEMA(cached_item_schema, CachedItem, FIELD(CachedItem, type), FIELD(CachedItem, charges),
       FIELD(CachedItem, is_droppable), FIELD(CachedItem, is_pawnable), FIELD(CachedItem, drops_on_death));
SCHEMA(cached_unit_schema, CachedUnit, FIELD(CachedUnit, type), FIELD(CachedUnit, level, UP_TO(1 << 30)),
       FIELD(CachedUnit, experience), FIELD(CachedUnit, skill_points, COUNTER),
       FIELD(CachedUnit, name_index, UP_TO(1 << 30)), FIELD(CachedUnit, extra_attributes, COUNTER),
       FIELD(CachedUnit, extra_life), FIELD(CachedUnit, extra_mana),
       STRUCT_FIELD(CachedUnit, skills, cached_skill_schema), STRUCT_FIELD(CachedUnit, items, cached_item_schema));
SCHEMA(cache_entry_schema, CacheEntry, FIELD(CacheEntry, key, REQUIRED), FIELD(CacheEntry, held),
       FIELD(CacheEntry, boolean), FIELD(CacheEntry, integer), FIELD(CacheEntry, real), FIELD(CacheEntry, string),
       ARRAY_FIELD(CacheEntry, unit, cached_unit_schema));
SCHEMA(cache_mission_schema, CacheMission, FIELD(CacheMission, name, REQUIRED),
       ARRAY_FIELD(CacheMission, entries, cache_entry_schema), FIELD(CacheMission, tidy_at),
       SCRATCH_FIELD(CacheMission, by_key));
SCHEMA(cache_contents_schema, CacheContents, ARRAY_FIELD(CacheContents, missions, cache_mission_schema),
       FIELD(CacheContents, tidy_at), SCRATCH_FIELD(CacheContents, by_name));
SCHEMA(game_cache_schema, GameCache, FIELD(GameCache, id), FIELD(GameCache, name, REQUIRED),
       STRUCT_FIELD(GameCache, contents, cache_contents_schema));

static void index_name(NameLookup *lookup, const char *name, int32_t index) {
    lookup->any_case = true;
    name_lookup_put(lookup, span_of(name), index);
}

static void index_entries(CacheMission *mission) {
    name_lookup_free(&mission->by_key);
    for (int32_t i = 0; i < mission->entries.count; i++) index_name(&mission->by_key, mission->entries.items[i].key, i);
}

static void index_missions(CacheContents *contents) {
    name_lookup_free(&contents->by_name);
    for (int32_t i = 0; i < contents->missions.count; i++)
        index_name(&contents->by_name, contents->missions.items[i].name, i);
}

static void index_contents(CacheContents *contents) {
    index_missions(contents);
    array_each (mission, &contents->missions) index_entries(mission);
}

static void free_indexes(CacheContents *contents) {
    array_each (mission, &contents->missions) name_lookup_free(&mission->by_key);
    name_lookup_free(&contents->by_name);
}

void game_caches_restore(Script *script) {
    pool_each (cache, &script->game_caches) index_contents(&cache->contents);
}
void game_caches_free(Script *script) {
    pool_each (cache, &script->game_caches) free_indexes(&cache->contents);
}

GameCache *game_cache_open(Script *script, const char *name) {
    pool_each (cache, &script->game_caches) {
        if (text_equals_any_case(cache->name, name)) return cache;
    }
    if (pool_count(&script->game_caches) >= MAX_GAME_CACHES) return NULL;
    GameCache *cache = pool_add(&script->game_caches);
    text_set(&cache->name, name);
    game_cache_revert(script, cache);
    return cache;
}

// What is stored goes into every later game of the profile, and counts toward its memory.
static bool fits_in_storage(Script *script, const char *name, int64_t size) {
    array_each (other, &script->storage.caches) size += strcmp(other->name, name) != 0 ? other->contents.count : 0;
    if (size > MAX_STORED_CACHE_BYTES)
        jass_fail(script->vm, "%s is not saved: game caches may take %d MiB in all", name,
                  MAX_STORED_CACHE_BYTES >> 20);
    return size <= MAX_STORED_CACHE_BYTES;
}

bool game_cache_save(Script *script, const GameCache *cache) {
    Storage *storage = &script->storage;
    char *name = storage_name(cache->name);
    Bytes saved = {0};
    schema_save(&cache_contents_schema, &cache->contents, &saved);
    int32_t chores = storage->chores.count;
    bool has_room = name && (storage->caches.count < MAX_GAME_CACHES || storage_cache(storage, name)) &&
                    fits_in_storage(script, name, saved.count) &&
                    storage_ask(storage, (Chore){CHORE_WRITE_CACHE, .name = name});
    if (has_room) bytes_append(&storage_put_cache(storage, name)->contents, saved.items, (size_t)saved.count);
    // Maps that save after each change ask for the file again and again, and it is written once.
    script_spend(script, (int64_t)saved.count * WORK_PER_BYTE + (storage->chores.count > chores ? FILE_WORK : 0),
                 USE_NONE);
    array_free(&saved);
    free(name);
    return has_room;
}

static bool read_contents(const StoredCache *stored, CacheContents *contents, Error *error) {
    return schema_load(&cache_contents_schema, contents, span_of_bytes(&stored->contents), error) &&
           schema_check(&cache_contents_schema, contents, NULL, error);
}

bool stored_cache_check(const StoredCache *stored, Error *error) {
    CacheContents contents = {0};
    bool is_sound = read_contents(stored, &contents, error);
    schema_free(&cache_contents_schema, &contents);
    return is_sound;
}

void game_cache_revert(const Script *script, GameCache *cache) {
    char *name = storage_name(cache->name);
    const StoredCache *stored = name ? storage_cache(&script->storage, name) : NULL;
    free(name);
    CacheContents loaded = {0};
    Error error = {0};
    if (!stored || !read_contents(stored, &loaded, &error)) {
        schema_free(&cache_contents_schema, &loaded);
        return;
    }
    game_cache_flush(cache);
    cache->contents = loaded;
    index_contents(&cache->contents);
}

static CacheMission *find_mission(const CacheContents *contents, Span name) {
    int32_t index = name_lookup_get(&contents->by_name, name);
    return index == NOT_FOUND ? NULL : &contents->missions.items[index];
}

static CacheEntry *find_entry(const CacheMission *mission, Span key) {
    int32_t index = mission ? name_lookup_get(&mission->by_key, key) : NOT_FOUND;
    return index == NOT_FOUND ? NULL : &mission->entries.items[index];
}

static bool holds_anything(const CacheMission *mission) {
    array_each (entry, &mission->entries) {
        if (entry->held) return true;
    }
    return false;
}

static void empty_mission(CacheMission *mission) {
    array_each (entry, &mission->entries) schema_free(&cache_entry_schema, entry);
    array_free(&mission->entries);
    name_lookup_free(&mission->by_key);
}

static void drop_empty_entries(CacheMission *mission) {
    int32_t kept = 0;
    array_each (entry, &mission->entries) {
        if (entry->held)
            mission->entries.items[kept++] = *entry;
        else
            schema_free(&cache_entry_schema, entry);
    }
    mission->entries.count = kept;
    mission->tidy_at = 2 * kept + FIRST_TIDY;
    index_entries(mission);
}

static void drop_empty_missions(CacheContents *contents) {
    int32_t kept = 0;
    array_each (mission, &contents->missions) {
        if (holds_anything(mission)) {
            contents->missions.items[kept++] = *mission;
        } else {
            empty_mission(mission);
            free(mission->name);
        }
    }
    contents->missions.count = kept;
    contents->tidy_at = 2 * kept + FIRST_TIDY;
    index_missions(contents);
}

static CacheMission *add_mission(CacheContents *contents, Span name) {
    if (contents->missions.count >= contents->tidy_at) drop_empty_missions(contents);
    int32_t index = contents->missions.count;
    array_resize(&contents->missions, index + 1);
    CacheMission *mission = &contents->missions.items[index];
    mission->name = text_from_span(name);
    index_name(&contents->by_name, mission->name, index);
    return mission;
}

static CacheEntry *add_entry(CacheMission *mission, Span key) {
    if (mission->entries.count >= mission->tidy_at) drop_empty_entries(mission);
    int32_t index = mission->entries.count;
    array_resize(&mission->entries, index + 1);
    CacheEntry *entry = &mission->entries.items[index];
    entry->key = text_from_span(key);
    index_name(&mission->by_key, entry->key, index);
    return entry;
}

const CacheEntry *game_cache_find(const GameCache *cache, Span mission, Span key, CachedType type) {
    const CacheEntry *entry = find_entry(find_mission(&cache->contents, mission), key);
    return entry && entry->held >> type & 1 ? entry : NULL;
}

CacheEntry *game_cache_put(GameCache *cache, Span mission, Span key, CachedType type) {
    CacheMission *group = find_mission(&cache->contents, mission);
    if (!group) group = add_mission(&cache->contents, mission);
    CacheEntry *entry = find_entry(group, key);
    if (!entry) entry = add_entry(group, key);
    entry->held |= 1U << type;
    return entry;
}

void game_cache_remove(GameCache *cache, Span mission, Span key, CachedType type) {
    CacheEntry *entry = find_entry(find_mission(&cache->contents, mission), key);
    if (entry) entry->held &= ~(1U << type);
}

void game_cache_flush_mission(GameCache *cache, Span mission) {
    CacheMission *group = find_mission(&cache->contents, mission);
    if (group) empty_mission(group);
}

void game_cache_flush(GameCache *cache) {
    free_indexes(&cache->contents);
    schema_free(&cache_contents_schema, &cache->contents);
    cache->contents = (CacheContents){0};
}
