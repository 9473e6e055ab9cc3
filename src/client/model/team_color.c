#include "client/model/team_color.h"

Color team_color(int32_t index) {
    static const uint32_t players[TEAM_COLOR_NEUTRAL] = {
        0xFF0303, 0x0042FF, 0x1CE6B9, 0x540081, 0xFFFC01, 0xFE8A0E, 0x20C000, 0xE55BB0,
        0x959697, 0x7EBFF1, 0x106246, 0x4E2A04, 0x9B0000, 0x0000C3, 0x00EAFF, 0xBE00FE,
        0xEBCD87, 0xF8A48B, 0xBFFF80, 0xDCB9EB, 0x282828, 0xEBF0FF, 0x00781E, 0xA46F33,
    };
    uint32_t rgb = index >= 0 && index < TEAM_COLOR_NEUTRAL ? players[index] : 0x2E2D2E;
    return (Color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
}
