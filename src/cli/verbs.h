// Each verb returns the exit status.
#pragma once

#include "cli/options.h"
#include "cli/output.h"
#include "game/venue.h"
#include "net/guest.h"

int verb_play(const Options *options);
int verb_view(const Options *options);
int verb_run(const Options *options);
int verb_new(const Options *options);
int verb_join(const Options *options);
int verb_serve(const Options *options);
int verb_diff(const Options *options);
int verb_test(const Options *options);
int verb_check(const Options *options);
int verb_coverage(const Options *options);

// As `run` ends: the replay, the save, the report and the exit status. It takes over `network`, for the report.
int conclude_network_game(const Options *options, Session *session, json_t *network);
// It borrows from the options.
GuestOptions options_guest(const Options *options);
// From then on an interrupt or a termination signal only makes stop_is_asked true.
void stop_on_signals(void);
bool stop_is_asked(void);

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
