#include "base/arena.h"

#include "base/sanitizer.h"

// AddressSanitizer sees an overrun inside a block only if a poisoned gap follows each allocation.
#ifdef ADDRESS_SANITIZER
enum { GAP = 16 };
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
enum { GAP = 0 };
#endif
enum { BLOCK_SIZE = 64 * 1024, ALIGNMENT = 8 };

typedef struct ArenaBlock {
    struct ArenaBlock *previous;
} ArenaBlock;

static char *add_block(Arena *arena, size_t size) {
    ArenaBlock *block = memory_new(1, sizeof(ArenaBlock) + size);
    block->previous = arena->blocks;
    arena->blocks = block;
    return (char *)(block + 1);
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    size_t wanted;
    if (__builtin_mul_overflow(count, size, &wanted) || wanted > SIZE_MAX / 2) abort();
    size_t total = (wanted + GAP + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    // A large request gets a block of its own, so the rest of the current one is not wasted.
    if (total > BLOCK_SIZE / 4) return add_block(arena, wanted);
    if (total > arena->left || !arena->next) {
        arena->next = add_block(arena, BLOCK_SIZE);
        arena->left = BLOCK_SIZE;
    }
    char *start = arena->next;
    arena->next += total;
    arena->left -= total;
    ASAN_POISON_MEMORY_REGION(start + wanted, total - wanted);
    return start;
}

void *arena_copy(Arena *arena, const void *items, size_t count, size_t size) {
    void *copy = arena_alloc(arena, count, size);
    if (count) memcpy(copy, items, count * size);
    return copy;
}

char *arena_text(Arena *arena, Span text) {
    char *copy = arena_alloc(arena, text.size + 1, 1);
    if (text.size) memcpy(copy, text.data, text.size);
    return copy;
}

void arena_free(Arena *arena) {
    while (arena->blocks) {
        ArenaBlock *previous = arena->blocks->previous;
        free(arena->blocks);
        arena->blocks = previous;
    }
    *arena = (Arena){0};
}
