// The generator behind retail's random natives, which seeded maps and their tests depend on (spec 7 of openwar3).
#pragma once

#include <stdint.h>

// The last output in the low half, and four places in a table above it. Any state is safe.
typedef uint64_t RetailRandom;

// What a retail game starts from before a script sets a seed.
enum { RETAIL_FIRST_SEED = 0x77617233 };

RetailRandom retail_random_seeded(uint32_t seed);
uint32_t retail_random_next(RetailRandom *random);
// Each time that retail seeds the scripts' generator, it seeds 45 numbered others from it.
RetailRandom retail_random_offspring(RetailRandom parent, int32_t number);

// In [0, count).
static inline uint32_t retail_random_below(RetailRandom *random, uint32_t count) {
    return (uint32_t)((uint64_t)retail_random_next(random) * count >> 32);
}
