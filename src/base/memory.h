// Heap memory. Running out aborts: input is held to limits long before that.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))
#define UNUSED __attribute__((unused))
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

// Zeroed. Release with free().
__attribute__((returns_nonnull)) void *memory_new(size_t count, size_t size);
__attribute__((returns_nonnull)) void *memory_resize(void *block, size_t count, size_t size);
// NULL stays NULL.
void *memory_copy(const void *block, size_t count, size_t size);

enum { HUGE_PAGE = 2 << 20 };
// So many bytes, not zeroed, and in one page where the system has such.
__attribute__((returns_nonnull)) void *memory_huge_page(void);
