#include "fuzz/saves_forgery.h"

#include "formats/scan.h"

enum { MOST_ITEMS = 300 };

// An item of a field.
typedef struct Spot {
    const Field *field;
    void *owner;
    int32_t index;
    char *value; // NULL when the field is empty
} Spot;

static const Field *find_field(const Schema *schema, Span name) {
    for (int32_t f = 0; f < schema->field_count; f++)
        if (schema->fields[f].shape != SHAPE_DERIVED && span_equals(span_of(schema->fields[f].name), name))
            return &schema->fields[f];
    return NULL;
}

static Spot spot_at(const Field *field, void *owner, uint32_t index) {
    Spot spot = {field, owner, 0, NULL};
    int32_t count = 0;
    char *values = field->shape == SHAPE_POOL ? NULL : field_values(field, owner, &count);
    if (field->shape == SHAPE_POOL) count = field_pool(field, owner)->slot_count;
    if (!count) return spot;
    spot.index = (int32_t)(index % (uint32_t)count);
    if (values) spot.value = values + (size_t)spot.index * field->type->size;
    if (!values && id_is_live(*any_pool_slot(field_pool(field, owner), spot.index)))
        spot.value = (char *)any_pool_slot(field_pool(field, owner), spot.index);
    return spot;
}

static Spot find_spot(const Schema *schema, void *object, Span path) {
    Spot spot = {.value = object};
    for (Span part, name; span_split(&path, '.', &part); schema = spot.field->type) {
        const Field *field = span_split(&part, '[', &name) ? find_field(schema, name) : NULL;
        if (!field || !spot.value) return (Spot){0};
        spot = spot_at(field, spot.value, (uint32_t)scan_integer(part));
    }
    return spot;
}

static void set_value(Spot spot, const char *text) {
    const Schema *type = spot.field->type;
    uint64_t whole = strtoull(text, NULL, 0);
    // The id of a pool's object is not read from its fields.
    if (strcmp(spot.field->name, "id") == 0 && type == &u64_schema) return;
    if (type->kind == SCHEMA_TEXT) text_set((char **)spot.value, strcmp(text, "null") == 0 ? NULL : text);
    if (type->kind == SCHEMA_FLOAT) *(float *)spot.value = strtof(text, NULL);
    if (type->kind == SCHEMA_BOOL) *(bool *)spot.value = whole;
    if (type->kind == SCHEMA_SIGNED || type->kind == SCHEMA_UNSIGNED) memcpy(spot.value, &whole, type->size);
}

// Through the saved bytes, since the object has none of its caches.
static void copy_value(const Schema *type, void *copy, const void *original) {
    Bytes bytes = {0};
    Error impossible;
    schema_save(type, original, &bytes);
    schema_init(type, copy, NULL);
    schema_load(type, copy, span_of_bytes(&bytes), &impossible);
    array_free(&bytes);
}

static void edit_pool(Spot spot, char operation) {
    Pool *pool = field_pool(spot.field, spot.owner);
    if (operation == '-' && spot.value) any_pool_remove(pool, spot.value);
    if (operation != '+') return;
    Id *added = any_pool_add(pool), id = *added;
    if (spot.value) copy_value(pool->schema, added, spot.value);
    *added = id;
}

static void edit_array(Spot spot, char operation, int32_t count) {
    AnyArray *array = (AnyArray *)((char *)spot.owner + spot.field->offset);
    const Schema *type = spot.field->type;
    int32_t before = array->count, model = operation == '#' ? before - 1 : spot.index;
    if (operation == '-' && spot.value) {
        schema_free(type, spot.value);
        any_array_remove(array, spot.index, type->size);
    }
    if (operation != '+' && operation != '#') return;
    count = operation == '+' ? before + 1 : int_clamp(count, 0, MOST_ITEMS);
    for (int32_t i = count; i < before; i++) schema_free(type, (char *)array->items + (size_t)i * type->size);
    any_array_resize(array, count, type->size);
    for (int32_t i = before; i < count && before; i++)
        copy_value(type, (char *)array->items + (size_t)i * type->size,
                   (char *)array->items + (size_t)model * type->size);
}

void forgery_apply(const Schema *schema, void *object, Span lines) {
    for (Span line, path, operation; span_split(&lines, '\n', &line);) {
        if (!span_split(&line, ' ', &path) || !span_split(&line, ' ', &operation) || operation.size != 1) continue;
        Spot spot = find_spot(schema, object, path);
        if (!spot.field) continue;
        char *text = text_from_span(line);
        if (*operation.data == '=' && spot.value) set_value(spot, text);
        if (spot.field->shape == SHAPE_POOL) edit_pool(spot, *operation.data);
        if (spot.field->shape == SHAPE_ARRAY) edit_array(spot, *operation.data, scan_integer(line));
        free(text);
    }
}
