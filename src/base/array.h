// Growable typed arrays. A zeroed one is empty. Growing moves the items, and the macros evaluate `array` repeatedly.
#pragma once

#include "base/memory.h"

#define Array(Item)              \
    struct {                     \
        __typeof__(Item) *items; \
        int32_t count;           \
        int32_t capacity;        \
    }

// The layout of every Array, for code that does not know the item type.
typedef struct __attribute__((may_alias)) AnyArray {
    void *items;
    int32_t count;
    int32_t capacity;
} AnyArray;

void any_array_reserve(AnyArray *array, int32_t capacity, size_t item_size);
void any_array_resize(AnyArray *array, int32_t count, size_t item_size);
void any_array_open(AnyArray *array, int32_t index, size_t item_size);
void any_array_remove(AnyArray *array, int32_t index, size_t item_size);
void any_array_unshare(AnyArray *array, size_t item_size);

#define array_reserve(array, wanted) \
    ((wanted) > (array)->capacity ? any_array_reserve((AnyArray *)(array), (wanted), sizeof *(array)->items) : (void)0)
// New items are zeroed.
#define array_resize(array, new_count) any_array_resize((AnyArray *)(array), (new_count), sizeof *(array)->items)
#define array_push(array, ...)                          \
    do {                                                \
        array_reserve(array, (array)->count + 1);       \
        (array)->items[(array)->count] = (__VA_ARGS__); \
        (array)->count++;                               \
    } while (0)
#define array_insert(array, index, ...) \
    (any_array_open((AnyArray *)(array), (index), sizeof *(array)->items), (array)->items[index] = (__VA_ARGS__))
// Keeps the order of the rest.
#define array_remove(array, index) any_array_remove((AnyArray *)(array), (index), sizeof *(array)->items)
// Gives an array that was copied by assignment its own items.
#define array_unshare(array) any_array_unshare((AnyArray *)(array), sizeof *(array)->items)
#define array_pop(array) ((array)->items[--(array)->count])
#define array_last(array) (&(array)->items[(array)->count - 1])
#define array_free(array) (free((void *)(array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)
// The body must not add or remove items.
// NOLINTBEGIN(bugprone-macro-parentheses): `item` is a declared name.
#define array_each(item, array) \
    for (__typeof__(*(array)->items) *item = (array)->items; item && item < (array)->items + (array)->count; item++)
// NOLINTEND(bugprone-macro-parentheses)

typedef Array(uint8_t) Bytes;

void bytes_append(Bytes *bytes, const void *data, size_t size);
