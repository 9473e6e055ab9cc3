// The player's settings, kept in the file that base/settings.h finds.
#pragma once

#include "base/error.h"
#include "base/text.h"

typedef struct Preferences {
    Array(char *) data; // folders of game data; none for the bundled game
    char *map_folder;   // where maps were last picked; may be NULL
    int32_t width, height, difficulty;
    float sound_volume, music_volume, scroll_speed;
    bool is_fullscreen, scrolls_at_edges, autosaves;
} Preferences;

// What the file lacks, or gives nonsense for, keeps its default.
Preferences preferences_load(const char *path);
// Comments, and keys of other releases, stay in the file.
bool preferences_save(const Preferences *preferences, const char *path, Error *error);
// NULL for the bundled game.
void preferences_set_data(Preferences *preferences, const char *folder);
void preferences_free(Preferences *preferences);
