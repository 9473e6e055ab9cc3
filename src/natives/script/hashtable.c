#include "natives/script/script.h"

static void copy_index(UNUSED const Copying *copying, void *owner) {
    key_lookup_unshare(&((Hashtable *)owner)->by_parent);
}

SCHEMA(stored_value_schema, StoredValue, FIELD(StoredValue, child), FIELD(StoredValue, value),
       FIELD(StoredValue, type));
SCHEMA(child_table_schema, ChildTable, FIELD(ChildTable, parent), FIELD(ChildTable, count),
       ARRAY_FIELD(ChildTable, slots, stored_value_schema));
SCHEMA(hashtable_schema, Hashtable, FIELD(Hashtable, id), FIELD(Hashtable, brain),
       ARRAY_FIELD(Hashtable, children, child_table_schema), CACHE_FIELD(Hashtable, by_parent, copy_index));

// Slots are saved where they lie, so this function is part of the snapshot format.
static uint32_t home_of(const ChildTable *children, int32_t child) {
    return (uint32_t)(((uint64_t)(uint32_t)child * 0x9E3779B97F4A7C15ULL) >> 32) &
           (uint32_t)(children->slots.count - 1);
}

// The value's slot, or the empty one where it would go. Adds the other slots that it read to `passed`.
static StoredValue *probe(const ChildTable *children, int32_t child, uint8_t tag, int64_t *passed) {
    for (uint32_t i = home_of(children, child);; i = (i + 1) & (uint32_t)(children->slots.count - 1), ++*passed) {
        StoredValue *slot = &children->slots.items[i];
        if ((slot->child == child && slot->type == tag) || !slot->type) return slot;
    }
}

// Since `home_of` is no secret, a script can choose keys that collide.
static void pay_for(Script *script, int64_t passed) {
    enum { FREE_SLOTS = 16 };
    if (passed > FREE_SLOTS) script_spend(script, passed, USE_NONE);
}

static ChildTable *children_of(const Hashtable *table, int32_t parent) {
    int32_t index = key_lookup_get(&table->by_parent, (uint32_t)parent);
    return index == NOT_FOUND ? NULL : &table->children.items[index];
}

const StoredValue *hashtable_find(Script *script, const Hashtable *table, HashtableKey key) {
    const ChildTable *children = children_of(table, key.parent);
    if (!children) return NULL;
    int64_t passed = 0;
    const StoredValue *slot = probe(children, key.child, (uint8_t)(key.type + 1), &passed);
    pay_for(script, passed);
    return slot->type ? slot : NULL;
}

// Returns how many slots it passed.
static int64_t grow(ChildTable *children) {
    ChildTable old = *children;
    int64_t passed = 0;
    *children = (ChildTable){.parent = old.parent, .count = old.count};
    array_resize(&children->slots, int_max(old.slots.count * 2, 4));
    array_each (slot, &old.slots)
        if (slot->type) *probe(children, slot->child, slot->type, &passed) = *slot;
    array_free(&old.slots);
    return passed;
}

void hashtable_put(Script *script, Hashtable *table, HashtableKey key, int32_t value) {
    ChildTable *children = children_of(table, key.parent);
    if (!children) {
        key_lookup_put(&table->by_parent, (uint32_t)key.parent, table->children.count);
        array_push(&table->children, (ChildTable){.parent = key.parent});
        children = array_last(&table->children);
    }
    int64_t passed = children->count >= children->slots.count / 2 ? grow(children) : 0;
    StoredValue *slot = probe(children, key.child, (uint8_t)(key.type + 1), &passed);
    children->count += !slot->type;
    *slot = (StoredValue){key.child, value, (uint8_t)(key.type + 1)};
    pay_for(script, passed);
}

void hashtable_remove(Script *script, Hashtable *table, HashtableKey key) {
    const StoredValue *slot = hashtable_find(script, table, key);
    if (!slot) return;
    ChildTable *children = children_of(table, key.parent);
    StoredValue *slots = children->slots.items;
    uint32_t mask = (uint32_t)children->slots.count - 1, hole = (uint32_t)(slot - slots);
    int64_t passed = 0;
    // Later values of the same run move back into the hole, so that no probe stops short at it.
    for (uint32_t i = (hole + 1) & mask; slots[i].type; i = (i + 1) & mask, passed++) {
        if (((i - home_of(children, slots[i].child)) & mask) < ((i - hole) & mask)) continue;
        slots[hole] = slots[i];
        hole = i;
    }
    slots[hole] = (StoredValue){0};
    if (--children->count == 0) hashtable_flush_parent(table, key.parent);
    pay_for(script, passed);
}

void hashtable_flush_parent(Hashtable *table, int32_t parent) {
    ChildTable *children = children_of(table, parent);
    if (!children) return;
    array_free(&children->slots);
    *children = array_pop(&table->children);
    key_lookup_put(&table->by_parent, (uint32_t)children->parent, (int32_t)(children - table->children.items));
    key_lookup_remove(&table->by_parent, (uint32_t)parent);
}

void hashtable_restore(Hashtable *table) {
    for (int32_t i = 0; i < table->children.count; i++)
        key_lookup_put(&table->by_parent, (uint32_t)table->children.items[i].parent, i);
}

bool hashtable_is_sound(const Hashtable *table) {
    array_each (children, &table->children) {
        int32_t size = children->slots.count, used = 0;
        array_each (slot, &children->slots) used += slot->type != 0;
        if (size < 2 || size & (size - 1) || used > children->count || children->count > size / 2 ||
            children_of(table, children->parent) != children)
            return false;
    }
    return true;
}

int64_t hashtable_mark(Script *script, const Hashtable *table, JassVm *vm) {
    int64_t read = 0;
    array_each (children, &table->children) {
        read += children->slots.count;
        array_each (slot, &children->slots) {
            if (slot->type == STORED_STRING + 1) jass_mark_string(vm, slot->value);
            if (slot->type == STORED_HANDLE + 1) handle_mark(script, slot->value);
        }
    }
    return read;
}
