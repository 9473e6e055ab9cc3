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

// Zeroed, it keeps the map's set-up.
typedef struct SlotChoice {
    Occupant occupant;
    int32_t race_preference; // a PREFER_ value; zero for the map's
    bool has_team;
    int32_t team;
} SlotChoice;

// What the empty map has in place of `config`.
void lobby_configure_empty_map(World *world);
bool lobby_fill(World *world, const SlotChoice choices[MAX_PLAYERS], Error *error);
// The first user, else the first slot that plays.
int32_t lobby_local_slot(const World *world);
