// What a map asks of the program around it: where to go when it ends, and what its player has unlocked.
#pragma once

#include "stage/parts.h"

enum { MAX_UNLOCKS = 1024 };

// Both are in saves: append only.
typedef enum Destination { GO_TO_MENU, GO_TO_NEXT_MAP, GO_TO_SAME_MAP, GO_TO_SAVE, GO_TO_LAST_SAVE } Destination;
typedef enum UnlockKind {
    UNLOCK_CAMPAIGN,
    UNLOCK_MISSION,
    UNLOCK_OPENING,
    UNLOCK_ENDING,
    UNLOCK_CUSTOM_BUTTON,
    UNLOCK_TUTORIAL_CLEARED,
} UnlockKind;

typedef struct Unlock {
    UnlockKind kind;
    int32_t number, mission; // the number of a campaign or a button
    bool is_open;
} Unlock;

typedef struct Campaign {
    Destination destination; // once the stage has ended
    char *next_map;          // or the name of a save
    bool shows_scores, shows_campaign_list, discards_replay;
    int32_t menu_race, menu_campaign; // whose screen the menu opens on; the second plus one, and both zero when unset
    Array(Unlock) unlocks;            // the player's, and those that this map has set since
} Campaign;

// What Preload has been given, for PreloadGenEnd to write.
typedef struct Preloads {
    Bytes lines; // of JASS
    Time since;
} Preloads;

extern const Schema unlock_schema, campaign_schema, preloads_schema;

void campaign_set_unlock(Campaign *campaign, Unlock unlock);
// NULL when it has never been set.
Unlock *campaign_find_unlock(const Campaign *campaign, UnlockKind kind, int32_t number, int32_t mission);
bool campaign_is_unlocked(const Campaign *campaign, UnlockKind kind, int32_t number, int32_t mission);
