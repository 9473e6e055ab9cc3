#include "base/pool.h"

#include "base/schema.h"

static const Id GENERATION = (Id)1 << 32;

// A small pool has a block for each chunk. A large one goes on in huge pages, or a pass over it would miss the
// processor's table of pages at every object.
enum { SMALL_POOL = HUGE_PAGE / 2 };

static size_t chunk_size(const Pool *pool) { return (size_t)POOL_CHUNK * pool->object_size; }

// Which of its huge page's chunks this one is, or -1 if it has a block to itself.
static int32_t place_in_page(const Pool *pool, int32_t chunk) {
    int32_t small = (int32_t)(SMALL_POOL / chunk_size(pool));
    return chunk < small || small == 0 ? -1 : (chunk - small) % (int32_t)(HUGE_PAGE / chunk_size(pool));
}

// Not zeroed. The chunks before it must be there.
static char *make_chunk(const Pool *pool, int32_t chunk) {
    int32_t place = place_in_page(pool, chunk);
    if (place > 0) return pool->chunks.items[chunk - 1] + chunk_size(pool);
    return place == 0 ? memory_huge_page() : memory_resize(NULL, 1, chunk_size(pool));
}

void any_pool_unshare(Pool *pool) {
    array_unshare(&pool->free_slots);
    array_unshare(&pool->chunks);
    for (int32_t i = 0; i < pool->chunks.count; i++)
        pool->chunks.items[i] = memcpy(make_chunk(pool, i), pool->chunks.items[i], chunk_size(pool));
}

Id *any_pool_append_slot(Pool *pool) {
    if (pool->slot_count == POOL_MAX_SLOTS) abort();
    if (pool->slot_count % POOL_CHUNK == 0)
        array_push(&pool->chunks, memset(make_chunk(pool, pool->chunks.count), 0, chunk_size(pool)));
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

typedef Array(Field) Fields;

// Lifts the fields that own memory out of the structs that they lie in.
static void list_owners(const Schema *schema, uint32_t offset, Fields *owners) {
    for (int32_t f = 0; f < schema->field_count; f++) {
        Field field = schema->fields[f];
        field.offset += offset;
        if (field.shape == SHAPE_DERIVED) continue;
        if (field.shape != SHAPE_INLINE || field.type->kind == SCHEMA_TEXT)
            array_push(owners, field);
        else if (field.type->kind == SCHEMA_STRUCT)
            for (uint32_t at = 0; at < field.size; at += field.type->size)
                list_owners(field.type, field.offset + at, owners);
    }
}

// Most fields own nothing, and are passed over once instead of once for each object.
static void free_objects(const Pool *pool) {
    Fields owners = {0};
    list_owners(pool->schema, 0, &owners);
    Schema owning = {.kind = SCHEMA_STRUCT, .fields = owners.items, .field_count = owners.count};
    for (void *object = any_pool_next(pool, NULL); object && owners.count; object = any_pool_next(pool, object))
        schema_free(&owning, object);
    array_free(&owners);
}

void any_pool_free(Pool *pool) {
    if (pool->slot_count) free_objects(pool);
    for (int32_t i = 0; i < pool->chunks.count; i++)
        if (place_in_page(pool, i) <= 0) free(pool->chunks.items[i]);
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
