// Scripts that would run or grow without end meet the limits of docs/limits.md, and the game goes on.
#include "base/sanitizer.h"
#include "support/scripted_map.h"

#include <pthread.h>

#define FUNCTION(name, body) "function " name " takes nothing returns nothing\n" body "\nendfunction\n"
#define TEST(name, body) "function " name " takes nothing returns boolean\n" body "\nreturn true\nendfunction\n"
#define FLOOD(body) FUNCTION("Flood", body)
#define FOREVER(body) "loop\nset n = n + 1\n" body "\nendloop"
// A thread for each pass, so that no one thread's limit ends it.
#define RELAY(first, body)                                                                                            \
    FUNCTION("Pass", "local integer i = 0\nloop\nexitwhen i == 100\nset i = i + 1\nset n = n + 1\n" body "\nendloop") \
    FUNCTION("Passes",                                                                                                \
             "local integer i = 0\nloop\nexitwhen i == 1000\nset i = i + 1\ncall ExecuteFunc(\"Pass\")\nendloop")     \
    FLOOD(first "\nloop\ncall ExecuteFunc(\"Passes\")\nendloop")
#define TWICE(statement) \
    "if depth < 60 then\nset depth = depth + 1\n" statement "\n" statement "\nset depth = depth - 1\nendif"
#define UNIT "CreateUnit(Player(0), 'kswd', 0, 0, 0)"
#define HEARING(event, function)                                                                                      \
    "call TriggerRegisterPlayerUnitEvent(t, Player(0), " event ", null)\ncall TriggerAddAction(t, function " function \
    ")\n"

static const char shared[] =
    "globals\ninteger n = 0\ninteger depth = 0\ntrigger t = CreateTrigger()\ngroup g = CreateGroup()\nunit u = null\n"
    "boolexpr b = null\nhashtable h = InitHashtable()\ngamecache c = InitGameCache(\"c\")\nstring s = "
    "\"0123456789abcdef\"\n"
    "multiboard m = null\nregion r = CreateRegion()\nitempool p = CreateItemPool()\nendglobals\n" //
    FUNCTION("Lengthen", "loop\nexitwhen StringLength(s) > 20000\nset s = s + s\nendloop")
        FUNCTION("Tick", "call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, "
                         "GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD) + 1)")
            FUNCTION("Bystander",
                     "call TimerStart(CreateTimer(), 0.05, true, function Tick)\nloop\ncall TriggerSleepAction(0)\n"
                     "call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, \"awake\")\nendloop")
                FUNCTION("Crowd", "loop\nexitwhen BlzGroupGetSize(g) == 200\nset u = " UNIT
                                  "\ncall GroupAddUnit(g, u)\nendloop") FUNCTION("Free", "call FlushParentHashtable(h)")
                    FUNCTION("Keep", "call Location(0, 0)\ncall DisplayTextToPlayer(GetLocalPlayer(), 0, 0, \"kept\")")
                        FUNCTION("main", "");

static TestGame test;

static void stop(void) {
    if (test.game) test_game_free(&test);
    test = (TestGame){0};
}

TestSuite(floods, .fini = stop, .timeout = 300);

static void start(const char *flood, int64_t operation_limit) {
    stop();
    char *script = text_format("%s%s", shared, flood);
    scripted_map_start(&test, "32,32", script, (GameOptions){.seed = 1, .operation_limit = operation_limit});
    free(script);
}

static void leave_work(int64_t work) {
    ration_interrupt(&test.game->script.ration);
    test.game->script.ration.debt = WORK_ALLOWANCE - work;
}

static void leave_memory(int64_t bytes) {
    Script *script = &test.game->script;
    script->ration.memory_limit = ration_memory_used(script) + bytes;
    ration_interrupt(&script->ration);
    script->ration.until_census = 0;
}

static int64_t errors_with(const char *part) {
    int64_t count = 0;
    array_each (error, &test.report.errors) count += strstr(error->message, part) ? error->count : 0;
    return count;
}

