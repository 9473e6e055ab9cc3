// Every operation that a script can apply to a real, bit for bit as in retail (specs 4, 5 and 11 of openwar3).
//
// A real has the layout of a float, but results are truncated, an exponent of 0 mostly counts as zero, and one of 255
// is like any other. So any bits can come out, the same on every machine, and C's own operators must not touch them.
#pragma once

#include "base/text.h"

#include <math.h>

#define REAL_SIGN 0x80000000U
// Below this, `==` and some natives see no difference.
#define REAL_TOLERANCE 0.001F

enum { REAL_FRACTION_BITS = 23, REAL_UNIT = 1 << REAL_FRACTION_BITS, REAL_BIAS = 127, REAL_TEXT_SIZE = 256 };

typedef union RealBits {
    float real;
    uint32_t bits;
} RealBits;

static inline uint32_t real_bits(float value) { return (RealBits){.real = value}.bits; }
static inline float real_of_bits(uint32_t bits) { return (RealBits){.bits = bits}.real; }
// The fields as they are stored.
static inline int32_t real_exponent(float value) { return (int32_t)(real_bits(value) >> REAL_FRACTION_BITS & 0xFF); }
static inline uint32_t real_fraction(float value) { return real_bits(value) & (REAL_UNIT - 1); }

static inline float real_negate(float value) { return real_of_bits(real_bits(value) ^ REAL_SIGN); }
static inline float real_abs(float value) { return real_of_bits(real_bits(value) & ~REAL_SIGN); }
// Minus zero is not.
static inline bool real_is_negative(float value) { return real_bits(value) > REAL_SIGN; }
static inline bool real_is_zero(float value) { return value == 0; }

// `value` times 2 to the `power`, truncated. A double holds any integer exactly, so the hardware can normalise it.
static inline float real_scaled(int32_t value, int32_t power) {
    enum { DOUBLE_BIAS = 1023, DROPPED_BITS = 52 - REAL_FRACTION_BITS };
    union {
        double real;
        uint64_t bits;
    } wide = {value};
    uint32_t size = (uint32_t)(wide.bits >> DROPPED_BITS) + (uint32_t)(power + REAL_BIAS - DOUBLE_BIAS) * REAL_UNIT;
    return real_of_bits(value ? size | ((uint32_t)value & REAL_SIGN) : 0);
}

static inline float real_from_int(int32_t value) { return real_scaled(value, 0); }

// Truncates, and saturates.
static inline int32_t real_to_int(float value) {
    if (real_exponent(value) < REAL_BIAS + 31) return (int32_t)value;
    return real_is_negative(value) ? INT32_MIN : INT32_MAX;
}

// Signed, with one spare bit below.
static inline int32_t real_significand(float value) {
    int32_t size = (int32_t)(real_fraction(value) | REAL_UNIT) * 2, sign = (int32_t)real_bits(value) >> 31;
    return (size ^ sign) - sign;
}

// Aligning rounds toward minus infinity, and normalising toward zero.
static inline float real_add(float a, float b) {
    int32_t of_a = real_exponent(a), of_b = real_exponent(b), top = of_a > of_b ? of_a : of_b;
    if (__builtin_expect(!of_a || !of_b || (uint32_t)(of_a - of_b + 22) > 2 * 22, 0))
        return !of_a || of_b > of_a ? b : a;
    int32_t sum = (real_significand(a) >> (top - of_a)) + (real_significand(b) >> (top - of_b));
    return real_scaled(sum, top - REAL_BIAS - REAL_FRACTION_BITS - 1);
}

static inline float real_sub(float a, float b) { return real_add(a, real_negate(b)); }

// Far too large a product is zero, as too small a one is.
static inline float real_mul(float a, float b) {
    int32_t of_a = real_exponent(a), of_b = real_exponent(b);
    uint32_t exponent_less_one = (uint32_t)(of_a + of_b - REAL_BIAS - 1);
    if (__builtin_expect(!of_a || !of_b, 0) && (!real_fraction(a) || !real_fraction(b))) return 0;
    if (__builtin_expect(exponent_less_one > 0xFF, 0)) return 0;
    uint64_t product = (uint64_t)(real_fraction(a) | REAL_UNIT) * (real_fraction(b) | REAL_UNIT);
    uint32_t carry = (uint32_t)(product >> (2 * REAL_FRACTION_BITS + 1));
    // The significand's leading bit adds the missing one to the exponent.
    uint32_t size = (uint32_t)(product >> (REAL_FRACTION_BITS + carry)) + (exponent_less_one + carry) * REAL_UNIT;
    return real_of_bits(size | ((real_bits(a) ^ real_bits(b)) & REAL_SIGN));
}

// A script's `==`, which is loose. Its `!=` compares bits, so both can hold. The orderings are C's.
static inline bool real_equal(float a, float b) { return real_abs(real_sub(a, b)) < REAL_TOLERANCE; }

// real.c
float real_reciprocal(float value);
// Multiplies by the reciprocal. Zero is no special divisor: the machine refuses it first.
float real_div(float a, float b);
// The whole part, toward zero.
float real_truncate(float value);
// By squaring.
float real_whole_power(float base, uint32_t exponent);

// real_maths.c: the natives of these names. Angles are radians.
float real_sin(float angle);
float real_cos(float angle);
float real_tan(float angle);
float real_asin(float value);
float real_acos(float value);
float real_atan(float value);
float real_atan2(float y, float x);
float real_sqrt(float value);
float real_pow(float base, float exponent);
float real_to_radians(float degrees);
float real_to_degrees(float radians);

// real_text.c
// A literal in a script: digits with one point. Those on either side of it wrap at 32 bits.
float real_from_literal(Span text);
// S2R: a sign, digits and a point, up to the first other character.
float real_parse(Span text);
// R2SW; R2S is width 0 and precision 3. The result lies in `buffer`, terminated.
Span real_format(float value, int32_t width, int32_t precision, char buffer[REAL_TEXT_SIZE]);
