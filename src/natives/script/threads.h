// Starts script threads, and keeps those that wait.
#pragma once

#include "natives/script/triggers.h"

enum { MAX_WAITING_THREADS = 100000 };

// In saves: append only.
typedef enum WaitKind {
    WAIT_SLEEP,  // until the sleep clock reaches `until`
    WAIT_STEPS,  // until the end of step number `until`
    WAIT_RUN,    // until the run numbered `until` has ended
    WAIT_RELOAD, // until the game has been saved and loaded
    WAIT_SYNC,   // until every machine has told of this many waits
} WaitKind;

typedef struct Wait {
    WaitKind kind;
    int64_t until;
} Wait;

// A thread, and the trigger actions that follow it.
typedef struct Run {
    uint64_t number;
    JassThread thread;
    Array(Code) actions; // the next comes last
    Responses responses;
    Wait wait;
    bool is_test;
} Run;

typedef Array(Run) RunArray;

extern const Schema run_schema;

// A callback, which may not wait. It sees the current responses.
Value thread_call(Script *script, Code function);
// Runs the functions in turn, each in a thread that may wait, and each once the one before has ended. Returns the
// number of the run if it waits, else zero.
uint64_t thread_start(Script *script, const Code *functions, int32_t count);
void thread_start_test(Script *script, Code function);

// For natives: the calling thread waits once the native returns. Past MAX_WAITING_THREADS it is a fault, which also
// ends the running threads and those of the function that most waiting ones began in.
void thread_wait(Script *script, Wait wait);
// Retail looks at sleepers every 0.1 s, so a sleep of zero lasts that long.
void thread_sleep(Script *script, float seconds);

// Resumes the threads of this kind whose time has come, earliest first. Those for which no work is left wait on.
void threads_resume(Script *script, WaitKind kind, int64_t now);
bool threads_await_reload(const Script *script);
