// A loaded map with its compiled script and its recipe: opened by name, or found again for a save.
#pragma once

#include "game/game_file.h"
#include "game/session.h"

typedef struct Venue {
    Content *content;
    Scenario scenario;
    GameRecipe recipe;
    KeptFiles kept;   // that stand in for today's
    char *change;     // how it differs from what the save was made with, for the user; NULL when it does not
    bool is_borrowed; // the content and the scenario are another venue's
} Venue;

// `path` is a map, or a script for the map of the options.
Venue *venue_open(const char *path, const SessionOptions *options, Error *error);
// For another session on the same content and script. It only reads `lender`, which must outlive it.
Venue *venue_borrow(const Venue *lender);
// On the data of `before`.
Venue *venue_open_next(const Venue *before, const char *map, const SessionOptions *options, Error *error);
// Errors name the save, and what is missing or has changed.
Venue *venue_find(const GameFile *file, const SessionOptions *options, Error *error);
bool venue_fits(const Venue *venue, const GameFile *file);
// Whether its tables are the file's own copies, laid over those of a bundled game that has changed since.
bool venue_has_tables_of(const Venue *venue, const GameFile *file);
void venue_free(Venue *venue);

bool path_is_script(const char *path);
