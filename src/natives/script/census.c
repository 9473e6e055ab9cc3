#include "natives/script/census.h"

#include "natives/script/script.h"

enum {
    BLOCK_OVERHEAD = 32, // roughly what the allocator adds to a block
    INDEX_BYTES = 64,    // and what an entry takes in a lookup, which no snapshot holds
    FIELD_WORK = 2,
};

// A machine counts these itself.
static bool is_a_machines(const Schema *schema) {
    return schema == &jass_memory_schema || schema == &jass_thread_schema;
}

static bool owns_memory(const Schema *schema) {
    if (schema->kind == SCHEMA_TEXT) return true;
    for (int32_t f = 0; f < schema->field_count && !is_a_machines(schema); f++) {
        const Field *field = &schema->fields[f];
        if (field->shape == SHAPE_INLINE ? owns_memory(field->type) : field->shape != SHAPE_DERIVED) return true;
    }
    return false;
}

static void weigh(Census *census, const Schema *schema, const void *object);

static void weigh_pool(Census *census, const Pool *pool) {
    census->bytes += (int64_t)pool->slot_count * pool->object_size;
    if (!pool->slot_count || !owns_memory(pool->schema)) return;
    census->work += pool->slot_count;
    for (const void *object = any_pool_next(pool, NULL); object; object = any_pool_next(pool, object))
        weigh(census, pool->schema, object);
}

static void weigh_values(Census *census, const Field *field, const void *owner) {
    const Schema *type = field->type;
    int32_t count;
    const char *values = field_values(field, owner, &count);
    if (field->shape == SHAPE_ARRAY && count) census->bytes += (int64_t)count * type->size + BLOCK_OVERHEAD;
    if (type->kind < SCHEMA_TEXT || (count > 1 && !owns_memory(type))) return;
    for (int32_t i = 0; i < count; i++) weigh(census, type, values + (size_t)i * type->size);
}

static void weigh(Census *census, const Schema *schema, const void *object) {
    if (is_a_machines(schema)) return;
    const char *text = schema->kind == SCHEMA_TEXT ? *(char *const *)object : NULL;
    if (text) {
        int64_t size = (int64_t)strlen(text);
        census->bytes += size + BLOCK_OVERHEAD;
        census->work += size / BYTES_PER_WORK;
    }
    census->work += (int64_t)schema->field_count * FIELD_WORK;
    for (int32_t f = 0; f < schema->field_count; f++) {
        const Field *field = &schema->fields[f];
        if (field->shape == SHAPE_POOL)
            weigh_pool(census, field_pool(field, object));
        else if (field->shape == SHAPE_ARRAY || (field->shape == SHAPE_INLINE && field->type->kind >= SCHEMA_TEXT))
            weigh_values(census, field, object);
    }
}

static int64_t count_index_entries(const Script *script) {
    int64_t entries = pool_count(&script->audiences);
    pool_each (table, &script->hashtables) entries += table->children.count;
    pool_each (cache, &script->game_caches) {
        array_each (mission, &cache->contents.missions) entries += 1 + mission->entries.count;
    }
    return entries;
}

Census census_take(const Script *script) {
    Census census = {.bytes = count_index_entries(script) * INDEX_BYTES + script->scratch.count * (int64_t)sizeof(Id)};
    weigh(&census, &world_schema, script->world);
    weigh(&census, &stage_schema, script->stage);
    weigh(&census, &script_schema, script);
    array_each (command, script->commands) {
        census.bytes += (int64_t)sizeof *command;
        weigh(&census, &command_schema, command);
    }
    pool_each (brain, &script->brains) census.bytes += brain->vm ? jass_memory_used(brain->vm) : 0;
    return census;
}
