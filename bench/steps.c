// Times each step of a game, and prints the mean and the slowest in milliseconds of CPU time. It plays the game several
// times and keeps each step's best, because the game repeats exactly and the machine's hiccups do not.
// usage: bench_steps DATA MAP|X.j SECONDS ROUNDS
#include "game/session.h"

#include <stdio.h>
#include <time.h>

static float cpu_milliseconds_since(struct timespec *last) {
    struct timespec before = *last;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, last);
    return (float)(last->tv_sec - before.tv_sec) * 1e3F + (float)(last->tv_nsec - before.tv_nsec) / 1e6F;
}

static bool play(const char *path, const SessionOptions *options, float *best, int32_t steps, Error *error) {
    Session *session = session_open(path, options, error);
    if (!session) return false;
    struct timespec clock = {0};
    cpu_milliseconds_since(&clock);
    for (int32_t step = 0; step < steps; step++) {
        session_step(session);
        best[step] = float_min(best[step], cpu_milliseconds_since(&clock));
    }
    session_close(session);
    return true;
}

int main(int count, char **arguments) {
    if (count != 5) return fputs("usage: bench_steps DATA MAP|X.j SECONDS ROUNDS\n", stderr), 2;
    SessionOptions options = {{(const char *const *)&arguments[1], .data_count = 1},
                              .game = {.seed = 1, DIFFICULTY_NORMAL}};
    int32_t steps = int_clamp(strtol(arguments[3], NULL, 10), 1, 86400) * STEPS_PER_SECOND;
    float *best = memory_new((size_t)steps, sizeof *best), slowest = 0;
    for (int32_t step = 0; step < steps; step++) best[step] = INFINITY;
    Error error;
    bool ok = true;
    for (long left = strtol(arguments[4], NULL, 10); ok && left > 0; left--)
        ok = play(arguments[2], &options, best, steps, &error);
    double total = 0;
    for (int32_t step = 0; step < steps; step++) {
        total += best[step];
        slowest = float_max(slowest, best[step]);
    }
    free(best);
    if (!ok) return fprintf(stderr, "bench_steps: %s\n", error.message), 2;
    printf("mean\t%.4f\nslowest\t%.4f\n", total / steps, slowest);
    return 0;
}
