// The maths natives. The methods and coefficients are retail's, as measured by spec 11 of openwar3, and the order of
// the operations matters to the last bit.
#include "jass/real.h"
#include "jass/real_tables.h"

static const float HALF_TURN = 0x1.921FB6p1F, QUARTER_TURN = 0x1.921FB6p0F, TWELFTH_TURN = 0x1.0C1524p-1F;

float real_to_radians(float degrees) { return real_mul(degrees, 0x1.1DF46Ap-6F); }
float real_to_degrees(float radians) { return real_mul(radians, 0x1.CA5DC2p5F); }

static bool is_negligible(float value) { return real_abs(value) < REAL_TOLERANCE; }
static float negated_if(bool condition, float value) { return condition ? real_negate(value) : value; }
static float one_plus_product(float a, float b) { return real_add(1, real_mul(a, b)); }

// Times 2 to the `power`, which is done to the exponent alone.
static float shifted(float value, int32_t power) {
    return real_exponent(value) ? real_of_bits(real_bits(value) + (uint32_t)power * REAL_UNIT) : value;
}

// Truncates, and wraps as a shift of 32 bits does.
static uint32_t to_wrapped_int(float value) {
    int32_t shift = real_exponent(value) - REAL_BIAS - REAL_FRACTION_BITS;
    if (shift < 0) return (uint32_t)(int32_t)value;
    uint32_t size = (real_fraction(value) | REAL_UNIT) << shift % 32;
    return real_is_negative(value) ? 0 - size : size;
}

static float sine_turned(float angle, uint32_t quarter_turns) {
    static const float STEPS_PER_RADIAN = 0x1.45F306p17F; // 2^20 make a turn
    uint32_t steps = to_wrapped_int(real_mul(angle, STEPS_PER_RADIAN));
    uint32_t weight = (steps & 0xFF) * 0x01010101U, index = (steps >> 8) % REAL_TABLE_STEPS;
    uint32_t quarter = ((steps >> 18) + quarter_turns) % 4;
    const uint32_t *entry = &real_sines[quarter % 2 ? REAL_TABLE_STEPS - index : index];
    int32_t size = (int32_t)table_between(entry[0], entry[quarter % 2 ? -1 : 1], weight);
    return real_scaled(quarter < 2 ? size : -size, -31);
}

float real_sin(float angle) { return sine_turned(angle, 0); }
float real_cos(float angle) { return sine_turned(angle, 1); }
float real_tan(float angle) { return real_div(real_sin(angle), real_cos(angle)); }

// The argument is brought below the tangent of 15 degrees, where a ratio of polynomials is close enough.
float real_atan(float value) {
    static const float TAN_15 = 0x1.126146p-2F, TAN_30 = 0x1.279A74p-1F;
    static const float ABOVE[] = {0x1.FFFFEp-1F, 0x1.082B4Cp-2F}, BELOW = 0x1.2EB25Cp-1F;
    bool is_inverted = real_abs(value) > 1;
    float x = is_inverted ? real_reciprocal(real_abs(value)) : real_abs(value);
    bool is_turned = x > TAN_15;
    if (is_turned) x = real_div(real_sub(x, TAN_30), one_plus_product(TAN_30, x));
    float square = real_mul(x, x);
    float angle =
        real_div(real_mul(x, real_add(ABOVE[0], real_mul(ABOVE[1], square))), one_plus_product(BELOW, square));
    if (is_turned) angle = real_add(angle, TWELFTH_TURN);
    if (is_inverted) angle = real_sub(QUARTER_TURN, angle);
    return negated_if(real_is_negative(value), angle);
}

float real_atan2(float y, float x) {
    if (is_negligible(x) && is_negligible(y)) return 0;
    float angle = real_exponent(x) ? real_atan(real_abs(real_div(y, x))) : QUARTER_TURN;
    if (real_is_negative(x)) angle = real_sub(HALF_TURN, angle);
    return negated_if(real_is_negative(y), angle);
}

// In the units of the table of arccosines.
enum { FIXED_BITS = 29, FIXED_HALF_TURN = 0x6487ED51, FIXED_QUARTER_TURN = FIXED_HALF_TURN / 2 };

static bool is_steep(float value) { return !(real_abs(value) <= 0x1.FDp-1F); }

