// Holds a game's scripts to the limits on work and memory of docs/limits.md.
//
// Work is counted in script operations, and whatever else a script sets off has a price in them. Nothing that makes
// memory grow is priced below one for each BYTES_PER_WORK bytes, so the work done also says when the next census
// of memory is due, and one countdown serves both limits.
#pragma once

#include "natives/script/handles.h"

enum {
    // Scripts may run up this much work, and each step takes WORK_PER_STEP off what they owe.
    WORK_ALLOWANCE = 1000000000,
    WORK_PER_STEP = 25000000,
    BYTES_PER_WORK = 16,
    COMPILE_WORK_PER_BYTE = 16,
    // Of each AI script and preload file, within the memory of the whole.
    GUEST_MEMORY_LIMIT = 32 << 20,
};

// What a native may do to memory. Those that may add to it are refused while it is full.
typedef enum MemoryUse { USE_NONE, USE_FREES, USE_KEEPS, USE_NEW_HANDLE } MemoryUse;

// A zeroed one is new.
typedef struct Ration {
    int64_t fuel, issued; // the work until the limits are next looked at, and what that was at the last look
    int64_t debt, until_census;
    int64_t object_bytes;   // at the last census: the whole game but the map script's own variables
    int64_t memory_limit;   // zero for JASS_MEMORY_LIMIT
    bool may_have_freed;    // since the last census
    bool is_spent;          // no thread runs for the rest of this step
    int32_t timers_put_off; // in this step
} Ration;

extern const Schema ration_schema;

// Once the map's machine exists, in a new game or a loaded one.
void ration_start(Script *script);
void ration_begin_step(Script *script);
// For when the fuel has run out. False after a fault, which has ended the running thread, if there is one.
bool ration_check(Script *script, MemoryUse use);
// Makes the next spending check the limits.
void ration_interrupt(Ration *ration);
// Ends the running threads of the map's script and of all others, without a fault.
void ration_end_threads(Script *script);
// As of the last census, but with the map script's own variables as they are now.
int64_t ration_memory_used(const Script *script);
