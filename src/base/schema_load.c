// Reads what schema_save wrote, possibly with other structs. A NULL destination skips a stored value.
#include "base/arena.h"
#include "base/reader.h"
#include "base/schema.h"

enum { MAX_NESTING = 32 };

// A stored byte may stand for a whole struct, so the size of a file does not bound what loading it takes.
static const int64_t MAX_LOADED_SIZE = (int64_t)3 << 30;

typedef struct Loading {
    Reader in;
    int64_t room; // bytes
} Loading;

typedef struct StoredType {
    SchemaKind kind;
    uint32_t size;
    struct StoredField *fields;
    int32_t field_count;
} StoredType;

typedef struct StoredField {
    FieldShape shape;
    int32_t inline_count;
    StoredType type;
    const Field *current; // NULL when today's struct has no such field
} StoredField;

static bool are_compatible(SchemaKind stored, SchemaKind current) {
    return stored == current || (stored < SCHEMA_TEXT && current < SCHEMA_TEXT);
}

static const Field *find_field(const Schema *schema, Span name, FieldShape shape) {
    for (int32_t f = 0; schema && f < schema->field_count; f++) {
        const Field *field = &schema->fields[f];
        bool is_named =
            span_equals(span_of(field->name), name) || (field->was && span_equals(span_of(field->was), name));
        if (field->shape == SHAPE_DERIVED || !is_named) continue;
        // A fixed array may become a growable one and the reverse.
        return (field->shape == SHAPE_POOL) == (shape == SHAPE_POOL) ? field : NULL;
    }
    return NULL;
}

static StoredType read_description(Reader *in, Arena *arena, const Schema *current, int depth) {
    StoredType type = {.kind = read_u8(in)};
    if (type.kind < SCHEMA_TEXT) {
        type.size = read_u8(in);
        if (type.size < 1 || type.size > 8 || (type.kind == SCHEMA_FLOAT && type.size != 4)) in->failed = true;
    }
    if (type.kind > SCHEMA_STRUCT || depth > MAX_NESTING) in->failed = true;
    if (type.kind != SCHEMA_STRUCT) return type;

    type.field_count = read_count(in, 6);
    if (type.field_count == 0) in->failed = true;
    type.fields = arena_new(arena, StoredField, type.field_count);
    for (int32_t f = 0; f < type.field_count && !in->failed; f++) {
        StoredField *field = &type.fields[f];
        Span name = read_span(in, read_u32(in) - 1);
        field->shape = read_u8(in);
        if (field->shape == SHAPE_INLINE) field->inline_count = read_i32(in);
        if (field->shape > SHAPE_POOL || (field->shape == SHAPE_INLINE && field->inline_count < 1)) in->failed = true;
        field->current = find_field(current, name, field->shape);
        field->type = read_description(in, arena, field->current ? field->current->type : NULL, depth + 1);
        if (field->current && !are_compatible(field->type.kind, field->current->type->kind)) field->current = NULL;
    }
    return type;
}

static void read_number(Reader *in, const StoredType *stored, const Schema *schema, void *value) {
    float real;
    int64_t whole;
    if (stored->kind == SCHEMA_FLOAT) {
        real = read_float(in);
        whole = float_to_int(real);
    } else {
        uint32_t spare = stored->kind == SCHEMA_SIGNED ? 64 - 8 * stored->size : 0;
        whole = (int64_t)(read_unsigned(in, stored->size) << spare) >> spare;
        real = (float)whole;
    }
    if (!value) return;
    if (schema->kind == SCHEMA_BOOL)
        *(bool *)value = whole != 0;
    else if (schema->kind == SCHEMA_FLOAT)
        *(float *)value = real;
    else
        memcpy(value, &whole, schema->size);
}

static void read_text(Reader *in, char **text) {
    uint32_t size = read_u32(in);
    Span stored = read_span(in, size ? size - 1 : 0);
    if (!text) return;
    free(*text);
    *text = size ? text_from_span(stored) : NULL;
}

static void reserve(Loading *loading, int32_t count, uint32_t size) {
    loading->room -= (int64_t)count * size;
    if (loading->room < 0) loading->in.failed = true;
}

static void read_value(Loading *loading, const StoredType *stored, const Schema *schema, void *value);

