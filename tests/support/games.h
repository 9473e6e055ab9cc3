// A game from script text, on the bundled data. For suites that link the game.
#pragma once

#include "game/game.h"
#include "support/files.h"

#include <criterion/criterion.h>

typedef struct TestGame {
    Content *content;
    Scenario scenario;
    Report report;
    Game *game;
} TestGame;

// Either may be NULL: the empty map, or no script of the test's own.
static inline void test_game_start(TestGame *test, const char *map, const char *script, GameOptions options) {
    Error error;
    *test = (TestGame){.content =
                           content_load(&(ContentOptions){.bundled_folder = source_path("data"), .map = map}, &error)};
    cr_assert(test->content, "%s", error.message);
    ScenarioOptions compile = {.script_path = script ? scratch_file("script.j", span_of(script)) : NULL};
    cr_assert(scenario_compile(&test->scenario, test->content, compile, &error), "%s", error.message);
    test->game = game_start(&test->scenario, &options, &test->report, &error);
    cr_assert(test->game, "%s", error.message);
}

// Through a snapshot.
static inline Game *test_game_copy(TestGame *test) {
    Bytes snapshot = {0};
    Error error;
    game_save(test->game, &snapshot);
    Game *copy = game_load(&test->scenario, span_of_bytes(&snapshot), &test->report, &error);
    cr_assert(copy, "%s", error.message);
    array_free(&snapshot);
    return copy;
}

static inline void test_game_free(TestGame *test) {
    game_free(test->game);
    scenario_free(&test->scenario);
    content_free(test->content);
    report_free(&test->report);
}

static inline void step_seconds(Game *game, float seconds) {
    for (int32_t left = (int32_t)(seconds * STEPS_PER_SECOND); left > 0; left--) game_step(game);
}

static inline Unit *spawn(Game *game, int32_t slot, const char *type, float x, float y) {
    World *world = &game->world;
    return unit_create(world,
                       (UnitSpawn){content_unit(world->content, RAWCODE(type)), world_player(world, slot), {x, y}, 0});
}
