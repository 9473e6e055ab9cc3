// Calls every native with every null, stale, wrongly cast and extreme value in each of its places, from a map's script
// and from an AI script. Nothing may crash, and the game must still save and load as itself.
#include "natives/library.h"
#include "support/native_calls.h"
#include "support/scripted_map.h"

enum { MIXED_CALLS = 3, CALLS_PER_STOCK = 50, CALLS_PER_STEP = 20, CALLS_PER_RELOAD = 6000 };

static void add_calls(CallScript *script, const JassNative *native) {
    call_script_add(script, native, NO_PARAMETER, 0);
    for (int32_t parameter = 0; parameter < native_parameter_count(native); parameter++)
        for (int32_t which = 0; which < native_hostile_count(native, parameter); which++)
            call_script_add(script, native, parameter, which);
    for (int32_t i = 0; i < MIXED_CALLS; i++) call_script_add(script, native, ANY_PARAMETER, 0);
}

static int32_t *shuffled(int32_t count, Random random) {
    int32_t *order = memory_new((size_t)count, sizeof *order);
    for (int32_t i = 0; i < count; i++) {
        int32_t other = random_below(&random, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    return order;
}

// The calls may have stopped time.
static void step(Game *game) {
    game->world.is_paused = false;
    game->contenders = 0;
    game_step(game);
}

static void expect_to_reload(TestGame *test, uint64_t seed) {
    Game *copy = test_game_copy(test);
    for (int32_t i = 0; i < STEPS_PER_SECOND; i++) {
        step(test->game);
        step(copy);
    }
    char *difference = schema_diff(&game_schema, test->game, copy);
    cr_assert_null(difference, "seed %llu: a loaded game differs in %s", (unsigned long long)seed, difference);
    game_free(copy);
}

static void call_all(uint64_t seed, void (*run)(Game *, const char *)) {
    JassLibrary library = natives_library(false);
    CallScript script;
    call_script_begin(&script, &library, seed);
    for (int32_t i = 0; i < library.native_count; i++) add_calls(&script, &library.natives[i]);
    call_script_finish(&script);
    TestGame test;
    scripted_map_start(&test, "48,48", script.text, (GameOptions){.seed = seed});
    int32_t *order = shuffled(script.call_count, seed);
    for (int32_t i = 0; i < script.call_count; i++) {
        char name[32];
        snprintf(name, sizeof name, "Call%d", order[i]);
        if (i % CALLS_PER_STOCK == 0) run_in_map(test.game, "Stock");
        if (i % CALLS_PER_STOCK == 0 && run == run_in_ai) run_in_ai(test.game, "Borrow");
        run(test.game, name);
        if (i % CALLS_PER_STEP == 0) step(test.game);
        if ((script.call_count - 1 - i) % CALLS_PER_RELOAD == 0) expect_to_reload(&test, seed);
    }
    // A fault in the helpers would have kept the calls from their natives.
    array_each (error, &test.report.errors)
        cr_expect(!error->stack.count || strncmp(error->stack.items[0], "Call", 4) == 0, "%s",
                  script_error_text(error));
    cr_expect_gt(pool_count(&test.game->world.units), 8);
    test_game_free(&test);
    free(order);
    free(script.text);
}

static void call_all_in_rounds(void (*run)(Game *, const char *)) {
    const char *rounds = getenv("WARKEEP_FUZZ_ROUNDS");
    for (uint64_t seed = 1; seed <= (rounds ? strtoull(rounds, NULL, 10) : 1); seed++) call_all(seed, run);
}

Test(natives, survive_any_arguments_from_a_map) { call_all_in_rounds(run_in_map); }
Test(natives, survive_any_arguments_from_an_ai_script) { call_all_in_rounds(run_in_ai); }
