#include "base/schema.h"

// Paths are built backwards, as the recursion returns. This frees `rest`.
static char *prepend(const Field *field, int32_t index, char *rest) {
    const char *dot = *rest ? "." : "";
    bool single = field->shape == SHAPE_INLINE && field->size == field->type->size;
    char *path = single ? text_format("%s%s%s", field->name, dot, rest)
                        : text_format("%s[%d]%s%s", field->name, index, dot, rest);
    free(rest);
    return path;
}

static char *diff_pools(const Field *field, const Pool *a, const Pool *b) {
    if (a->slot_count != b->slot_count) return text_format("%s.slot_count", field->name);
    for (int32_t slot = 0; slot < a->slot_count; slot++) {
        char *rest = schema_diff(field->type, any_pool_slot(a, slot), any_pool_slot(b, slot));
        if (rest) return prepend(field, slot, rest);
    }
    for (int32_t i = 0; i < int_min(a->free_slots.count, b->free_slots.count); i++)
        if (a->free_slots.items[i] != b->free_slots.items[i]) return text_format("%s.free_slots", field->name);
    return NULL;
}

static char *diff_field(const Field *field, const void *a, const void *b) {
    if (field->shape == SHAPE_DERIVED) return NULL;
    if (field->shape == SHAPE_POOL) return diff_pools(field, field_pool(field, a), field_pool(field, b));
    int32_t count, other_count;
    const char *left = field_values(field, a, &count), *right = field_values(field, b, &other_count);
    if (count != other_count) return text_format("%s.count", field->name);
    for (int32_t i = 0; i < count; i++) {
        size_t offset = (size_t)i * field->type->size;
        char *rest = schema_diff(field->type, left + offset, right + offset);
        if (rest) return prepend(field, i, rest);
    }
    return NULL;
}

static bool scalars_equal(const Schema *schema, const void *a, const void *b) {
    if (memcmp(a, b, schema->size) == 0) return true;
    if (schema->kind == SCHEMA_FLOAT) return isnan(*(const float *)a) && isnan(*(const float *)b);
    if (schema->kind != SCHEMA_TEXT) return false;
    const char *left = *(char *const *)a, *right = *(char *const *)b;
    return left && right && strcmp(left, right) == 0;
}

char *schema_diff(const Schema *schema, const void *a, const void *b) {
    if (schema->kind != SCHEMA_STRUCT) return scalars_equal(schema, a, b) ? NULL : text_from_span(span_of(""));
    for (int32_t f = 0; f < schema->field_count; f++) {
        char *path = diff_field(&schema->fields[f], a, b);
        if (path) return path;
    }
    return NULL;
}
