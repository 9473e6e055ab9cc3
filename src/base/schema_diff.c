#include "base/schema.h"

#include <inttypes.h>

enum { MAX_QUOTED = 60 };

// One part of the path to the value being compared.
typedef struct Trail {
    const struct Trail *outer;
    const char *name;
    int32_t index; // -1 for none
} Trail;

typedef struct Search {
    Differences *found;
    int32_t limit;
} Search;

static bool is_done(const Search *search) { return search->found->count >= search->limit; }

static char *spell_path(const Trail *trail) {
    if (!trail) return text_from_span(span_of(""));
    char *outer = spell_path(trail->outer);
    const char *dot = *outer ? "." : "";
    char *path = trail->index < 0 ? text_format("%s%s%s", outer, dot, trail->name)
                                  : text_format("%s%s%s[%d]", outer, dot, trail->name, trail->index);
    free(outer);
    return path;
}

static char *spell_value(const Schema *schema, const void *value) {
    if (schema->kind == SCHEMA_BOOL) return text_format("%s", *(const bool *)value ? "true" : "false");
    if (schema->kind == SCHEMA_FLOAT) return text_format("%.9g", *(const float *)value);
    if (schema->kind == SCHEMA_TEXT) {
        const char *text = *(char *const *)value;
        return text ? text_format("\"%.*s\"", MAX_QUOTED, text) : text_format("none");
    }
    uint64_t bits = 0;
    memcpy(&bits, value, schema->size);
    uint32_t spare = 64 - 8 * schema->size;
    return schema->kind == SCHEMA_SIGNED ? text_format("%" PRId64, (int64_t)(bits << spare) >> spare)
                                         : text_format("%" PRIu64, bits);
}

static bool scalars_equal(const Schema *schema, const void *a, const void *b) {
    if (memcmp(a, b, schema->size) == 0) return true;
    if (schema->kind == SCHEMA_FLOAT) return isnan(*(const float *)a) && isnan(*(const float *)b);
    if (schema->kind != SCHEMA_TEXT) return false;
    const char *left = *(char *const *)a, *right = *(char *const *)b;
    return left && right && strcmp(left, right) == 0;
}

static void compare(Search *search, const Trail *trail, const Schema *schema, const void *a, const void *b);

static void compare_number(Search *search, const Trail *outer, const Field *field, const char *what, int32_t a,
                           int32_t b) {
    compare(search, &(Trail){&(Trail){outer, field->name, -1}, what, -1}, &i32_schema, &a, &b);
}

static void compare_pools(Search *search, const Trail *outer, const Field *field, const Pool *a, const Pool *b) {
    compare_number(search, outer, field, "slot_count", a->slot_count, b->slot_count);
    for (int32_t slot = 0; slot < int_min(a->slot_count, b->slot_count) && !is_done(search); slot++) {
        const Id *left = any_pool_slot(a, slot), *right = any_pool_slot(b, slot);
        Trail trail = {outer, field->name, slot};
        if (*left == *right)
            compare(search, &trail, field->type, left, right);
        else
            compare(search, &(Trail){&trail, "id", -1}, &u64_schema, left, right);
    }
    for (int32_t i = 0; i < int_min(a->free_slots.count, b->free_slots.count); i++) {
        if (a->free_slots.items[i] == b->free_slots.items[i]) continue;
        compare_number(search, outer, field, "free_slots", a->free_slots.items[i], b->free_slots.items[i]);
        return;
    }
}

static void compare_values(Search *search, const Trail *outer, const Field *field, const void *a, const void *b) {
    int32_t count, other_count;
    const char *left = field_values(field, a, &count), *right = field_values(field, b, &other_count);
    compare_number(search, outer, field, "count", count, other_count);
    bool is_single = field->shape == SHAPE_INLINE && count == 1;
    for (int32_t i = 0; i < int_min(count, other_count) && !is_done(search); i++) {
        size_t offset = (size_t)i * field->type->size;
        compare(search, &(Trail){outer, field->name, is_single ? -1 : i}, field->type, left + offset, right + offset);
    }
}

static void compare(Search *search, const Trail *trail, const Schema *schema, const void *a, const void *b) {
    if (is_done(search)) return;
    if (schema->kind != SCHEMA_STRUCT && !scalars_equal(schema, a, b))
        array_push(search->found, (Difference){spell_path(trail), spell_value(schema, a), spell_value(schema, b)});
    // Local fields come last, or between two machines' saves they would crowd out the cause.
    for (int32_t f = 0; f < 2 * schema->field_count; f++) {
        const Field *field = &schema->fields[f % schema->field_count];
        if (field->local != (f >= schema->field_count)) continue;
        if (field->shape == SHAPE_POOL)
            compare_pools(search, trail, field, field_pool(field, a), field_pool(field, b));
        else if (field->shape != SHAPE_DERIVED)
            compare_values(search, trail, field, a, b);
    }
}

void schema_compare(const Schema *schema, const void *a, const void *b, int32_t limit, Differences *found) {
    compare(&(Search){found, limit}, NULL, schema, a, b);
}

void differences_free(Differences *found) {
    array_each (difference, found) {
        free(difference->path);
        free(difference->left);
        free(difference->right);
    }
    array_free(found);
}

char *schema_diff(const Schema *schema, const void *a, const void *b) {
    Differences found = {0};
    schema_compare(schema, a, b, 1, &found);
    char *path = found.count ? text_from_span(span_of(found.items->path)) : NULL;
    differences_free(&found);
    return path;
}
