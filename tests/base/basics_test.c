#include "base/lookup.h"
#include "base/maths.h"
#include "base/random.h"

#include <criterion/criterion.h>

Test(lookup, keys_agree_with_an_array_under_random_changes) {
    int32_t model[300];
    memset(model, 0xFF, sizeof model);
    KeyLookup lookup = {0};
    Random random = 1;
    for (int32_t i = 0; i < 50000; i++) {
        int32_t key = random_below(&random, COUNT_OF(model));
        cr_assert_eq(key_lookup_get(&lookup, (uint64_t)key << 20), model[key]);
        model[key] = random_below(&random, 2) ? i : NOT_FOUND;
        if (model[key] == NOT_FOUND)
            key_lookup_remove(&lookup, (uint64_t)key << 20);
        else
            key_lookup_put(&lookup, (uint64_t)key << 20, i);
    }
    key_lookup_free(&lookup);
}

Test(lookup, names_ignore_case_only_when_asked) {
    for (int any_case = 0; any_case <= 1; any_case++) {
        NameLookup lookup = {.any_case = any_case};
        name_lookup_put(&lookup, span_of("Keep"), 4);
        cr_assert_eq(name_lookup_get(&lookup, span_of("Keep")), 4);
        cr_assert_eq(name_lookup_get(&lookup, span_of("KEEP")), any_case ? 4 : NOT_FOUND);
        name_lookup_free(&lookup);
    }
}

Test(maths, agrees_with_the_c_library_to_a_float) {
    Random random = 1;
    for (int32_t i = 0; i < 20000; i++) {
        float x = random_fraction(&random) * 200 - 100, y = random_fraction(&random) * 10 - 5;
        cr_assert_float_eq(maths_sin(x), sin((double)x), 1e-7);
        cr_assert_float_eq(maths_cos(x), cos((double)x), 1e-7);
        cr_assert_float_eq(maths_atan2(y, x), atan2((double)y, (double)x), 3e-7);
        cr_assert_float_eq(maths_pow(fabsf(x), y) / pow(fabs((double)x), (double)y), 1, 2e-7);
        cr_assert(angle_normalize(x) >= 0 && angle_normalize(x) < 2 * PI);
    }
    cr_assert(maths_pow(-2, 3) == -8 && maths_pow(-2, 0.5F) == 0 && maths_pow(10, 4) == 10000);
}
