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

static void wake_waiters(Script *script, uint64_t ended) {
    script->ration.fuel -= script->waiting.count;
    array_each (other, &script->waiting) {
        if (other->wait.kind != WAIT_RUN || (uint64_t)other->wait.until != ended) continue;
        other->wait = (Wait){WAIT_SLEEP, script->world->sleep_time + 1};
        script->run_waiters--;
    }
}

// Takes over `run`, whose thread has just stopped with `outcome`, and starts its remaining actions.
static uint64_t carry_on(Script *script, Run *run, JassOutcome outcome) {
    Value unused;
    while (outcome != JASS_WAITING && run->actions.count)
        outcome = call(script, array_pop(&run->actions), &run->thread, &unused);
    if (outcome != JASS_WAITING) {
        if (run->is_test) end_test(script, outcome);
        if (run->number && script->run_waiters) wake_waiters(script, run->number);
        schema_free(&run_schema, run);
        return 0;
    }
    if (!run->number) run->number = ++script->runs_started;
    run->responses = script->responses;
    run->wait = script->requested_wait;
    script->run_waiters += run->wait.kind == WAIT_RUN;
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

// Leaves a gap, so that the others keep their places while a list of turns names them.
static Run take_run(Script *script, int32_t place) {
    Run run = script->waiting.items[place];
    script->waiting.items[place] = (Run){0};
    script->waiting_gaps++;
    script->run_waiters -= run.wait.kind == WAIT_RUN;
    return run;
}

static void close_gaps(Script *script) {
    if (!script->waiting_gaps || script->is_resuming) return;
    int32_t kept = 0;
    array_each (run, &script->waiting)
        if (run->thread.frames.count) script->waiting.items[kept++] = *run;
    script->waiting.count = kept;
    script->waiting_gaps = 0;
}

static Code first_function(const Run *run) { return run->thread.frames.count ? run->thread.frames.items->function : 0; }

static Code commonest_function(const Script *script) {
    Array(int32_t) counts = {0};
    array_resize(&counts, 1);
    Code commonest = 0;
    array_each (run, &script->waiting) {
        Code function = first_function(run);
        if (function >= counts.count) array_resize(&counts, function + 1);
        if (function && ++counts.items[function] > counts.items[commonest]) commonest = function;
    }
    array_free(&counts);
    return commonest;
}

// Threads that breed would otherwise go on for ever, just below the limit.
static void end_flood(Script *script) {
    enum { ENDING_WORK = 100 };
    Code function = commonest_function(script);
    jass_fail(script->vm, "more than %d threads wait; those that began in %s are ended", MAX_WAITING_THREADS,
              jass_function_info(script->program, function)->name);
    ration_end_threads(script);
    script->ration.fuel -= (int64_t)script->waiting.count * ENDING_WORK;
    for (int32_t place = 0; place < script->waiting.count; place++) {
        if (first_function(&script->waiting.items[place]) != function) continue;
        Run run = take_run(script, place);
        run.actions.count = 0;
        carry_on(script, &run, JASS_FAILED);
    }
    close_gaps(script);
}

void thread_wait(Script *script, Wait wait) {
    if (script->waiting.count - script->waiting_gaps >= MAX_WAITING_THREADS) end_flood(script);
    script->requested_wait = wait;
    jass_wait(script->vm);
}

void thread_sleep(Script *script, float seconds) {
    Time earliest = script->world->sleep_time + time_from_seconds(seconds) + SLEEP_CHECK / 2;
    thread_wait(script, (Wait){WAIT_SLEEP, (earliest / SLEEP_CHECK + 1) * SLEEP_CHECK});
}

static bool is_due(const Run *run, WaitKind kind, int64_t now) {
    return run->wait.kind == kind && run->wait.until <= now && run->thread.frames.count;
}

typedef struct Turn {
    int64_t until;
    int32_t place;
} Turn;

static int by_turn(const void *a, const void *b) {
    const Turn *first = a, *second = b;
    return first->until != second->until ? (first->until < second->until ? -1 : 1) : first->place - second->place;
}

void threads_resume(Script *script, WaitKind kind, int64_t now) {
    Array(Turn) turns = {0};
    array_each (run, &script->waiting)
        if (is_due(run, kind, now)) array_push(&turns, (Turn){run->wait.until, (int32_t)(run - script->waiting.items)});
    if (turns.count > 1) qsort(turns.items, (size_t)turns.count, sizeof(Turn), by_turn);
    script->is_resuming = true;
    array_each (turn, &turns) {
        if (script->ration.is_spent || !script->waiting.items[turn->place].thread.frames.count) continue;
        Run run = take_run(script, turn->place);
        script->responses = run.responses;
        carry_on(script, &run, jass_resume(script->vm, &run.thread));
    }
    script->is_resuming = false;
    close_gaps(script);
    array_free(&turns);
    script->responses = (Responses){0};
}

bool threads_await_reload(const Script *script) {
    array_each (run, &script->waiting)
        if (is_due(run, WAIT_RELOAD, 0)) return true;
    return false;
}
