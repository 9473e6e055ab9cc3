// A fuzz target takes any bytes to one parser, and on into what uses the result. docs/fuzzing.md has the method.
#pragma once

#include "base/error.h"
#include "base/text.h"

typedef Array(Bytes) Seeds;

typedef struct FuzzTarget {
    const char *name;
    void (*run)(Span input);
    // Adds valid inputs. It is called once, before `run`.
    void (*seed)(Seeds *seeds);
    int32_t max_size;
    int32_t rounds; // mutated inputs in a pass of the tests, fewer for a slow target
    // NULL, or a change that knows the input's structure. The same `choice` gives the same change.
    void (*mutate)(Bytes *input, uint64_t choice);
    bool mutates_alone; // changes to single bytes would be wasted on it
} FuzzTarget;

// Each program defines these. The list ends with a zeroed target.
extern const FuzzTarget fuzz_targets[];

// Ends the program if there is none of that name.
const FuzzTarget *fuzz_find_target(const char *name);

// Takes over the bytes.
void seeds_add(Seeds *seeds, Bytes bytes);
void seeds_add_span(Seeds *seeds, Span bytes);
// The files of the source tree that match a glob pattern, of which there must be some.
void seeds_add_files(Seeds *seeds, const char *pattern);
void seeds_free(Seeds *seeds);

// A file of the source tree.
Bytes fuzz_read_source(const char *relative);
// A path in a folder that is removed when the program ends. It stays valid until then.
const char *fuzz_scratch_path(const char *relative);
void fuzz_write_file(const char *path, Span contents);

#define require(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))
__attribute__((noreturn)) void fuzz_fail(const char *file, int line, const char *condition);
// A failure must say why. Returns `succeeded`.
bool require_cause(bool succeeded, const Error *error);
void require_inside(Span part, Span whole);
// Reads every byte, so that AddressSanitizer checks a pointer and its count.
void touch(const void *items, size_t count, size_t size);

// Counts an input toward one of a target's parsers. A long run prints the counts at its end.
void fuzz_count_share(const char *parser);
void fuzz_print_shares(void);

// A `mutate` for text: it moves lines and words about, and puts in extreme numbers.
void mutate_text(Bytes *input, uint64_t choice);
// Any mutation of bytes, for the passes that run without libFuzzer.
void mutate_bytes(Bytes *input, uint64_t choice);