static void expect_bystanders_to_go_on(const char *flood) {
    const int32_t *ticks = &world_player(&test.game->world, 0)->states[STATE_GOLD];
    int64_t errors = errors_with("");
    int32_t ticks_before = *ticks, messages = test.report.messages.count;
    step_seconds(test.game, 1);
    cr_expect_eq(errors_with(""), errors, "it has not ended:\n%s", flood);
    cr_expect_eq(*ticks - ticks_before, 20, "%s", flood);
    cr_expect_gt(test.report.messages.count, messages, "%s", flood);
}

static void expect_work_to_run_out(const char *const *floods, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        start(floods[i], JASS_DEFAULT_OPERATION_LIMIT);
        run_in_map(test.game, "Bystander");
        leave_work(3000000);
        run_in_map(test.game, "Flood");
        step_seconds(test.game, 0.25F);
        cr_expect_gt(errors_with("passed the limit on work"), 0, "%s", floods[i]);
        expect_bystanders_to_go_on(floods[i]);
    }
}

Test(floods, calls_that_branch_run_out_of_work) {
    static const char *const floods[] = {
        FLOOD(TWICE("call ExecuteFunc(\"Flood\")")),
        FUNCTION("A", TWICE("call TriggerExecute(t)")) FLOOD("call TriggerAddAction(t, function A)\ncall A()"),
        TEST("A", TWICE("call TriggerEvaluate(t)"))
            FLOOD("call TriggerAddCondition(t, Condition(function A))\ncall A()"),
        FUNCTION("A", TWICE("call ForGroup(g, function A)")) FLOOD("call Crowd()\ncall A()"),
        TEST("A", TWICE("call GroupEnumUnitsInRange(g, 0, 0, 9999, Filter(function A))"))
            FLOOD("call Crowd()\ncall A()"),
        FUNCTION("A", TWICE("call IssuePointOrder(u, \"move\", 0, 0)"))
            FLOOD("set u = " UNIT "\n" HEARING("EVENT_PLAYER_UNIT_ISSUED_POINT_ORDER", "A") "call A()"),
        FUNCTION("A", TWICE("call UnitDamageTarget(u, u, 0.001, true, true, null, null, null)"))
            FLOOD("set u = " UNIT "\n" HEARING("EVENT_PLAYER_UNIT_DAMAGED", "A") "call A()"),
        FLOOD("loop\nexitwhen n == 100\nset n = n + 1\nset b = Or(b, b)\nendloop\ncall TriggerAddCondition(t, b)\n"
              "call TriggerEvaluate(t)"),
    };
    expect_work_to_run_out(floods, COUNT_OF(floods));
}

Test(floods, slow_natives_run_out_of_work) {
    static const char *const floods[] = {
        FLOOD(FOREVER("call " UNIT)),
        FLOOD(FOREVER("call SetBlight(Player(0), 0, 0, 99999, n % 2 == 0)")),
        FLOOD(FOREVER(
            "call FogModifierStart(CreateFogModifierRadius(Player(0), FOG_OF_WAR_VISIBLE, 0, 0, 9999, true, true))")),
        FLOOD(FOREVER("call SetTerrainType(0, 0, 'Ldrt', 0, 2147483647, 1)")),
        FLOOD(FOREVER("call RegionAddCell(r, n * 64, 0)")),
        FLOOD(FOREVER("call SaveGame(I2S(n))")),
        FLOOD(FOREVER("call PreloadGenEnd(I2S(n))")),
        FLOOD("call Lengthen()\n" FOREVER("call StringHash(s)")),
        FLOOD("call Lengthen()\n" FOREVER("call StringLength(s + s)")),
        FLOOD("call Crowd()\n" FOREVER("call GroupPointOrder(g, \"move\", 0, 0)")),
    };
    expect_work_to_run_out(floods, COUNT_OF(floods));
}

