// Hash tables from a name or a number to a non-negative index. A zeroed one is empty. They cannot be iterated, so
// their order never reaches the game.
#pragma once

#include "base/text.h"

enum { NOT_FOUND = -1 };

// For hashing what a map has chosen, so that its maker cannot know which keys collide. The system loads the program at
// a random address, but under a debugger or Valgrind at a fixed one, where runs should repeat.
extern const char lookup_anchor;
static inline uint64_t lookup_seed(void) { return (uintptr_t)&lookup_anchor; }

// Borrows its keys, which must outlive it.
typedef struct NameLookup {
    struct NameSlot *slots;
    uint32_t capacity, count;
    bool any_case; // set before the first put
} NameLookup;

int32_t name_lookup_get(const NameLookup *lookup, Span name);
void name_lookup_put(NameLookup *lookup, Span name, int32_t index);
void name_lookup_free(NameLookup *lookup);

typedef struct KeyLookup {
    struct KeySlot *slots;
    uint32_t capacity, count;
} KeyLookup;

int32_t key_lookup_get(const KeyLookup *lookup, uint64_t key);
void key_lookup_put(KeyLookup *lookup, uint64_t key, int32_t index);
void key_lookup_remove(KeyLookup *lookup, uint64_t key);
// Gives one that was copied by assignment its own slots.
void key_lookup_unshare(KeyLookup *lookup);
void key_lookup_free(KeyLookup *lookup);
