// The few colours that all stand-ins and icons share, so that they go together.
#pragma once

#include "client/art/shapes.h"

// 0xTTRRGGBB, where TT is the share of team colour. Zero is no paint: a part that has none is left out.
typedef uint32_t Paint;

#define TEAM 0xDC989898U
#define TEAM_DARK 0x9C1C1C28U
#define TEAM_ROOF 0x9C747C88U

enum {
    STEEL = 0xC9D3DE,
    IRON = 0x6C7482,
    GOLD = 0xF5C242,
    BRONZE = 0xB9803C,
    WOOD = 0x9A6A3E,
    DARK_WOOD = 0x62422B,
    PALE_WOOD = 0xDDB87E,
    LEATHER = 0x7F5434,
    HIDE = 0xCBA572,
    LINEN = 0xF0E7D0,
    STRAW = 0xE0BC5C,
    IVORY = 0xEDE4C8,
    STONE = 0xA9A8A4,
    PALE_STONE = 0xD2CDC0,
    DARK_STONE = 0x6F7076,
    SOIL = 0x75573A,
    LEAF = 0x58993C,
    DARK_LEAF = 0x2F7444,
    SNOW = 0xEFF5FA,
    SOOT = 0x221E26,
    LAMPLIGHT = 0xFFD678,
    RED = 0xC8402F,
    SLEEP_YELLOW = 0xFFE11E,
};

typedef struct Shades {
    Paint bright, deep; // of magic
    Paint coat;         // of fur, scales and cloth
} Shades;

Shades hue_shades(Hue hue);
Paint paint_mix(Paint a, Paint b, float share);
// Darker below 1 and lighter above, team colour included.
Paint paint_shade(Paint paint, float light);
// Alpha is the share of team colour.
static inline Color paint_color(Paint paint) {
    return (Color){(uint8_t)(paint >> 16), (uint8_t)(paint >> 8), (uint8_t)paint, (uint8_t)(paint >> 24)};
}
