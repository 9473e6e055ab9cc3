#include "base/lookup.h"

// Both tables probe linearly, stay at most half full, and store index + 1 so that zero marks an empty slot.
enum { FIRST_CAPACITY = 8 };

typedef struct NameSlot {
    Span name;
    uint32_t hash;
    int32_t stored;
} NameSlot;

typedef struct KeySlot {
    uint64_t key;
    int32_t stored;
} KeySlot;

const char lookup_anchor;

static uint64_t mix(uint64_t bits) {
    bits *= 0x9E3779B97F4A7C15ULL;
    return bits >> 32 | bits << 32;
}

static uint32_t name_hash(const NameLookup *lookup, Span name) {
    uint64_t hash = lookup_seed();
    for (size_t i = 0; i < name.size; i++)
        hash = mix(hash ^ (uint8_t)(lookup->any_case ? ascii_lower(name.data[i]) : name.data[i]));
    return (uint32_t)mix(hash);
}

static NameSlot *name_slot(const NameLookup *lookup, Span name, uint32_t hash) {
    for (uint32_t i = hash;; i++) {
        NameSlot *slot = &lookup->slots[i & (lookup->capacity - 1)];
        if (!slot->stored) return slot;
        if (slot->hash != hash) continue;
        if (lookup->any_case ? span_equals_any_case(slot->name, name) : span_equals(slot->name, name)) return slot;
    }
}

int32_t name_lookup_get(const NameLookup *lookup, Span name) {
    return lookup->count ? name_slot(lookup, name, name_hash(lookup, name))->stored - 1 : NOT_FOUND;
}

static void grow_names(NameLookup *lookup) {
    NameLookup old = *lookup;
    lookup->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
    lookup->slots = memory_new(lookup->capacity, sizeof(NameSlot));
    for (uint32_t i = 0; i < old.capacity; i++)
        if (old.slots[i].stored) *name_slot(lookup, old.slots[i].name, old.slots[i].hash) = old.slots[i];
    free(old.slots);
}

void name_lookup_put(NameLookup *lookup, Span name, int32_t index) {
    if (lookup->count >= lookup->capacity / 2) grow_names(lookup);
    uint32_t hash = name_hash(lookup, name);
    NameSlot *slot = name_slot(lookup, name, hash);
    lookup->count += !slot->stored;
    *slot = (NameSlot){name, hash, index + 1};
}

void name_lookup_free(NameLookup *lookup) {
    free(lookup->slots);
    *lookup = (NameLookup){.any_case = lookup->any_case};
}

static uint32_t key_home(const KeyLookup *lookup, uint64_t key) {
    return (uint32_t)mix(mix(key ^ lookup_seed())) & (lookup->capacity - 1);
}

static KeySlot *key_slot(const KeyLookup *lookup, uint64_t key) {
    for (uint32_t i = key_home(lookup, key);; i = (i + 1) & (lookup->capacity - 1))
        if (lookup->slots[i].key == key || !lookup->slots[i].stored) return &lookup->slots[i];
}

int32_t key_lookup_get(const KeyLookup *lookup, uint64_t key) {
    return lookup->count ? key_slot(lookup, key)->stored - 1 : NOT_FOUND;
}

static void grow_keys(KeyLookup *lookup) {
    KeyLookup old = *lookup;
    lookup->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
    lookup->slots = memory_new(lookup->capacity, sizeof(KeySlot));
    for (uint32_t i = 0; i < old.capacity; i++)
        if (old.slots[i].stored) *key_slot(lookup, old.slots[i].key) = old.slots[i];
    free(old.slots);
}

void key_lookup_put(KeyLookup *lookup, uint64_t key, int32_t index) {
    if (lookup->count >= lookup->capacity / 2) grow_keys(lookup);
    KeySlot *slot = key_slot(lookup, key);
    lookup->count += !slot->stored;
    *slot = (KeySlot){key, index + 1};
}

void key_lookup_remove(KeyLookup *lookup, uint64_t key) {
    if (key_lookup_get(lookup, key) == NOT_FOUND) return;
    uint32_t mask = lookup->capacity - 1, hole = (uint32_t)(key_slot(lookup, key) - lookup->slots);
    // Later keys of the same run move back into the hole, so no tombstones are needed.
    for (uint32_t i = (hole + 1) & mask; lookup->slots[i].stored; i = (i + 1) & mask) {
        if (((i - key_home(lookup, lookup->slots[i].key)) & mask) < ((i - hole) & mask)) continue;
        lookup->slots[hole] = lookup->slots[i];
        hole = i;
    }
    lookup->slots[hole] = (KeySlot){0};
    lookup->count--;
}

void key_lookup_unshare(KeyLookup *lookup) {
    lookup->slots = memory_copy(lookup->slots, lookup->capacity, sizeof(KeySlot));
}

void key_lookup_free(KeyLookup *lookup) {
    free(lookup->slots);
    *lookup = (KeyLookup){0};
}
