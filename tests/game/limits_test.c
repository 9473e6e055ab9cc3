// The limits on a running game, from both sides and at their full size. tests/jass/limits.c has those on nesting.
#include "support/scripted_map.h"

#define FUNCTION(name, body) "function " name " takes nothing returns nothing\n" body "\nendfunction\n"
#define SAY(text) "call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, " text ")\n"

static TestGame test;

static void stop(void) { test_game_free(&test); }

TestSuite(limits, .fini = stop);

static void start(const char *size, const char *script) {
    scripted_map_start(&test, size, script, (GameOptions){.seed = 1, .operation_limit = JASS_DEFAULT_OPERATION_LIMIT});
}

// The function's last words, or its error.
static void expect_outcome(const char *function, const char *outcome) {
    int32_t errors = test.report.errors.count;
    run_in_map(test.game, function);
    const char *found = test.report.errors.count > errors ? array_last(&test.report.errors)->message
                        : test.report.messages.count      ? *array_last(&test.report.messages)
                                                          : "";
    cr_expect_str_eq(found, outcome, "%s: %s", function, found);
}

Test(limits, there_are_24_players_and_4_neutral) {
    start("32,32",
          FUNCTION("main", "") FUNCTION("Last", SAY("I2S(GetPlayerId(Player(27))) + GetPlayerName(Player(23))"))
              FUNCTION("Past", "if Player(28) == null then\n" SAY("\"none\"") "endif"));
    expect_outcome("Last", "27Player 24");
    expect_outcome("Past", "none");
}

Test(limits, an_array_has_32768_elements) {
    start("32,32", "globals\ninteger array a\nendglobals\n" FUNCTION("main", "") FUNCTION(
                       "Ends", "local integer array b\nset a[32767] = 1\nset a[32768] = 2\nset b[32767] = 3\n"
                               "set b[32768] = 4\nset a[-1] = 5\n" SAY(
                                   "I2S(a[32767]) + I2S(a[32768]) + I2S(b[32767]) + I2S(b[32768]) + I2S(a[-1])")));
    expect_outcome("Ends", "10300");
}

Test(limits, a_script_may_make_65536_living_units_in_one_step) {
    start("160,160",
          "globals\nunit last\ninteger n = 0\nendglobals\n" FUNCTION("main", "") FUNCTION(
              "One",
              "set last = CreateUnit(Player(0), 'kswd', n % 256 * 64 - 8192, n / 256 * 64 - 8192, 0)\nset n = n + 1\n")
              FUNCTION("Row", "loop\ncall One()\nexitwhen n % 256 == 0\nendloop")
                  FUNCTION("All", "loop\ncall ExecuteFunc(\"Row\")\nexitwhen n == 65536\nendloop\n" SAY("I2S(n)"))
                      FUNCTION("Replace",
                               "call KillUnit(last)\ncall One()\ncall RemoveUnit(last)\ncall One()\n" SAY("I2S(n)")));
    expect_outcome("All", "65536");
    expect_outcome("Replace", "65538");
    expect_outcome("One", "there are already 65536 living units, which is the limit");
    Game *copy = test_game_copy(&test);
    cr_expect(copy->world.living_units == MAX_UNITS && pool_count(&copy->world.units) == MAX_UNITS + 2);
    game_free(copy);
}

// Each call holds a MiB in arrays.
#define HOLD(name) "local integer array " name "\n"
#define FILL(name) "set " name "[32767] = 1\n"
#define EIGHT(each) each("a") each("b") each("c") each("d") each("e") each("f") each("g") each("h")

Test(limits, a_script_has_1_gib) {
    start("32,32",
          "globals\ninteger held = 0\ninteger wanted\nendglobals\n" FUNCTION("main", "") FUNCTION(
              "Hold", EIGHT(HOLD) EIGHT(FILL) "set held = held + 1\nif held == wanted then\n" SAY(
                          "I2S(held)") "elseif held == 512 then\ncall ExecuteFunc(\"Hold\")\nelse\ncall Hold()\nendif")
              FUNCTION("Within", "set held = 0\nset wanted = 1023\ncall Hold()")
                  FUNCTION("Beyond", "set held = 0\nset wanted = 1025\ncall Hold()"));
    expect_outcome("Within", "1023");
    expect_outcome("Beyond", "the script needs more than 1024 MiB of memory");
}
