#include "natives/script/script.h"

enum { SLEEP_CHECK = SECOND / 10 };

SCHEMA(wait_schema, Wait, FIELD(Wait, kind, UP_TO(WAIT_SYNC)), FIELD(Wait, until));
SCHEMA(run_schema, Run, FIELD(Run, number), STRUCT_FIELD(Run, thread, jass_thread_schema),
       ARRAY_FIELD(Run, actions, i32_schema), STRUCT_FIELD(Run, responses, responses_schema),
       STRUCT_FIELD(Run, wait, wait_schema), FIELD(Run, is_test));

// An AI script's orders, and a preload file's calls, set off the map's triggers too.
static JassOutcome call(Script *script, Code function, JassThread *waiting, Value *result) {
    JassVm *preload_vm = script->preload_vm;
    script->preload_vm = NULL;
    Brain *outer = script_switch(script, NULL);
    JassOutcome outcome = jass_call(script->map_vm, function, waiting, result);
    script->preload_vm = preload_vm;
    script_switch(script, outer);
    return outcome;
}

Value thread_call(Script *script, Code function) {
    Value result;
    call(script, function, NULL, &result);
    return result;
}

static void end_test(Script *script, JassOutcome outcome) {
    if (script->test_status != TEST_RUNNING) return;
    if (outcome == JASS_RETURNED)
        script->test_status = TEST_PASSED;
    else
        script_fail_test(script, script->last_error);
}

// Takes over `run`, whose thread has just stopped with `outcome`, and starts its remaining actions.
static uint64_t carry_on(Script *script, Run *run, JassOutcome outcome) {
    Value unused;
    while (outcome != JASS_WAITING && run->actions.count)
        outcome = call(script, array_pop(&run->actions), &run->thread, &unused);
    if (outcome != JASS_WAITING) {
        if (run->is_test) end_test(script, outcome);
        array_each (other, &script->waiting)
            if (run->number && other->wait.kind == WAIT_RUN && (uint64_t)other->wait.until == run->number)
                other->wait = (Wait){WAIT_SLEEP, script->world->sleep_time + 1};
        schema_free(&run_schema, run);
        return 0;
    }
    if (!run->number) run->number = ++script->runs_started;
    run->responses = script->responses;
    run->wait = script->requested_wait;
    array_push(&script->waiting, *run);
    return run->number;
}

uint64_t thread_start(Script *script, const Code *functions, int32_t count) {
    if (count == 0) return 0;
    Run run = {0};
    for (int32_t i = count - 1; i > 0; i--) array_push(&run.actions, functions[i]);
    Value unused;
    JassOutcome outcome = call(script, functions[0], &run.thread, &unused);
    return outcome != JASS_WAITING && count == 1 ? 0 : carry_on(script, &run, outcome);
}

void thread_start_test(Script *script, Code function) {
    Run run = {.is_test = true};
    array_push(&run.actions, function);
    script->test_status = TEST_RUNNING;
    carry_on(script, &run, JASS_RETURNED);
}

void thread_wait(Script *script, Wait wait) {
    script->requested_wait = wait;
    jass_wait(script->vm);
}

void thread_sleep(Script *script, float seconds) {
    Time earliest = script->world->sleep_time + time_from_seconds(seconds) + SLEEP_CHECK / 2;
    thread_wait(script, (Wait){WAIT_SLEEP, (earliest / SLEEP_CHECK + 1) * SLEEP_CHECK});
}

static int32_t earliest_due(const Script *script, int32_t count, WaitKind kind, int64_t now) {
    int32_t found = -1;
    for (int32_t i = 0; i < count; i++) {
        Wait wait = script->waiting.items[i].wait;
        if (wait.kind == kind && wait.until <= now &&
            (found < 0 || wait.until < script->waiting.items[found].wait.until))
            found = i;
    }
    return found;
}

void threads_resume(Script *script, WaitKind kind, int64_t now) {
    // Threads that wait again join the end of the list, past `count`.
    for (int32_t count = script->waiting.count, due; (due = earliest_due(script, count, kind, now)) >= 0; count--) {
        Run run = script->waiting.items[due];
        array_remove(&script->waiting, due);
        script->responses = run.responses;
        carry_on(script, &run, jass_resume(script->vm, &run.thread));
    }
    script->responses = (Responses){0};
}

bool threads_await_reload(const Script *script) {
    return earliest_due(script, script->waiting.count, WAIT_RELOAD, 0) >= 0;
}
