// Stands between games and a profile: hands a new game what is kept, and keeps what its script stores.
#pragma once

#include "game/game_file.h"
#include "game/session.h"
#include "game/shelf.h"

typedef struct Keeper {
    Shelf shelf;
    Notices *notices;         // borrowed; receives what could not be written
    const GameRecipe *recipe; // borrowed; of the game that is served
    bool victory_is_kept;
    char *last_save; // its path, or for one that a script made, its name
    bool last_save_is_by_script;
} Keeper;

// `before` is the game that leads here, whose storage is newer than the shelf's; it may be NULL.
// After a failure there is nothing to free.
bool keeper_inherit(const Keeper *keeper, const Content *content, const Game *before, Heritage *heritage, Error *error);
// For a shared game, whose machines must start alike: only the files that scripts read for their own player.
void keeper_inherit_local_files(const Keeper *keeper, Heritage *heritage);
// Brings a loaded game's storage up to date in the same way.
bool keeper_refresh(const Keeper *keeper, Game *game, const Game *before, Error *error);
// Between steps. Does the game's chores, and notes a victory.
void keeper_serve(Keeper *keeper, Game *game);
bool keeper_read_script_save(const Keeper *keeper, const char *name, GameFile *file, Error *error);
void keeper_free(Keeper *keeper);

// The same text twice in a row counts once.
void notices_add(Notices *notices, bool is_failure, const char *format, ...) PRINTF_LIKE(3);
void notices_free(Notices *notices);
