// Turns results into terminal text and JSON. A map's text is untrusted bytes, and always comes out as plain UTF-8.
#pragma once

#include "base/printable.h"
#include "game/session.h"

#include <jansson.h>
#include <stdio.h>

enum { EXIT_FINE, EXIT_AT_FAULT, EXIT_BAD_INPUT };

// As printable, without the game's colour codes, and with its "|n" as a line feed.
char *printable_game_text(const char *text);

// Prints the error, and returns the exit status for it.
int fail_with(const Error *error);
// Script errors, and what is unsupported.
void print_findings(FILE *stream, const Report *report);
// Those from `first` on. Says whether one of them is a failure.
bool print_notices(const Notices *notices, int32_t first);
// All of them, as plain lines on stderr. It takes them out, and says whether one was a failure.
bool print_news(Notices *notices);
// On stdout. It takes them out of the report.
void print_new_messages(Report *report);
void print_note(const char *text);
void print_notes(const Content *content);
static inline bool has_findings(const Report *report) { return report->errors.count || report->unsupported.count; }

json_t *json_text(const char *text);
json_t *json_messages(const TextArray *texts);
// Adds "script_errors" and "unsupported".
void json_add_findings(json_t *object, const Report *report);
void json_add_notes(json_t *object, const Content *content);
// The report on an input that did not load or compile.
json_t *json_failure(const char *input, const Error *error);
// Prints and frees it.
void print_json(json_t *report);

double cpu_seconds(void);
// Since some fixed moment.
int64_t elapsed_nanoseconds(void);
