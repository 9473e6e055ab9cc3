// What a run has to tell its user. It is not game state: it outlives a reload, and no hash covers it.
#pragma once

#include "base/lookup.h"
#include "jass/inspect.h"

typedef Array(char *) TextArray;

// Faults at the same place with the same message are counted as one.
typedef struct ScriptError {
    char *message, *file;
    int32_t line, column;
    TextArray stack;
    int64_t count;
} ScriptError;

typedef struct Unsupported {
    const char *kind; // "native", "ability", "format" or "language"
    char *name;
    int64_t count;
} Unsupported;

// What a map maker may ask to see of a run. Each is NULL unless it is wanted, and none of them changes the game.
typedef struct Insight {
    void (*trace)(int64_t game_microseconds, const char *kind, const char *text);
    JassProfile *profile;
    struct HandleLog *handles;
} Insight;

// Past each of these, one last entry says that more were left out.
enum { MAX_REPORTED_ERRORS = 1000, MAX_REPORTED_UNSUPPORTED = 10000, MAX_REPORTED_MESSAGE_BYTES = 32 << 20 };

// A zeroed one is empty.
typedef struct Report {
    Insight insight;       // set before a game starts
    TextArray messages;    // the text shown to the local player
    int64_t message_bytes; // added since `messages` was last empty
    Array(ScriptError) errors;
    Array(Unsupported) unsupported;
    NameLookup unsupported_index;
} Report;

void report_message(Report *report, const char *text);
// Valid until the next one.
ScriptError *report_fault(Report *report, const JassFault *fault);
// A script that did not compile or could not be read. `file` serves when the message names no place.
void report_error(Report *report, const char *file, const Error *error);
void report_unsupported(Report *report, const char *kind, const char *name, int64_t count);
// Adds the errors of `from`, and what it found unsupported.
void report_merge_findings(Report *into, const Report *from);
void report_free(Report *report);
// "file:line:column: message" and the stack, a call to a line. The caller frees it.
char *script_error_text(const ScriptError *error);
