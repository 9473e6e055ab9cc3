// The inside of a machine.
#pragma once

#include "jass/bytecode.h"
#include "jass/inspect.h"

enum {
    STACK_VALUES = 4 << 20,
    STACK_CALLS = JASS_MAX_NESTING * JASS_MAX_NESTING,
};

// These are written to saves.
enum { GLOBAL_ASSIGNED = 1, GLOBAL_WATCHED = 2 };

typedef enum ThreadState { THREAD_RUNNING, THREAD_WAITING, THREAD_FAILED } ThreadState;

// The call instruction that a running function returns to. Its operand `a` is how far the registers moved.
typedef const Instruction *Caller;

// A running thread. `at`, `top` and `calls_end` are up to date only while the interpreter has called out.
typedef struct Thread {
    struct Thread *outer;
    ThreadState state;
    const Instruction *at;
    Value *bottom, *top;       // its first register, and the arguments of the native that it is in
    Caller *calls, *calls_end; // the first is THREAD_CALL
    int32_t first_array;
    int64_t profiled_budget; // of operations, as a profile last saw it
} Thread;

// They never move, since natives keep pointers into them. Only the pages that are used cost memory.
typedef struct Stacks {
    Thread threads[JASS_MAX_NESTING];
    // Past the limit there is room for one frame, and for the arguments of a native that it calls.
    Value values[STACK_VALUES + 2 * (MAX_REGISTERS + 1)];
    Caller calls[STACK_CALLS];
} Stacks;

typedef struct StringSlot {
    uint32_t hash;
    StringId string;
} StringSlot;

enum { RECENT_STRING_BITS = 10, LEAST_COLLECTED_BYTES = 256 << 10 };

typedef struct ShortString {
    uint64_t packed; // its bytes after a leading 1; zero when empty
    StringId string;
} ShortString;

// Finds a string by its text. All of it can be rebuilt from the memory.
typedef struct StringIndex {
    uint8_t *tags; // a byte of each slot's hash, zero when empty: dense, so a search for new text stays in the cache
    StringSlot *slots;
    uint32_t capacity, count;
    ShortString recent[1 << RECENT_STRING_BITS]; // spares the search when scripts take text apart
    Array(int32_t) free_places;                  // falling, so that the lowest is used first
    Bytes scratch;
} StringIndex;

struct JassVm {
    const JassProgram *program;
    JassMemory *memory;
    JassHooks hooks;
    int64_t operation_limit;
    int64_t unmetered; // stands in for the work of a host that counts none
    int64_t memory_limit, host_bytes, string_bytes, array_bytes, marked_thread_bytes;
    Thread *thread;                // the innermost, or NULL
    int32_t runaways;              // since the outermost thread began
    Stacks *stacks;                // NULL until a thread runs
    const Value *stack_limit;      // a frame that starts below it fits, whatever its size
    Array(JassArray) local_arrays; // of all running threads; a register holds the index
    StringIndex strings;
    JassProfile *profile;  // usually NULL
    int32_t *cost_numbers; // for each routine and then each native: its index in the profile plus one, or zero
};

// dispatch.h
// Runs the innermost thread from `at` until its state changes, or its outermost call returns. The result is that
// call's, or that of the native that waits.
Value machine_run(JassVm *vm, Thread *thread, Value *registers);
Value machine_run_profiled(JassVm *vm, Thread *thread, Value *registers);

// profile.c
// Takes the place of machine_run. A thread that is not new goes on after a wait.
Value profile_run(JassVm *vm, Thread *thread, Value *registers, bool is_new);
// Each first charges the running call with the operations by which `budget` has fallen.
void profile_spend(JassVm *vm, int64_t budget);
void profile_enter(JassVm *vm, const Instruction *call, int64_t budget);
void profile_leave(JassVm *vm, int64_t budget);

// threads.c
// A thread has just failed by running or nesting without end.
void machine_count_runaway(JassVm *vm);

// Counts work that is not operations. False when the running thread has failed.
static inline bool machine_spend(JassVm *vm, int64_t work) {
    if (__builtin_expect((*vm->hooks.work_left -= work) >= 0, 1) || !vm->hooks.work_done) return true;
    vm->hooks.work_done(vm->hooks.host);
    return !vm->thread || vm->thread->state != THREAD_FAILED;
}

// vm.c
// Whether `bytes` more stay within the limit. If not, the running thread has failed.
bool machine_has_room(JassVm *vm, int64_t bytes);
// Makes `index` exist. False when the running thread has failed.
bool machine_grow_array(JassVm *vm, JassArray *array, int32_t index);
// Frees the local arrays from `first` on.
void machine_drop_arrays(JassVm *vm, int32_t first);
void machine_mark_value(JassVm *vm, ValueType type, int32_t value, JassHandleVisitor visit);
static inline int64_t array_bytes(const JassArray *array) { return array->values.count * (int64_t)sizeof(Value); }

// strings.c
// False when the memory holds a string twice.
bool machine_index_strings(JassVm *vm);
void machine_unshare_string_index(JassVm *vm);
void machine_free_string_index(JassVm *vm);
StringId machine_join_strings(JassVm *vm, StringId left, StringId right);
void machine_pin_string(JassVm *vm, StringId string);

// collection.c
// Frees unused strings if enough have been made. The innermost thread is at an OP_COLLECT.
void machine_collect(JassVm *vm);

// waiting.c
// Describes a thread that waits in a native. False when it has failed for lack of memory.
bool machine_store_thread(JassVm *vm, const Thread *thread, Value result, JassThread *stored);
// Sets up `thread` to go on, taking the arrays of a stored one that fits. Returns its registers, or NULL if it failed.
Value *machine_restore_thread(JassVm *vm, Thread *thread, JassThread *stored);
// Takes a stored thread off the count of memory in use.
void machine_forget_thread(JassVm *vm, const JassThread *stored);
