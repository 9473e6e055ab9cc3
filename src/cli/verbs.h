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

// Reports an input that did not load, also in JSON if that is wanted, and returns the exit status.
static inline int input_failed(const Options *options, const char *path, const Error *error) {
    if (options->json) print_json(json_failure(path, error));
    return fail_with(error);
}
// For --save, --record, --screenshot and --junit.
bool check_outputs(const Options *options, const char *input, Error *error);
