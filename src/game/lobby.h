// Fills the slots between a map's `config` and its `main`.
#pragma once

#include "sim/world.h"

typedef enum Occupant {
    OCCUPANT_OF_MAP,
    OCCUPANT_USER,
    OCCUPANT_EASY,
    OCCUPANT_NORMAL,
    OCCUPANT_INSANE,
    OCCUPANT_CLOSED
} Occupant;

enum { PLAYER_NAME_SIZE = 32 };

// Zeroed, it keeps the map's set-up.
typedef struct SlotChoice {
    Occupant occupant;
    int32_t race_preference; // a PREFER_ value; zero for the map's
    bool has_team;
    int32_t team;
    uint8_t name[PLAYER_NAME_SIZE]; // UTF-8, padded with zeros; empty for the map's
} SlotChoice;

// What the empty map has in place of `config`.
void lobby_configure_empty_map(World *world);
bool lobby_fill(World *world, const SlotChoice choices[MAX_PLAYERS], Error *error);
// The first user, else the first slot that plays.
int32_t lobby_local_slot(const World *world);
// For a server or an observer: the last slot that does not play, else a neutral one.
int32_t lobby_unused_slot(const World *world);
