// The loop that runs bytecode. bytecode.h says what each instruction does.
// It is compiled twice. The file that includes it names the function as RUN, and says what PROFILE does.
#pragma once

// GCC would merge the like ends of handlers, and with them the jumps that the CPU predicts one by one.
#ifndef __clang__
#pragma GCC optimize("no-crossjumping", "no-gcse")
#endif

#include "jass/machine.h"
#include "jass/real.h"

#include <inttypes.h>

#define A registers[at->a]
#define B registers[at->b]
#define C registers[at->c]
#define UNLIKELY(condition) __builtin_expect((condition), 0)
#define WRAP(a, operator, b) ((int32_t)((uint32_t)(a) operator(uint32_t)(b)))

// NOLINTBEGIN(bugprone-macro-parentheses): these are statements.
#define DISPATCH() goto *handlers[at->opcode]
#define NEXT() goto *handlers[(++at)->opcode]
// NOLINTEND(bugprone-macro-parentheses)
#define JUMP_IF(condition)        \
    do {                          \
        if (!(condition)) NEXT(); \
        budget -= at->cost;       \
        at += at->c;              \
        DISPATCH();               \
    } while (0)
// Before anything that may report a fault or start a thread.
#define PUBLISH(first_unused) (thread->at = at, thread->top = (first_unused), thread->calls_end = calls)
// The only way out, so that the host hears of all operations.
#define LEAVE(result) return *vm->hooks.work_left -= vm->operation_limit - budget, (result)
#define STOP_UNLESS_RUNNING() \
    if (UNLIKELY(thread->state != THREAD_RUNNING)) LEAVE((Value){0})
#define STOP_AFTER(report)                  \
    do {                                    \
        PROFILE(profile_spend(vm, budget)); \
        PUBLISH(registers);                 \
        report;                             \
        LEAVE((Value){0});                  \
    } while (0)
#define FAULT(...) STOP_AFTER(jass_fail(vm, __VA_ARGS__))
#define RUNAWAY(...) STOP_AFTER((jass_fail(vm, __VA_ARGS__), machine_count_runaway(vm)))

// The instructions that can be the first of a pair. Each leaves `at` at the one that follows.
#define STEP_MOVE (A = B, at++)
#define STEP_LOAD (A.integer = at->b, at++)
#define STEP_GET_GLOBAL (A.integer = globals[at->b], at++)
#define STEP_GET_ELEMENT (A.integer = element(&arrays[at->b], C.integer), at++)
#define STEP_ADD (A.integer = WRAP(B.integer, +, C.integer), at++)
#define STEP_ADD_K (A.integer = WRAP(B.integer, +, at->c), at++)
#define STEP_MULTIPLY_K (A.integer = WRAP(B.integer, *, at->c), at++)
#define STEP_REPEAT                                                     \
    if (UNLIKELY((budget -= at->cost) < at->b)) goto out_of_operations; \
    at += at->c
#define STORE_ELEMENT(target, at_index, stored)                                      \
    array = (target), index = (at_index), value.integer = (stored);                  \
    if (UNLIKELY((uint32_t)index >= (uint32_t)array->values.count)) goto grow_array; \
    array->values.items[index] = value.integer

static inline float constant_real(int32_t bits) { return (Value){.integer = bits}.real; }

static inline int32_t element(const JassArray *array, int32_t index) {
    return (uint32_t)index < (uint32_t)array->values.count ? array->values.items[index] : 0;
}

static void report_assignment(JassVm *vm, int32_t global, Value before, Value after) {
    if (vm->hooks.real_assigned) vm->hooks.real_assigned(vm->hooks.host, global, before.real, after.real);
}

static void report_unbound(JassVm *vm, int32_t native) {
    if (vm->hooks.unbound_native) vm->hooks.unbound_native(vm->hooks.host, program_native_name(vm->program, native));
}

