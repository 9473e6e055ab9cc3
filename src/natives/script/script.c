#include "natives/script/script.h"

#include "natives/script/events.h"
#include "natives/script/handle_log.h"
#include "natives/script/script_check.h"
#include "natives/script/trace.h"

// The AI's programs are shared, and the indexes of game caches borrow their names.
static void copy_caches(const Copying *copying, void *owner) {
    Script *script = owner;
    script->vm = script->map_vm = jass_vm_copy(script->map_vm, &script->memory, copying);
    key_lookup_unshare(&script->audience_slots);
    game_caches_restore(script);
}

SCHEMA(crossing_schema, Crossing, FIELD(Crossing, registration), FIELD(Crossing, unit));
SCHEMA(script_schema, Script, LINK_FIELD(Script, world), LINK_FIELD(Script, stage), SCRATCH_FIELD(Script, report),
       LINK_FIELD(Script, commands), DERIVED_FIELD(Script, program), CACHE_FIELD(Script, brain_programs, copy_caches),
       LINK_FIELD(Script, pools), STRUCT_FIELD(Script, memory, jass_memory_schema),
       STRUCT_FIELD(Script, handles, handles_schema), POOL_FIELD(Script, locations, location_schema, KIND_LOCATION),
       POOL_FIELD(Script, rects, rect_schema, KIND_RECT), POOL_FIELD(Script, regions, region_schema, KIND_REGION),
       POOL_FIELD(Script, groups, group_schema, KIND_GROUP), POOL_FIELD(Script, forces, force_schema, KIND_FORCE),
       POOL_FIELD(Script, timers, timer_schema, KIND_TIMER),
       POOL_FIELD(Script, bool_exprs, bool_expr_schema, KIND_BOOL_EXPR),
       POOL_FIELD(Script, triggers, trigger_schema, KIND_TRIGGER),
       POOL_FIELD(Script, conditions, trigger_condition_schema, KIND_TRIGGER_CONDITION),
       POOL_FIELD(Script, actions, trigger_action_schema, KIND_TRIGGER_ACTION),
       POOL_FIELD(Script, registrations, registration_schema, KIND_REGISTRATION),
       POOL_FIELD(Script, audiences, audience_schema, KIND_AUDIENCE),
       POOL_FIELD(Script, hashtables, hashtable_schema, KIND_HASHTABLE),
       POOL_FIELD(Script, unit_pools, lottery_schema, KIND_UNIT_POOL),
       POOL_FIELD(Script, item_pools, lottery_schema, KIND_ITEM_POOL),
       POOL_FIELD(Script, game_caches, game_cache_schema, KIND_GAME_CACHE),
       POOL_FIELD(Script, brains, brain_schema, KIND_BRAIN), STRUCT_FIELD(Script, storage, storage_schema),
       FIELD(Script, operation_limit, BETWEEN(-0x1p63, 0x1p63)), STRUCT_FIELD(Script, ration, ration_schema),
       FIELD(Script, item_random), ARRAY_FIELD(Script, function_exprs, u64_schema),
       ARRAY_FIELD(Script, watched_regions, u64_schema), ARRAY_FIELD(Script, polled, u64_schema),
       ARRAY_FIELD(Script, crossings, crossing_schema), ARRAY_FIELD(Script, waiting, run_schema),
       FIELD(Script, runs_started), FIELD(Script, syncs_started, UP_TO(INT32_MAX)),
       FIELD(Script, syncs_heard, UP_TO(INT32_MAX)), SCRATCH_FIELD(Script, preload_vm),
       SCRATCH_FIELD(Script, preload_machine), DERIVED_FIELD(Script, waiting_gaps), DERIVED_FIELD(Script, is_resuming),
       DERIVED_FIELD(Script, run_waiters), FIELD(Script, test_status, UP_TO(TEST_FAILED)), FIELD(Script, test_failure),
       CACHE_FIELD(Script, map_vm, copy_caches), CACHE_FIELD(Script, vm, copy_caches), SCRATCH_FIELD(Script, brain),
       CACHE_FIELD(Script, audience_slots, copy_caches), DERIVED_FIELD(Script, responses),
       SCRATCH_FIELD(Script, outer_texts), SCRATCH_FIELD(Script, region_bands), DERIVED_FIELD(Script, requested_wait),
       SCRATCH_FIELD(Script, pending_damage), DERIVED_FIELD(Script, is_failing_test), SCRATCH_FIELD(Script, last_error),
       SCRATCH_FIELD(Script, scratch), DERIVED_FIELD(Script, filter_depth));