Test(floods, timers_and_events_that_breed_run_out_of_work) {
    static const char *const floods[] = {
        FLOOD("call TimerStart(CreateTimer(), 0, false, function Flood)\ncall TimerStart(CreateTimer(), 0, false, "
              "function Flood)"),
        FLOOD("call TimerStart(CreateTimer(), 0, true, function Flood)"),
        FLOOD("loop\nexitwhen n == 10000\nset n = n + 1\ncall TimerStart(CreateTimer(), 0, true, null)\nendloop"),
        FUNCTION("A", TWICE("call ExecuteFunc(\"A\")")) FLOOD("call TimerStart(CreateTimer(), 0.03, true, function A)"),
        FUNCTION("A", TWICE("call ExecuteFunc(\"A\")"))
            FLOOD("call TriggerAddAction(t, function A)\ncall TriggerRegisterTimerEvent(t, 0.03, true)"),
        FUNCTION("A", "call UnitDamagePoint(FirstOfGroup(g), 0, 500, 0, 0, 0.00001, true, true, null, null, "
                      "null)\ncall SetWidgetLife(u, 99)")
            FLOOD("call GroupAddUnit(g, CreateUnit(Player(1), 'kfrm', 900, 900, 0))\nset u = " UNIT
                  "\n" HEARING("EVENT_PLAYER_UNIT_DAMAGED", "A") "call A()"),
        FUNCTION("A", "call SetUnitX(u, 500)\ncall SetUnitX(u, 0)\ncall SetUnitX(u, 500)\ncall SetUnitX(u, 0)") FLOOD(
            "set u = " UNIT "\ncall RegionAddRect(r, Rect(-99, -99, 99, 99))\ncall TriggerAddAction(t, function A)\n"
            "call TriggerRegisterEnterRegion(t, r, null)\ncall A()"),
    };
    expect_work_to_run_out(floods, COUNT_OF(floods));
}

Test(floods, hashtable_keys_that_collide_are_paid_for) {
    enum { COLLIDING_STRIDE = 7037 }; // a hundred of its multiples share each slot, in tables of up to 16,384
    for (int32_t collide = 0; collide <= 1; collide++) {
        char *flood = text_format(FLOOD(FOREVER("call SaveInteger(h, 0, n * %d, n)\nexitwhen n == 5000")),
                                  collide ? COLLIDING_STRIDE : 1);
        start(flood, JASS_DEFAULT_OPERATION_LIMIT);
        leave_work(1000000);
        run_in_map(test.game, "Flood");
        cr_expect_eq(errors_with("passed the limit on work"), collide);
        free(flood);
    }
}

Test(floods, an_ai_script_shares_the_limit_on_work) {
    start(FLOOD(FOREVER("call GetNextExpansion()")), JASS_DEFAULT_OPERATION_LIMIT);
    leave_work(1000000);
    run_in_ai(test.game, "Flood");
    cr_expect_eq(errors_with("passed the limit on work"), 1);
}

Test(floods, work_comes_back_with_each_step_and_no_operation_limit_lifts_it) {
    static const char costs_100_million[] =
        FLOOD("loop\nset n = n + 1\ncall PreloadGenEnd(\"a\")\nexitwhen n % 20 == 0\nendloop");
    for (int32_t steps = 4; steps <= 5; steps++) {
        start(costs_100_million, JASS_DEFAULT_OPERATION_LIMIT);
        leave_work(0);
        for (int32_t i = 0; i < steps; i++) game_step(test.game);
        run_in_map(test.game, "Flood");
        cr_expect_eq(errors_with("1000000000 operations, and 25000000 more a step"), steps == 4);
    }
    const int64_t limits[] = {0, JASS_DEFAULT_OPERATION_LIMIT, 2LL * JASS_DEFAULT_OPERATION_LIMIT};
    for (int32_t i = 0; i < COUNT_OF(limits); i++) {
        start(costs_100_million, limits[i]);
        for (int32_t runs = 1; runs <= 10; runs++) {
            run_in_map(test.game, "Flood");
            cr_expect_eq(test.report.errors.count, runs == 10 && limits[i] == JASS_DEFAULT_OPERATION_LIMIT);
        }
    }
}

Test(floods, a_flood_ends_alike_in_a_loaded_game) {
    start(FLOOD("call TimerStart(CreateTimer(), 0.03, false, function Flood)\ncall Location(0, 0)\n"
                "call TimerStart(CreateTimer(), 0.03, false, function Flood)"),
          JASS_DEFAULT_OPERATION_LIMIT);
    leave_memory(1 << 20);
    run_in_map(test.game, "Flood");
    step_seconds(test.game, 0.2F);
    Game *copy = test_game_copy(&test);
    cr_assert_eq(test.report.errors.count, 0);
    step_seconds(test.game, 1);
    step_seconds(copy, 1);
    cr_expect_gt(errors_with("MiB of memory"), 0);
    cr_expect_eq(game_state_hash(copy), game_state_hash(test.game));
    game_free(copy);
}

