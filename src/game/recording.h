// Writes a replay while the game runs. It only ever appends, so a file that a crash cuts short plays up to the cut.
#pragma once

#include "game/replay.h"

typedef struct Recording {
    char *path;
    int file;
    Stretch unwritten;
    bool is_automatic; // nobody asked for this one by name
} Recording;

// What was at `path` is replaced only once the start of the replay is safely written.
Recording *recording_start(const char *path, GameFileHead head, const Game *game, Error *error);
// The command is copied.
void recording_note(Recording *recording, ReplayEntryKind kind, const Game *game, const Command *command);
// After each step. After a failure, only recording_free is left to call.
bool recording_step(Recording *recording, const Game *game, Error *error);
bool recording_finish(Recording *recording, const Game *game, Error *error);
void recording_free(Recording *recording);
