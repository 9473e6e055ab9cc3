// Writes the snapshot format of docs/snapshots.md. A hash is taken over the same bytes.
#include "base/schema.h"

#include <xxhash.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "snapshots copy numbers as little-endian bytes");

static void put_u32(Bytes *out, uint32_t value) { bytes_append(out, &value, sizeof value); }

static void put_text(Bytes *out, const char *text) {
    put_u32(out, text ? (uint32_t)strlen(text) + 1 : 0);
    if (text) bytes_append(out, text, strlen(text));
}

static void put_description(Bytes *out, const Schema *schema) {
    array_push(out, (uint8_t)schema->kind);
    if (schema->kind < SCHEMA_TEXT) array_push(out, (uint8_t)schema->size);
    if (schema->kind != SCHEMA_STRUCT) return;

    uint32_t stored = 0;
    for (int32_t f = 0; f < schema->field_count; f++) stored += schema->fields[f].shape != SHAPE_DERIVED;
    put_u32(out, stored);
    for (int32_t f = 0; f < schema->field_count; f++) {
        const Field *field = &schema->fields[f];
        if (field->shape == SHAPE_DERIVED) continue;
        put_text(out, field->name);
        array_push(out, (uint8_t)field->shape);
        if (field->shape == SHAPE_INLINE) put_u32(out, field->size / field->type->size);
        put_description(out, field->type);
    }
}

static void put_value(Bytes *out, const Schema *schema, const void *value, HashScope scope);

static void put_pool(Bytes *out, const Schema *schema, const Pool *pool, HashScope scope) {
    put_u32(out, (uint32_t)pool->slot_count);
    for (int32_t slot = 0; slot < pool->slot_count; slot++) {
        const Id *object = any_pool_slot(pool, slot);
        put_u32(out, (uint32_t)(*object >> 32));
        if (id_is_live(*object)) put_value(out, schema, object, scope);
    }
    bytes_append(out, pool->free_slots.items, (size_t)pool->free_slots.count * sizeof(int32_t));
}

static void put_field(Bytes *out, const Field *field, const void *owner, HashScope scope) {
    if (field->shape == SHAPE_POOL) {
        put_pool(out, field->type, field_pool(field, owner), scope);
        return;
    }
    int32_t count;
    const char *values = field_values(field, owner, &count);
    if (field->shape == SHAPE_ARRAY) put_u32(out, (uint32_t)count);
    if (field->type->kind < SCHEMA_FLOAT)
        bytes_append(out, values, (size_t)count * field->type->size);
    else
        for (int32_t i = 0; i < count; i++) put_value(out, field->type, values + (size_t)i * field->type->size, scope);
}

static void put_value(Bytes *out, const Schema *schema, const void *value, HashScope scope) {
    if (schema->kind == SCHEMA_TEXT) put_text(out, *(char *const *)value);
    if (schema->kind == SCHEMA_FLOAT) {
        // CPUs and compilers disagree on the sign and payload of a NaN.
        if (isnan(*(const float *)value))
            put_u32(out, 0x7FC00000);
        else
            bytes_append(out, value, sizeof(float));
    }
    for (int32_t f = 0; f < schema->field_count; f++) {
        const Field *field = &schema->fields[f];
        if (field->shape == SHAPE_DERIVED || (field->local && scope == HASH_SHARED)) continue;
        put_field(out, field, value, scope);
    }
}

void schema_describe(const Schema *schema, Bytes *out) { put_description(out, schema); }

void schema_save_value(const Schema *schema, const void *object, Bytes *out) {
    put_value(out, schema, object, HASH_EVERYTHING);
}

void schema_save(const Schema *schema, const void *object, Bytes *out) {
    put_description(out, schema);
    put_value(out, schema, object, HASH_EVERYTHING);
}

uint64_t schema_hash(const Schema *schema, const void *object, HashScope scope) {
    Bytes bytes = {0};
    put_value(&bytes, schema, object, scope);
    uint64_t hash = XXH3_64bits(bytes.items, (size_t)bytes.count);
    array_free(&bytes);
    return hash;
}
