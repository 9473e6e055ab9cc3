// A save, and the start of a replay: a label, the files that it keeps, and a snapshot. docs/saves.md has the format.
#pragma once

#include "base/chunks.h"
#include "game/recipe.h"

#define SAVE_KIND "SAVE"
#define REPLAY_KIND "RPLY"
#define SAVE_ENDING ".wks"
#define REPLAY_ENDING ".wkr"

// In saves: append only.
typedef enum SaveCause {
    SAVED_UNHEARD, // the script has not heard of it, and need not hear of its loading
    SAVED_BY_PLAYER,
    SAVED_BY_SCRIPT,
} SaveCause;

typedef struct SaveLabel {
    char *name, *title; // of the save, and of its map
    int64_t written_at; // seconds since 1970; zero in a portable file
    int64_t steps;
    uint64_t rules; // the writer's rules_stamp
    SaveCause cause;
    TextArray opening; // in a replay: the game text from before its first step
    GameRecipe recipe;
} SaveLabel;

typedef struct GameFile {
    char *path;
    Bytes bytes;
    ChunkFile parts;
    bool is_replay;
    SaveLabel label;
    KeptFiles kept;
    Bytes snapshot; // the first
} GameFile;

typedef struct GameFileHead {
    const char *kind, *name;
    const char *folder; // that the file will be in; NULL for none
    SaveCause cause;
    TextArray opening; // borrowed
    const GameRecipe *recipe;
    bool is_portable;
} GameFileHead;

// Appends all but the end.
void game_file_begin(Bytes *out, GameFileHead head, const Game *game);
void game_file_make_save(Bytes *out, GameFileHead head, const Game *game);

// By its first bytes, or else by its ending.
bool game_file_is_at(const char *path);
// Errors name the file. Free it whether these succeed or not. The second takes over `bytes`.
bool game_file_read(GameFile *file, const char *path, Error *error);
bool game_file_parse(GameFile *file, const char *path, Bytes bytes, Error *error);
// Reads only as far as the label.
bool game_file_peek(GameFile *file, const char *path, Error *error);
void game_file_free(GameFile *file);

// The first `limit` fields in which two saves differ. It needs neither their map nor their data.
bool game_files_compare(const char *a, const char *b, int32_t limit, Differences *found, Error *error);

// A chunk that holds one object with its description, and the reverse, which gives the cause alone.
void chunk_add_object(Bytes *out, const char *tag, const Schema *schema, const void *object);
bool chunk_load_object(const ChunkFile *file, const char *tag, const Schema *schema, void *object, Error *error);
