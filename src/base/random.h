// A small seeded generator (SplitMix64). Any state is a valid seed.
#pragma once

#include <stdint.h>

typedef uint64_t Random;

static inline uint32_t random_next(Random *random) {
    uint64_t z = *random += 0x9E3779B97F4A7C15ULL;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9ULL;
    z = (z ^ z >> 27) * 0x94D049BB133111EBULL;
    return (uint32_t)((z ^ z >> 31) >> 32);
}

// In [0, count).
static inline int32_t random_below(Random *random, int32_t count) {
    return (int32_t)((uint64_t)random_next(random) * (uint32_t)count >> 32);
}

// In [0, 1).
static inline float random_fraction(Random *random) { return (float)(random_next(random) >> 8) * 0x1p-24F; }