static int32_t fixed_arccosine(float value) {
    uint32_t fixed = to_wrapped_int(shifted(value, 30));
    uint32_t index = (fixed >> 20) % REAL_TABLE_STEPS, weight = fixed << 12 | fixed << 12 >> 20;
    if (!(fixed & REAL_SIGN)) return (int32_t)table_between(real_arccosines[index], real_arccosines[index + 1], weight);
    const uint32_t *entry = &real_arccosines[REAL_TABLE_STEPS - index];
    return FIXED_HALF_TURN - (int32_t)table_between(entry[0], entry[-1], weight);
}

// Of the value's size. The table goes by the logarithm of the distance from 1.
static float steep_arccosine(float value) {
    if (!(real_abs(value) < 1)) return 0;
    uint32_t distance = real_bits(1) - real_bits(real_abs(value)), zeros = (uint32_t)__builtin_clz(distance);
    uint32_t rest = ~distance << zeros;
    const uint32_t *entry = &real_steep_arccosines[8 * (zeros - 15) + (rest >> 28)];
    return real_scaled((int32_t)table_between(entry[0], entry[1], rest << 4), -34);
}

float real_asin(float value) {
    if (real_abs(value) > 1) return 0;
    if (!is_steep(value)) return real_scaled(fixed_arccosine(real_negate(value)) - FIXED_QUARTER_TURN, -FIXED_BITS);
    float angle = steep_arccosine(value);
    return real_is_negative(value) ? real_sub(angle, QUARTER_TURN) : real_sub(QUARTER_TURN, angle);
}

float real_acos(float value) {
    if (real_abs(value) > 1) return 0;
    if (!is_steep(value)) return real_scaled(fixed_arccosine(value), -FIXED_BITS);
    return real_is_negative(value) ? real_sub(HALF_TURN, steep_arccosine(value)) : steep_arccosine(value);
}

// Only 16 bits of it are right.
float real_sqrt(float value) {
    enum { LOWEST_ROOT = 46340 }; // of 2^31
    static const float ROOT_OF_2 = 0x1.6A09E6p0F;
    if (is_negligible(value) || real_is_negative(value)) return 0;
    uint32_t fraction = real_fraction(value), root = (uint32_t)sqrt(REAL_SIGN | fraction << 8 | fraction >> 15);
    float significand = real_of_bits(real_bits(1) | (root - LOWEST_ROOT) * (LOWEST_ROOT + 1U) >> 8);
    int32_t power = real_exponent(value) - REAL_BIAS;
    return real_mul(significand, shifted(power & 1 ? ROOT_OF_2 : 1, power >> 1));
}

// Of the value's size.
static float logarithm(float value) {
    static const float ABOVE = -0x1.11A848p-2F, BELOW = -0x1.337EB2p-1F, LN_2 = 0x1.62E43p-1F, LOG2_E = 0x1.715476p0F;
    float significand = real_of_bits(real_bits(1) | real_fraction(value));
    float x = real_div(real_sub(significand, 1), real_add(significand, 1)), square = real_mul(x, x);
    float rest = real_div(shifted(real_mul(x, one_plus_product(ABOVE, square)), 1), one_plus_product(BELOW, square));
    return real_mul(LN_2, real_add(real_from_int(real_exponent(value) - REAL_BIAS), real_mul(rest, LOG2_E)));
}

// Whole quarters are a power, and what is left is a series.
static float exponential(float value) {
    static const float FOURTH_ROOT_OF_E = 0x1.48B5E4p0F,
                       SERIES[] = {0x1.34A698p-7F, 0x1.52DD92p-5F, 0x1.5568F2p-3F, 0x1.FFFF7Ap-2F, 1, 1};
    if (real_is_negative(value)) return real_reciprocal(exponential(real_negate(value)));
    float quarters = shifted(value, 2), whole = real_truncate(quarters), rest = real_sub(quarters, whole);
    float x = real_exponent(rest) > 2 ? shifted(rest, -2) : 0, sum = SERIES[0];
    for (int32_t i = 1; i < COUNT_OF(SERIES); i++) sum = real_add(real_mul(sum, x), SERIES[i]);
    return real_mul(sum, real_whole_power(FOURTH_ROOT_OF_E, to_wrapped_int(whole)));
}

// Retail hangs on a whole exponent that wraps to a negative integer. Here it counts as unsigned.
float real_pow(float base, float exponent) {
    if (is_negligible(base) && exponent < 0) return 0;
    if (!is_negligible(base) && is_negligible(exponent)) return 1;
    if (real_truncate(exponent) == exponent && !real_is_negative(exponent))
        return real_whole_power(base, to_wrapped_int(exponent));
    return real_exponent(base) ? exponential(real_mul(exponent, logarithm(base))) : 0;
}
