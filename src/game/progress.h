// What a profile remembers between maps: game caches, and for each set of campaigns what is open and what is won.
#pragma once

#include "game/shelf.h"
#include "natives/script/storage.h"

typedef struct CampaignProgress {
    Array(Unlock) unlocks;
    TextArray won; // the file names of maps
} CampaignProgress;

extern const Schema progress_schema;

// An edition's campaigns share their progress, and each custom campaign has its own. `file` is NULL unless it is one.
// The caller frees it.
char *progress_scope(Edition edition, const char *file);
// Into a zeroed one, which stays empty when nothing is kept yet. Free it with schema_free, also after a failure.
bool progress_read(const Shelf *shelf, const char *scope, CampaignProgress *progress, Error *error);
bool progress_write(Shelf *shelf, const char *scope, const CampaignProgress *progress, Error *error);
// NULL when no script has set it.
const Unlock *progress_find(const CampaignProgress *progress, UnlockKind kind, int32_t number, int32_t mission);
bool progress_has_won(const CampaignProgress *progress, const char *map);
// Both say whether that changed anything.
bool progress_unlock(CampaignProgress *progress, Unlock unlock);
bool progress_win(CampaignProgress *progress, const char *map);

// Puts every cache of the shelf into the storage. One that is damaged is an error, so that it is never written over.
bool caches_read(const Shelf *shelf, Storage *storage, Error *error);
bool cache_write(Shelf *shelf, const StoredCache *cache, Error *error);
