#include "jass/real.h"

#include "jass/real_tables.h"

float real_reciprocal(float value) {
    enum { REST_BITS = 13, EXPONENT_OF_RESULT = 2 * REAL_BIAS - 1 };
    uint32_t index = real_fraction(value) >> REST_BITS, rest = real_fraction(value) & ((1 << REST_BITS) - 1);
    uint32_t weight = rest << 19 | rest << 6 | rest >> 7;
    uint32_t size = table_between(real_reciprocals[index], real_reciprocals[index + 1], weight) +
                    (uint32_t)(EXPONENT_OF_RESULT - real_exponent(value)) * REAL_UNIT;
    bool is_too_small = (size - REAL_UNIT) & REAL_SIGN;
    return is_too_small ? 0 : real_of_bits(size | (real_bits(value) & REAL_SIGN));
}

float real_div(float a, float b) { return real_bits(a) == real_bits(b) ? 1 : real_mul(a, real_reciprocal(b)); }

float real_truncate(float value) {
    int32_t power = real_exponent(value) - REAL_BIAS;
    if (power < 0) return 0;
    return power >= REAL_FRACTION_BITS ? value : real_of_bits(real_bits(value) & ~((REAL_UNIT - 1U) >> power));
}

float real_whole_power(float base, uint32_t exponent) {
    float result = 1;
    for (; exponent; exponent /= 2) {
        if (exponent % 2) result = real_mul(result, base);
        base = real_mul(base, base);
    }
    return result;
}
