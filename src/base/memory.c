#include "base/memory.h"

#include <stdio.h>

static void *checked(void *block) {
    if (block) return block;
    fputs("warkeep: out of memory\n", stderr);
    abort();
}

void *memory_new(size_t count, size_t size) { return checked(calloc(count ? count : 1, size ? size : 1)); }

void *memory_resize(void *block, size_t count, size_t size) {
    return checked(reallocarray(block, count ? count : 1, size ? size : 1));
}

void *memory_copy(const void *block, size_t count, size_t size) {
    return block ? memcpy(memory_resize(NULL, count, size), block, count * size) : NULL;
}
