#include "base/retail_random.h"

// Solved from outputs measured in the game, by spec 7 of https://github.com/NCrashed/openwar3.
static const uint32_t table[] = {
    0xFF4172E8, 0x6EA1CC9B, 0x795880B3, 0xBC33DD90, 0x0C2CC613, 0x99F1DB8E, 0xF9DAFDB8, 0x20C7ECE7, 0x05856D08,
    0x3B0A1C10, 0xAC0FB5EE, 0x43DF21A5, 0x59C4CDE5, 0xDC1A27C0, 0x67F3CA83, 0xA76FA918, 0x171604BF, 0x6463BDEB,
    0x3289E142, 0x5651B2A0, 0x1DAD7DB6, 0x8ABE82DE, 0xBACBA82F, 0xA2F2CF75, 0x6BC85FE9, 0x68BB347E, 0xE3939C1E,
    0x0BC9B43E, 0x5D35D4C2, 0xD836C337, 0x77924B9A, 0x9770FE2E, 0x005BB9E0, 0x49482238, 0x710D6150, 0xD02A4FED,
    0x8139EF84, 0x8747C1AB, 0x8B03AF2B, 0x45FA8898, 0x62D11B55, 0x264CFCF8, 0x953D76D5, 0xF47A11E4, 0x31782846,
    0xEA601444, 0x9D154A01, 0xD96CA43F, 0x6A9F3A1F, 0x0E747C4E, 0x247F5212, 0x9EE2A6D7, 0xFB73965E, 0x095C9406,
    0xF78DF6D2, 0x0753197B, 0x3065543C, 0xF54DA3C5, 0x252D69E6, 0x5A86CE91, 0x4002B7F0};

enum { WALKS = 4, FIRST_PLACE_BIT = 32 };

// Each goes backward round the start of the table, and keeps its place in a byte of the state.
static const struct {
    uint32_t length, stride, rotation;
} walks[WALKS] = {{47, 1, 1}, {53, 3, 2}, {59, 6, 3}, {61, 7, 0}};

RetailRandom retail_random_seeded(uint32_t seed) {
    RetailRandom random = seed;
    for (int32_t i = 0; i < WALKS; i++) random |= (RetailRandom)(seed % walks[i].length) << (FIRST_PLACE_BIT + 8 * i);
    return random;
}

uint32_t retail_random_next(RetailRandom *random) {
    RetailRandom places = 0;
    uint32_t mixed = 0;
#pragma GCC unroll 4
    for (int32_t i = 0; i < WALKS; i++) {
        uint32_t before = *random >> (FIRST_PLACE_BIT + 8 * i) & 0xFF, rotation = walks[i].rotation;
        uint32_t place = (before + walks[i].length - walks[i].stride) % walks[i].length;
        mixed ^= table[place] << rotation | table[place] >> (32 - rotation) % 32;
        places |= (RetailRandom)place << (FIRST_PLACE_BIT + 8 * i);
    }
    uint32_t output = (uint32_t)*random + mixed;
    *random = places | output;
    return output;
}

RetailRandom retail_random_offspring(RetailRandom parent, int32_t number) {
    RetailRandom seeds = retail_random_seeded((uint32_t)parent);
    while (number-- > 0) retail_random_next(&seeds);
    return retail_random_seeded(retail_random_next(&seeds));
}
