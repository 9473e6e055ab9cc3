// Writes a script that calls natives, each call in a function of its own: Call0, Call1 and so on.
#pragma once

#include "base/random.h"
#include "jass/program.h"

#include <stdio.h>

typedef struct CallScript {
    const JassLibrary *library;
    Random random;
    FILE *out;
    char *text; // once it is finished; the caller frees it
    size_t size;
    int32_t call_count;
} CallScript;

// The script has a function Stock, which makes a sound and a stale object of each type, and sets up triggers that call
// natives from inside events. Borrow gives an AI script the same objects. It has a `main` that does nothing, and needs
// the bundled game.
void call_script_begin(CallScript *script, const JassLibrary *library, uint64_t seed);
void call_script_finish(CallScript *script);

int32_t native_parameter_count(const JassNative *native);
// How many null, stale, wrongly cast and extreme values there are for it.
int32_t native_hostile_count(const JassNative *native, int32_t parameter);

enum { NO_PARAMETER = -1, ANY_PARAMETER = -2 };
// The call's arguments are sound ones, but for the hostile value numbered `which` as `parameter`. With ANY_PARAMETER
// each argument may be any hostile value.
void call_script_add(CallScript *script, const JassNative *native, int32_t parameter, int32_t which);
