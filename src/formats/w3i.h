// war3map.w3i, versions 18 to 33: a map's description, players and drop tables.
#pragma once

#include "base/error.h"
#include "formats/item_sets.h"

enum { W3I_MELEE = 0x4, W3I_FIXED_PLAYERS = 0x20, W3I_CUSTOM_FORCES = 0x40 };
enum { W3I_CUSTOM_DATA = 1, W3I_MELEE_DATA = 2 };

typedef struct W3iPlayer {
    int32_t slot;
    bool has_fixed_start;
    Span name;
} W3iPlayer;

typedef struct W3iItemTable {
    int32_t number;
    ItemSets sets;
} W3iItemTable;

// Spans are borrowed from the file, and may be "TRIGSTR_" references.
typedef struct W3i {
    int32_t version, editor_version;
    Span name, author, description;
    Span loading_title, loading_subtitle, loading_text;
    int32_t border_left, border_right, border_bottom, border_top; // unplayable tiles
    uint32_t flags;
    int32_t data_set;
    bool is_lua;
    const W3iPlayer *players;
    const W3iItemTable *item_tables;
    int32_t player_count, item_table_count;
} W3i;

bool w3i_parse(Span bytes, Arena *arena, W3i *info, Error *error);
