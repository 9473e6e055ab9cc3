// For tools that watch scripts run. Nothing here changes a machine's memory.
#pragma once

#include "base/lookup.h"
#include "jass/vm.h"

// What a function or a native has cost. The totals include what it called and the threads that it started.
typedef struct JassCost {
    char *key, *name;
    char *file; // NULL for a native
    int32_t line;
    int64_t calls;
    int64_t operations, total_operations; // retail's
    int64_t nanoseconds, total_nanoseconds;
    int32_t open_calls; // so that recursion counts once in the totals
} JassCost;

typedef struct JassOpenCall {
    int32_t cost;
    int64_t operations, nanoseconds; // the profile's, when it began
} JassOpenCall;

// Any number of machines on one OS thread may share it, and it may outlive them. Zeroed, with `clock` set, it is empty.
typedef struct JassProfile {
    int64_t (*clock)(void); // nanoseconds
    Array(JassCost) costs;
    NameLookup by_key;
    Array(JassOpenCall) open;
    int64_t operations, nanoseconds; // so far, and at the last look
} JassProfile;

// Once, while no thread runs.
void jass_keep_profile(JassVm *vm, JassProfile *profile);
void jass_profile_free(JassProfile *profile);

// A call in the source. The texts belong to the program.
typedef struct JassCallPlace {
    const char *file, *function, *callee;
    int32_t line;
} JassCallPlace;

// The innermost running call in a file that is not `skipped`, else the innermost of all. Zeroed when there is none.
JassCallPlace jass_running_call(const JassVm *vm, bool (*skipped)(const char *file));
// The first global that holds the handle, or NULL. Arrays are not searched.
const char *jass_global_holding(const JassVm *vm, int32_t handle);
