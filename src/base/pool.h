// Objects addressed by generation-checked ids. An object never moves, so a pointer to it holds until it is removed,
// however many others a script creates meanwhile. Every object starts with its own Id.
#pragma once

#include "base/array.h"

// Generation (32 bits, odd while the object lives), kind (8) and slot (24). Zero is no object. An id that is stale,
// or belongs to a pool of another kind, resolves to nothing.
typedef uint64_t Id;

enum { POOL_CHUNK = 64, POOL_MAX_SLOTS = 1 << 24, POOL_KINDS = 256 };

static inline int32_t id_slot(Id id) { return (int32_t)(id & (POOL_MAX_SLOTS - 1)); }
static inline uint8_t id_kind(Id id) { return (uint8_t)(id >> 24); }
static inline bool id_is_live(Id id) { return id >> 32 & 1; }

// Set up by schema_init, from the POOL_FIELD that describes it.
typedef struct Pool {
    Array(char *) chunks;
    int32_t slot_count;
    uint32_t object_size;
    Array(int32_t) free_slots;
    const struct Schema *schema;
    uint8_t kind;
} Pool;

// A Pool that remembers its object type for the macros below.
#define PoolOf(Type)            \
    union {                     \
        Pool any;               \
        __typeof__(Type) *type; \
    }

static inline Id *any_pool_slot(const Pool *pool, int32_t slot) {
    uint32_t at = (uint32_t)slot;
    return (Id *)(pool->chunks.items[at / POOL_CHUNK] + (size_t)(at % POOL_CHUNK) * pool->object_size);
}

static inline void *any_pool_get(const Pool *pool, Id id) {
    if (!id_is_live(id) || id_slot(id) >= pool->slot_count) return NULL;
    Id *object = any_pool_slot(pool, id_slot(id));
    return *object == id ? object : NULL;
}

// The first living object in a slot after `previous`'s, or the very first when that is NULL.
static inline void *any_pool_next(const Pool *pool, const void *previous) {
    for (int32_t slot = previous ? id_slot(*(const Id *)previous) + 1 : 0; slot < pool->slot_count; slot++)
        if (id_is_live(*any_pool_slot(pool, slot))) return any_pool_slot(pool, slot);
    return NULL;
}

Id *any_pool_append_slot(Pool *pool);
__attribute__((returns_nonnull)) void *any_pool_add(Pool *pool);
void any_pool_remove(Pool *pool, void *object);
// Gives one that was copied by assignment its own objects, which are copied by assignment too.
void any_pool_unshare(Pool *pool);
void any_pool_free(Pool *pool);

// A zeroed object with its id set.
#define pool_add(pool) ((__typeof__((pool)->type))any_pool_add(&(pool)->any))
#define pool_get(pool, id) ((__typeof__((pool)->type))any_pool_get(&(pool)->any, (id)))
#define pool_at(pool, slot) ((__typeof__((pool)->type))any_pool_slot(&(pool)->any, (slot)))
// Also frees the text and arrays that the object's schema says it owns.
#define pool_remove(pool, object) any_pool_remove(&(pool)->any, (object))
#define pool_count(pool) ((pool)->any.slot_count - (pool)->any.free_slots.count)
// In slot order. The body may add and remove objects.
// NOLINTBEGIN(bugprone-macro-parentheses): `object` is a declared name.
#define pool_each(object, pool)                                                         \
    for (__typeof__(*(pool)->type) *object = any_pool_next(&(pool)->any, NULL); object; \
         object = any_pool_next(&(pool)->any, object))
// NOLINTEND(bugprone-macro-parentheses)

typedef Array(Id) IdArray;

// The index of `id`, or -1.
int32_t ids_find(const IdArray *ids, Id id);
// Keeps the order of the rest. False when it was not there.
bool ids_remove(IdArray *ids, Id id);

// For checking that lists name living objects, each only once. NULL unless the object is one that `claimed`, which
// starts empty, does not have yet.
void *any_pool_claim(const Pool *pool, Id id, Bytes *claimed);
#define pool_claim(pool, id, claimed) ((__typeof__((pool)->type))any_pool_claim(&(pool)->any, (id), (claimed)))

// Removes the listed objects, which must all be there, and empties the list.
void any_pool_remove_listed(Pool *pool, IdArray *ids);
#define pool_remove_listed(pool, ids) any_pool_remove_listed(&(pool)->any, (ids))
