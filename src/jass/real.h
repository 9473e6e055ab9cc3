// Every operation that a script can apply to a real. The arithmetic is IEEE 754's, except that a result that would be
// NaN is zero: the bits of a NaN differ between compilers and CPUs, and would reach the hash.
#pragma once

#include "base/maths.h"
#include "base/text.h"

enum { REAL_TEXT_SIZE = 256 };

static inline float real_or_zero(float value) { return __builtin_expect(isnan(value), 0) ? 0 : value; }

static inline float real_from_int(int32_t value) { return (float)value; }
// Truncates, and saturates.
static inline int32_t real_to_int(float value) { return float_to_int(value); }

static inline float real_add(float a, float b) { return real_or_zero(a + b); }
static inline float real_sub(float a, float b) { return real_or_zero(a - b); }
static inline float real_mul(float a, float b) { return real_or_zero(a * b); }
static inline bool real_is_zero(float value) { return value == 0; }
// Zero when `b` is.
static inline float real_div(float a, float b) { return real_is_zero(b) ? 0 : real_or_zero(a / b); }
static inline float real_negate(float value) { return real_or_zero(-value); }

// The other orderings follow from this one: a <= b is !(b < a).
static inline bool real_less(float a, float b) { return a < b; }
// A script's `==`, which is loose. Its `!=` compares bits, so both can hold.
static inline bool real_equal(float a, float b) { return fabsf(real_sub(a, b)) < 0.001F; }

// Angles are radians. Each gives zero outside its domain.
float real_sin(float angle);
float real_cos(float angle);
float real_tan(float angle);
float real_asin(float value);
float real_acos(float value);
float real_atan(float value);
float real_atan2(float y, float x);
float real_sqrt(float value);
float real_pow(float base, float exponent);

// A literal in a script: digits with one point.
float real_from_literal(Span text);
// S2R: a sign, digits and a point, up to the first other character.
float real_parse(Span text);
// R2SW; R2S is width 0 and precision 3. The result lies in `buffer`, terminated.
Span real_format(float value, int32_t width, int32_t precision, char buffer[REAL_TEXT_SIZE]);
