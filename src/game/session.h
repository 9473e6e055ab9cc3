// Drives games for a program: opens a map, script, save or replay, keeps what the script stores, records, and goes on
// to the next map. The window and the command line both play through it.
#pragma once

#include "game/game.h"

// Called on the caller's thread while a game loads. `content` is NULL until the map is read; `share` runs to 1.
typedef void SessionProgress(void *user, const Content *content, float share);

// The session copies all of it.
typedef struct SessionOptions {
    ContentOptions content;  // `map` is the map of a script, or where a save's map has moved; usually NULL
    bool data_is_chosen;     // the data overrides what a save names, rather than standing in when that is gone
    GameOptions game;        // a save or replay has its own
    const char *profile;     // a folder, made when first written to; with NULL nothing outlasts the session
    const char *record;      // a replay file for the first game; may be NULL
    bool records_every_game; // into the profile, which keeps the newest few
    bool is_interactive;     // the script hears of every save and load, as a player's game does
    bool accepts_changes;    // open a save whose data has other tables by now
    bool is_portable;        // write no absolute path and no date
    bool without_optimiser;
    Insight insight;           // what it points to must outlive the session
    SessionProgress *progress; // may be NULL
    void *progress_user;
} SessionOptions;

// What a call replaced. The old game and content stay readable until the next call that can replace them.
typedef enum SessionChange { CHANGED_NOTHING, CHANGED_GAME, CHANGED_CONTENT } SessionChange;

// For the user: "recorded under other rules", "could not write the game cache".
typedef struct Notice {
    char *text;
    bool is_failure;
} Notice;

typedef Array(Notice) Notices;

typedef struct Session {
    // For the caller to read.
    Game *game;
    const Content *content;
    const char *map; // as it was first named
    Report report;   // of all its games; the caller may drain the messages
    Notices notices;
    struct Replay *replay; // NULL unless one is being watched; see replay.h

    SessionOptions options;
    Arena option_texts;
    struct Keeper *keeper;
    struct Venue *venue, *old_venue;
    Game *old_game;
    struct Recording *recording;
} Session;

// `path` is a map, a custom campaign or one of its maps ("X.w3n/First.w3x"), a script, a save or a replay.
Session *session_open(const char *path, const SessionOptions *options, Error *error);
// The same for a map that is loaded already, which sessions on any thread may share. It must outlive them.
Session *session_open_on(const struct Venue *venue, const SessionOptions *options, Error *error);
// For a lobby: loads a map or script, and leaves `game` NULL until session_begin.
Session *session_prepare(const char *path, const SessionOptions *options, Error *error);
// Starts the session's map afresh, in place of any game or replay. `record` is as in the options, and is borrowed.
bool session_begin(Session *session, GameOptions options, const char *record, Error *error);
void session_close(Session *session);

// Ignored while a replay is watched.
void session_submit(Session *session, Command command);
// One step, and then the writing that the script asked for. Only a replay that catches up changes the game.
SessionChange session_step(Session *session);
// Ends the replay file, which closing does too. A failure is a notice.
void session_stop_recording(Session *session);
void session_clear_notices(Session *session);

// Both are for between steps. The second writes into the profile, under any name such as "Quick save".
bool session_save(Session *session, const char *path, Error *error);
bool session_save_as(Session *session, const char *name, Error *error);

// The script has left the map for another, for a restart or for a save. With `stage.has_ended` alone it is for the
// menu.
bool session_can_follow(const Session *session);
// After a failure of one of these three, the session is as it was.
bool session_follow(Session *session, SessionChange *change, Error *error);
bool session_restart(Session *session, SessionChange *change, Error *error);
// Opens another file as session_open does, and keeps the content if it is the same.
bool session_load(Session *session, const char *path, SessionChange *change, Error *error);

// While a replay is watched: its first and last step, as `world.steps` counts them. Stepping at the last does nothing.
int64_t session_first_step(const Session *session);
int64_t session_last_step(const Session *session);
// Either way, to the nearest step that the replay has. The game text in between is dropped.
bool session_seek(Session *session, int64_t step, SessionChange *change, Error *error);
