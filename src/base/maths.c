#include "base/maths.h"

#include <float.h>

// The series run in double precision, far enough that rounding to float is the only error left.
static const double HALF_TURN = 3.14159265358979323846, LN_2 = 0.69314718055994530942;

static double sine(double angle) {
    if (!(fabs(angle) < 1e15)) return 0;
    double x = angle - 2 * HALF_TURN * floor(angle / (2 * HALF_TURN) + 0.5);
    if (x > HALF_TURN / 2) x = HALF_TURN - x;
    if (x < -HALF_TURN / 2) x = -HALF_TURN - x;
    double s = x * x;
    double tail = 1.0 / 362880 + s * (-1.0 / 39916800 + s * (1.0 / 6227020800 - s * (1.0 / 1307674368000)));
    return x * (1 + s * (-1.0 / 6 + s * (1.0 / 120 + s * (-1.0 / 5040 + s * tail))));
}

float maths_sin(float angle) { return (float)sine(angle); }
float maths_cos(float angle) { return (float)sine(angle + HALF_TURN / 2); }

// For a ratio in [0, 1]. Above tan(pi / 8) it is measured from the diagonal, where the series converges quickly.
static double arctangent(double ratio) {
    bool steep = ratio > 0.41421356237309503;
    double x = steep ? (ratio - 1) / (ratio + 1) : ratio, s = x * x;
    double tail = 1.0 / 9 - s * (1.0 / 11 - s * (1.0 / 13 - s * (1.0 / 15 - s * (1.0 / 17 - s * (1.0 / 19)))));
    double angle = x * (1 - s * (1.0 / 3 - s * (1.0 / 5 - s * (1.0 / 7 - s * tail))));
    return steep ? angle + HALF_TURN / 4 : angle;
}

float maths_atan2(float y, float x) {
    double across = fabsf(x), up = fabsf(y);
    if (!(across + up > 0) || !isfinite(across + up)) return 0;
    double angle = up <= across ? arctangent(up / across) : HALF_TURN / 2 - arctangent(across / up);
    if (x < 0) angle = HALF_TURN - angle;
    return (float)(y < 0 ? -angle : angle);
}

static double logarithm(double value) {
    int exponent;
    double mantissa = frexp(value, &exponent);
    double x = (mantissa - 1) / (mantissa + 1), sum = 0;
    for (int n = 31; n > 0; n -= 2) sum = sum * x * x + 1.0 / n;
    return 2 * x * sum + exponent * LN_2;
}

static double exponential(double value) {
    if (fabs(value) > 200) return value > 0 ? FLT_MAX : 0;
    double twos = floor(value / LN_2 + 0.5), x = value - twos * LN_2, sum = 1;
    for (int n = 14; n > 0; n--) sum = 1 + sum * x / n;
    return ldexp(sum, (int)twos);
}

float maths_pow(float base, float exponent) {
    if (exponent == 0) return 1;
    if (base == 0 || !isfinite(base) || !isfinite(exponent)) return 0;
    if (base < 0 && exponent != floorf(exponent)) return 0;
    double size = exponential(logarithm(fabsf(base)) * exponent);
    float result = size < FLT_MAX ? (float)size : FLT_MAX;
    return base < 0 && fmodf(exponent, 2) != 0 ? -result : result;
}

float angle_normalize(float angle) {
    if (angle >= 0 && angle < 2 * PI) return angle;
    float reduced = fabsf(angle) < 2 * PI ? angle : fmodf(angle, 2 * PI);
    if (reduced < 0) reduced += 2 * PI;
    return reduced < 2 * PI ? reduced : 0;
}