Test(floods, sleepers_that_breed_are_ended) {
    static const char flood[] = FLOOD("call TriggerSleepAction(0)\n"
                                      "call ExecuteFunc(\"Flood\")\ncall ExecuteFunc(\"Flood\")\n"
                                      "call ExecuteFunc(\"Flood\")\ncall ExecuteFunc(\"Flood\")");
    start(flood, JASS_DEFAULT_OPERATION_LIMIT);
    run_in_map(test.game, "Bystander");
    run_in_map(test.game, "Flood");
    step_seconds(test.game, 1.5F);
    cr_expect_eq(errors_with("more than 100000 threads wait; those that began in Flood are ended"), 1);
    cr_expect_eq(test.game->script.waiting.count, 1);
    expect_bystanders_to_go_on(flood);
}

Test(floods, as_many_threads_as_the_limit_may_wait) {
    start(FLOOD("call TriggerSleepAction(0)"), 0);
    for (int32_t i = 0; i < MAX_WAITING_THREADS; i++) run_in_map(test.game, "Flood");
    cr_expect_eq(test.report.errors.count, 0);
    run_in_map(test.game, "Flood");
    cr_expect_eq(errors_with("threads wait"), 1);
}

Test(floods, whatever_is_kept_counts_as_memory) {
    enum { ROOM = 1 << 19 };
    static const char *const floods[] = {
        FLOOD(FOREVER("call Location(0, 0)")),
        FLOOD(FOREVER("call CreateTrigger()")),
        FLOOD(FOREVER("call " UNIT)),
        FLOOD(FOREVER("call CreateItem('ipot', 0, 0)")),
        FLOOD(FOREVER("call CreateDestructable('Dtre', 0, 0, 0, 1, 0)")),
        FLOOD(FOREVER("call DestroyEffect(AddSpecialEffect(\"a.mdl\", 0, 0))")),
        FLOOD(FOREVER("call SaveInteger(h, n, 0, 0)")),
        FLOOD(FOREVER("call SaveInteger(h, 0, n, 0)")),
        FLOOD(FOREVER("call SaveStr(h, 0, n, s + I2S(n))")),
        FLOOD(FOREVER("call StoreInteger(c, I2S(n), \"\", 0)")),
        FLOOD("call Lengthen()\n" FOREVER("call StoreString(c, \"\", I2S(n), s)")),
        FLOOD("call Lengthen()\n" FOREVER("call QuestSetTitle(CreateQuest(), s)")),
        FLOOD("call Crowd()\n" FOREVER("call GroupEnumUnitsOfPlayer(CreateGroup(), Player(0), null)")),
        FLOOD(FOREVER("call TriggerRegisterTimerEvent(CreateTrigger(), 9, false)")),
        FLOOD(FOREVER("call ItemPoolAddItemType(p, 'ipot', 1)")),
        FLOOD(FOREVER("call BlzSendSyncData(s, s)")),
        FLOOD(FOREVER(
            "set m = CreateMultiboard()\ncall MultiboardSetRowCount(m, 99)\ncall MultiboardSetColumnCount(m, 99)")),
    };
    for (int32_t i = 0; i < COUNT_OF(floods); i++) {
        start(floods[i], 0);
        leave_memory(ROOM);
        int64_t limit = test.game->script.ration.memory_limit;
        for (int32_t tries = 1; tries <= 2; tries++) run_in_map(test.game, "Flood");
        cr_expect_eq(errors_with("MiB of memory"), 2, "%s", floods[i]);
        Bytes snapshot = {0};
        game_save(test.game, &snapshot);
        cr_expect_lt(snapshot.count, 2 * limit, "%s", floods[i]);
        array_free(&snapshot);
    }
}

Test(floods, a_script_that_frees_memory_may_use_it_again) {
    start(FLOOD(FOREVER("call SaveInteger(h, n, 0, 0)")), 0);
    leave_memory(1 << 20);
    run_in_map(test.game, "Flood");
    run_in_map(test.game, "Keep");
    cr_expect_eq(test.report.messages.count, 0);
    run_in_map(test.game, "Free");
    run_in_map(test.game, "Keep");
    cr_expect_eq(test.report.messages.count, 1);
}

