#include "base/array.h"

static char *item_at(const AnyArray *array, int32_t index, size_t item_size) {
    return (char *)array->items + (size_t)index * item_size;
}

void any_array_reserve(AnyArray *array, int32_t capacity, size_t item_size) {
    if (capacity <= array->capacity) return;
    int32_t doubled = array->capacity > INT32_MAX / 2 ? INT32_MAX : array->capacity * 2;
    if (doubled < 4) doubled = 4;
    array->capacity = capacity > doubled ? capacity : doubled;
    array->items = memory_resize(array->items, (size_t)array->capacity, item_size);
}

void any_array_resize(AnyArray *array, int32_t count, size_t item_size) {
    any_array_reserve(array, count, item_size);
    if (count > array->count)
        memset(item_at(array, array->count, item_size), 0, (size_t)(count - array->count) * item_size);
    array->count = count;
}

void any_array_open(AnyArray *array, int32_t index, size_t item_size) {
    any_array_reserve(array, array->count + 1, item_size);
    char *gap = item_at(array, index, item_size);
    memmove(gap + item_size, gap, (size_t)(array->count++ - index) * item_size);
}

void any_array_remove(AnyArray *array, int32_t index, size_t item_size) {
    char *gap = item_at(array, index, item_size);
    memmove(gap, gap + item_size, (size_t)(--array->count - index) * item_size);
}

void any_array_unshare(AnyArray *array, size_t item_size) {
    array->items = array->count ? memory_copy(array->items, (size_t)array->count, item_size) : NULL;
    array->capacity = array->count;
}

void bytes_append(Bytes *bytes, const void *data, size_t size) {
    if (size == 0) return;
    if (size > (size_t)(INT32_MAX - bytes->count)) abort();
    array_reserve(bytes, bytes->count + (int32_t)size);
    memcpy(bytes->items + bytes->count, data, size);
    bytes->count += (int32_t)size;
}
