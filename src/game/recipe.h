// What a game was made from: its map, data, script and options, where they were, and how to know them again.
#pragma once

#include "content/provenance.h"
#include "game/game.h"

// A digest of the source that this build's rules come from.
extern const uint64_t rules_stamp;

// Of a file on disk. Either may be NULL.
typedef struct Whereabouts {
    char *absolute;
    char *relative; // from the folder of the save
} Whereabouts;

typedef struct GameRecipe {
    char *name; // of the map or script, as the user gave it
    MapHome home;
    char *map_name; // unless it is on disk
    Whereabouts map;
    char *member; // the map's name inside the campaign that those name
    Whereabouts script;
    uint64_t script_hash; // zero when no script was added to the map's
    bool with_test_natives, is_bundled_game;
    NameList data; // absolute
    Edition edition;
    GameOptions options;
    Fingerprints files, scripts;
} GameRecipe;

extern const Schema game_options_schema, fingerprint_schema, recipe_schema, kept_files_schema;

// Free it with schema_free. The options are left for the caller to fill.
GameRecipe recipe_make(const Content *content, const ContentOptions *data, const char *name, ScenarioOptions compiled);
// A copy for a file in `folder`, which also knows the game's AI scripts.
GameRecipe recipe_for_file(const GameRecipe *recipe, const Game *game, const char *folder, bool is_portable);
// The files that came with this release, which a later one may change or drop.
KeptFiles recipe_keep_files(const Content *content);

// From the mildest.
typedef enum Mismatch { MISMATCH_NONE, MISMATCH_TABLES, MISMATCH_SCRIPTS, MISMATCH_MAP } Mismatch;

// The worst way in which the content differs, and the file that does. Only `is_same_build` lets a file that was not
// read then count as a change, because another build may read more.
Mismatch recipe_compare(const GameRecipe *recipe, const Content *content, bool is_same_build, const char **file);
// Zero when it cannot be read.
uint64_t recipe_hash_script(const char *path);