// Each must be listed once, or two objects would come to share it.
static void read_free_slots(Reader *in, Pool *pool, int32_t count) {
    bool *is_listed = memory_new((size_t)pool->slot_count, sizeof(bool));
    for (int32_t i = 0; i < count && !in->failed; i++) {
        int32_t slot = read_i32(in);
        if (slot < 0 || slot >= pool->slot_count || id_is_live(*any_pool_slot(pool, slot)) || is_listed[slot])
            in->failed = true;
        else
            is_listed[slot] = true;
        array_push(&pool->free_slots, slot);
    }
    free(is_listed);
}

static void read_pool(Loading *loading, const StoredType *stored, Pool *pool) {
    Reader *in = &loading->in;
    int32_t slots = read_count(in, sizeof(uint32_t)), free_count = 0;
    if (slots >= POOL_MAX_SLOTS || (pool && pool->slot_count)) in->failed = true;
    if (pool) reserve(loading, slots, pool->object_size);
    for (int32_t slot = 0; slot < slots && !in->failed; slot++) {
        Id *object = pool ? any_pool_append_slot(pool) : NULL;
        Id id = (Id)read_u32(in) << 32 | (object ? *object : 0);
        if (id_is_live(id))
            read_value(loading, stored, pool ? pool->schema : NULL, object);
        else
            free_count++;
        if (object) *object = id;
    }
    if (pool)
        read_free_slots(in, pool, free_count);
    else
        read_span(in, (size_t)free_count * sizeof(int32_t));
}

static void read_field(Loading *loading, const StoredField *stored, void *owner) {
    Reader *in = &loading->in;
    const Field *field = owner ? stored->current : NULL;
    if (stored->shape == SHAPE_POOL) {
        read_pool(loading, &stored->type, field ? field_pool(field, owner) : NULL);
        return;
    }
    int32_t count = stored->shape == SHAPE_ARRAY ? read_count(in, 1) : stored->inline_count, room = 0;
    if ((size_t)count > in->rest.size) in->failed = true;
    if (field && field->shape == SHAPE_ARRAY) reserve(loading, count, field->type->size);
    if (in->failed || count == 0) return;

    const Schema *type = field ? field->type : NULL;
    if (field && field->shape == SHAPE_ARRAY)
        any_array_resize((AnyArray *)((char *)owner + field->offset), count, type->size);
    char *values = field ? field_values(field, owner, &room) : NULL;
    bool same_integers = type && (type->kind == SCHEMA_SIGNED || type->kind == SCHEMA_UNSIGNED) &&
                         type->kind == stored->type.kind && type->size == stored->type.size;
    if (same_integers && room == count) {
        Span bytes = read_span(in, (size_t)count * type->size);
        memcpy(values, bytes.data, bytes.size);
        return;
    }
    for (int32_t i = 0; i < count && !in->failed; i++)
        read_value(loading, &stored->type, type, type && i < room ? values + (size_t)i * type->size : NULL);
}

static void read_value(Loading *loading, const StoredType *stored, const Schema *schema, void *value) {
    Reader *in = &loading->in;
    if (stored->kind < SCHEMA_TEXT) read_number(in, stored, schema, value);
    if (stored->kind == SCHEMA_TEXT) read_text(in, value);
    for (int32_t f = 0; f < stored->field_count && !in->failed; f++) read_field(loading, &stored->fields[f], value);
}

bool schema_load(const Schema *schema, void *object, Span saved, Error *error) {
    Loading loading = {{.rest = saved}, MAX_LOADED_SIZE};
    Reader *in = &loading.in;
    Arena arena = {0};
    StoredType stored = read_description(in, &arena, schema, 0);
    if (stored.kind != schema->kind) in->failed = true;
    if (!in->failed) read_value(&loading, &stored, schema, object);
    arena_free(&arena);
    if (loading.room < 0)
        return error_set(error, ERROR_INPUT, "the snapshot is damaged: it would take over %d GiB",
                         (int)(MAX_LOADED_SIZE >> 30));
    if (in->failed || in->rest.size)
        return error_set(error, ERROR_INPUT, "the snapshot is cut short or damaged near byte %zu",
                         saved.size - in->rest.size);
    return true;
}
