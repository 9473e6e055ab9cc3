// Which line of a script each handle came from, to find leaks. It is not game state.
#pragma once

#include "base/arena.h"
#include "natives/script/script.h"

// The handles of one type that one line has made, in the latest game.
typedef struct HandleSource {
    const char *type;
    JassCallPlace place; // zeroed for handles that no line made: an event's, or those in a save
    int64_t made;
    int32_t live, unreferenced; // the second are live, and held by no variable, hashtable or waiting thread
} HandleSource;

// A zeroed one is empty.
typedef struct HandleLog {
    Array(HandleSource) sources;
    NameLookup by_key;
    Array(int32_t) source_numbers; // by handle; an index plus one
    Arena texts;
} HandleLog;

// Leaves it empty.
void handle_log_free(HandleLog *log);
// The running script has just been given a new handle.
void handle_log_note(HandleLog *log, const Script *script, Handle handle);
// Fills in `live` and `unreferenced`. It disturbs the collection of strings, so take the game's hashes and saves first.
void handle_log_count(HandleLog *log, Script *script);
