// Each verb returns the exit status.
#pragma once

#include "cli/options.h"
#include "cli/output.h"
#include "game/venue.h"

int verb_play(const Options *options);
int verb_view(const Options *options);
int verb_run(const Options *options);
int verb_new(const Options *options);
int verb_diff(const Options *options);
int verb_test(const Options *options);
int verb_check(const Options *options);
int verb_coverage(const Options *options);

// A map, or a script on the map of --map or the empty one, loaded and compiled.
typedef struct Input {
    Content *content;
    Scenario scenario;
} Input;

// A map's script, and one that is run, must have a `main`. Free the input whether this succeeds or not.
bool input_load(Input *input, const Options *options, const char *path, Error *error);
void input_free(Input *input);
// Reports an input that did not load, also in JSON if that is wanted, and returns the exit status.
int input_failed(const Options *options, const char *path, const Error *error);
// Whether a file can be written, and without loss of the input. `output` may be NULL.
bool check_output(const char *output, const char *input, bool may_replace, Error *error);
// The same for --save and --record.
bool check_outputs(const Options *options, const char *input, Error *error);
