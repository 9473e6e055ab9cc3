#include "base/schema.h"

#define SCALAR(name, schema_kind, Type) const Schema name = {.kind = (schema_kind), .size = sizeof(Type)}
SCALAR(bool_schema, SCHEMA_BOOL, bool);
SCALAR(i8_schema, SCHEMA_SIGNED, int8_t);
SCALAR(i16_schema, SCHEMA_SIGNED, int16_t);
SCALAR(i32_schema, SCHEMA_SIGNED, int32_t);
SCALAR(i64_schema, SCHEMA_SIGNED, int64_t);
SCALAR(u8_schema, SCHEMA_UNSIGNED, uint8_t);
SCALAR(u16_schema, SCHEMA_UNSIGNED, uint16_t);
SCALAR(u32_schema, SCHEMA_UNSIGNED, uint32_t);
SCALAR(u64_schema, SCHEMA_UNSIGNED, uint64_t);
SCALAR(float_schema, SCHEMA_FLOAT, float);
SCALAR(text_schema, SCHEMA_TEXT, char *);
SCHEMA(vec2_schema, Vec2, FIELD(Vec2, x), FIELD(Vec2, y));
SCHEMA(box_schema, Box, FIELD(Box, min), FIELD(Box, max));
SCHEMA(color_schema, Color, FIELD(Color, red), FIELD(Color, green), FIELD(Color, blue), FIELD(Color, alpha));

void schema_init(const Schema *schema, void *object, Pool *pools[POOL_KINDS]) {
    for (int32_t f = 0; f < schema->field_count; f++) {
        const Field *field = &schema->fields[f];
        if (field->shape == SHAPE_POOL) {
            Pool *pool = field_pool(field, object);
            *pool = (Pool){.schema = field->type, .object_size = field->type->size, .kind = field->pool_kind};
            if (pools) pools[pool->kind] = pool;
        } else if (field->shape == SHAPE_INLINE && field->size == field->type->size) {
            schema_init(field->type, (char *)object + field->offset, pools);
        }
    }
}

static void free_field(const Field *field, void *owner) {
    if (field->shape == SHAPE_POOL) {
        any_pool_free(field_pool(field, owner));
        return;
    }
    int32_t count;
    char *values = field_values(field, owner, &count);
    if (field->type->kind >= SCHEMA_TEXT)
        for (int32_t i = 0; i < count; i++) schema_free(field->type, values + (size_t)i * field->type->size);
    if (field->shape == SHAPE_ARRAY) array_free((AnyArray *)((char *)owner + field->offset));
}

void schema_free(const Schema *schema, void *object) {
    if (schema->kind == SCHEMA_TEXT) text_set(object, NULL);
    for (int32_t f = 0; f < schema->field_count; f++) {
        const Field *field = &schema->fields[f];
        if (field->shape == SHAPE_DERIVED) continue;
        if (field->shape != SHAPE_INLINE || field->type->kind >= SCHEMA_TEXT) free_field(field, object);
    }
}
