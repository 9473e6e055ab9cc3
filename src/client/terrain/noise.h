// Repeatable noise, for ground textures, cliffs and weather.
#pragma once

#include "base/maths.h"

static inline uint32_t noise_hash(int32_t x, int32_t y, uint32_t seed) {
    uint32_t bits = (uint32_t)x * 0x85EBCA6BU ^ (uint32_t)y * 0xC2B2AE35U ^ seed * 0x27D4EB2FU;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 12) * 0x297A2D39U;
    return bits ^ bits >> 15;
}

// In [0, 1).
static inline float noise_at(int32_t x, int32_t y, uint32_t seed) {
    return (float)(noise_hash(x, y, seed) >> 8) * 0x1p-24F;
}

static inline float float_mix(float from, float to, float share) { return from + (to - from) * share; }

// From 0 at `low` to 1 at `high`, level at both ends.
static inline float float_ease(float low, float high, float value) {
    float share = float_clamp((value - low) / (high - low), 0, 1);
    return share * share * (3 - 2 * share);
}

// In [0, 1), with features one unit wide. It repeats after `period`, which is a power of two or else zero for never.
static inline float noise_smooth(float x, float y, int32_t period, uint32_t seed) {
    float left = floorf(x), bottom = floorf(y);
    float across = float_ease(0, 1, x - left), up = float_ease(0, 1, y - bottom);
    int32_t mask = period - 1, column = (int32_t)left, row = (int32_t)bottom;
    int32_t x0 = column & mask, x1 = (column + 1) & mask, y0 = row & mask, y1 = (row + 1) & mask;
    return float_mix(float_mix(noise_at(x0, y0, seed), noise_at(x1, y0, seed), across),
                     float_mix(noise_at(x0, y1, seed), noise_at(x1, y1, seed), across), up);
}
