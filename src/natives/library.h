// The natives, types and constants that the engine offers to scripts.
#pragma once

#include "jass/program.h"

// The test natives are declared only for `warkeep test`.
JassLibrary natives_library(bool with_test_natives);
// Why the library's native at this index is partial; NULL when it is done.
const char *natives_gap(int32_t index);

extern const JassHostType native_types[];
extern const JassHostConstant native_constants[];
extern const int32_t native_type_count, native_constant_count;
