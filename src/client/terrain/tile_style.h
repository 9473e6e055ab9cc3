// What each kind of ground looks like when the data has no texture for it. An id such as 'Lgrs' is a tileset's letter,
// which gives the colours, and a suffix, which gives the pattern.
#pragma once

#include "base/text.h"

typedef enum Pattern {
    PATTERN_GRASS,
    PATTERN_DIRT,
    PATTERN_GRAVEL,
    PATTERN_PATCHY,
    PATTERN_LEAVES,
    PATTERN_STONES,
    PATTERN_COBBLES,
    PATTERN_BRICKS,
    PATTERN_SLABS,
    PATTERN_DRIFTS,
    PATTERN_CRACKED,
    PATTERN_FURROWS,
    PATTERN_MOLTEN,
    PATTERN_BLIGHT,
    PATTERN_CRAG,
} Pattern;

// Colours are 0xRRGGBB.
typedef struct TileStyle {
    Pattern pattern;
    uint32_t main, accent; // the accent is of tufts, pebbles, joints or cracks
} TileStyle;

typedef struct Climate {
    char tileset;
    uint32_t dirt, grass, rock, paving, shallows, depths, haze;
} Climate;

// An unknown letter gets the summer's.
const Climate *climate_of(char tileset);
static inline bool climate_is_indoors(const Climate *climate) {
    return climate->tileset == 'D' || climate->tileset == 'G';
}

TileStyle tile_style_of_ground(Rawcode id);
TileStyle tile_style_of_cliff(Rawcode id);
TileStyle tile_style_of_blight(char tileset);
