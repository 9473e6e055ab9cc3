// Starts and ends threads, and reports their faults.
#include "base/stack.h"
#include "jass/machine.h"

enum { MAX_RUNAWAYS = 100, THREAD_WORK = 20, LONGEST_NAME = 200 };

// The stack goes on through the threads that started this one.
static void report_fault(JassVm *vm, const Thread *thread, const char *message) {
    const JassProgram *program = vm->program;
    if (!vm->hooks.fault) return;
    JassFault fault = {.message = message, .file = ""};
    Array(char *) stack = {0};
    for (; thread; thread = thread->outer) {
        const Instruction *at = thread->at;
        for (const Caller *call = thread->calls_end; call > thread->calls && stack.count < JASS_MAX_NESTING;) {
            const Origin *origin = program_origin(program, at);
            const JassFunctionInfo *info = &program->routines.items[origin->routine].info;
            if (!stack.count)
                fault = (JassFault){message, info->file, origin->position.line, origin->position.column, NULL, 0};
            array_push(&stack,
                       text_format("%.*s (%s:%d)", LONGEST_NAME, info->name, info->file, origin->position.line));
            at = *--call;
        }
    }
    fault.stack = (const char *const *)stack.items;
    fault.stack_depth = stack.count;
    vm->hooks.fault(vm->hooks.host, &fault);
    array_each (line, &stack) free(*line);
    array_free(&stack);
}

void jass_fail(JassVm *vm, const char *format, ...) {
    if (vm->thread && vm->thread->state == THREAD_FAILED) return;
    if (vm->thread) vm->thread->state = THREAD_FAILED;
    va_list arguments;
    va_start(arguments, format);
    char *message = text_vformat(format, arguments);
    va_end(arguments);
    report_fault(vm, vm->thread, message);
    free(message);
}

void jass_wait(JassVm *vm) {
    Thread *thread = vm->thread;
    if (thread && thread->state == THREAD_RUNNING && thread->at->opcode == OP_CALL_NATIVE)
        thread->state = THREAD_WAITING;
}

void jass_end_threads(JassVm *vm) {
    for (Thread *thread = vm->thread; thread; thread = thread->outer) thread->state = THREAD_FAILED;
}

// A trigger that sets itself off twice would otherwise run 2^1000 threads, each ended by the limit in its turn.
void machine_count_runaway(JassVm *vm) {
    if (++vm->runaways >= MAX_RUNAWAYS) jass_end_threads(vm);
}

static void make_stacks(JassVm *vm) {
    vm->stacks = memory_resize(NULL, 1, sizeof(Stacks));
    vm->stack_limit = vm->stacks->values + STACK_VALUES;
}

// Each nested thread has the frames of a native on the C stack, and the host may have given its thread a small one.
static inline bool c_stack_is_short(JassVm *vm, const Thread *thread) {
    enum { THREADS_PER_LOOK = 32, SPARE_BYTES = 512 << 10, LOOK_WORK = 20000 };
    if ((thread - vm->stacks->threads) % THREADS_PER_LOOK != THREADS_PER_LOOK - 1) return false;
    *vm->hooks.work_left -= LOOK_WORK;
    return !stack_has_room(SPARE_BYTES);
}

// NULL, after a fault that ends the thread that asked, when there is no room for another.
static inline Thread *begin_thread(JassVm *vm) {
    if (!vm->stacks) make_stacks(vm);
    Thread *outer = vm->thread, *thread = outer ? outer + 1 : vm->stacks->threads;
    Value *bottom = outer ? outer->top + vm->program->most_native_arguments : vm->stacks->values;
    Caller *calls = outer ? outer->calls_end : vm->stacks->calls;
    if (!outer) vm->runaways = 0;
    if (vm->runaways >= MAX_RUNAWAYS) return NULL;
    if (thread == vm->stacks->threads + JASS_MAX_NESTING || bottom > vm->stack_limit) {
        if (bottom > vm->stack_limit)
            jass_fail(vm, "the script's stack is full");
        else
            jass_fail(vm, "threads are nested more than %d deep", JASS_MAX_NESTING);
        machine_count_runaway(vm);
        return NULL;
    }
    if (outer && c_stack_is_short(vm, thread)) {
        jass_fail(vm, "threads are nested too deep for the stack that the game was given");
        machine_count_runaway(vm);
        return NULL;
    }
    *thread = (Thread){.outer = outer,
                       .bottom = bottom,
                       .top = bottom,
                       .calls = calls,
                       .calls_end = calls + 1,
                       .first_array = vm->local_arrays.count};
    calls[0] = &vm->program->code.items[THREAD_CALL];
    return vm->thread = thread;
}

static inline JassOutcome end_thread(JassVm *vm, Thread *thread, Value result, JassThread *waiting) {
    JassOutcome outcome = thread->state == THREAD_RUNNING ? JASS_RETURNED : JASS_FAILED;
    if (thread->state == THREAD_WAITING && waiting && machine_store_thread(vm, thread, result, waiting))
        outcome = JASS_WAITING;
    if (outcome != JASS_RETURNED) machine_drop_arrays(vm, thread->first_array);
    vm->thread = thread->outer;
    return outcome;
}

static inline Value run(JassVm *vm, Thread *thread, Value *registers, bool is_new) {
    if (!machine_spend(vm, THREAD_WORK)) return (Value){0};
    return vm->profile ? profile_run(vm, thread, registers, is_new) : machine_run(vm, thread, registers);
}

static JassOutcome call_routine(JassVm *vm, const Routine *routine, JassThread *waiting, Value *result) {
    if (result) result->integer = 0;
    Thread *thread = routine ? begin_thread(vm) : NULL;
    if (!thread) return JASS_FAILED;
    for (int32_t p = 0; p < routine->info.parameter_count; p++) thread->bottom[p].integer = 0;
    thread->at = &vm->program->code.items[routine->entry];
    Value value = run(vm, thread, thread->bottom, true);
    JassOutcome outcome = end_thread(vm, thread, value, waiting);
    if (result && outcome == JASS_RETURNED) *result = value;
    return outcome;
}

JassOutcome jass_call(JassVm *vm, Code function, JassThread *waiting, Value *result) {
    return call_routine(vm, program_function(vm->program, function), waiting, result);
}

JassOutcome jass_resume(JassVm *vm, JassThread *thread) {
    JassThread stored = *thread;
    *thread = (JassThread){0};
    machine_forget_thread(vm, &stored);
    bool fits = jass_thread_fits(vm->program, &stored);
    if (!fits && stored.frames.count) report_fault(vm, NULL, "a saved thread does not fit the script");

    Thread *running = fits ? begin_thread(vm) : NULL;
    Value *registers = running ? machine_restore_thread(vm, running, &stored) : NULL;
    schema_free(&jass_thread_schema, &stored);
    if (!running) return JASS_FAILED;
    return end_thread(vm, running, registers ? run(vm, running, registers, false) : (Value){0}, thread);
}

void jass_init_globals(JassVm *vm) {
    array_each (routine, &vm->program->routines) {
        if (!routine->code) call_routine(vm, routine, NULL, NULL);
    }
}
