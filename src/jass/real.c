#include "jass/real.h"

#include <float.h>
#include <stdio.h>

enum { MAX_DECIMALS = 9, DEFAULT_DECIMALS = 6, MAX_WIDTH = REAL_TEXT_SIZE - 8 };

float real_sin(float angle) { return maths_sin(angle); }
float real_cos(float angle) { return maths_cos(angle); }
float real_tan(float angle) { return real_div(maths_sin(angle), maths_cos(angle)); }
float real_atan2(float y, float x) { return maths_atan2(y, x); }
float real_atan(float value) { return maths_atan2(isinf(value) ? copysignf(FLT_MAX, value) : value, 1); }
float real_sqrt(float value) { return value > 0 ? sqrtf(value) : 0; }
float real_pow(float base, float exponent) { return maths_pow(base, exponent); }

// Of a right triangle whose hypotenuse is 1.
static float other_side(float side) { return (float)sqrt(1 - (double)side * side); }
float real_asin(float value) { return fabsf(value) <= 1 ? maths_atan2(value, other_side(value)) : 0; }
float real_acos(float value) { return fabsf(value) <= 1 ? maths_atan2(other_side(value), value) : 0; }

float real_from_literal(Span text) {
    double digits = 0, divisor = 1;
    bool in_fraction = false;
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        if (c == '.' && !in_fraction) {
            in_fraction = true;
            continue;
        }
        // Digits that far down cannot change a float.
        if (!ascii_is_digit(c) || digits > FLT_MAX || divisor > 1e60 || (in_fraction && digits > 1e15)) break;
        digits = digits * 10 + (c - '0');
        if (in_fraction) divisor *= 10;
    }
    return digits / divisor < FLT_MAX ? (float)(digits / divisor) : FLT_MAX;
}

float real_parse(Span text) {
    if (text.size == 0 || (text.data[0] != '-' && text.data[0] != '+')) return real_from_literal(text);
    float size = real_from_literal((Span){text.data + 1, text.size - 1});
    return text.data[0] == '-' && size > 0 ? -size : size;
}

// Beyond the integers, retail prints the leading digits and then zeros.
static int format_huge(float size, int32_t decimals, char *out, size_t room) {
    if (!(size < FLT_MAX)) return snprintf(out, room, "inf");
    double leading = size;
    int zeros = 0;
    for (; leading >= 0x1p31; zeros++) leading /= 10;
    return snprintf(out, room, "%d%0*d.%0*d", (int)leading, zeros, 0, decimals, 0);
}

static int format_ordinary(float size, int32_t width, int32_t precision, char *out, size_t room) {
    int32_t decimals = precision < 0 ? DEFAULT_DECIMALS : precision, scale = 1, whole = (int32_t)size;
    for (int32_t i = 0; i < decimals; i++) scale *= 10;
    int32_t fraction = (int32_t)((double)(size - (float)whole) * scale + 0.5);
    whole += fraction / scale;
    fraction %= scale;
    for (; precision < 0 && decimals > 1 && fraction % 10 == 0; decimals--) fraction /= 10;
    return snprintf(out, room, "%*d.%0*d", int_max(width - decimals, 1), whole, decimals, fraction);
}

Span real_format(float value, int32_t width, int32_t precision, char buffer[REAL_TEXT_SIZE]) {
    size_t sign = value < 0, room = REAL_TEXT_SIZE - sign;
    buffer[0] = '-';
    precision = int_min(precision, MAX_DECIMALS);
    float size = fabsf(value);
    int length = size < 0x1p31F ? format_ordinary(size, int_clamp(width, 0, MAX_WIDTH), precision, buffer + sign, room)
                                : format_huge(size, int_max(precision, 1), buffer + sign, room);
    return (Span){buffer, sign + (size_t)length};
}
