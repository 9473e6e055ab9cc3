// What a menu offers: the saves and replays of a profile, and the campaigns with its progress.
#pragma once

#include "content/campaigns.h"
#include "content/game_info.h"

typedef struct StoredGame {
    char *path;         // for session_open
    char *name;         // as it was saved
    char *title;        // the map's name
    int64_t written_at; // seconds since 1970
    int64_t steps;      // from the map's start; -1 for a replay that was cut short
    char *problem;      // why it will not open, or NULL; only its first part is checked
} StoredGame;

typedef Array(StoredGame) StoredGames;

// Newest first.
StoredGames list_saves(const char *profile);
StoredGames list_replays(const char *profile);
void stored_games_free(StoredGames *games);

// The data's campaigns, then the custom ones in its Campaigns folder and the profile's campaigns folder. `profile` may
// be NULL. Free the list whether this succeeds or not.
bool list_campaigns(CampaignList *list, const ContentOptions *data, const char *profile, Error *error);

// $XDG_DATA_HOME/warkeep/profile, for the caller to free.
char *default_profile_folder(void);
