// Copies bytes in bulk, and then mends the few fields that hold pointers.
#include "base/lookup.h"
#include "base/schema.h"

// A field that bytes alone do not copy, in the struct that lies `owner` bytes into an object.
typedef struct Mending {
    const Field *field; // NULL for an object that is a text
    uint32_t owner;
    const struct Plan *items; // for an array or a pool
} Mending;

typedef struct Plan {
    Array(Mending) mendings;
} Plan;

// Links and caches wait until every pool is in place.
typedef struct Deferred {
    const Field *field;
    char *owner;
} Deferred;

struct Copying {
    const char *original;
    char *copy;
    size_t size;
    const Pool *pools[POOL_KINDS];
    Array(Plan *) plans;
    KeyLookup plan_by_schema;
    Array(Deferred) deferred;
};

static const Plan *plan_of(Copying *copying, const Schema *schema);

static bool repeats_hook(const Plan *plan, const Field *field, uint32_t owner) {
    array_each (mending, &plan->mendings)
        if (mending->field && mending->field->copy == field->copy && mending->owner == owner) return true;
    return false;
}

static void add_mendings(Copying *copying, Plan *plan, const Schema *schema, uint32_t owner) {
    if (schema->kind == SCHEMA_TEXT) array_push(&plan->mendings, (Mending){.owner = owner});
    for (const Field *field = schema->fields; field && field < schema->fields + schema->field_count; field++) {
        if (field->shape == SHAPE_DERIVED) {
            bool is_needed = field->copy ? !repeats_hook(plan, field, owner) : field->is_link || field->is_scratch;
            if (is_needed) array_push(&plan->mendings, (Mending){field, owner, NULL});
        } else if (field->shape != SHAPE_INLINE) {
            array_push(&plan->mendings, (Mending){field, owner, plan_of(copying, field->type)});
        } else if (field->type->kind >= SCHEMA_TEXT && plan_of(copying, field->type)->mendings.count) {
            for (uint32_t at = 0; at < field->size; at += field->type->size)
                add_mendings(copying, plan, field->type, owner + field->offset + at);
        }
    }
}

static const Plan *plan_of(Copying *copying, const Schema *schema) {
    int32_t index = key_lookup_get(&copying->plan_by_schema, (uintptr_t)schema);
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): an index is that of a plan.
    if (index != NOT_FOUND) return copying->plans.items[index];
    Plan *plan = memory_new(1, sizeof *plan);
    key_lookup_put(&copying->plan_by_schema, (uintptr_t)schema, copying->plans.count);
    array_push(&copying->plans, plan);
    add_mendings(copying, plan, schema, 0);
    return plan;
}

static void mend(Copying *copying, const Plan *plan, char *object);

static void copy_array(Copying *copying, const Plan *plan, AnyArray *array, size_t item_size) {
    any_array_unshare(array, item_size);
    for (int32_t i = 0; plan->mendings.count && i < array->count; i++)
        mend(copying, plan, (char *)array->items + (size_t)i * item_size);
}

static void copy_pool(Copying *copying, const Plan *plan, Pool *pool) {
    copying->pools[pool->kind] = pool;
    any_pool_unshare(pool);
    if (plan->mendings.count == 0) return;
    for (void *object = any_pool_next(pool, NULL); object; object = any_pool_next(pool, object))
        mend(copying, plan, object);
}

static void mend(Copying *copying, const Plan *plan, char *object) {
    array_each (mending, &plan->mendings) {
        const Field *field = mending->field;
        char *owner = object + mending->owner;
        if (!field) {
            char **text = (char **)owner;
            if (*text) *text = memory_copy(*text, strlen(*text) + 1, 1);
        } else if (field->shape == SHAPE_ARRAY) {
            copy_array(copying, mending->items, (AnyArray *)(owner + field->offset), field->type->size);
        } else if (field->shape == SHAPE_POOL) {
            copy_pool(copying, mending->items, field_pool(field, owner));
        } else if (field->is_scratch) {
            memset(owner + field->offset, 0, field->size);
        } else {
            array_push(&copying->deferred, (Deferred){field, owner});
        }
    }
}

void *copy_of(const Copying *copying, const void *original) {
    if (!original) return NULL;
    uintptr_t offset = (uintptr_t)original - (uintptr_t)copying->original;
    if (offset < copying->size) return copying->copy + offset;
    Id id = *(const Id *)original;
    return any_pool_slot(copying->pools[id_kind(id)], id_slot(id));
}

static void copy_links(const Copying *copying, char *links, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(void *)) {
        void *link;
        memcpy((void *)&link, links + at, sizeof link);
        link = copy_of(copying, link);
        memcpy(links + at, (void *)&link, sizeof link);
    }
}

void schema_copy(const Schema *schema, void *object, const void *original) {
    Copying copying = {.original = original, .copy = object, .size = schema->size};
    memcpy(object, original, schema->size);
    mend(&copying, plan_of(&copying, schema), object);
    array_each (next, &copying.deferred)
        if (next->field->is_link) copy_links(&copying, next->owner + next->field->offset, next->field->size);
    array_each (next, &copying.deferred)
        if (next->field->copy) next->field->copy(&copying, next->owner);

    array_each (plan, &copying.plans) {
        array_free(&(*plan)->mendings);
        free(*plan);
    }
    array_free(&copying.plans);
    key_lookup_free(&copying.plan_by_schema);
    array_free(&copying.deferred);
}
