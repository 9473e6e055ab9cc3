#include "game/script_test.h"

// NULL when the snapshot does not load, or loads as another game.
static Game *reload(Game *game, const Scenario *scenario, Error *error) {
    Bytes snapshot = {0};
    game_save(game, &snapshot);
    Game *loaded = game_load(scenario, span_of_bytes(&snapshot), game->script.report, error);
    char *difference = loaded ? schema_diff(&game_schema, game, loaded) : NULL;
    array_free(&snapshot);
    game_free(game);
    if (!difference) return loaded;
    error_set(error, ERROR_MAP, "the loaded game differs in %s", difference);
    free(difference);
    game_free(loaded);
    return NULL;
}

bool script_test_run(const Scenario *scenario, Keeper *keeper, Code test, int64_t max_steps, Report *report,
                     TestResult *result, Error *error) {
    const GameOptions *options = &keeper->recipe->options;
    Heritage heritage = {.default_difficulty = options->difficulty};
    if (!keeper_inherit(keeper, scenario->content, NULL, &heritage, error)) return false;
    Game *game = game_start_with(scenario, options, &heritage, report, error);
    if (!game) return false;
    *result = (TestResult){0};
    if (game->script.test_status == TEST_NONE) thread_start_test(&game->script, test);

    // A reload counts as a step, so that a test which only reloads ends too.
    for (int64_t turns = 0; game->script.test_status == TEST_RUNNING && turns < max_steps; turns++) {
        keeper_serve(keeper, game);
        if (!threads_await_reload(&game->script)) {
            game_step(game);
            continue;
        }
        Error cause;
        game = reload(game, scenario, &cause);
        if (!game) {
            result->failure = text_format("TestReload: %s", cause.message);
            return true;
        }
        threads_resume(&game->script, WAIT_RELOAD, 0);
    }
    keeper_serve(keeper, game);
    result->steps = game->world.steps;
    if (game->script.test_status == TEST_FAILED) text_set(&result->failure, game->script.test_failure);
    if (game->script.test_status == TEST_RUNNING)
        result->failure = text_format("still waiting after %g game seconds; --seconds allows more",
                                      (double)max_steps / STEPS_PER_SECOND);
    game_free(game);
    return true;
}