// NOLINTNEXTLINE(readability-function-size): computed jumps cannot leave their function.
Value RUN(JassVm *vm, Thread *thread, Value *registers) {
#define X(name) &&run_##name,
#define PAIR(first, second) &&run_##first##_THEN_##second,
    static const void *const handlers[] = {JASS_OPCODES(X) JASS_PAIRS(PAIR)};
#undef X
#undef PAIR
    const Instruction *at = thread->at;
    Caller *calls = thread->calls_end;
    const Caller *calls_limit = thread->calls + JASS_MAX_NESTING;
    int32_t *globals = vm->memory->globals.items;
    JassArray *arrays = vm->memory->arrays.items;
    int64_t budget = vm->operation_limit;
    JassArray *array;
    int32_t index;
    Value value;
    DISPATCH();

    // clang-format off
run_MOVE:              STEP_MOVE; DISPATCH();
run_LOAD:              STEP_LOAD; DISPATCH();
run_GET_GLOBAL:        STEP_GET_GLOBAL; DISPATCH();
run_SET_GLOBAL:        globals[at->b] = A.integer; NEXT();
run_GET_ELEMENT:       STEP_GET_ELEMENT; DISPATCH();
run_GET_LOCAL_ELEMENT: A.integer = element(&vm->local_arrays.items[B.integer], C.integer); NEXT();
run_DROP_ARRAYS:       machine_drop_arrays(vm, vm->local_arrays.count - at->b); NEXT();
run_PIN_STRING:        machine_pin_string(vm, A.integer); NEXT();

run_ADD:               STEP_ADD; DISPATCH();
run_ADD_K:             STEP_ADD_K; DISPATCH();
run_SUBTRACT:          A.integer = WRAP(B.integer, -, C.integer); NEXT();
run_MULTIPLY:          A.integer = WRAP(B.integer, *, C.integer); NEXT();
run_MULTIPLY_K:        STEP_MULTIPLY_K; DISPATCH();
run_DIVIDE_K:          A.integer = B.integer / at->c; NEXT();
run_NEGATE:            A.integer = WRAP(0, -, B.integer); NEXT();
run_NOT:               A.integer = !B.integer; NEXT();
run_ADD_REAL:          A.real = real_add(B.real, C.real); NEXT();
run_ADD_REAL_K:        A.real = real_add(B.real, constant_real(at->c)); NEXT();
run_SUBTRACT_REAL:     A.real = real_sub(B.real, C.real); NEXT();
run_MULTIPLY_REAL:     A.real = real_mul(B.real, C.real); NEXT();
run_MULTIPLY_REAL_K:   A.real = real_mul(B.real, constant_real(at->c)); NEXT();
run_NEGATE_REAL:       A.real = real_negate(B.real); NEXT();
run_TO_REAL:           A.real = real_from_int(B.integer); NEXT();

run_JUMP:              JUMP_IF(true);
run_IF_EQUAL:          JUMP_IF(A.integer == B.integer);
run_IF_UNEQUAL:        JUMP_IF(A.integer != B.integer);
run_IF_LESS:           JUMP_IF(A.integer < B.integer);
run_IF_NOT_LESS:       JUMP_IF(A.integer >= B.integer);
run_IF_EQUAL_K:        JUMP_IF(A.integer == at->b);
run_IF_UNEQUAL_K:      JUMP_IF(A.integer != at->b);
run_IF_LESS_K:         JUMP_IF(A.integer < at->b);
run_IF_NOT_LESS_K:     JUMP_IF(A.integer >= at->b);
run_IF_GREATER_K:      JUMP_IF(A.integer > at->b);
run_IF_NOT_GREATER_K:  JUMP_IF(A.integer <= at->b);
run_IF_EQUAL_REAL:     JUMP_IF(real_equal(A.real, B.real));
run_IF_NOT_EQUAL_REAL: JUMP_IF(!real_equal(A.real, B.real));
run_IF_LESS_REAL:      JUMP_IF(A.real < B.real);
run_IF_NOT_LESS_REAL:  JUMP_IF(!(A.real < B.real));
run_IF_AT_MOST_REAL:   JUMP_IF(A.real <= B.real);
run_IF_NOT_AT_MOST_REAL: JUMP_IF(!(A.real <= B.real));

run_SET_ELEMENT:       STORE_ELEMENT(&arrays[at->b], C.integer, A.integer); NEXT();
run_SET_ELEMENT_K:     STORE_ELEMENT(&arrays[at->b], A.integer, at->c); NEXT();
run_SET_LOCAL_ELEMENT: STORE_ELEMENT(&vm->local_arrays.items[B.integer], C.integer, A.integer); NEXT();

#define PAIR(first, second) run_##first##_THEN_##second: STEP_##first; goto run_##second;
    JASS_PAIRS(PAIR)
#undef PAIR
    // clang-format on

run_CHECK_LOCAL:
    if (UNLIKELY(!A.integer)) FAULT("'%s' is read before it is assigned", vm->program->checked_names.items[at->b]);
    NEXT();

run_GET_GLOBAL_CHECKED:
    if (UNLIKELY(!(vm->memory->global_flags.items[at->b] & GLOBAL_ASSIGNED)))
        FAULT("'%s' is read before it is assigned", vm->program->globals.items[at->b].name);
    A.integer = globals[at->b];
    NEXT();

run_SET_GLOBAL_CHECKED:
    value.integer = globals[at->b];
    globals[at->b] = A.integer;
    if (UNLIKELY((vm->memory->global_flags.items[at->b] |= GLOBAL_ASSIGNED) & GLOBAL_WATCHED)) {
        PUBLISH(&C);
        report_assignment(vm, at->b, value, A);
        STOP_UNLESS_RUNNING();
    }
    NEXT();

run_NEW_ARRAY:
    A.integer = vm->local_arrays.count;
    array_push(&vm->local_arrays, (JassArray){0});
    NEXT();

grow_array:
    if ((uint32_t)index >= JASS_ARRAY_SIZE) NEXT();
    PUBLISH(registers);
    if (!machine_grow_array(vm, array, index)) LEAVE((Value){0});
    array->values.items[index] = value.integer;
    NEXT();

run_DIVIDE:
    if (UNLIKELY(C.integer == 0)) goto division_by_zero;
    if (UNLIKELY(C.integer == -1 && B.integer == INT32_MIN)) FAULT("division of the lowest integer by -1");
    A.integer = B.integer / C.integer;
    NEXT();

run_MODULO:
    if (UNLIKELY(C.integer == 0)) goto division_by_zero;
    A.integer = C.integer == -1 ? 0 : B.integer % C.integer;
    NEXT();

run_DIVIDE_REAL:
    if (UNLIKELY(real_is_zero(C.real))) goto division_by_zero;
    A.real = real_div(B.real, C.real);
    NEXT();

run_JOIN:
    PUBLISH(registers);
    A.integer = machine_join_strings(vm, B.integer, C.integer);
    STOP_UNLESS_RUNNING();
    NEXT();

run_COLLECT:
    if (UNLIKELY(vm->memory->new_bytes >= LEAST_COLLECTED_BYTES)) {
        PUBLISH(registers);
        machine_collect(vm);
    }
    NEXT();

run_REPEAT:
    STEP_REPEAT;
    DISPATCH();

run_CALL:
    if (UNLIKELY((budget -= at->cost) < 0)) goto out_of_operations;
    if (UNLIKELY(calls == calls_limit)) RUNAWAY("calls are nested more than %d deep", JASS_MAX_NESTING);
    if (UNLIKELY(&A > vm->stack_limit)) RUNAWAY("the script's stack is full");
    PROFILE(profile_enter(vm, at, budget));
    *calls++ = at;
    registers = &A;
    at += at->c;
    DISPATCH();

run_CALL_NATIVE:
    if (UNLIKELY((budget -= at->cost) < 0)) goto out_of_operations;
    PUBLISH(&C);
    PROFILE(profile_enter(vm, at, budget));
    value = vm->program->natives.items[at->b].call(vm->hooks.host, &C);
    PROFILE(profile_leave(vm, budget));
    if (UNLIKELY(thread->state != THREAD_RUNNING)) LEAVE(value);
    A = value;
    NEXT();

run_CALL_UNBOUND:
    if (UNLIKELY((budget -= at->cost) < 0)) goto out_of_operations;
    PUBLISH(&C);
    report_unbound(vm, at->b);
    STOP_UNLESS_RUNNING();
    A.integer = 0;
    NEXT();

run_RETURN_K:
    registers[0].integer = at->b;
    goto leave;
run_RETURN:
    registers[0] = A;
leave:
    budget -= at->cost;
    PROFILE(profile_leave(vm, budget));
    at = *--calls;
    registers -= at->a;
    NEXT();

run_FINISH:
    LEAVE(registers[0]);

division_by_zero:
    FAULT("division by zero");
out_of_operations:
    RUNAWAY("the thread passed the limit of %" PRId64 " operations", vm->operation_limit);
}
