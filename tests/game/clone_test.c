#include "support/games.h"

#include <pthread.h>

static Game *clone_of(const Game *game, Report *report) {
    Error error;
    Game *clone = game_clone(game, report, &error);
    cr_assert(clone, "%s", error.message);
    return clone;
}

// The game goes on as a chain of clones. Each must leave its original alone, outlive it, and reach what it reached.
static void play_as_clones(TestGame *test, int32_t stretches, float longest_seconds) {
    Random random = (Random)stretches;
    for (int32_t i = 0; i < stretches; i++) {
        float seconds = random_fraction(&random) * longest_seconds;
        uint64_t before = game_state_hash(test->game);
        Game *clone = clone_of(test->game, &test->report), *stray = clone_of(test->game, &test->report);
        pool_each (unit, &stray->world.units)
            if (random_below(&random, 3) == 0 && unit_is_alive(unit)) unit_kill(&stray->world, unit, NULL);
        step_seconds(stray, 1);
        game_free(stray);
        cr_assert_eq(game_state_hash(test->game), before, "a clone changed its original");

        step_seconds(test->game, seconds);
        cr_assert_eq(game_state_hash(clone), before, "the original changed its clone");
        uint64_t after = game_state_hash(test->game);
        game_free(test->game);
        test->game = clone;
        step_seconds(clone, seconds);
        cr_assert_eq(game_state_hash(clone), after, "stretch %d, at step %lld", i, (long long)clone->world.steps);
    }
}

static void start_melee(TestGame *test) {
    GameOptions options = {.seed = 5, .difficulty = DIFFICULTY_NORMAL};
    options.slots[0].occupant = options.slots[1].occupant = OCCUPANT_NORMAL;
    test_game_start(test, "two-fords", NULL, options);
    cr_assert_eq(pool_count(&test->game->script.brains), 2);
}

Test(clone, computers_play_on_alike) {
    TestGame test;
    start_melee(&test);
    int32_t at_first = pool_count(&test.game->world.units);
    play_as_clones(&test, 16, 40);
    cr_assert_gt(pool_count(&test.game->world.units), at_first);
    test_game_free(&test);
}

Test(clone, the_bundled_mission_goes_on_alike) {
    TestGame test;
    test_game_start(&test, "last-ford", NULL, (GameOptions){.seed = 3, .difficulty = DIFFICULTY_NORMAL});
    play_as_clones(&test, 20, 15);
    test_game_free(&test);
}

Test(clone, waiting_threads_strings_and_tables_go_on_alike) {
    const char *script =
        "globals\nhashtable table\ngamecache cache\ninteger rounds = 0\nendglobals\n"
        "function Work takes nothing returns nothing\n"
        "local string array texts\n"
        "local fogmodifier fog = CreateFogModifierRadius(Player(0), FOG_OF_WAR_VISIBLE, 0, 0, 900, true, false)\n"
        "local integer key = GetRandomInt(0, 9)\n"
        "set texts[key] = I2S(rounds) + LoadStr(table, key, 0)\n"
        "call FogModifierStart(fog)\n"
        "call TriggerSleepAction(GetRandomReal(0, 2))\n"
        "call DestroyFogModifier(fog)\n"
        "call SaveStr(table, GetRandomInt(0, 99), 0, SubString(texts[key], 0, 20))\n"
        "call StoreInteger(cache, I2S(key), I2S(rounds / 9), GetStoredInteger(cache, \"1\", \"1\") + 1)\n"
        "call CreateUnit(Player(key / 5), 'karc', key * 50, 0, 0)\n"
        "set rounds = rounds + 1\n"
        "call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, rounds)\n"
        "endfunction\n"
        "function main takes nothing returns nothing\n"
        "local trigger t = CreateTrigger()\n"
        "set table = InitHashtable()\n"
        "set cache = InitGameCache(\"c\")\n"
        "call TriggerRegisterTimerEvent(t, 0.3, true)\n"
        "call TriggerAddAction(t, function Work)\n"
        "endfunction\n";
    TestGame test;
    test_game_start(&test, NULL, script, (GameOptions){.seed = 1});
    play_as_clones(&test, 20, 3);
    cr_assert_gt(test.game->script.waiting.count, 0);
    cr_assert_gt(world_player(&test.game->world, 0)->states[STATE_LUMBER], 40);
    cr_assert_eq(test.report.errors.count, 0);
    test_game_free(&test);
}

static void play_corpus_map(const char *map, GameOptions options, float skipped_seconds) {
    const char *data = reference_path("install"), *path = corpus_path(map);
    Error error;
    TestGame test = {.content = content_load(&(ContentOptions){&data, 1, .map = path}, &error)};
    cr_assert(test.content && scenario_compile(&test.scenario, test.content, (ScenarioOptions){0}, &error), "%s",
              error.message);
    test.game = game_start(&test.scenario, &options, &test.report, &error);
    cr_assert(test.game, "%s", error.message);
    step_seconds(test.game, skipped_seconds);
    play_as_clones(&test, 12, 30);
    test_game_free(&test);
}

Test(clone, the_stock_ai_plays_on_alike) {
    GameOptions options = {.seed = 2, .difficulty = DIFFICULTY_NORMAL};
    options.slots[0].occupant = options.slots[1].occupant = OCCUPANT_NORMAL;
    play_corpus_map("maps/echo-isles-1-30.w3x", options, 400);
}

Test(clone, a_large_custom_map_goes_on_alike) {
    play_corpus_map("maps/dota-allstars-6-37.w3x", (GameOptions){.seed = 1, .difficulty = DIFFICULTY_NORMAL}, 60);
}

typedef struct Branch {
    const Game *original;
    uint64_t hash;
} Branch;

static void *play_branch(void *user) {
    Branch *branch = user;
    Report report = {0};
    Error error;
    Game *clone = game_clone(branch->original, &report, &error);
    step_seconds(clone, 20);
    branch->hash = game_state_hash(clone);
    game_free(clone);
    report_free(&report);
    return NULL;
}

Test(clone, several_threads_clone_one_game) {
    TestGame test;
    start_melee(&test);
    step_seconds(test.game, 30);
    Branch branches[3];
    pthread_t threads[COUNT_OF(branches)];
    for (int32_t i = 0; i < COUNT_OF(branches); i++) {
        branches[i] = (Branch){.original = test.game};
        cr_assert_eq(pthread_create(&threads[i], NULL, play_branch, &branches[i]), 0);
    }
    for (int32_t i = 0; i < COUNT_OF(branches); i++) pthread_join(threads[i], NULL);
    step_seconds(test.game, 20);
    for (int32_t i = 0; i < COUNT_OF(branches); i++) cr_assert_eq(branches[i].hash, game_state_hash(test.game));
    test_game_free(&test);
}
