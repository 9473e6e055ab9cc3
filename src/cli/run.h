// What the files of `run` share.
#pragma once

#include "cli/verbs.h"

// run.c
int64_t run_steps_wanted(const Options *options, const Session *session);
// One step, or the way into the next map. False at the end.
bool run_advance(Session *session, const Options *options);

// run_report.c
json_t *run_json_report(const Session *session, double cpu_seconds_taken);
// On stderr, which leaves stdout to the game's own text.
void run_print_summary(const Session *session, double cpu_seconds_taken);
int run_status(const Options *options, const Session *session);

// run_series.c
// For --games. Returns the exit status.
int run_series(const Options *options, const char *path);
