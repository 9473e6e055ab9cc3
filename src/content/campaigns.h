// Which campaigns there are, and their missions in order.
#pragma once

#include "base/arena.h"
#include "content/content.h"

typedef struct MissionInfo {
    const char *chapter, *title; // "Chapter One", and its name
    const char *map;             // what opens it
    int32_t number;              // as scripts count them
    bool is_present;             // the map is there; a film or a map that the data lacks is not
    bool is_open, is_won;
} MissionInfo;

typedef struct CampaignInfo {
    const char *heading, *title, *author, *description; // "" when it has none
    const char *file;                                   // NULL unless it is a custom campaign
    const char *problem;                                // why a custom campaign cannot be read, or NULL
    Edition edition;
    int32_t number; // as scripts count them within the edition
    bool is_open;
    MissionInfo *missions;
    int32_t mission_count;
} CampaignInfo;

// A zeroed one is empty.
typedef struct CampaignList {
    Array(CampaignInfo) all;
    Arena arena;
} CampaignList;

// These add what is open to a new player. The first adds the data's own, and the custom ones in its Campaigns folder.
bool campaigns_add_from_data(CampaignList *list, const ContentOptions *options, Error *error);
void campaigns_add_file(CampaignList *list, const char *path);
// Every .w3n in a folder, which need not exist.
void campaigns_add_from_folder(CampaignList *list, const char *folder);
void campaigns_free(CampaignList *list);
