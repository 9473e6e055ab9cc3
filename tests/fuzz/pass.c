// The fuzz targets as a test, for any compiler: each runs its seeds, the inputs that once broke it, and a fixed series
// of mutations. usage: PROGRAM [TARGET [FILE...]]
#include "base/file.h"
#include "base/random.h"
#include "fuzz/target.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum { HANG_SECONDS = 300, MAX_INPUT_SIZE = 16 << 20 };

// The input is written out first, so that it is there after a crash. It runs from a copy with no spare bytes.
static void run(const FuzzTarget *target, const Bytes *input, FILE *last) {
    rewind(last);
    require(!input->count || fwrite(input->items, (size_t)input->count, 1, last) == 1);
    require(fflush(last) == 0 && ftruncate(fileno(last), input->count) == 0);
    char *copy = memory_new((size_t)input->count, 1);
    if (input->count) memcpy(copy, input->items, (size_t)input->count);
    alarm(HANG_SECONDS);
    target->run((Span){copy, (size_t)input->count});
    free(copy);
}

static void run_mutations(const FuzzTarget *target, const Seeds *seeds, FILE *last) {
    const char *factor = getenv("WARKEEP_FUZZ_ROUNDS"), *seed_text = getenv("WARKEEP_FUZZ_SEED");
    Random random = seed_text ? strtoull(seed_text, NULL, 10) : 1;
    Bytes input = {0};
    for (long left = target->rounds * (factor ? strtol(factor, NULL, 10) : 1); left > 0; left--) {
        const Bytes *seed = &seeds->items[random_below(&random, seeds->count)];
        // Changes that keep an input well-formed may pile up.
        if (!target->mutates_alone) input.count = 0;
        if (!input.count) bytes_append(&input, seed->items, (size_t)seed->count);
        bool knows_structure = target->mutate && (target->mutates_alone || random_below(&random, 2));
        (knows_structure ? target->mutate : mutate_bytes)(&input, random_next(&random));
        run(target, &input, last);
    }
    array_free(&input);
}

static void add_findings(const FuzzTarget *target, Seeds *seeds) {
    char *pattern = text_format("tests/fuzz/found/%s/*", target->name);
    char *folder = text_format("%s/tests/fuzz/found/%s", WARKEEP_SOURCE_DIR, target->name);
    if (path_is_folder(folder)) seeds_add_files(seeds, pattern);
    free(pattern);
    free(folder);
}

static void run_target(const FuzzTarget *target, char **files) {
    const char *path = fuzz_scratch_path("last-input");
    FILE *last = fopen(path, "wb");
    require(last);
    fprintf(stderr, "%s: after a failure, the input is in %s\n", target->name, path);
    Seeds seeds = {0};
    target->seed(&seeds);
    if (*files) seeds_free(&seeds);
    if (!*files) add_findings(target, &seeds);
    for (char **file = files; *file; file++) {
        Error error;
        seeds_add(&seeds, (Bytes){0});
        require(file_read(*file, MAX_INPUT_SIZE, array_last(&seeds), &error));
    }
    require(seeds.count);
    array_each (seed, &seeds) run(target, seed, last);
    if (!*files) run_mutations(target, &seeds, last);
    seeds_free(&seeds);
    fclose(last);
}

int main(int count, char **arguments) {
    if (count > 1)
        run_target(fuzz_find_target(arguments[1]), arguments + 2);
    else
        for (const FuzzTarget *target = fuzz_targets; target->name; target++) run_target(target, arguments + 1);
    return 0;
}
