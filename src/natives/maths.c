// All partial: reals are IEEE, not retail's truncating kind
#include "jass/real.h"
#include "natives/native.h"

float native_Deg2Rad(float degrees) { return real_mul(degrees, RADIANS_PER_DEGREE); }
float native_Rad2Deg(float radians) { return real_mul(radians, 180 / PI); }
float native_Sin(float radians) { return real_sin(radians); }
float native_Cos(float radians) { return real_cos(radians); }
float native_Tan(float radians) { return real_tan(radians); }
float native_Asin(float value) { return real_asin(value); }
float native_Acos(float value) { return real_acos(value); }
float native_Atan(float value) { return real_atan(value); }
float native_Atan2(float y, float x) { return real_atan2(y, x); }
float native_SquareRoot(float value) { return real_sqrt(value); }
float native_Pow(float base, float exponent) { return real_pow(base, exponent); }
float native_I2R(int32_t value) { return real_from_int(value); }
int32_t native_R2I(float value) { return real_to_int(value); }
float native_S2R(Span text) { return real_parse(text); }

StringId native_R2SW(Script *script, float value, int32_t width, int32_t precision) {
    char buffer[REAL_TEXT_SIZE];
    return jass_string_new(script->vm, real_format(value, width, precision, buffer));
}

StringId native_R2S(Script *script, float value) { return native_R2SW(script, value, 0, 3); }
