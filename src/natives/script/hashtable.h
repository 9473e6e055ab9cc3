// The script's hashtable: two integer keys, and under them one value of each type.
#pragma once

#include "natives/script/handles.h"
#include "natives/script/objects.h"

// In saves: append only.
typedef enum StoredType { STORED_INTEGER, STORED_REAL, STORED_BOOLEAN, STORED_STRING, STORED_HANDLE } StoredType;

typedef struct StoredValue {
    int32_t child, value;
    uint8_t type; // StoredType plus one; zero for an empty slot
} StoredValue;

// Everything under one parent key, so that flushing it is cheap.
typedef struct ChildTable {
    int32_t parent, count;
    Array(StoredValue) slots; // open addressing; a power of two
} ChildTable;

typedef struct Hashtable {
    Id id;
    Array(ChildTable) children;
    KeyLookup by_parent;
} Hashtable;

extern const Schema hashtable_schema;

// NULL when there is none.
const StoredValue *hashtable_find(const Hashtable *table, int32_t parent, int32_t child, StoredType type);
void hashtable_put(Hashtable *table, int32_t parent, int32_t child, StoredType type, int32_t value);
void hashtable_remove(Hashtable *table, int32_t parent, int32_t child, StoredType type);
void hashtable_flush_parent(Hashtable *table, int32_t parent);
void hashtable_restore(Hashtable *table);
// After that: whether every search in a loaded one ends.
bool hashtable_is_sound(const Hashtable *table);
// Marks its strings and handles for a collection. Returns how many slots it read.
int64_t hashtable_mark(Script *script, const Hashtable *table);
