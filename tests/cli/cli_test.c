// The program as a user meets it: output, reports and exit status.
#include "program.h"

TestSuite(cli, .fini = forget);

Test(cli, the_bundled_mission_is_won_or_lost_by_its_script) {
    cr_assert_eq(warkeep("run last-ford --json"), 0);
    cr_assert_str_eq(text_at(first_of("players"), "outcome"), "victory");
    cr_assert(number_at(report, "seconds") < 600 && number_at(report, "steps") == number_at(report, "seconds") * 40);
    cr_assert(strlen(text_at(report, "state_hash")) == 16 && number_at(first_of("players"), "kills") > 0);
    cr_assert_eq(warkeep("run last-ford --difficulty hard"), 0);
    assert_has(out, "The hall has fallen");
    assert_has(err, "player 0: defeat");
}

Test(cli, wrong_usage_is_named) {
    const char *cases[][2] = {{"", "say what to do"},
                              {"dance", "unknown verb"},
                              {"run --data x", "needs a map"},
                              {"run a b", "one map"},
                              {"run x --wat", "unknown option --wat"},
                              {"run x --seed", "--seed needs"},
                              {"run x --seconds -1", "not \"-1\""},
                              {"run x --player 0=user:elf", "--player needs"},
                              {"run x --junit j", "does not go with"},
                              {"run last-ford --player 5=user", "no slot for player 5"},
                              {"run nowhere.j", "nowhere.j"},
                              {"serve", "takes one map"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        cr_assert_eq(warkeep(cases[i][0]), 2, "%s", cases[i][0]);
        assert_has(err, cases[i][1]);
    }
    cr_assert_eq(warkeep("run --help"), 0);
    assert_has(out, "--op-limit");
}

Test(cli, unreadable_input_is_named) {
    put_file("cut.w3x", "HM3W....MPQ\x1a");
    cr_assert_eq(warkeep("run cut.w3x"), 2);
    assert_has(err, "cut.w3x");
    put_file("photos/cat.txt", "");
    cr_assert_eq(warkeep("run last-ford --data photos"), 2);
    assert_has(err, "photos");
    put_file("bare/map.txt", "[Map]\n");
    cr_assert_eq(warkeep("check bare"), 2);
    assert_has(err, "war3map.j");
    put_file("warkeep/settings.txt", "data = elsewhere\r\n");
    cr_assert_eq(warkeep("coverage"), 2);
    assert_has(err, "elsewhere");
}

Test(cli, a_compile_error_has_its_place) {
    put_file("bad.j", MAIN("local integer i = \"x\""));
    cr_assert_eq(warkeep("run bad.j --json"), 1);
    assert_has(err, "bad.j:2:");
    cr_assert(number_at(first_of("script_errors"), "line") == 2 &&
              strcmp(text_at(first_of("script_errors"), "file"), "bad.j") == 0);
    put_file("empty.j", "");
    cr_assert_eq(warkeep("run empty.j"), 1);
    assert_has(err, "`main`");
}

Test(cli, an_endless_loop_is_a_script_error_that_only_strict_fails) {
    put_file("loop.j", "function Spin takes nothing returns nothing\nloop\nendloop\nendfunction\n" MAIN("call Spin()"));
    cr_assert_eq(warkeep("run loop.j --seconds 0 --json"), 0);
    cr_assert_eq(json_array_size(json_object_get(first_of("script_errors"), "stack")), 2);
    assert_has(err, "in Spin");
    cr_assert_eq(warkeep("run loop.j --strict"), 1);
}

Test(cli, what_is_not_built_is_counted) {
    put_file("new.j", "native Teleport takes nothing returns nothing\n" MAIN("call Teleport()\ncall Teleport()"));
    cr_assert_eq(warkeep("run new.j --json"), 0);
    cr_assert(strcmp(text_at(first_of("unsupported"), "name"), "Teleport") == 0 &&
              number_at(first_of("unsupported"), "count") == 2);
    cr_assert_eq(warkeep("run new.j --strict"), 1);
    cr_assert_eq(warkeep("check new.j --map last-ford"), 0);
    assert_has(out, "unsupported native: Teleport");
}

Test(cli, check_without_data_predeclares_nothing) {
    put_file("lone.j", MAIN("call CreateTimer()"));
    cr_assert_eq(warkeep("check lone.j"), 1);
    put_file("cast.j", "function H2I takes handle h returns integer\nreturn h\nreturn 0\nendfunction\n");
    cr_assert_eq(warkeep("check cast.j"), 0);
    cr_assert_eq(warkeep("check cast.j --strict"), 1);
}

Test(cli, check_lists_what_the_map_can_reach_and_no_more) {
    cr_assert_eq(warkeep("check '" WARKEEP_SOURCE_DIR "/tests/maps/unbuilt' --json"), 0);
    const char *reached[] = {"NoSuchNative", "NoSuchAiNative", "Zpet", "Zhex", "MDL text models"};
    for (int32_t i = 0; i < COUNT_OF(reached); i++) assert_has(out, reached[i]);
    cr_assert_eq(json_array_size(json_object_get(report, "unsupported")), COUNT_OF(reached), "%s", out.items);
}

Test(cli, game_text_comes_out_as_plain_utf8) {
    put_file("text.j", MAIN("call DisplayTextToPlayer(Player(0), 0, 0, \"|cffffcc00a|r\xE9\x1b|nb\xC3\xA9\")\ncall "
                            "DisplayTextToPlayer(Player(1), 0, 0, \"other\")"));
    cr_assert_eq(warkeep("run text.j --seconds 0"), 0);
    cr_assert_str_eq((char *)out.items, "a\xEF\xBF\xBD\xEF\xBF\xBD\nb\xC3\xA9\n");
}

Test(cli, tests_fail_with_their_place_and_values) {
    put_file("t.j",
             "function test_good takes nothing returns nothing\nendfunction\n"
             "function test_wrong takes nothing returns nothing\ncall TestAssertInt(1, 2, \"<sum>\")\nendfunction\n"
             "function test_crash takes nothing returns nothing\nlocal integer i\nset i = i\nendfunction\n"
             "function test_endless takes nothing returns nothing\nloop\ncall TestWait(1)\nendloop\nendfunction\n");
    cr_assert_eq(warkeep("test t.j --junit junit.xml --seconds 5"), 1);
    assert_has(out, "t.j:4:");
    assert_has(out, "<sum>: got 1, want 2");
    assert_has(out, "still waiting");
    assert_has(out, "\n1 passed, 3 failed\n");
    read_output("junit.xml", &out);
    assert_has(out, "failures=\"3\"");
    assert_has(out, "&#60;sum&#62;");
    cr_assert_eq(warkeep("test t.j --filter '*good' --json"), 0);
    cr_assert_eq(number_at(report, "passed"), 1);
    cr_assert_eq(warkeep("test t.j --filter nothing"), 1);
}

Test(cli, a_failed_test_shows_its_game_text) {
    put_file("t.j", "function test_wrong takes nothing returns nothing\n"
                    "call DisplayTextToPlayer(Player(0), 0, 0, \"a clue\")\n"
                    "call TestAssert(false, \"wrong\")\nendfunction\n");
    cr_assert_eq(warkeep("test t.j"), 1);
    assert_has(out, "  | a clue\n");
    cr_assert_eq(warkeep("test t.j --json"), 1);
    json_t *messages = json_object_get(json_array_get(json_object_get(report, "tests"), 0), "messages");
    cr_assert_str_eq(json_string_value(json_array_get(messages, 0)), "a clue");
}

Test(cli, slots_can_be_chosen) {
    put_file(
        "who.j",
        MAIN(
            "call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, I2S(GetPlayerId(GetLocalPlayer())) + "
            "I2S(GetHandleId(GetPlayerRace(Player(2)))))\n"
            "if IsPlayerAlly(Player(2), Player(1)) then\ncall RemovePlayer(Player(2), PLAYER_GAME_RESULT_TIE)\nendif"));
    cr_assert_eq(warkeep("run who.j --player 0=closed --player 2=user:undead:1"), 0);
    cr_assert_str_eq((char *)out.items, "23\n");
    assert_has(err, "player 2: tie\n0 game seconds");
}

Test(cli, neutral_and_rescuable_slots_start_at_peace) {
    put_file("map/map.txt", "[Map]\nName=Peace\n[Players]\n0=A\n1=B\n2=C\n3=D\n");
    put_file("map/war3map.j", "function config takes nothing returns nothing\n"
                              "call SetPlayerController(Player(0), MAP_CONTROL_USER)\n"
                              "call SetPlayerController(Player(1), MAP_CONTROL_COMPUTER)\n"
                              "call SetPlayerController(Player(2), MAP_CONTROL_NEUTRAL)\n"
                              "call SetPlayerController(Player(3), MAP_CONTROL_RESCUABLE)\nendfunction\n" MAIN(""));
    put_file("t.j", "function test_peace takes nothing returns nothing\n"
                    "call TestAssert(IsPlayerEnemy(Player(0), Player(1)), \"computer\")\n"
                    "call TestAssert(not IsPlayerEnemy(Player(0), Player(2)), \"toward a neutral\")\n"
                    "call TestAssert(not IsPlayerEnemy(Player(3), Player(1)), \"from a rescuable\")\nendfunction\n");
    cr_assert_eq(warkeep("test t.j --map map"), 0, "%s%s", out.items, err.items);
}

Test(cli, coverage_lists_natives_and_abilities) {
    cr_assert_eq(warkeep("coverage --json"), 0);
    cr_assert_gt(json_array_size(json_object_get(json_object_get(report, "natives"), "done")), 500);
    assert_has(out, "\"ACsp\"");
    char *melee = json_dumps(json_object_get(report, "melee_abilities"), 0);
    cr_assert(strstr(melee, "\"Ahar\"") && !strstr(melee, "\"Asla\""), "%s", melee);
    free(melee);
}

static int warkeep_on(const char *format, const char *map, const char *data) {
    char *arguments = text_format(format, map, data);
    int status = warkeep(arguments);
    free(arguments);
    return status;
}

Test(cli, real_maps_that_cannot_run_say_why) {
    cr_assert_eq(warkeep_on("run '%s' --json%s", corpus_path("maps/turtle-rock-2-0.w3x"), ""), 1);
    cr_assert_str_eq(text_at(first_of("unsupported"), "kind"), "language");
    cr_assert_eq(warkeep_on("run '%s'%s", corpus_path("maps/echo-isles-1-30.w3x"), ""), 2);
    assert_has(err, "--data");
}

Test(cli, both_forms_of_the_data_give_one_game) {
    const char *format = "run '%s' --data '%s' --seconds 30 --json", *map = "Maps\\Campaign\\Human07.w3m";
    cr_assert_eq(warkeep_on(format, map, reference_path("install")), 0);
    char *hash = text_format("%s", text_at(report, "state_hash"));
    cr_assert_eq(warkeep_on(format, map, reference_path("extracted")), 0);
    cr_assert_str_eq(text_at(report, "state_hash"), hash);
    free(hash);
}

static const char leaky_script[] =
    "globals\ntrigger onDeath = CreateTrigger()\nlocation home\nunit victim\nendglobals\n"
    "function Leak takes nothing returns nothing\n"
    "set home = Location(0, 0)\n" // line 7
    "call RemoveLocation(Location(1, 1))\n"
    "endfunction\n"
    "function Never takes nothing returns boolean\nreturn false\nendfunction\n" MAIN(
        "set victim = CreateUnit(Player(1), 'kswd', 0, 0, 0)\n"
        "call TriggerRegisterUnitEvent(onDeath, victim, EVENT_UNIT_DEATH)\n"
        "call TriggerAddCondition(onDeath, Condition(function Never))\n"
        "call TriggerAddAction(onDeath, function Leak)\n"
        "call TimerStart(CreateTimer(), 1, true, function Leak)\n"
        "call IssuePointOrder(victim, \"move\", 64, 32)\n"
        "call TriggerSleepAction(1.5)\ncall KillUnit(victim)\ncall TriggerExecute(onDeath)\ncall I2S(1 / 0)");

Test(cli, a_trace_has_triggers_orders_and_deaths_with_their_times) {
    put_file("leaky.j", leaky_script);
    cr_assert_eq(warkeep("run leaky.j --seconds 2 --trace --json"), 0);
    cr_assert(report, "stdout is still one report");
    assert_has(err, "    0.000 order   Swordsman 'kswd' #0 of player 1: move at (64, 32)\n"
                    "    1.000 timer   Leak\n"
                    "    1.600 death   Swordsman 'kswd' #0 of player 1 at (");
    assert_has(err, "    1.600 trigger onDeath (Leak): EVENT_UNIT_DEATH, Swordsman 'kswd' #0 of player 1\n"
                    "    1.600 trigger onDeath (Leak): its conditions do not hold\n"
                    "    1.600 trigger onDeath (Leak): TriggerExecute\n"
                    "    1.600 error   leaky.j:23: division by zero\n");
}

static const json_t *entry_with(const char *list, const char *key, const char *text) {
    size_t i;
    const json_t *entry;
    json_array_foreach(json_object_get(report, list), i, entry) {
        if (strcmp(text_at(entry, key), text) == 0) return entry;
    }
    return NULL;
}

Test(cli, a_profile_counts_calls_and_finds_the_line_that_leaks) {
    put_file("leaky.j", leaky_script);
    cr_assert_eq(warkeep("run leaky.j --seconds 10.5 --profile-script --json"), 0);
    const json_t *leak = first_of("handles"), *function = entry_with("functions", "name", "Leak");
    cr_assert(number_at(leak, "line") == 7 && number_at(leak, "live") == 11 && number_at(leak, "unreferenced") == 10);
    cr_assert(strcmp(text_at(leak, "type"), "location") == 0 && strcmp(text_at(leak, "call"), "Location") == 0);
    cr_assert(number_at(function, "calls") == 11 && number_at(function, "operations") == 11 * 19);
    cr_assert_eq(number_at(entry_with("functions", "name", "Location"), "calls"), 22);
    cr_assert_eq(warkeep("run leaky.j --seconds 10.5 --profile-script --save leaky.wks"), 0);
    assert_has(err, "Location in Leak (leaky.j:7)");
    assert_has(err, "209  Leak (leaky.j:6)");
    cr_assert_null(strstr((char *)err.items, "(leaky.j:8)"));
    cr_assert_eq(warkeep("run leaky.wks --seconds 2 --profile-script --json"), 0);
    cr_assert(number_at(first_of("handles"), "line") == 0 && number_at(first_of("handles"), "live") == 11);
}

Test(cli, watching_a_game_changes_no_hash) {
    cr_assert_eq(warkeep("run last-ford --seconds 100 --json"), 0);
    json_t *plain = json_incref(report);
    cr_assert(!json_object_get(plain, "functions") && !strchr((char *)err.items, '\r'));
    cr_assert_eq(warkeep("run last-ford --seconds 100 --json --trace --profile-script"), 0);
    assert_has(err, ", killed by ");
    cr_assert_str_eq(text_at(report, "hash"), text_at(plain, "hash"));
    cr_assert_str_eq(text_at(report, "state_hash"), text_at(plain, "state_hash"));
    json_decref(plain);
}

Test(cli, run_alone_gives_an_account_of_two_computers) {
    cr_assert_eq(warkeep("run --seconds 240 --strict"), 0);
    assert_has(out, "West (Wardens) takes the field");
    assert_has(out, "East (Barrowfolk) has a hero of level 2");
}

Test(cli, new_starts_a_map_whose_tests_pass_and_overwrites_nothing) {
    cr_assert_eq(warkeep("new maps/mine"), 0);
    cr_assert_eq(warkeep("test maps/mine/tests.j --map maps/mine --strict --json"), 0);
    cr_assert_eq(number_at(report, "passed"), 2);
    cr_assert_eq(warkeep("check maps/mine --strict"), 0, "%s", err.items);
    put_file("maps/mine/war3map.j", "work");
    cr_assert_eq(warkeep("new maps/mine"), 2);
    assert_has(err, "maps/mine: the folder is not empty");
    read_output("maps/mine/war3map.j", &out);
    assert_has(out, "work");
}

Test(cli, the_campaigns_hero_goes_on_to_the_second_mission) {
    cr_assert_eq(warkeep("test '" WARKEEP_SOURCE_DIR "/tests/scripts/bundled/night_raid.j' --map Campaign/night-raid "
                         "--filter '*won*' --profile mine"),
                 0);
    put_file("kept.j", "function test_kept takes nothing returns nothing\n"
                       "call TestAssertInt(GetUnitAbilityLevel(captain, 'Ksun'), 1, \"skill\")\n"
                       "call TestAssertInt(GetItemTypeId(UnitItemInSlot(captain, 1)), 'iamu', \"item\")\n"
                       "endfunction\n");
    cr_assert_eq(warkeep("test kept.j --map Campaign/long-mound --profile mine"), 0, "%s", out.items);
    cr_assert_eq(warkeep("test kept.j --map Campaign/long-mound"), 1);
}

Test(cli, an_installed_program_finds_the_data_beside_it) {
    put_file("prefix/share/warkeep/Maps/placeholder", "");
    put_file("prefix/share/warkeep/Template/installed.txt", "this one");
    char *command = text_format("cd '%s' && mkdir prefix/bin && cp '%s' prefix/bin && prefix/bin/warkeep new map > out",
                                scratch_path(""), WARKEEP_PROGRAM);
    cr_assert_eq(system(command), 0);
    free(command);
    read_output("map/installed.txt", &out);
    assert_has(out, "this one");
}
