// Reals to and from text.
#include "base/maths.h"
#include "jass/real.h"

#include <float.h>
#include <stdio.h>

enum {
    SIGNIFICANT_DIGITS = 9,
    MAX_DECIMALS = 9,
    DEFAULT_DECIMALS = 6,
    MAX_WIDTH = REAL_TEXT_SIZE - 8,
    MAX_ZERO_DECIMALS = REAL_TEXT_SIZE - 48,
    EXPONENT_PAST_INTEGERS = REAL_BIAS + 31,
};

float real_from_literal(Span text) {
    uint32_t whole = 0, decimals = 0, scale = 1;
    size_t at = 0;
    for (; at < text.size && text.data[at] != '.'; at++) whole = whole * 10 + (uint32_t)(text.data[at] - '0');
    if (++at >= text.size) return real_from_int((int32_t)whole);
    for (; at < text.size; at++, scale *= 10) decimals = decimals * 10 + (uint32_t)(text.data[at] - '0');
    return real_add(real_from_int((int32_t)whole),
                    real_div(real_from_int((int32_t)decimals), real_from_int((int32_t)scale)));
}

float real_parse(Span text) {
    bool is_negative = text.size && text.data[0] == '-', is_past_point = false;
    int32_t digits = 0, significant = 0, power = 0;
    for (size_t at = is_negative || (text.size && text.data[0] == '+'); at < text.size; at++) {
        char c = text.data[at];
        if (c == '.' && !is_past_point) {
            is_past_point = true;
        } else if (!ascii_is_digit(c)) {
            break;
        } else if (significant < SIGNIFICANT_DIGITS) {
            digits = digits * 10 + (c - '0');
            significant += digits > 0;
            power -= is_past_point;
        } else {
            power += !is_past_point;
        }
    }
    float value = real_from_int(is_negative ? -digits : digits), scale = real_whole_power(10, (uint32_t)abs(power));
    return power > 0 ? real_mul(value, scale) : real_div(value, scale);
}

// Beyond the integers, retail prints the leading digits and then zeros.
static int format_huge(float size, int32_t precision, char *out, size_t room) {
    if (size >= FLT_MAX) return snprintf(out, room, "inf");
    int zeros = 0;
    for (; real_exponent(size) >= EXPONENT_PAST_INTEGERS; zeros++) size = real_div(size, 10);
    return snprintf(out, room, "%d%0*d.%0*d", real_to_int(size), zeros, 0, int_clamp(precision, 1, MAX_ZERO_DECIMALS),
                    0);
}

static int format_ordinary(float size, int32_t width, int32_t precision, char *out, size_t room) {
    int32_t decimals = precision < 0 ? DEFAULT_DECIMALS : int_min(precision, MAX_DECIMALS), scale = 1;
    for (int32_t i = 0; i < decimals; i++) scale *= 10;
    float rest = real_sub(size, real_truncate(size));
    int32_t fraction = real_to_int(real_add(real_mul(rest, real_from_int(scale)), 0.5F));
    int32_t whole = real_to_int(size) + fraction / scale;
    fraction %= scale;
    for (; precision < 0 && decimals > 1 && fraction % 10 == 0; decimals--) fraction /= 10;
    return snprintf(out, room, "%*d.%0*d", int_max(width - decimals, 1), whole, decimals, fraction);
}

Span real_format(float value, int32_t width, int32_t precision, char buffer[REAL_TEXT_SIZE]) {
    size_t sign = real_is_negative(value), room = REAL_TEXT_SIZE - sign;
    buffer[0] = '-';
    float size = real_abs(value);
    int length = real_exponent(size) < EXPONENT_PAST_INTEGERS
                     ? format_ordinary(size, int_clamp(width, 0, MAX_WIDTH), precision, buffer + sign, room)
                     : format_huge(size, precision, buffer + sign, room);
    return (Span){buffer, sign + (size_t)length};
}
