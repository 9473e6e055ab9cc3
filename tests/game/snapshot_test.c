#include "game/commands.h"
#include "support/games.h"

static void assert_same(const Game *a, const Game *b) {
    if (game_state_hash(a) == game_state_hash(b)) return;
    cr_assert_fail("at step %lld they differ in %s", (long long)a->world.steps, schema_diff(&game_schema, a, b));
}

// Each stretch is played by the game and by a copy that was loaded just before it.
static void play_with_reloads(TestGame *test, int32_t stretches, float seconds) {
    for (int32_t i = 0; i < stretches; i++) {
        Game *copy = test_game_copy(test);
        step_seconds(test->game, seconds);
        step_seconds(copy, seconds);
        assert_same(test->game, copy);
        game_free(copy);
    }
}

Test(snapshot, the_bundled_mission_goes_on_alike_after_any_load) {
    TestGame test;
    test_game_start(&test, "last-ford", NULL, (GameOptions){.seed = 3, .difficulty = DIFFICULTY_NORMAL});
    play_with_reloads(&test, 33, 7.325F);
    cr_assert_eq(world_player(&test.game->world, 0)->outcome, OUTCOME_VICTORY);
    test_game_free(&test);
}

Test(snapshot, a_battle_of_every_kind_of_unit_goes_on_alike_after_any_load) {
    static const char *const types[] = {"kswd", "karc", "krid", "kcat", "khwk", "Kcpt", "kwrk", "ktwr", "wogr"};
    TestGame test;
    test_game_start(&test, NULL, NULL, (GameOptions){.seed = 1});
    Random random = 1;
    for (int32_t i = 0; i < 240; i++) {
        float side = i % 2 ? 1 : -1, x = side * (500 + random_fraction(&random) * 1200),
              y = random_fraction(&random) * 2000;
        Unit *unit = spawn(test.game, i % 40 == 0 ? 24 : i % 2, types[random_below(&random, COUNT_OF(types))], x, y);
        order_give(&test.game->world, unit, order_at_point(ORDER_ATTACK, (Vec2){-x, 1000}), false);
    }
    play_with_reloads(&test, 15, 3.075F);
    cr_assert_gt(player_kills(world_player(&test.game->world, 0)) + player_kills(world_player(&test.game->world, 1)),
                 40);
    test_game_free(&test);
}

static void hash_after(const char *script, uint64_t seed, int32_t user, uint64_t *shared, uint64_t *full) {
    TestGame test;
    GameOptions options = {.seed = seed};
    options.slots[user].occupant = OCCUPANT_USER;
    options.slots[!user].occupant = OCCUPANT_NORMAL;
    test_game_start(&test, NULL, script, options);
    // Both machines of one game would have the same controllers.
    pool_each (player, &test.game->world.players) player->controller = CONTROL_USER;
    step_seconds(test.game, 10);
    *shared = game_hash(test.game);
    *full = game_state_hash(test.game);
    test_game_free(&test);
}

Test(snapshot, the_shared_hash_ignores_what_one_player_sees_but_not_the_seed) {
    const char *script = "function main takes nothing returns nothing\n"
                         "local unit u = CreateUnit(Player(0), 'kswd', 0, 0, 0)\n"
                         "call CreateUnit(Player(1), 'kswd', 200, 0, 0)\n"
                         "if GetLocalPlayer() == Player(1) then\n"
                         "call SetUnitVertexColor(u, 1, 2, 3, 4)\n"
                         "call PanCameraTo(500, 500)\n"
                         "endif\n"
                         "endfunction\n";
    uint64_t shared[4], full[4];
    hash_after(script, 1, 0, &shared[0], &full[0]);
    hash_after(script, 1, 0, &shared[1], &full[1]);
    hash_after(script, 1, 1, &shared[2], &full[2]);
    hash_after(script, 2, 0, &shared[3], &full[3]);
    cr_assert(shared[0] == shared[1] && full[0] == full[1], "the same run twice");
    cr_assert(shared[0] == shared[2] && full[0] != full[2], "another machine");
    cr_assert(shared[0] != shared[3], "another seed");
}

Test(snapshot, one_of_another_map_is_refused) {
    TestGame ford, empty;
    test_game_start(&ford, "last-ford", NULL, (GameOptions){0});
    test_game_start(&empty, NULL, NULL, (GameOptions){0});
    Bytes snapshot = {0};
    Error error;
    game_save(ford.game, &snapshot);
    cr_assert_null(game_load(&empty.scenario, span_of_bytes(&snapshot), &empty.report, &error));
    cr_assert(strstr(error.message, "another map"), "%s", error.message);
    array_free(&snapshot);
    test_game_free(&ford);
    test_game_free(&empty);
}

static void chat(Game *game) {
    command_carry_out(game, world_player(&game->world, 0), &(Command){COMMAND_CHAT, .text = "go"});
}

static void order_a_stop(Game *game) {
    Player *player = world_player(&game->world, 0);
    Command command = {COMMAND_ORDER, .units = {player->units.items, .count = 1}, .order.id = ORDER_STOP};
    cr_assert_eq(command_give_order(&game->world, player, &command), ACCEPTED);
}

static void announce_a_save(Game *game) { game_announce_save(game, "name"); }

Test(snapshot, a_script_that_runs_between_steps_does_the_same_work_after_a_load) {
    void (*const entries[])(Game * game) = {chat, order_a_stop, announce_a_save};
    TestGame test;
    test_game_start(
        &test, NULL,
        "function Spoil takes nothing returns nothing\n"
        "call SetBlight(Player(0), 0, 0, 500, true)\n"
        "endfunction\n"
        "function Make takes nothing returns nothing\n"
        "call CreateUnit(Player(2), 'kwrk', 3000, 3000, 0)\n"
        "endfunction\n"
        "function main takes nothing returns nothing\n"
        "local trigger t = CreateTrigger()\n"
        "call TriggerRegisterUnitEvent(t, CreateUnit(Player(0), 'kswd', 0, 0, 0), EVENT_UNIT_ISSUED_ORDER)\n"
        "call TriggerRegisterPlayerChatEvent(t, Player(0), \"go\", true)\n"
        "call TriggerRegisterGameEvent(t, EVENT_GAME_SAVE)\n"
        "call TriggerAddAction(t, function Make)\n"
        "call TimerStart(CreateTimer(), 0.02, true, function Spoil)\n"
        "endfunction\n",
        (GameOptions){.seed = 1});
    for (int32_t i = 0; i < COUNT_OF(entries); i++) {
        game_step(test.game);
        Game *copy = test_game_copy(&test);
        entries[i](test.game);
        entries[i](copy);
        cr_assert_eq(world_player(&copy->world, 2)->units.count, i + 1);
        assert_same(test.game, copy);
        game_free(copy);
    }
    test_game_free(&test);
}

Test(snapshot, a_waiting_thread_whose_event_names_no_handle_gets_null) {
    TestGame test;
    test_game_start(&test, NULL,
                    "function main takes nothing returns nothing\n"
                    "call TriggerSleepAction(0)\n"
                    "call DisplayTextToPlayer(Player(0), 0, 0, I2S(GetHandleId(GetTriggerUnit())))\n"
                    "endfunction\n",
                    (GameOptions){.seed = 1});
    test.game->script.waiting.items[0].responses.subject = INT32_MAX;
    Game *copy = test_game_copy(&test);
    step_seconds(copy, 1);
    cr_assert_eq(test.report.messages.count, 1);
    cr_assert_str_eq(test.report.messages.items[0], "0");
    game_free(copy);
    test_game_free(&test);
}
