// The player's profile as a script sees it. It is a copy inside the game, so that natives answer without touching the
// disk and a replay gives the same answers anywhere. Changes are also queued as chores, which whoever drives the game
// carries out between steps.
#pragma once

#include "natives/report.h"
#include "natives/script/handles.h"
#include "stage/campaign.h"

enum { MAX_CHORES = 4096, MAX_SCRIPT_SAVES = 1024, MAX_STORED_NAME = 240 };
enum { MAX_STORED_FILES = 4096, MAX_STORED_FILE_BYTES = 16 << 20 }; // of all preload files together

typedef struct StoredCache {
    char *name;
    Bytes contents; // a snapshot of its CacheContents, or the text of a preload file
} StoredCache;

typedef Array(StoredCache) StoredList;

// In saves: append only.
typedef enum ChoreKind {
    CHORE_WRITE_CACHE, // name
    CHORE_UNLOCK,      // unlock
    CHORE_SAVE,        // name
    CHORE_COPY_SAVE,   // name, to `copy`
    CHORE_REMOVE_SAVE, // name
    CHORE_WRITE_FILE,  // name
} ChoreKind;

typedef struct Chore {
    ChoreKind kind;
    char *name, *copy;
    Unlock unlock;
} Chore;

typedef Array(Chore) Chores;

// Names are as storage_name gives them, and in byte order.
typedef struct Storage {
    StoredList caches, files;
    TextArray saves; // those that scripts have made
    Chores chores;
    char *save_title; // of the save that scripts last heard of
    bool is_announcing;
} Storage;

extern const Schema storage_schema, stored_cache_schema, chore_schema;

// One spelling for all that name the same file: lower case, with single backslashes. For the caller to free; NULL when
// it is empty or too long.
char *storage_name(const char *name);

// Any other character takes three in a file's name, and counts so toward the limit.
static inline bool storage_is_plain(char c) { return (uint8_t)c >= ' ' && !strchr("/\\%:*?\"<>|\x7F", c); }

// NULL when there is none.
StoredCache *storage_cache(const Storage *storage, const char *name);
// Whether a game could read it.
bool stored_cache_check(const StoredCache *stored, Error *error);
// Its contents are the caller's to fill.
StoredCache *storage_put_cache(Storage *storage, const char *name);
StoredCache *storage_file(const Storage *storage, const char *name);
// False when the files would pass their limits.
bool storage_put_file(Storage *storage, const char *name, Span text);
bool storage_has_save(const Storage *storage, const char *name);
void storage_put_save(Storage *storage, const char *name);
// Copies the names. False when too many chores wait.
bool storage_ask(Storage *storage, Chore chore);
void chores_free(Chores *chores);

// Fire the script's events, between steps or from a native.
void storage_announce_save(Script *script, const char *title);
void storage_announce_load(Script *script, bool by_script);
