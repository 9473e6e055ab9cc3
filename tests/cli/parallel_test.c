// `run --games`, and `test` on several threads.
#include "program.h"

TestSuite(parallel, .fini = forget);

#define MELEE "run two-fords --player 0=normal --player 1=normal --seconds 60 --json"
#define FUNCTION(name, body) "function " name " takes nothing returns nothing\n" body "\nendfunction\n"

static char *copy_of_output(const Bytes *stream) { return text_from_span(span_of((const char *)stream->items)); }

Test(parallel, each_game_is_reported_as_it_is_alone) {
    cr_assert_eq(warkeep(MELEE " --seed 7 --games 5 --jobs 3"), 0);
    json_t *games = json_incref(json_object_get(report, "games"));
    cr_assert_eq(json_array_size(games), 5);
    cr_assert_str_neq(text_at(json_array_get(games, 0), "hash"), text_at(json_array_get(games, 1), "hash"));
    for (int32_t i = 0; i < 5; i++) {
        char *alone = text_format(MELEE " --seed %d", 7 + i);
        cr_assert_eq(warkeep(alone), 0);
        json_t *game = json_array_get(games, (size_t)i);
        cr_assert(json_object_del(game, "cpu_seconds") == 0 && json_object_del(report, "cpu_seconds") == 0);
        cr_assert(json_equal(game, report), "%s", alone);
        cr_assert_eq(number_at(game, "seed"), 7 + i);
        free(alone);
    }
    json_decref(games);
}

Test(parallel, game_text_comes_in_the_order_of_the_seeds) {
    put_file("dice.j", MAIN("call TriggerSleepAction(GetRandomReal(0, 500))\n"
                            "call DisplayTextToPlayer(Player(0), 0, 0, I2S(GetRandomInt(0, 99999)))\n"
                            "call RemovePlayer(Player(0), PLAYER_GAME_RESULT_VICTORY)"));
    cr_assert_eq(warkeep("run dice.j --games 40 --jobs 1"), 0);
    char *in_turn = copy_of_output(&out);
    cr_assert_eq(warkeep("run dice.j --games 40 --jobs 4"), 0);
    cr_assert_str_eq((char *)out.items, in_turn);
    assert_has(err, "game 40 of 40, seed 40\nplayer 0: victory");
    assert_has(err, "player 0 won 40");
    cr_assert_eq(warkeep("run dice.j"), 0);
    cr_assert(out.count > 1 && strncmp(in_turn, (char *)out.items, (size_t)out.count - 1) == 0);
    free(in_turn);
}

Test(parallel, one_game_at_fault_fails_the_series) {
    put_file("risky.j", MAIN("local integer i = 1 / GetRandomInt(0, 3)"));
    cr_assert_eq(warkeep("run risky.j --games 24 --seconds 0"), 0);
    cr_assert_eq(warkeep("run risky.j --games 24 --seconds 0 --strict --json"), 1);
    int32_t faulty = 0;
    for (size_t i = 0; i < 24; i++)
        faulty +=
            json_array_size(json_object_get(json_array_get(json_object_get(report, "games"), i), "script_errors")) > 0;
    cr_assert(faulty > 0 && faulty < 24);
    put_file("broken.j", MAIN("call Nothing()"));
    cr_assert_eq(warkeep("run broken.j --games 3 --json"), 1);
    cr_assert(strstr(text_at(report, "error"), "Nothing"));
}

Test(parallel, what_needs_a_single_game_is_refused) {
    cr_assert_eq(warkeep("run last-ford --seconds 1 --save a.wks --record a.wkr"), 0);
    const char *cases[][2] = {{"run last-ford --games 2 --save b.wks", "--save does not go with --games"},
                              {"run last-ford --games 2 --record b.wkr", "--record does not go"},
                              {"run last-ford --games 2 --profile p", "--profile does not go"},
                              {"run last-ford --games 2 --trace", "--trace does not go"},
                              {"run --games 2 --join 127.0.0.1:1", "--join does not go"},
                              {"run a.wks --games 2", "a.wks: --games needs a map"},
                              {"run a.wkr --games 2", "a.wkr: --games needs a map"},
                              {"run last-ford --games 0", "--games needs a number"},
                              {"run last-ford --games 2 --jobs 0", "--jobs needs a number"},
                              {"run last-ford --games 2 --player 5=user", "no slot for player 5"},
                              {"run last-ford --games 2 --seed 18446744073709551615", "past the highest seed"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        cr_assert_eq(warkeep(cases[i][0]), 2, "%s", cases[i][0]);
        assert_has(err, cases[i][1]);
        cr_assert_eq(out.count, 1);
    }
}

Test(parallel, tests_print_the_same_on_any_number_of_threads) {
    put_file("a.j",
             FUNCTION("test_slow", "call TestWait(3000)") FUNCTION("test_fails", "call TestAssert(false, \"no\")")
                 FUNCTION("test_faults", "local integer i = 0\nset i = 1 / i")
                     FUNCTION("test_reloads", "call TestReload()"));
    put_file("broken.j", "function");
    put_file("b.j", FUNCTION("test_quick", ""));
    Bytes files = {0};
    for (int32_t i = 0; i < 40; i++) bytes_append(&files, " b.j", 4);
    char *outputs[2][2];
    for (int32_t way = 0; way < 2; way++) {
        char *arguments =
            text_format("test a.j broken.j%.*s a.j --jobs %d", files.count, (char *)files.items, way ? 5 : 1);
        cr_assert_eq(warkeep(arguments), 1);
        outputs[way][0] = copy_of_output(&out);
        outputs[way][1] = copy_of_output(&err);
        free(arguments);
    }
    assert_has(out, "ok   test_slow\nFAIL test_fails");
    assert_has(out, "ok   test_reloads\nFAIL broken.j");
    assert_has(out, "44 passed, 5 failed");
    for (int32_t stream = 0; stream < 2; stream++) {
        cr_expect_str_eq(outputs[0][stream], outputs[1][stream]);
        free(outputs[0][stream]);
        free(outputs[1][stream]);
    }
    array_free(&files);
}

Test(parallel, a_worker_has_room_for_the_deepest_script) {
    put_file("deep.j", FUNCTION("Down", "call ExecuteFunc(\"Down\")") FUNCTION("test_a", "call Down()")
                           FUNCTION("test_b", "call Down()"));
    warkeep("test deep.j --jobs 2");
    assert_has(err, "nested more than 1000 deep");
    assert_has(out, " passed, ");
}
