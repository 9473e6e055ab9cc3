#include "jass/real.h"
#include "base/random.h"
#include "host.h"

#include <float.h>
#include <stdio.h>

static const char *formatted(float value, int32_t width, int32_t precision) {
    static char buffer[REAL_TEXT_SIZE];
    Span text = real_format(value, width, precision, buffer);
    cr_assert_eq(text.size, strlen(text.data));
    return text.data;
}

Test(real, formats_as_retail_does) {
    expect_text(formatted(1.5F, 0, 3), "1.500");
    expect_text(formatted(-0.0F, 0, 3), "0.000");
    expect_text(formatted(-0.0004F, 0, 3), "-0.000");
    expect_text(formatted(0.9996F, 0, 3), "1.000");
    expect_text(formatted(2.5F, 1, 0), "3.0");
    expect_text(formatted(-1.5F, 10, 2), "-       1.50");
    expect_text(formatted(0.25F, 0, -1), "0.25");
    expect_text(formatted(0.25F, 0, 99), "0.250000000");
    expect_text(formatted(1e10F, 0, 3), "10000000000.000");
    expect_text(formatted(-INFINITY, 0, 3), "-inf");
    cr_expect_lt(strlen(formatted(-1, INT32_MAX, INT32_MIN)), REAL_TEXT_SIZE);
}

Test(real, parses_up_to_the_first_other_character) {
    static const struct {
        const char *text;
        float value;
    } cases[] = {{NULL, 0},  {" 2", 0},   {"3abc", 3},     {"-.5", -0.5F},
                 {"1e3", 1}, {"+1,5", 1}, {"1.5.5", 1.5F}, {"9999999999999999999999999999999999999999999", FLT_MAX}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) cr_expect_eq(real_parse(span_of(cases[i].text)), cases[i].value);
}

Test(real, text_reads_back_as_the_same_real) {
    Random random = 1;
    for (int32_t i = 0; i < 2000; i++) {
        char text[64];
        float value = (random_fraction(&random) - 0.5F) * (float)random_below(&random, 100000);
        snprintf(text, sizeof text, "%.20f", value);
        cr_assert_eq(real_parse(span_of(text)), value, "%s", text);
    }
}

Test(real, nothing_gives_nan) {
    static const float odd[] = {NAN, INFINITY, -INFINITY, 0, -2, FLT_MAX};
    float (*const unary[])(float) = {real_sin,  real_cos,  real_tan,  real_asin,
                                     real_acos, real_atan, real_sqrt, real_negate};
    float (*const binary[])(float, float) = {real_add, real_sub, real_mul, real_div, real_atan2, real_pow};
    for (int32_t a = 0; a < COUNT_OF(odd); a++) {
        for (int32_t f = 0; f < COUNT_OF(unary); f++) cr_expect_not(isnan(unary[f](odd[a])));
        for (int32_t f = 0; f < COUNT_OF(binary); f++)
            for (int32_t b = 0; b < COUNT_OF(odd); b++) cr_expect_not(isnan(binary[f](odd[a], odd[b])));
    }
    cr_expect(real_to_int(1e20F) == INT32_MAX && real_to_int(-INFINITY) == INT32_MIN && real_to_int(-1.9F) == -1);
}

Test(real, inverse_functions_undo_the_others) {
    for (int32_t step = 1; step < 15; step++) {
        float angle = (float)step / 10;
        cr_expect_float_eq(real_asin(real_sin(-angle)), -angle, 1e-5);
        cr_expect_float_eq(real_acos(real_cos(2 * angle)), 2 * angle, 1e-5);
        cr_expect_float_eq(real_atan(real_tan(angle)), angle, 1e-5);
    }
}
