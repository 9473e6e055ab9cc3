#include "base/pool.h"

#include "base/schema.h"

static const Id GENERATION = (Id)1 << 32;

Id *any_pool_append_slot(Pool *pool) {
    if (pool->slot_count == POOL_MAX_SLOTS) abort();
    if (pool->slot_count % POOL_CHUNK == 0) array_push(&pool->chunks, memory_new(POOL_CHUNK, pool->object_size));
    Id *object = any_pool_slot(pool, pool->slot_count);
    *object = (Id)pool->kind << 24 | (Id)pool->slot_count++;
    return object;
}

void *any_pool_add(Pool *pool) {
    Id *object =
        pool->free_slots.count ? any_pool_slot(pool, array_pop(&pool->free_slots)) : any_pool_append_slot(pool);
    *object += GENERATION;
    return object;
}

void any_pool_remove(Pool *pool, void *object) {
    Id id = *(Id *)object;
    schema_free(pool->schema, object);
    memset(object, 0, pool->object_size);
    *(Id *)object = id + GENERATION;
    array_push(&pool->free_slots, id_slot(id));
}

void any_pool_free(Pool *pool) {
    for (void *object = any_pool_next(pool, NULL); object; object = any_pool_next(pool, object))
        schema_free(pool->schema, object);
    array_each (chunk, &pool->chunks) free(*chunk);
    array_free(&pool->chunks);
    array_free(&pool->free_slots);
    pool->slot_count = 0;
}

int32_t ids_find(const IdArray *ids, Id id) {
    for (int32_t i = 0; i < ids->count; i++)
        if (ids->items[i] == id) return i;
    return -1;
}

bool ids_remove(IdArray *ids, Id id) {
    int32_t index = ids_find(ids, id);
    if (index >= 0) array_remove(ids, index);
    return index >= 0;
}

void *any_pool_claim(const Pool *pool, Id id, Bytes *claimed) {
    void *object = any_pool_get(pool, id);
    if (!object) return NULL;
    if (claimed->count < pool->slot_count) array_resize(claimed, pool->slot_count);
    if (claimed->items[id_slot(id)]) return NULL;
    claimed->items[id_slot(id)] = true;
    return object;
}

void any_pool_remove_listed(Pool *pool, IdArray *ids) {
    array_each (id, ids) any_pool_remove(pool, any_pool_slot(pool, id_slot(*id)));
    ids->count = 0;
}
