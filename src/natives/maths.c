// The maths natives, and reals to and from integers and text.
#include "jass/real.h"
#include "natives/native.h"

AnyReal native_Deg2Rad(AnyReal degrees) { return real_to_radians(degrees); }
AnyReal native_Rad2Deg(AnyReal radians) { return real_to_degrees(radians); }
AnyReal native_Sin(AnyReal radians) { return real_sin(radians); }
AnyReal native_Cos(AnyReal radians) { return real_cos(radians); }
AnyReal native_Tan(AnyReal radians) { return real_tan(radians); }
AnyReal native_Asin(AnyReal value) { return real_asin(value); }
AnyReal native_Acos(AnyReal value) { return real_acos(value); }
AnyReal native_Atan(AnyReal value) { return real_atan(value); }
AnyReal native_Atan2(AnyReal y, AnyReal x) { return real_atan2(y, x); }
AnyReal native_SquareRoot(AnyReal value) { return real_sqrt(value); }
AnyReal native_Pow(AnyReal base, AnyReal exponent) { return real_pow(base, exponent); }
AnyReal native_I2R(int32_t value) { return real_from_int(value); }
int32_t native_R2I(AnyReal value) { return real_to_int(value); }
AnyReal native_S2R(Span text) { return real_parse(text); }

StringId native_R2SW(Script *script, AnyReal value, int32_t width, int32_t precision) {
    char buffer[REAL_TEXT_SIZE];
    return jass_string_new(script->vm, real_format(value, width, precision, buffer));
}

StringId native_R2S(Script *script, AnyReal value) { return native_R2SW(script, value, 0, 3); }
