#include "base/memory.h"

#include "base/sanitizer.h"

#include <stdio.h>
#include <sys/mman.h>

#ifdef ADDRESS_SANITIZER
// Up to LLVM 16 and GCC 13, the leak check crashes when a loaded library's thread-local block, such as Mesa's, happens
// to lie 16 bytes into a page. Without the interceptor those blocks are still scanned, as the loader's allocations.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): the sanitizer gives the name.
__attribute__((visibility("default"))) const char *__asan_default_options(void) { return "intercept_tls_get_addr=0"; }
#endif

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
