// The entry points for libFuzzer: PROGRAM --target=NAME [LIBFUZZER_FLAGS] CORPUS_FOLDER, or PROGRAM --list.
#include "base/file.h"
#include "fuzz/target.h"

#include <stdio.h>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer gives these names.
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

static const FuzzTarget *target;

static void write_seeds(const Seeds *seeds, const char *folder) {
    for (int32_t i = 0; i < seeds->count; i++) {
        char *path = text_format("%s/seed-%d", folder, i);
        fuzz_write_file(path, span_of_bytes(&seeds->items[i]));
        free(path);
    }
}

int LLVMFuzzerInitialize(const int *count, char ***arguments) {
    static const char option[] = "--target=";
    const char *first = *count > 1 ? (*arguments)[1] : "", *last = (*arguments)[*count - 1];
    if (strncmp(first, option, sizeof option - 1) != 0) {
        for (target = fuzz_targets; target->name; target++) printf("%s %d\n", target->name, target->max_size);
        exit(0);
    }
    target = fuzz_find_target(first + sizeof option - 1);
    Seeds seeds = {0};
    target->seed(&seeds);
    if (path_is_folder(last)) write_seeds(&seeds, last);
    seeds_free(&seeds);
    atexit(fuzz_print_shares);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    target->run((Span){(const char *)data, size});
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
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
