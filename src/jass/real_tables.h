// The tables that retail interpolates in. tools/make-real-tables.awk writes them.
#pragma once

#include <stdint.h>

enum { REAL_TABLE_STEPS = 1024, STEEP_ARCCOSINE_COUNT = 138 };

extern const uint32_t real_reciprocals[REAL_TABLE_STEPS + 1];       // 2^24 / x - 2^23, for x from 1 to 2
extern const uint32_t real_sines[REAL_TABLE_STEPS + 1];             // 2^31 sin x, over a quarter turn
extern const uint32_t real_arccosines[REAL_TABLE_STEPS];            // 2^29 acos x, for x from 0
extern const uint32_t real_steep_arccosines[STEEP_ARCCOSINE_COUNT]; // 2^34 acos x, for x ever nearer to 1

// The way from one entry to another, with the step rounded toward the first. `weight` is a fraction of 2^32.
static inline uint32_t table_between(uint32_t from, uint32_t to, uint32_t weight) {
    uint32_t step = (uint32_t)((uint64_t)(from < to ? to - from : from - to) * weight >> 32);
    return from < to ? from + step : from - step;
}
