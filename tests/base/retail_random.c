// The expected numbers were measured in the game, by spec 7 of https://github.com/NCrashed/openwar3.
#include "base/retail_random.h"
#include "base/memory.h"

#include <criterion/criterion.h>

Test(retail_random, seeds_give_retails_numbers) {
    // The first and the tenth output after the one that SetRandomSeed discards. A wrong entry would carry into the sum.
    static const struct {
        int32_t seed;
        uint32_t first, tenth;
    } cases[] = {{0, 0xBA39C860, 0xB21B39C6},           {1, 0xEC6567FE, 0x99CCF4E2},
                 {-1, 0x7295D588, 0xACDC9571},          {INT32_MAX, 0xD9865B23, 0x1E1AF3AB},
                 {INT32_MIN, 0x725A648B, 0x227C8FAF},   {-412411031, 0x925EBFCF, 0x310C95BB},
                 {-1379533507, 0x82CA7FF2, 0x1B855375}, {-1080479250, 0x043313DF, 0x86F558E4},
                 {1116165112, 0x5596AD59, 0x35D196D2},  {165910874, 0xF8FEFFA0, 0x8B5822E3},
                 {-46063701, 0x7061087D, 0x4B56601D},   {783268101, 0x35C4FB37, 0xB7821303},
                 {-1493460913, 0xFD6B2DE1, 0x3B96BB94}, {689633884, 0xC072D2A5, 0x2DB73111},
                 {-692319797, 0xC55134F9, 0xD58B80F9},  {1178854995, 0xC204F653, 0x1E003B55},
                 {-132976272, 0xFA87F4EE, 0xAF0FF5A6},  {-418232176, 0x7B4F5859, 0x13DBC0E8},
                 {-2114756866, 0x58A00BCC, 0x6B041183}, {-1272322148, 0xED54C995, 0x31610C4E},
                 {147360465, 0xFA909D55, 0x537B6DE3},   {1719027441, 0x4D09B7A0, 0x6A269B18},
                 {453158253, 0xB954A6D3, 0x6F5AE4FA},   {2047461958, 0xB2C9D661, 0x109B951D}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        RetailRandom random = retail_random_seeded((uint32_t)cases[i].seed);
        uint32_t outputs[11];
        for (int32_t n = 0; n < COUNT_OF(outputs); n++) outputs[n] = retail_random_next(&random);
        cr_expect(outputs[1] == cases[i].first && outputs[10] == cases[i].tenth, "seed %d", cases[i].seed);
    }
}

Test(retail_random, the_other_generators_follow_from_the_first) {
    RetailRandom first = retail_random_seeded(RETAIL_FIRST_SEED);
    cr_expect_eq(retail_random_offspring(first, 0), retail_random_seeded(0x2C46961D));
    cr_expect_eq(retail_random_offspring(first, 1), retail_random_seeded(0xB9614EFC));
}

Test(retail_random, a_state_that_no_seed_gives_is_even_too) {
    RetailRandom random = UINT64_MAX;
    int32_t counts[4] = {0};
    for (int32_t i = 0; i < 4000; i++) counts[retail_random_below(&random, 4)]++;
    for (int32_t i = 0; i < 4; i++) cr_expect(counts[i] > 900 && counts[i] < 1100, "%d", counts[i]);
}
