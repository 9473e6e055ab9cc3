// A replay: a save, and then what happened to it, in the order that it did. docs/saves.md has the format.
#pragma once

#include "game/game_file.h"

// In replays: append only.
typedef enum ReplayEntryKind {
    ENTRY_COMMAND,  // was submitted
    ENTRY_SAVE,     // the script heard of a save; the command's text is its name
    ENTRY_CHECK,    // the world had this hash
    ENTRY_KEYFRAME, // the same, and the next "GAME" chunk has the whole game
} ReplayEntryKind;

// Something that happened after step number `step` and before the next.
typedef struct ReplayEntry {
    ReplayEntryKind kind;
    int64_t step;
    uint64_t hash;
    Command command;
} ReplayEntry;

// One "PLAY" chunk.
typedef struct Stretch {
    int64_t last_step;
    Array(ReplayEntry) entries;
} Stretch;

extern const Schema stretch_schema;

typedef struct Keyframe {
    int64_t step;
    const Chunk *chunk;
    int32_t next_entry; // the first that it does not hold the effect of
} Keyframe;

typedef struct Replay {
    GameFile file;
    Stretch whole;
    Array(Keyframe) keyframes; // the first is the start
    int32_t next_entry;

    bool has_other_rules;    // another build recorded it, or its tables have changed
    int64_t hashes_matched;  // so far
    int64_t first_mismatch;  // the step at which a hash first differed; -1 while none has
    int32_t times_caught_up; // by taking a keyframe in place of its own game
} Replay;

// Takes over the file.
Replay *replay_open(GameFile *file, Error *error);
void replay_free(Replay *replay);
// The last at or before the step.
const Keyframe *replay_keyframe_before(const Replay *replay, int64_t step);
// Whether the game that was loaded from it is at its step. The error gives the cause alone.
bool replay_check_keyframe(const Keyframe *keyframe, const Game *game, Error *error);
Game *replay_load_keyframe(const Replay *replay, const Keyframe *keyframe, const Scenario *scenario, Report *report,
                           Error *error);
// Plays the entries up to the game's step. It stops at a keyframe that the game has strayed from, and gives that.
const Keyframe *replay_play_entries(Replay *replay, Game *game);
