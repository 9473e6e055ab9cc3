// Allocations that share one lifetime. A zeroed arena is empty.
#pragma once

#include "base/text.h"

typedef struct Arena {
    struct ArenaBlock *blocks;
    char *next;
    size_t left;
} Arena;

// Zeroed, and aligned for any of our types.
__attribute__((returns_nonnull)) void *arena_alloc(Arena *arena, size_t count, size_t size);
__attribute__((returns_nonnull)) void *arena_copy(Arena *arena, const void *items, size_t count, size_t size);
// A terminated copy.
char *arena_text(Arena *arena, Span text);
void arena_free(Arena *arena);

#define arena_new(arena, Type, count) ((Type *)arena_alloc((arena), (size_t)(count), sizeof(Type)))
