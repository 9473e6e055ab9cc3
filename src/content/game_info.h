// game.txt, in which game data names its factions and the maps that show it off.
#pragma once

#include "content/content.h"

enum { FACTION_SLOTS = 4, GAME_INFO_NAME_SIZE = 128 };

typedef struct GameInfo {
    char showcase[GAME_INFO_NAME_SIZE];      // the map behind the menu; may be empty
    char demonstration[GAME_INFO_NAME_SIZE]; // the map of `warkeep run` alone; may be empty
    // For human, orc, undead and night elf. Empty for a race that the game lacks.
    char factions[FACTION_SLOTS][GAME_INFO_NAME_SIZE];
} GameInfo;

// Data without the file, or without its [Factions], has the four races under their own names.
bool game_info_of_content(const Content *content, GameInfo *info, Error *error);
bool game_info_of_folder(const char *folder, GameInfo *info, Error *error);
