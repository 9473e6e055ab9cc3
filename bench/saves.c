// Times saving, loading and seeking in one map, and fails when a save misses its targets.
// usage: bench_saves DATA MAP SECONDS FOLDER
#include "game/session.h"

#include <stdio.h>
#include <sys/stat.h>
#include <time.h>

enum { ROUNDS = 15, TARGET_MILLISECONDS = 50, TARGET_BYTES = 2000000 };

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void must(bool has_worked, const Error *error) {
    if (has_worked) return;
    fprintf(stderr, "bench_saves: %s\n", error->message);
    exit(2);
}

static long size_of(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : -1;
}

typedef enum Timed { TIMED_SAVE, TIMED_LOAD, TIMED_SEEK } Timed;

// Prints the median and the slowest, and returns the median.
static double measure(Session *session, Timed job, const char *path) {
    static const char *const names[] = {"save, synced to disk", "load, with the map in memory", "seek in the replay"};
    double times[ROUNDS];
    clock_t began = clock();
    for (int32_t i = 0; i < ROUNDS; i++) {
        Error error;
        SessionChange change;
        double start = milliseconds();
        must(job == TIMED_SAVE ? session_save(session, path, &error)
             : job == TIMED_LOAD
                 ? session_load(session, path, &change, &error)
                 : session_seek(session, session_last_step(session) * (i * 7 % 17) / 17, &change, &error),
             &error);
        times[i] = milliseconds() - start;
    }
    qsort(times, ROUNDS, sizeof *times, by_size);
    printf("%-30s median %6.1f ms, slowest %6.1f ms, mean CPU %6.1f ms\n", names[job], times[ROUNDS / 2],
           times[ROUNDS - 1], (double)(clock() - began) * 1e3 / CLOCKS_PER_SEC / ROUNDS);
    return times[ROUNDS / 2];
}

int main(int count, char **arguments) {
    if (count != 5) return fputs("usage: bench_saves DATA MAP SECONDS FOLDER\n", stderr), 2;
    char *save = text_format("%s/bench.wks", arguments[4]), *replay = text_format("%s/bench.wkr", arguments[4]);
    SessionOptions options = {{(const char *const *)&arguments[1], .data_count = 1},
                              .game = {1, DIFFICULTY_NORMAL, .operation_limit = JASS_DEFAULT_OPERATION_LIMIT},
                              .record = replay};
    Error error;
    SessionChange change;
    Session *session = session_open(arguments[2], &options, &error);
    must(session, &error);
    for (long left = strtol(arguments[3], NULL, 10) * STEPS_PER_SECOND; left > 0; left--) session_step(session);
    session_stop_recording(session);

    double save_time = measure(session, TIMED_SAVE, save);
    measure(session, TIMED_LOAD, save);
    must(session_load(session, replay, &change, &error), &error);
    measure(session, TIMED_SEEK, NULL);
    printf("the save has %ld bytes, and the replay of %s s has %ld\n", size_of(save), arguments[3], size_of(replay));
    bool meets_targets = save_time < TARGET_MILLISECONDS && size_of(save) < TARGET_BYTES;
    printf("%s the targets of %d ms and %d bytes\n", meets_targets ? "within" : "OUTSIDE", TARGET_MILLISECONDS,
           TARGET_BYTES);
    session_close(session);
    free(save);
    free(replay);
    return !meets_targets;
}
