// The loaded map, whatever form it came in.
#pragma once

#include "content/types.h"
#include "formats/item_sets.h"
#include "formats/w3e.h"

enum { MAX_PLAYERS = 24, NEUTRAL_PLAYERS = 4, PLAYER_SLOTS = MAX_PLAYERS + NEUTRAL_PLAYERS };

// Rows run from the south.
typedef struct Terrain {
    int32_t width, height; // in tiles
    Box bounds;
    char tileset;
    RawcodeList ground_types, cliff_types;
    const TerrainCorner *corners; // (width + 1) by (height + 1)
    const uint8_t *pathing;       // CELLS_PER_TILE times width, by as many times height
} Terrain;

// A doodad or destructable that the map places.
typedef struct Placement {
    Rawcode type;
    Vec2 position;
    float z, facing, scale[3]; // radians
    int32_t variation, life_percent;
    // The script creates this one itself (it has a variable or a drop trigger), so the game must not.
    bool created_by_script;
    const ItemSet *drops;
    int32_t drop_count;
} Placement;

typedef struct MapPlayer {
    bool exists, has_fixed_start;
    const char *name;
} MapPlayer;

typedef struct Map {
    const char *path; // as the user gave it
    const char *name, *author, *description;
    const char *loading_title, *loading_subtitle, *loading_text; // may be NULL
    bool is_melee, has_fixed_players, has_custom_forces;
    bool is_from_editor;   // rather than written as text
    bool is_empty;         // the empty map, which has no script
    int32_t editor_format; // the version of war3map.w3i; zero for a map written as text
    int32_t max_players;   // 12 in maps from before patch 1.29, else 24; the neutral players follow
    Box playable_area;
    float camera_margins[4]; // left, right, top, bottom
    MapPlayer players[MAX_PLAYERS];
    Terrain terrain;
    const Placement *placements;
    int32_t placement_count;
} Map;
