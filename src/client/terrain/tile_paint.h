// Paints ground textures that repeat without a seam.
#pragma once

#include "base/maths.h"
#include "client/terrain/tile_style.h"

// A sheet covers four by four tiles. Its alpha is a height: where two kinds of ground meet, the higher one shows.
enum { SHEET_SIZE = 512, SHEET_TILES = 4, SHEET_PIXELS = SHEET_SIZE * SHEET_SIZE };

// Noise that all sheets share, at three scales. Release with free().
typedef struct Grain {
    float broad[SHEET_PIXELS], medium[SHEET_PIXELS], fine[SHEET_PIXELS];
} Grain;

Grain *grain_create(void);
// Fills SHEET_PIXELS pixels.
void tile_paint(TileStyle style, const Grain *grain, Color *sheet);
// Gives a sheet from the user's data a height.
void tile_roughen(const Grain *grain, uint32_t seed, Color *sheet);
