// Holds a loaded object to what its fields allow.
#include "base/schema.h"

#include <stdio.h>

// An object's id would be zero, or would not change, when its generation wraps round.
static const Id OLDEST_ID = (Id)(UINT32_MAX - (1U << 24)) << 32;
// Sums of a few such times do not overflow.
static const Allowed ANY_TIME = {VALUE_BETWEEN, .low = -0x1p56, .high = 0x1p56};

typedef struct Checking {
    Pool *const *pools;
    char path[256], fault[96]; // the path grows from its end, as the search unwinds
} Checking;

static double number_at(const Schema *type, const void *value) {
    if (type->kind == SCHEMA_FLOAT) return *(const float *)value;
    uint64_t bits = 0;
    uint32_t spare = 64 - 8 * type->size;
    memcpy(&bits, value, type->size);
    return type->kind == SCHEMA_SIGNED ? (double)((int64_t)(bits << spare) >> spare) : (double)bits;
}

static bool check_value(Checking *checking, const Schema *type, const void *value, Allowed allowed) {
    if (allowed.rule == VALUE_IS_TEXT) {
        snprintf(checking->fault, sizeof checking->fault, "is missing");
        return *(char *const *)value;
    }
    if (allowed.rule != VALUE_BETWEEN && !checking->pools) return true;
    const Pool *pool = allowed.rule == VALUE_BETWEEN ? NULL : checking->pools[allowed.pool_kind];
    double number = number_at(type, value), high = pool ? pool->slot_count - 1 : allowed.high;
    if (number >= allowed.low && number <= high) return true;
    snprintf(checking->fault, sizeof checking->fault, "is %.10g, outside %.10g to %.10g", number, allowed.low, high);
    return false;
}

// Both put the field before the path, and give false.
static bool blame(Checking *checking, const Field *field, int32_t index) {
    char *path = index < 0 ? text_format(".%s%s", field->name, checking->path)
                           : text_format(".%s[%d]%s", field->name, index, checking->path);
    snprintf(checking->path, sizeof checking->path, "%s", path);
    free(path);
    return false;
}

static bool blame_size(Checking *checking, const Field *field, int32_t count) {
    snprintf(checking->fault, sizeof checking->fault, "has %d items, and the limit is %d", count, field->most_items);
    return blame(checking, field, -1);
}

static bool check_struct(Checking *checking, const Schema *schema, const void *object, Allowed outer);

static bool check_pool(Checking *checking, const Field *field, const Pool *pool) {
    if (field->most_items && pool->slot_count > field->most_items) return blame_size(checking, field, pool->slot_count);
    for (int32_t slot = 0; slot < pool->slot_count; slot++) {
        const Id *object = any_pool_slot(pool, slot);
        if (*object > OLDEST_ID) snprintf(checking->fault, sizeof checking->fault, "has been reused too often");
        if (*object > OLDEST_ID || (id_is_live(*object) && !check_struct(checking, field->type, object, (Allowed){0})))
            return blame(checking, field, slot);
    }
    return true;
}

static bool check_field(Checking *checking, const Field *field, const void *owner, Allowed allowed) {
    const Schema *type = field->type;
    int32_t count;
    const char *values = field_values(field, owner, &count);
    if (field->most_items && count > field->most_items) return blame_size(checking, field, count);
    if (allowed.rule == ANY_VALUE && type == &i64_schema) allowed = ANY_TIME;
    if (type->kind != SCHEMA_STRUCT && allowed.rule == ANY_VALUE) return true;
    for (int32_t i = 0; i < count; i++) {
        const char *value = values + (size_t)i * type->size;
        if (!(type->kind == SCHEMA_STRUCT ? check_struct : check_value)(checking, type, value, allowed))
            return blame(checking, field, field->shape == SHAPE_ARRAY || count > 1 ? i : -1);
    }
    return true;
}

static bool check_struct(Checking *checking, const Schema *schema, const void *object, Allowed outer) {
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count; field++) {
        if (field->shape == SHAPE_DERIVED) continue;
        if (field->shape == SHAPE_POOL
                ? !check_pool(checking, field, field_pool(field, object))
                : !check_field(checking, field, object, field->allowed.rule ? field->allowed : outer))
            return false;
    }
    return true;
}

bool schema_check(const Schema *schema, const void *object, Pool *const pools[POOL_KINDS], Error *error) {
    Checking checking = {.pools = pools};
    return check_struct(&checking, schema, object, (Allowed){0}) ||
           error_set(error, ERROR_INPUT, "corrupt: %s %s", checking.path + 1, checking.fault);
}
