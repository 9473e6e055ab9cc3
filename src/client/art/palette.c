#include "client/art/palette.h"

Shades hue_shades(Hue hue) {
    static const Shades shades[HUE_COUNT] = {
        [HUE_NONE] = {0xE6F2FF, 0x6FA0E8, 0x8C8478},   [HUE_FIRE] = {0xFFDC5A, 0xF2601C, 0xD0622A},
        [HUE_FROST] = {0xE2F8FF, 0x58B8F0, 0x9CC8E4},  [HUE_HOLY] = {0xFFF8C8, 0xF5C032, 0xD9AE52},
        [HUE_NATURE] = {0xCCF890, 0x3DB548, 0x54934A}, [HUE_POISON] = {0xE2FF6E, 0x74C41E, 0x86A03A},
        [HUE_SHADOW] = {0xD49CFF, 0x7430BC, 0x66488C}, [HUE_ARCANE] = {0xFFD0FA, 0xB858E8, 0xA868B8},
        [HUE_BLOOD] = {0xFF8A70, 0xCC1E28, 0xB43C32},  [HUE_WATER] = {0xA8ECFF, 0x2878E0, 0x4478BC},
        [HUE_STORM] = {0xF2F8FF, 0x6E8CFF, 0x6C82B4},  [HUE_EARTH] = {0xEAD0A0, 0x9C7040, 0x94683E},
        [HUE_BLACK] = {0x9C94AC, 0x3A3446, 0x45424E},  [HUE_WHITE] = {0xFFFFFF, 0xB8C4D4, 0xE8EAEC},
    };
    return shades[hue];
}

Paint paint_mix(Paint a, Paint b, float share) {
    Paint mixed = 0;
    for (int32_t shift = 0; shift < 32; shift += 8) {
        float from = (float)(a >> shift & 255), to = (float)(b >> shift & 255);
        mixed |= (Paint)float_clamp(from + (to - from) * share + 0.5F, 0, 255) << shift;
    }
    return mixed;
}

Paint paint_shade(Paint paint, float light) {
    float share = (float)(paint >> 24) / 255, shaded_share = float_min(share * light, 1);
    float factor = shaded_share < 1 ? light * (1 - share) / (1 - shaded_share) : 1;
    Paint shaded = (Paint)(shaded_share * 255 + 0.5F) << 24;
    for (int32_t shift = 0; shift < 24; shift += 8)
        shaded |= (Paint)float_clamp((float)(paint >> shift & 255) * factor, 0, 255) << shift;
    return shaded;
}
