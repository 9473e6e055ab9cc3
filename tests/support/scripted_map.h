// A game whose map script is also its AI script, with a way to run any function as either.
#pragma once

#include "support/games.h"

// `size` is in tiles, as "64,64". The first player is a user, and the second a computer that runs the AI script.
static inline void scripted_map_start(TestGame *test, const char *size, const char *script, GameOptions options) {
    char *description = text_format("[Map]\nName=Scripted\nSize=%s\n[Players]\n0=A\n1=B\n", size);
    scratch_file("map/map.txt", span_of(description));
    scratch_file("map/war3map.j", span_of(script));
    scratch_file("map/own.ai", span_of(script));
    free(description);
    test_game_start(test, scratch_path("map"), NULL, options);
    brain_start(&test->game->script, world_player(&test->game->world, 1), "own.ai", true);
    cr_assert_eq(pool_count(&test->game->script.brains), 1, "%s", test->report.errors.items[0].message);
}

static inline void run_in_map(Game *game, const char *name) {
    Code function = jass_find_function(game->script.program, name);
    cr_assert(function, "%s", name);
    thread_start(&game->script, &function, 1);
}

static inline void run_in_ai(Game *game, const char *name) {
    Brain *brain = pool_at(&game->script.brains, 0), *outer = script_switch(&game->script, brain);
    jass_call(brain->vm, jass_find_function(brain->program, name), NULL, NULL);
    script_switch(&game->script, outer);
}
