// The files of a profile: in a folder, or else in memory for as long as the shelf lasts.
#pragma once

#include "content/provenance.h"

#define SHELF_SAVES "saves"
#define SHELF_SCRIPT_SAVES "saves/by-maps"
#define SHELF_REPLAYS "replays"
#define SHELF_RECENT_REPLAYS "replays/recent"
#define SHELF_CACHES "caches"
#define SHELF_MAP_DATA "map-data"
#define SHELF_PROGRESS "progress"
#define SHELF_CAMPAIGNS "campaigns"

typedef struct Shelf {
    const char *folder; // borrowed; NULL for memory
    KeptList memory;
} Shelf;

// Any text becomes one file directly in `section`, whatever slashes and dots it has.
typedef struct ShelfKey {
    const char *section, *name, *ending;
} ShelfKey;

// Of each section that scripts write to.
enum { MAX_SCRIPTED_FILES = 4096, MAX_SCRIPTED_BYTES = 1 << 30 };

// Whether a profile could be in that folder, which need not exist yet. NULL will do.
bool shelf_check_folder(const char *folder, Error *error);
// Where it is on disk, or what to call it when it is in memory. The caller frees it.
char *shelf_path(const Shelf *shelf, ShelfKey key);
bool shelf_has(const Shelf *shelf, ShelfKey key);
bool shelf_read(const Shelf *shelf, ShelfKey key, Bytes *contents, Error *error);
// Whole or not at all. In the sections that scripts write to, neither of these follows a link.
bool shelf_write(Shelf *shelf, ShelfKey key, Span contents, Error *error);
void shelf_remove(Shelf *shelf, ShelfKey key);
// The names that its keys have.
NameList shelf_list(const Shelf *shelf, const char *section, const char *ending);
void shelf_free(Shelf *shelf);
