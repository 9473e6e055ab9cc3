// war3map.doo, versions 7 and 8: the doodads and destructables that a map places.
#pragma once

#include "base/error.h"
#include "base/maths.h"
#include "formats/item_sets.h"

// The editor clears this flag on a destructable for which it writes a CreateDestructable call.
enum { DOO_NOT_IN_SCRIPT = 0x2 };

typedef struct DooEntry {
    Rawcode type;
    int32_t variation;
    Vec2 position;
    float z, facing, scale[3]; // radians
    uint8_t flags, life_percent;
    int32_t item_table; // a number from war3map.w3i; negative for none
    ItemSets drops;
} DooEntry;

typedef Array(DooEntry) DooEntries;

// Drops go into the arena. Free `entries` afterwards, also after a failure.
bool doo_parse(Span bytes, Arena *arena, DooEntries *entries, Error *error);
