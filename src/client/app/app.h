// `warkeep play`: the window from the first menu to the last game.
#pragma once

#include "net/guest.h"

// What the program around the window wants to know. Each may be NULL.
typedef struct AppListener {
    // After each frame of a game, which may have added messages to the report.
    void (*frame)(Session *session);
    // Before the player leaves a game, or a campaign's run of them.
    void (*leaving)(const Session *session);
    // Something that stopped nothing, such as a broken model.
    void (*note)(const char *text);
} AppListener;

typedef struct AppOptions {
    const char *path; // a map, script, save or replay to begin with; NULL for the menu
    SessionOptions session;
    const GuestOptions *join; // a server to begin with, in place of `path`; may be NULL
    bool has_seed;            // or else each game gets a new one
    bool has_difficulty;      // or else it is the preferences'
    int32_t width, height;    // zero for the preferences'
    int64_t step_limit;       // the window closes after so many steps of a game; negative for none
    const char *final_save;   // where the game is saved when the window closes; may be NULL
    uint16_t port;            // that the menu offers for hosting
    AppListener listener;
} AppOptions;

// False when the window, or the game named by `path` or `join`, cannot be opened.
bool app_run(const AppOptions *options, Error *error);
