#include "natives/script/census.h"
#include "natives/script/script.h"

#include <inttypes.h>

enum {
    LEAST_CENSUS_INTERVAL = 1 << 12,
    // Near the limit, memory may grow by this share of itself before the next census, which is dear by then.
    CENSUS_SHARE = 16,
    // However much its objects take, a script keeps this share for its variables, and so can still say what it found.
    VARIABLES_SHARE = 64,
    MOST_SCALE = 1 << 20,
};

SCHEMA(ration_schema, Ration, FIELD(Ration, fuel), FIELD(Ration, issued), FIELD(Ration, debt),
       FIELD(Ration, until_census), FIELD(Ration, object_bytes), FIELD(Ration, memory_limit),
       FIELD(Ration, may_have_freed), FIELD(Ration, is_spent), FIELD(Ration, timers_put_off));

static int64_t least(int64_t a, int64_t b) { return a < b ? a : b; }
static int64_t most(int64_t a, int64_t b) { return a > b ? a : b; }

// Who gives each thread more operations gives the whole script as many times more work.
static int64_t work_scale(const Script *script) {
    return most(least((script->operation_limit - 1) / JASS_DEFAULT_OPERATION_LIMIT + 1, MOST_SCALE), 1);
}

static bool limits_work(const Script *script) { return script->operation_limit > 0; }
static int64_t memory_limit(const Ration *ration) {
    return ration->memory_limit ? ration->memory_limit : JASS_MEMORY_LIMIT;
}

int64_t ration_memory_used(const Script *script) {
    return script->ration.object_bytes + jass_memory_used(script->map_vm);
}

static int64_t room_left(const Script *script) { return memory_limit(&script->ration) - ration_memory_used(script); }

void ration_interrupt(Ration *ration) {
    int64_t done = ration->issued - ration->fuel;
    ration->debt += done;
    ration->until_census = least(ration->until_census - done, JASS_MEMORY_LIMIT);
    ration->fuel = ration->issued = 0;
}

// With none, every spending comes back to ration_check.
static void issue_fuel(Script *script) {
    Ration *ration = &script->ration;
    if (ration->is_spent || room_left(script) < 0 || handles_are_used_up(&script->handles)) return;
    int64_t unspent = limits_work(script) ? WORK_ALLOWANCE * work_scale(script) - ration->debt : INT64_MAX;
    ration->fuel = ration->issued = most(least(ration->until_census, unspent), 0);
}

static void share_memory(Script *script) {
    int64_t limit = memory_limit(&script->ration);
    jass_set_memory_limit(script->map_vm, limit);
    jass_set_host_memory(script->map_vm, least(script->ration.object_bytes, limit - limit / VARIABLES_SHARE));
}

static void take_census(Script *script) {
    Ration *ration = &script->ration;
    Census census = census_take(script);
    ration->object_bytes = census.bytes;
    ration->debt += census.work;
    ration->may_have_freed = false;
    ration->until_census =
        most(most(room_left(script), census.bytes / CENSUS_SHARE) / BYTES_PER_WORK, LEAST_CENSUS_INTERVAL);
    share_memory(script);
}

void ration_start(Script *script) {
    // A snapshot may hold any numbers.
    static const int64_t FAR = (int64_t)1 << 56;
    Ration *ration = &script->ration;
    int64_t *signed_counts[] = {&ration->fuel, &ration->until_census};
    int64_t *counts[] = {&ration->issued, &ration->debt, &ration->object_bytes, &script->operation_limit};
    for (int32_t i = 0; i < COUNT_OF(signed_counts); i++) *signed_counts[i] = most(least(*signed_counts[i], FAR), -FAR);
    for (int32_t i = 0; i < COUNT_OF(counts); i++) *counts[i] = most(least(*counts[i], FAR), 0);
    ration->memory_limit = most(least(ration->memory_limit, JASS_MEMORY_LIMIT), 0);
    ration->fuel = least(ration->fuel, ration->issued);
    share_memory(script);
}

void ration_begin_step(Script *script) {
    Ration *ration = &script->ration;
    int64_t scale = work_scale(script);
    ration_interrupt(ration);
    ration->debt =
        limits_work(script) ? most(least(ration->debt, WORK_ALLOWANCE * scale) - WORK_PER_STEP * scale, 0) : 0;
    ration->is_spent = false;
    ration->timers_put_off = 0;
    world_take_effort(script->world);
    issue_fuel(script);
}

void ration_end_threads(Script *script) {
    jass_end_threads(script->map_vm);
    if (script->preload_machine) jass_end_threads(script->preload_machine);
    pool_each (brain, &script->brains)
        if (brain->vm) jass_end_threads(brain->vm);
}

static bool has_work_left(Script *script) {
    Ration *ration = &script->ration;
    int64_t scale = work_scale(script);
    if (!ration->is_spent && (!limits_work(script) || ration->debt <= WORK_ALLOWANCE * scale)) return true;
    if (!ration->is_spent)
        jass_fail(script->vm,
                  "the script passed the limit on work: %" PRId64 " operations, and %" PRId64 " more a step",
                  WORK_ALLOWANCE * scale, WORK_PER_STEP * scale);
    ration->is_spent = true;
    ration_end_threads(script);
    return false;
}

static bool has_memory_for(Script *script, MemoryUse use) {
    Ration *ration = &script->ration;
    bool is_due = ration->until_census <= 0;
    ration->may_have_freed |= use == USE_FREES;
    if (room_left(script) >= 0 ? is_due : use >= USE_KEEPS && (is_due || ration->may_have_freed)) take_census(script);
    if (use < USE_KEEPS) return true;
    if (room_left(script) < 0) {
        jass_fail(script->vm, "the script needs more than %" PRId64 " MiB of memory", memory_limit(ration) >> 20);
        return false;
    }
    if (use != USE_NEW_HANDLE || !handles_are_used_up(&script->handles)) return true;
    handles_refuse(script);
    return false;
}

bool ration_check(Script *script, MemoryUse use) {
    ration_interrupt(&script->ration);
    bool may_go_on = has_work_left(script) && has_memory_for(script, use);
    issue_fuel(script);
    return may_go_on;
}
