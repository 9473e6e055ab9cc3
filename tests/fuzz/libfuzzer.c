// The entry points for libFuzzer: PROGRAM --target=NAME [--seconds=N] [LIBFUZZER_FLAGS] CORPUS_FOLDER, or
// PROGRAM --list.
#include "base/file.h"
#include "fuzz/target.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer gives these names.
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

static const FuzzTarget *target;
static long cpu_seconds; // zero for no end

static void write_seeds(const Seeds *seeds, const char *folder) {
    for (int32_t i = 0; i < seeds->count; i++) {
        char *path = text_format("%s/seed-%d", folder, i);
        fuzz_write_file(path, span_of_bytes(&seeds->items[i]));
        free(path);
    }
}

static const char *option_value(char **arguments, const char *prefix) {
    for (; *arguments; arguments++)
        if (strncmp(*arguments, prefix, strlen(prefix)) == 0) return *arguments + strlen(prefix);
    return NULL;
}

// libFuzzer's own limit is by the clock, which on a busy machine buys little, and it includes the old corpus's replay.
// This is called between two runs of the target, where an exit is no finding.
static void stop_when_time_is_up(void) {
    static clock_t started;
    static int64_t inputs;
    if (!started) started = clock();
    inputs++;
    long spent = (clock() - started) / CLOCKS_PER_SEC;
    if (!cpu_seconds || spent < cpu_seconds) return;
    fprintf(stderr, "fuzzed %ld seconds %" PRId64 " inputs\n", spent, inputs);
    exit(0);
}

int LLVMFuzzerInitialize(const int *count, char ***arguments) {
    const char *name = option_value(*arguments, "--target="), *seconds = option_value(*arguments, "--seconds="),
               *last = (*arguments)[*count - 1];
    if (!name) {
        for (target = fuzz_targets; target->name; target++) printf("%s %d\n", target->name, target->max_size);
        exit(0);
    }
    target = fuzz_find_target(name);
    Seeds seeds = {0};
    target->seed(&seeds);
    if (path_is_folder(last)) write_seeds(&seeds, last);
    seeds_free(&seeds);
    atexit(fuzz_print_shares);
    if (seconds) cpu_seconds = strtol(seconds, NULL, 10);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    target->run((Span){(const char *)data, size});
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
    stop_when_time_is_up();
    if (!target->mutate || (!target->mutates_alone && seed % 2)) return LLVMFuzzerMutate(data, size, max_size);
    Bytes input = {0};
    bytes_append(&input, data, size);
    target->mutate(&input, seed);
    size = (size_t)input.count < max_size ? (size_t)input.count : max_size;
    if (size) memcpy(data, input.items, size);
    array_free(&input);
    return size;
}
// NOLINTEND(readability-identifier-naming)