Test(floods, lists_have_their_stated_lengths) {
    static const struct {
        const char *flood, *error;
        int32_t most;
    } cases[] = {
        {"call TriggerAddAction(t, null)", "32768 actions in a trigger", 32768},
        {"call TriggerAddCondition(t, Condition(function main))", "32768 conditions in a trigger", 32768},
        {"call TriggerRegisterGameEvent(t, EVENT_GAME_SAVE)", "131072 events in a trigger", 131072},
        {"call AddSpecialEffectTarget(\"\", u, \"\")", "131072 effects on a widget", 131072},
        {"call SetPlayerTechMaxAllowed(Player(0), n, 1)", "32768 entries in a player's tech tree", 32768},
        {"set b = Not(b)\ncall GroupEnumUnitsOfPlayer(g, Player(0), b)", "nested more than 1000 deep", 1001},
        {"call CreateItem('ipot', 0, 0)", "262144 items", 262144},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        char *flood = text_format(
            FLOOD("set u = " UNIT "\n" FOREVER("%s\ncall SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, n)")),
            cases[i].flood);
        start(flood, 0);
        run_in_map(test.game, "Flood");
        cr_expect_eq(errors_with(cases[i].error), 1, "%s", flood);
        cr_expect_eq(world_player(&test.game->world, 0)->states[STATE_GOLD], cases[i].most, "%s", flood);
        free(flood);
    }
}

Test(floods, no_object_is_made_once_the_handles_are_used_up) {
    start(FLOOD(FOREVER("call Location(0, 0)")), 0);
    array_resize(&test.game->script.handles.objects, MAX_HANDLES - 100);
    for (int32_t tries = 0; tries < 10; tries++) run_in_map(test.game, "Flood");
    cr_expect_eq(errors_with("more than 8388608 handles"), 10);
    cr_expect_eq(pool_count(&test.game->script.locations), 101);
}

Test(floods, what_old_maps_do_at_every_access_is_cheap) {
    start(FLOOD("loop\nset n = n + 1\ncall StoreInteger(InitGameCache(\"c\"), \"a\", \"b\", n)\ncall SaveGameCache(c)\n"
                "exitwhen n == 5000\nendloop"),
          JASS_DEFAULT_OPERATION_LIMIT);
    leave_work(WORK_PER_STEP);
    run_in_map(test.game, "Flood");
    cr_expect_eq(test.report.errors.count, 0);
}

Test(floods, a_native_takes_text_of_64_kib) {
    start(FLOOD("loop\ncall DisplayTextToPlayer(GetLocalPlayer(), 0, 0, s)\nexitwhen StringLength(s) == 65536\nset s = "
                "s + s\nendloop\n"
                "call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, s + \"!\")"),
          0);
    run_in_map(test.game, "Flood");
    cr_expect_eq(strlen(*array_last(&test.report.messages)), 65536);
    cr_expect_eq(errors_with("text longer than 64 KiB"), 1);
}

Test(floods, the_report_stays_small) {
    start(FLOOD("set u = " UNIT "\ncall Lengthen()\nloop\nexitwhen n == 12000\nset n = n + 1\n"
                "call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, SubString(s, 0, 4000))\n"
                "call BlzGetUnitRealField(u, ConvertUnitRealField('AAAA' + n % 50 + n / 50 % 50 * 256 + n / 2500 * "
                "65536))\nendloop"),
          0);
    run_in_map(test.game, "Flood");
    cr_expect_eq(test.report.messages.count + errors_with("more than 32 MiB of text"), 12000);
    cr_expect_leq(test.report.messages.count, MAX_REPORTED_MESSAGE_BYTES / 4000);
    cr_expect_eq(test.report.unsupported.count, MAX_REPORTED_UNSUPPORTED + 1);
    for (int32_t line = 1; line < 2 * MAX_REPORTED_ERRORS; line++)
        report_fault(&test.report, &(JassFault){.message = "wrong", .line = line});
    cr_expect_eq(test.report.errors.count, MAX_REPORTED_ERRORS + 1);
    cr_expect_eq(errors_with("more than 1000 different errors"), MAX_REPORTED_ERRORS);
}

