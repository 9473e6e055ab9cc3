#include "base/memory.h"

#include <stdio.h>
#include <sys/mman.h>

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

void *memory_huge_page(void) {
    void *block = checked(aligned_alloc(HUGE_PAGE, HUGE_PAGE));
#ifdef MADV_HUGEPAGE
    madvise(block, HUGE_PAGE, MADV_HUGEPAGE);
#endif
    return block;
}
