// Counts what each function and native costs. Costs go by name and place, so a map that is loaded again adds to them.
#include "jass/machine.h"

void jass_keep_profile(JassVm *vm, JassProfile *profile) {
    vm->profile = profile;
    vm->cost_numbers =
        memory_new((size_t)vm->program->routines.count + (size_t)vm->program->natives.count + 1, sizeof(int32_t));
}

void jass_profile_free(JassProfile *profile) {
    array_each (cost, &profile->costs) {
        free(cost->key);
        free(cost->name);
        free(cost->file);
    }
    array_free(&profile->costs);
    array_free(&profile->open);
    name_lookup_free(&profile->by_key);
}

static int32_t find_cost(JassProfile *profile, const char *name, const char *file, int32_t line) {
    char *key = text_format("%s %d %s", name, line, text_or_empty(file));
    int32_t index = name_lookup_get(&profile->by_key, span_of(key));
    if (index != NOT_FOUND) {
        free(key);
        return index;
    }
    JassCost cost = {key, .line = line};
    text_set(&cost.name, name);
    text_set(&cost.file, file);
    array_push(&profile->costs, cost);
    name_lookup_put(&profile->by_key, span_of(key), profile->costs.count - 1);
    return profile->costs.count - 1;
}

static int32_t cost_of_routine(JassVm *vm, const Instruction *within) {
    int32_t routine = program_origin(vm->program, within)->routine, *number = &vm->cost_numbers[routine];
    const JassFunctionInfo *info = &vm->program->routines.items[routine].info;
    if (!*number) *number = 1 + find_cost(vm->profile, info->name, info->file, info->line);
    return *number - 1;
}

static int32_t cost_of_native(JassVm *vm, int32_t native) {
    int32_t *number = &vm->cost_numbers[vm->program->routines.count + native];
    if (!*number) *number = 1 + find_cost(vm->profile, program_native_name(vm->program, native), NULL, 0);
    return *number - 1;
}

static JassCost *innermost(const JassProfile *profile) {
    return &profile->costs.items[array_last(&profile->open)->cost];
}

static void pass_time(JassProfile *profile) {
    int64_t now = profile->clock();
    if (profile->open.count) innermost(profile)->nanoseconds += now - profile->nanoseconds;
    profile->nanoseconds = now;
}

static void open_call(JassProfile *profile, int32_t cost, bool is_new) {
    pass_time(profile);
    array_push(&profile->open, (JassOpenCall){cost, profile->operations, profile->nanoseconds});
    innermost(profile)->calls += is_new;
    innermost(profile)->open_calls++;
}

void profile_spend(JassVm *vm, int64_t budget) {
    int64_t spent = vm->thread->profiled_budget - budget;
    vm->thread->profiled_budget = budget;
    vm->profile->operations += spent;
    innermost(vm->profile)->operations += spent;
}

void profile_enter(JassVm *vm, const Instruction *call, int64_t budget) {
    profile_spend(vm, budget);
    open_call(vm->profile, call->opcode == OP_CALL ? cost_of_routine(vm, call + call->c) : cost_of_native(vm, call->b),
              true);
}

static void close_call(JassProfile *profile) {
    pass_time(profile);
    JassCost *cost = innermost(profile);
    JassOpenCall began = array_pop(&profile->open);
    if (--cost->open_calls) return;
    cost->total_operations += profile->operations - began.operations;
    cost->total_nanoseconds += profile->nanoseconds - began.nanoseconds;
}

void profile_leave(JassVm *vm, int64_t budget) {
    profile_spend(vm, budget);
    close_call(vm->profile);
}

Value profile_run(JassVm *vm, Thread *thread, Value *registers, bool is_new) {
    JassProfile *profile = vm->profile;
    int32_t outer_calls = profile->open.count;
    for (const Caller *call = thread->calls + 1; call < thread->calls_end; call++)
        open_call(profile, cost_of_routine(vm, *call), false);
    open_call(profile, cost_of_routine(vm, thread->at), is_new);
    thread->profiled_budget = vm->operation_limit;
    Value result = machine_run_profiled(vm, thread, registers);
    // A thread that waits or fails leaves its calls open.
    while (profile->open.count > outer_calls) close_call(profile);
    return result;
}
