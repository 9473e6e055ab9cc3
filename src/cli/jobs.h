// Does numbered jobs on several threads, and hands over their results in order.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Jobs {
    int32_t count;
    int32_t threads;          // zero for one on each core that the process may use
    int32_t ahead_per_thread; // how many results may wait for an earlier one
    void *user;
    // On any thread. The result must not be NULL.
    void *(*work)(void *user, int32_t index);
    // On the caller's thread, in order. It owns the result.
    void (*take)(void *user, int32_t index, void *result);
} Jobs;

// With one thread, each result is taken before the next job starts.
void jobs_run(Jobs jobs);
// The CPU time of the calling thread.
double thread_cpu_seconds(void);