void script_fail_test(Script *script, const ScriptError *error) {
    if (script->test_status == TEST_FAILED) return;
    script->test_status = TEST_FAILED;
    free(script->test_failure);
    script->test_failure = error ? script_error_text(error) : text_format("the test's thread ended early");
}

static void on_fault(void *host, const JassFault *fault) {
    enum { FAULT_WORK = 2000, CALL_WORK = 200 };
    Script *script = host;
    script->ration.fuel -= FAULT_WORK + fault->stack_depth * CALL_WORK;
    if (script->report->insight.trace) trace_fault(script, fault);
    if (!script->is_failing_test) {
        script->last_error = report_fault(script->report, fault);
        return;
    }
    // A failed check is the test's result, not an error of the script.
    Report apart = {0};
    script_fail_test(script, report_fault(&apart, fault));
    report_free(&apart);
    script->is_failing_test = false;
}

static void on_unbound_native(void *host, const char *name) {
    report_unsupported(((Script *)host)->report, "native", name, 1);
}

static void on_work_done(void *host) { ration_check(host, USE_NONE); }

JassVm *script_new_machine(Script *script, const JassProgram *program, JassMemory *memory, Error *error) {
    JassHooks hooks = {script,
                       on_fault,
                       on_unbound_native,
                       events_real_assigned,
                       .mark_strings = script_mark_strings,
                       &script->ration.fuel,
                       on_work_done};
    JassVm *vm = jass_vm_new(program, memory, hooks, script->operation_limit, error);
    if (vm && memory != &script->memory) jass_set_memory_limit(vm, GUEST_MEMORY_LIMIT);
    if (vm && script->report->insight.profile) jass_keep_profile(vm, script->report->insight.profile);
    return vm;
}

static void start_listening(Script *script) {
    script->world->listener = (Listener){script->report->insight.trace ? trace_hear : script_hear, script};
    if (script->report->insight.handles) handle_log_free(script->report->insight.handles);
}

void script_start_copy(Script *script, Report *report) {
    script->report = report;
    start_listening(script);
    if (!report->insight.profile) return;
    jass_keep_profile(script->map_vm, report->insight.profile);
    pool_each (brain, &script->brains) jass_keep_profile(brain->vm, report->insight.profile);
}

bool script_is_running(const Script *script) {
    pool_each (brain, &script->brains)
        if (jass_is_running(brain->vm)) return true;
    return jass_is_running(script->map_vm);
}

bool script_start(Script *script, bool is_loaded, Error *error) {
    script->vm = script->map_vm = script_new_machine(script, script->program, &script->memory, error);
    if (!script->vm) return false;
    ration_start(script);
    start_listening(script);
    if (!is_loaded) {
        script_seed_items(script);
        handles_start(script);
        return true;
    }
    array_each (run, &script->waiting)
        if (!jass_thread_fits(script->program, &run->thread))
            return error_set(error, ERROR_INPUT, "a waiting thread does not fit the script");
    array_each (run, &script->waiting) script->run_waiters += run->wait.kind == WAIT_RUN;
    handles_restore(script);
    audiences_restore(script);
    pool_each (table, &script->hashtables) hashtable_restore(table);
    game_caches_restore(script);
    return script_check(script, error) && brains_restore(script, error);
}

void script_free(Script *script) {
    if (script->map_vm) jass_vm_free(script->map_vm);
    brains_free(script);
    handles_free(&script->handles);
    key_lookup_free(&script->audience_slots);
    pool_each (table, &script->hashtables) key_lookup_free(&table->by_parent);
    game_caches_free(script);
    array_free(&script->scratch);
    array_free(&script->outer_texts);
    array_free(&script->region_bands.bits);
}

void script_step(Script *script) {
    events_poll(script);
    threads_resume(script, WAIT_SLEEP, script->world->sleep_time);
    brains_step(script);
}

bool scratch_has_room(Script *script, int32_t count) {
    enum { MAX_SCRATCH = 1 << 24 };
    if (script->scratch.count + count <= MAX_SCRATCH) return script_spend(script, count, USE_NONE);
    jass_fail(script->vm, "the groups and events that are being gone through hold more than %d members", MAX_SCRATCH);
    return false;
}

bool script_take_text(Script *script, size_t size) {
    if (size <= MAX_NATIVE_TEXT) return script_spend(script, (int64_t)size, USE_NONE);
    jass_fail(script->vm, "a native was given text longer than %d KiB", MAX_NATIVE_TEXT >> 10);
    return false;
}

const char *script_shown_text(Script *script, const char *text) {
    const char *translated = content_map_string(script->world->content, span_of(text));
    if (!translated) return text;
    return script_take_text(script, strnlen(translated, MAX_NATIVE_TEXT + 1)) ? translated : "";
}
