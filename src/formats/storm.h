// StormLib's header redefines bool as char when it is compiled as C. This keeps that from spreading.
#pragma once

#include <stdbool.h>

#pragma push_macro("bool")
#pragma push_macro("true")
#pragma push_macro("false")
#undef bool
#undef true
#undef false
#include <StormLib.h>
#pragma pop_macro("bool")
#pragma pop_macro("true")
#pragma pop_macro("false")
