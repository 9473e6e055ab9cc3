// Flat signs for commands and abilities.
#pragma once

#include "client/art/palette.h"
#include "formats/image.h"

typedef enum Glyph {
    GLYPH_STAR,
    GLYPH_MOVE,
    GLYPH_HAND,
    GLYPH_HOLD,
    GLYPH_SWORDS,
    GLYPH_TARGET,
    GLYPH_PATROL,
    GLYPH_BUILD,
    GLYPH_PICK,
    GLYPH_RETURN,
    GLYPH_REPAIR,
    GLYPH_FLAG,
    GLYPH_CANCEL,
    GLYPH_PLUS,
    GLYPH_CROWN,
    GLYPH_LOAD,
    GLYPH_UNLOAD,
    GLYPH_FIST,
    GLYPH_FEATHER,
    GLYPH_BOOK,
    GLYPH_COINS,
    GLYPH_LOGS,
    GLYPH_MEAT,
    GLYPH_DROP,
    GLYPH_SWORD,
    GLYPH_SHIELD,
    GLYPH_ARROW,
    GLYPH_BOMB,
    GLYPH_WAND,
    GLYPH_TOWER,
    GLYPH_FLAME,
    GLYPH_SNOWFLAKE,
    GLYPH_LIGHTNING,
    GLYPH_SKULL,
    GLYPH_EYE,
    GLYPH_HEART,
    GLYPH_SUN,
    GLYPH_MOON,
    GLYPH_LEAF,
    GLYPH_PAW,
    GLYPH_SWIRL,
    GLYPH_WAVES,
    GLYPH_CLAWS,
    GLYPH_WEB,
    GLYPH_HOURGLASS,
    GLYPH_QUAKE,
    GLYPH_AURA,
    GLYPH_HAMMER,
    GLYPH_FLASK,
    GLYPH_ANKH,
    GLYPH_COUNT
} Glyph;

// Into a square bitmap, over what it holds.
void glyph_draw(Bitmap *picture, Glyph glyph, Shades shades);
