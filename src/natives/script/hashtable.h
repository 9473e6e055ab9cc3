// The script's hashtable: two integer keys, and under them one value of each type.
#pragma once

#include "natives/script/handles.h"
#include "natives/script/objects.h"

// In saves: append only.
typedef enum StoredType { STORED_INTEGER, STORED_REAL, STORED_BOOLEAN, STORED_STRING, STORED_HANDLE } StoredType;

typedef struct HashtableKey {
    int32_t parent, child;
    StoredType type;
} HashtableKey;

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
    Id brain; // the AI script that made it, whose strings it holds; zero for the map's
    Array(ChildTable) children;
    KeyLookup by_parent;
} Hashtable;

extern const Schema hashtable_schema;

// These three charge the script for a long search. The first gives NULL when there is none.
const StoredValue *hashtable_find(Script *script, const Hashtable *table, HashtableKey key);
void hashtable_put(Script *script, Hashtable *table, HashtableKey key, int32_t value);
void hashtable_remove(Script *script, Hashtable *table, HashtableKey key);
void hashtable_flush_parent(Hashtable *table, int32_t parent);
void hashtable_restore(Hashtable *table);
// After that: whether every search in a loaded one ends.
bool hashtable_is_sound(const Hashtable *table);
// Marks its handles, and its strings in `vm`, for a collection. Returns how many slots it read.
int64_t hashtable_mark(Script *script, const Hashtable *table, JassVm *vm);
