// Holds the fast arithmetic to a plain statement of the rules, on random and awkward bits.
#include "base/random.h"
#include "host.h"
#include "jass/real.h"

enum { ROUNDS = 300000 };

static int32_t exponent_of(uint32_t bits) { return (int32_t)(bits >> 23 & 0xFF); }
static int64_t fraction_of(uint32_t bits) { return bits & 0x7FFFFF; }

// `exponent` is the field for a size from 2^23 up to 2^24.
static uint32_t packed(bool is_negative, int64_t size, int32_t exponent) {
    if (size == 0) return 0;
    for (; size >= 1 << 24; size /= 2) exponent++;
    for (; size < 1 << 23; size *= 2) exponent--;
    return (uint32_t)is_negative << 31 | (uint32_t)exponent << 23 | (uint32_t)(size - (1 << 23));
}

static int64_t aligned(uint32_t bits, int32_t exponent) {
    double significand = (double)((1 << 23) + fraction_of(bits)) * (bits >> 31 ? -2 : 2);
    return (int64_t)floor(ldexp(significand, exponent_of(bits) - exponent));
}

static uint32_t plain_add(uint32_t a, uint32_t b) {
    if (exponent_of(a) == 0) return b;
    if (exponent_of(b) == 0) return a;
    int32_t gap = exponent_of(b) - exponent_of(a), exponent = exponent_of(gap > 0 ? b : a);
    if (abs(gap) >= 23) return gap > 0 ? b : a;
    int64_t sum = aligned(a, exponent) + aligned(b, exponent);
    return packed(sum < 0, llabs(sum), exponent - 1);
}

static uint32_t plain_mul(uint32_t a, uint32_t b) {
    int32_t exponent = exponent_of(a) + exponent_of(b) - 127;
    bool has_fractions = fraction_of(a) && fraction_of(b), has_exponents = exponent_of(a) && exponent_of(b);
    if ((!has_fractions && !has_exponents) || exponent <= 0 || exponent >= 257) return 0;
    return packed((a ^ b) >> 31, ((1 << 23) + fraction_of(a)) * ((1 << 23) + fraction_of(b)), exponent - 23);
}

// Often near `other`, so that sums overlap and cancel.
static uint32_t random_bits(Random *random, uint32_t other) {
    static const uint32_t exponents[] = {0, 1, 2, 126, 127, 128, 254, 255}, fractions[] = {0, 1, 0x400000, 0x7FFFFF};
    uint32_t bits = random_next(random), sign = bits & REAL_SIGN;
    switch (random_below(random, 6)) {
    case 0: return sign | exponents[random_below(random, COUNT_OF(exponents))] << 23 | (bits & 0x7FFFFF);
    case 1: return sign | exponents[bits % COUNT_OF(exponents)] << 23 | fractions[random_below(random, 4)];
    case 2: return (bits & ~0x7FFFFFU) | fractions[random_below(random, 4)];
    case 3: return sign ^ (other + (bits & 0xFF) - 0x80);
    case 4: return sign ^ (other + bits % (50 << 23) - (25 << 23));
    default: return bits;
    }
}

Test(real_properties, the_shortcuts_are_exact) {
    Random random = 1;
    for (int32_t i = 0; i < ROUNDS; i++) {
        uint32_t a = random_bits(&random, real_bits(1)), b = random_bits(&random, a);
        int32_t integer = (int32_t)a >> b % 32;
        if (real_bits(real_add(real_of_bits(a), real_of_bits(b))) != plain_add(a, b))
            cr_assert_fail("%08X + %08X", a, b);
        if (real_bits(real_mul(real_of_bits(a), real_of_bits(b))) != plain_mul(a, b))
            cr_assert_fail("%08X * %08X", a, b);
        if (real_bits(real_from_int(integer)) != packed(integer < 0, llabs(integer), 150))
            cr_assert_fail("I2R(%d)", integer);
    }
}

static bool is_near(float got, double wanted, double tolerance) { return fabs(got - wanted) <= tolerance; }

Test(real_properties, the_natives_stay_near_the_true_values) {
    Random random = 2;
    for (int32_t i = 0; i < ROUNDS / 10; i++) {
        float x = random_fraction(&random) * 20 - 10, side = x / 10, size = random_fraction(&random) * 100 + 0.01F;
        bool holds = is_near(real_div(x, size), x / size, fabsf(x / size) * 1e-6) &&
                     is_near(real_sin(x), sinf(x), 2e-5) && is_near(real_cos(x), cosf(x), 2e-5) &&
                     is_near(real_asin(side), asinf(side), 2e-4) && is_near(real_acos(side), acosf(side), 2e-4) &&
                     is_near(real_atan2(size, x), atan2f(size, x), 1e-5) &&
                     is_near(real_sqrt(size), sqrtf(size), sqrtf(size) * 1e-4) &&
                     (fabsf(x) < REAL_TOLERANCE || is_near(real_pow(size, x), powf(size, x), powf(size, x) * 2e-3));
        if (!holds) cr_assert_fail("%a and %a", x, size);
    }
}

// A cast through `return` can make any bits a real. The sanitizers watch the tables and the shifts.
Test(real_properties, any_bits_are_safe) {
    Random random = 3;
    for (int32_t i = 0; i < ROUNDS / 10; i++) {
        float a = real_of_bits(random_bits(&random, real_bits(1))),
              b = real_of_bits(random_bits(&random, real_bits(a)));
        char text[REAL_TEXT_SIZE];
        Span written = real_format(real_pow(a, b), (int32_t)random_next(&random), (int32_t)random_next(&random), text);
        bool holds = written.size == strlen(text) && fabsf(real_sin(a)) <= 1 && fabsf(real_asin(a)) < 1.571F &&
                     real_acos(a) < 3.142F && !real_is_negative(real_sqrt(a)) && real_div(a, a) == 1;
        if (!holds) cr_assert_fail("%08X and %08X", real_bits(a), real_bits(b));
    }
}

Test(real_properties, constants_and_variables_give_the_same_bits) {
    const char *script =
        FUNCTION("Bits", "real r", "integer", "return r") FUNCTION("Of", "integer i", "real", "return i") MAIN(
            "local real tenth = 0.1\nlocal integer large = 16777219\nlocal real odd = Of(0x7FC00000)\n"
            "call Int(Bits(0.3 - 0.1) - Bits(0.3 - tenth) + Bits(-0.1) - Bits(-tenth) + Bits(16777219) - Bits(large))\n"
            "call Int(Bits(1.0 - tenth * 3))\n"
            "if odd <= 1 or odd >= 1 or odd < 1 or odd > 1 or not (tenth <= 0.1) or not (tenth >= 0.1) then\n"
            "call Log(\"ordered\")\nendif");
    char *expected = text_format("0 %u ", plain_add(real_bits(1), plain_mul(0x3DCCCCCE, real_bits(-3))));
    expect_text(run_script(script), expected);
    free(expected);
}