static void *run_flood(void *game) {
    run_in_map(game, "Flood");
    return NULL;
}

// AddressSanitizer's frames are several times as large.
#ifdef ADDRESS_SANITIZER
enum { STATED_STACK = 32 << 20, LEAST_STACK = 1000 << 10 };
#else
enum { STATED_STACK = 4 << 20, LEAST_STACK = 1000 << 10 };
#endif

static void run_on_stack(const char *flood, size_t size) {
    start(flood, 0);
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, size);
    cr_assert_eq(pthread_create(&thread, &attributes, run_flood, test.game), 0);
    pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
}

// Each goes through other natives and events, whose frames are on the C stack.
Test(floods, the_deepest_nesting_fits_the_stated_stack_and_spares_a_smaller) {
    static const char *const floods[] = {
        FUNCTION("A", "call UnitDamageTarget(u, u, 0.001, true, true, null, null, null)")
            FLOOD("set u = " UNIT "\n" HEARING("EVENT_PLAYER_UNIT_DAMAGED", "A") "call A()"),
        FUNCTION("A", "call UnitDamageTarget(u, " UNIT ", 9999, true, true, null, null, null)")
            FLOOD("set u = " UNIT "\n" HEARING("EVENT_PLAYER_UNIT_DEATH", "A") "call A()"),
        FUNCTION("A", "call GroupPointOrder(g, \"move\", 0, 0)")
            FLOOD("call GroupAddUnit(g, " UNIT ")\n" HEARING("EVENT_PLAYER_UNIT_ISSUED_POINT_ORDER", "A") "call A()"),
        FUNCTION("A",
                 "set u = CreateUnit(Player(0), 'Kcpt', 0, 0, 0)\ncall UnitAddItemById(u, 'irng')\ncall RemoveUnit(u)")
            FLOOD(HEARING("EVENT_PLAYER_UNIT_PICKUP_ITEM", "A") "call A()"),
        FUNCTION("A", "set u = CreateUnit(Player(0), 'Kcpt', 0, 0, 0)\ncall UnitAddItemById(u, 'ipot')\ncall "
                      "SetWidgetLife(u, 9)\n"
                      "call UnitUseItem(u, UnitItemInSlot(u, 0))")
            FLOOD(HEARING("EVENT_PLAYER_UNIT_SPELL_EFFECT", "A") "call A()"),
        TEST("A", "call GroupEnumUnitsOfPlayer(CreateGroup(), Player(0), Not(Filter(function A)))")
            FLOOD("call " UNIT "\ncall A()"),
    };
    int32_t cut_short = 0;
    for (int32_t i = 0; i < COUNT_OF(floods); i++) {
        run_on_stack(floods[i], STATED_STACK);
        cr_expect_gt(errors_with("nested more than 1000 deep"), 0, "%s", floods[i]);
        run_on_stack(floods[i], LEAST_STACK);
        // With an optimiser's small frames, some fit even this.
        cut_short += errors_with("too deep for the stack") > 0;
        cr_expect(errors_with("too deep for the stack") || errors_with("nested more than 1000 deep"), "%s", floods[i]);
    }
    cr_expect_gt(cut_short, 0);
}

Test(floods, a_chain_of_explosions_does_not_nest) {
    scratch_file(
        "map/Units/Abilities.txt",
        span_of(
            "[Tbom]\ncode=Asds\nlevels=1\ntargs1=ground,friend,enemy\nDataA1=70\nDataB1=9999\nDataE1=1\nDataF1=1\n"));
    run_on_stack(FLOOD("loop\nset u = CreateUnit(Player(0), 'kswd', n % 60 * 64 - 1900, n / 60 * 64 - 1900, 0)\n"
                       "call UnitAddAbility(u, 'Tbom')\nset n = n + 1\nexitwhen n == 3600\nendloop\ncall KillUnit(u)"),
                 LEAST_STACK);
    cr_expect_gt(test.game->world.living_units, 3500);
    game_step(test.game);
    cr_expect_eq(test.game->world.living_units, 0);
}
