// Game caches: values under a mission name and a key, both in any case. Campaigns carry heroes from map to map in
// them, and maps from before hashtables keep all their data there.
#pragma once

#include "natives/script/handles.h"
#include "natives/script/objects.h"

enum { MAX_GAME_CACHES = 255, MAX_CACHED_SKILLS = 8 };

// In saves: append only.
typedef enum CachedType { CACHED_INTEGER, CACHED_REAL, CACHED_BOOLEAN, CACHED_STRING, CACHED_UNIT } CachedType;

typedef struct CachedSkill {
    Rawcode code;
    int32_t level;
} CachedSkill;

typedef struct CachedItem {
    Rawcode type; // zero for an empty slot
    int32_t charges;
    bool is_droppable, is_pawnable, drops_on_death;
} CachedItem;

// What a unit has gained over its type, which may be another by the time it is restored.
typedef struct CachedUnit {
    Rawcode type;
    int32_t level, experience, skill_points, name_index;
    int32_t extra_attributes[ATTRIBUTE_COUNT];
    float extra_life, extra_mana;
    CachedSkill skills[MAX_CACHED_SKILLS];
    CachedItem items[INVENTORY_SLOTS];
} CachedUnit;

// One value of each type.
typedef struct CacheEntry {
    char *key;
    uint8_t held; // a bit for each CachedType
    bool boolean;
    int32_t integer;
    float real;
    char *string;
    Array(CachedUnit) unit; // none or one
} CacheEntry;

// Flushing leaves entries and missions empty. They are dropped once their list has grown to `tidy_at`.
typedef struct CacheMission {
    char *name;
    Array(CacheEntry) entries;
    int32_t tidy_at;
    NameLookup by_key;
} CacheMission;

typedef struct CacheContents {
    Array(CacheMission) missions;
    int32_t tidy_at;
    NameLookup by_name;
} CacheContents;

typedef struct GameCache {
    Id id;
    char *name;
    CacheContents contents;
} GameCache;

extern const Schema game_cache_schema, cached_unit_schema;

// Rebuilds, and frees, whatever the script's caches derive from their state.
void game_caches_restore(Script *script);
void game_caches_free(Script *script);

// The cache of that name, which at first holds what the storage has for it. NULL when there are too many.
GameCache *game_cache_open(Script *script, const char *name);
// Into the storage. False when that is full, or the name is no good.
bool game_cache_save(Script *script, const GameCache *cache);
// Back to its last save, if it has had one.
void game_cache_revert(const Script *script, GameCache *cache);

// NULL unless it holds a value of that type. Both results are valid until the cache next changes.
const CacheEntry *game_cache_find(const GameCache *cache, Span mission, Span key, CachedType type);
// The caller fills in the value.
CacheEntry *game_cache_put(GameCache *cache, Span mission, Span key, CachedType type);
void game_cache_remove(GameCache *cache, Span mission, Span key, CachedType type);
void game_cache_flush_mission(GameCache *cache, Span mission);
void game_cache_flush(GameCache *cache);
