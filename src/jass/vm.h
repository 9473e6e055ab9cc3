// Runs a compiled program. Threads nest on one stack: a native may start another, which runs at once until it ends or
// waits. A waiting thread is plain data that the host keeps.
#pragma once

#include "base/schema.h"
#include "jass/program.h"

enum { JASS_DEFAULT_OPERATION_LIMIT = 3000000, JASS_MEMORY_LIMIT = 1 << 30 };

typedef struct JassVm JassVm;

// Everything in it is borrowed until the hook returns.
typedef struct JassFault {
    const char *message, *file;
    int32_t line, column;
    const char *const *stack; // innermost first, each "Function (file:line)"
    int32_t stack_depth;
} JassFault;

typedef struct JassHooks {
    void *host; // given to natives and to these hooks
    void (*fault)(void *host, const JassFault *fault);
    // A declared native that the library lacks was called. It returns zero.
    void (*unbound_native)(void *host, const char *name);
    // A global named to jass_watch_real was assigned. The hook may run threads.
    void (*real_assigned)(void *host, int32_t global, float before, float after);
    // A running thread is collecting strings. The hook marks those that the host holds, and this machine's waiting
    // threads, and returns about how many values it read. Without it, only the host collects.
    int64_t (*mark_strings)(void *host);
    // The machine takes its operations off `*work_left` as each thread stops, and the price of starting threads and
    // of making memory. When the latter leave it below zero it calls the hook, which may end threads. Both or neither.
    int64_t *work_left;
    void (*work_done)(void *host);
} JassHooks;

// Grows to the highest index written.
typedef struct JassArray {
    Array(int32_t) values;
} JassArray;

// One call of a waiting thread, in the terms of the source, so that it outlives changes to the compiler.
typedef struct JassFrame {
    Code function;
    int32_t call;              // which of the function's calls it waits in, counted by their closing parentheses
    Array(int32_t) locals;     // parameters, then the locals declared so far; zero for arrays and the unassigned
    Array(int32_t) unassigned; // indices into `locals`, rising
    Array(JassArray) arrays;   // the local arrays declared so far
    Array(int32_t) operands;   // values already computed for the unfinished statement, left to right
} JassFrame;

// Free with schema_free. A zeroed one holds no thread.
typedef struct JassThread {
    Array(JassFrame) frames; // outermost first
    int32_t result;          // of the native that it waits in
} JassThread;

typedef struct JassString {
    char *text;  // NULL while the id is free
    bool pinned; // a script has cast it, so any integer may be its id
    bool marked;
    int32_t size;
} JassString;

// Strings, globals and arrays: the part of a machine that a snapshot holds.
typedef struct JassMemory {
    Array(int32_t) globals;      // as declared, without the arrays
    Array(uint8_t) global_flags; // whether each is assigned, and watched
    Array(JassArray) arrays;
    int32_t literal_count;     // the first string ids belong to the program
    Array(JassString) strings; // the rest
    int64_t new_bytes;         // of strings made since the last collection
    int64_t waiting_bytes;     // held by waiting threads; those that the host dropped count until a collection
    int64_t values_read;       // by the last collection in a running thread
} JassMemory;

extern const Schema jass_thread_schema, jass_memory_schema;

typedef enum JassOutcome { JASS_RETURNED, JASS_WAITING, JASS_FAILED } JassOutcome;

// The host owns `memory`, keeps it in place and frees it with schema_free after the machine. It is either zeroed, for
// a new game, or loaded from a snapshot; one that does not fit the program is an error.
// `operation_limit` counts retail's operations for each run of a thread; zero is no limit.
JassVm *jass_vm_new(const JassProgram *program, JassMemory *memory, JassHooks hooks, int64_t operation_limit,
                    Error *error);
void jass_vm_free(JassVm *vm);
// For a CopyHook: a machine like `original`, in which no thread may be running, for the copies of its memory and its
// host. It keeps no profile.
JassVm *jass_vm_copy(const JassVm *original, JassMemory *memory, const Copying *copying);
bool jass_is_running(const JassVm *vm);

// For tests and small hosts; the default is JASS_MEMORY_LIMIT. A thread that needs more ends with a fault.
void jass_set_memory_limit(JassVm *vm, int64_t bytes);
// What the host keeps for the script, which counts toward that limit.
void jass_set_host_memory(JassVm *vm, int64_t bytes);
// Strings, arrays and waiting threads, counted alike on every machine.
int64_t jass_memory_used(const JassVm *vm);

// Runs the initialisers of the globals, once in a new game. Each is a thread of its own; a fault leaves zero.
void jass_init_globals(JassVm *vm);

// Runs a function in a new thread. `*result` is zero unless it returned a value. If the thread waits it is stored in
// `*waiting`; with NULL there, waiting ends it without a fault, as JASS_FAILED. Null or invalid code does nothing, and
// fails.
JassOutcome jass_call(JassVm *vm, Code function, JassThread *waiting, Value *result);
// Goes on after the native that it waited in. `*thread` is emptied before it runs, and filled if it waits again.
// One that does not fit the program is a fault.
JassOutcome jass_resume(JassVm *vm, JassThread *thread);
// Whether a loaded thread can be resumed, for refusing a damaged save at once.
bool jass_thread_fits(const JassProgram *program, const JassThread *thread);

// For natives; each takes effect on the calling thread when the native returns.
void jass_wait(JassVm *vm);
// Reports a fault with the thread's stack, and ends the thread.
void jass_fail(JassVm *vm, const char *format, ...) PRINTF_LIKE(2);

// Ends all running threads, without a fault.
void jass_end_threads(JassVm *vm);

StringId jass_string_new(JassVm *vm, Span text);
// Terminated, and in place until the next collection, which spares a running native's arguments.
// Null, or an id that names nothing, gives {NULL, 0}.
Span jass_string_text(const JassVm *vm, StringId string);

// The index that `real_assigned` will report, or -1 when there is no such real global. Watches are in the memory.
int32_t jass_watch_real(JassVm *vm, const char *name);

// A collection sees exactly what a snapshot would hold, so a loaded game frees the same strings as the one that was
// saved. The host may make one while no thread runs: mark the globals and every waiting thread, then sweep.
typedef void (*JassHandleVisitor)(void *host, int32_t handle);
bool jass_wants_collection(const JassVm *vm);
// Marks the strings, and visits the handles, that globals hold. Returns how many values it read.
int64_t jass_mark_globals(JassVm *vm, JassHandleVisitor visit);
void jass_mark_thread(JassVm *vm, const JassThread *thread, JassHandleVisitor visit);
void jass_mark_string(JassVm *vm, StringId string);
// Frees the strings not marked since the last sweep, except literals and those that a script cast to an integer.
void jass_sweep_strings(JassVm *vm);
