// What scripts send between machines, and a map that is newer than its data.
#include "support/games.h"

static const char syncing[] =
    "globals\ngamecache c\nendglobals\n"
    "function main takes nothing returns nothing\n"
    "set c = InitGameCache(\"c\")\n"
    "call TriggerSyncReady()\n"
    "call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 1 + GetStoredInteger(c, \"m\", \"k\"))\n"
    "endfunction\n";

static void wait_for_second_machine(TestGame *test) {
    test_game_start(test, NULL, syncing, (GameOptions){0});
    game_submit(test->game, (Command){COMMAND_SYNC_READY, .player_slot = 1});
    step_seconds(test->game, 1);
    cr_assert_eq(world_player(&test->game->world, 0)->states[STATE_GOLD], 0);
}

Test(machines, a_thread_waits_for_what_each_has_sent) {
    TestGame test;
    wait_for_second_machine(&test);
    Id cache = pool_at(&test.game->script.game_caches, 0)->id;
    char *texts[] = {"1:m1:k41", "1:m9:k7", "99999999999999999999999:m", ":", NULL};
    for (int32_t i = 0; i < COUNT_OF(texts); i++)
        game_submit(test.game, (Command){COMMAND_SYNC_STORED, 1, CACHED_INTEGER, cache, .text = texts[i]});
    game_submit(test.game, (Command){COMMAND_SYNC_READY, 1, .number = 1});
    game_step(test.game);
    cr_assert_eq(world_player(&test.game->world, 0)->states[STATE_GOLD], 42);
    test_game_free(&test);
}

Test(machines, one_that_leaves_is_not_waited_for) {
    TestGame test;
    wait_for_second_machine(&test);
    game_submit(test.game, (Command){COMMAND_LEAVE, .player_slot = 1});
    game_step(test.game);
    cr_assert_eq(world_player(&test.game->world, 0)->states[STATE_GOLD], 1);
    test_game_free(&test);
}

Test(machines, a_newer_editors_function_is_blamed_on_the_data) {
    Scenario scenario;
    Error error;
    Content *content = content_load(&(ContentOptions){.bundled_folder = source_path("data")}, &error);
    cr_assert(content, "%s", error.message);
    content->is_bundled_game = false;
    content->map.is_from_editor = true;
    content->map.editor_format = 31;
    content->map_script = (ScriptFile){
        "war3map.j", span_of("function main takes nothing returns nothing\ncall NewerBJ()\nendfunction\n")};
    cr_assert(!scenario_compile(&scenario, content, (ScenarioOptions){0}, &error));
    content_free(content);
    cr_assert(strstr(error.message, "war3map.j:2") && strstr(error.message, "patch 1.32") &&
                  strstr(error.message, "needs NewerBJ, which the data's Blizzard.j lacks"),
              "%s", error.message);
}
