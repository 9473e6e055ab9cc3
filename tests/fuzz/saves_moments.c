#include "fuzz/saves_moments.h"

#include "formats/scan.h"
#include "fuzz/target.h"

enum { KEPT_MOMENTS = 1024, MOST_STEPS = 1200 };

typedef struct Suite {
    const char *script, *map;
    Scenario scenario;
} Suite;

// Those with no map of their own get a small one, which loads faster than the empty map.
static Suite suites[] = {
    {.script = "ability_fields", .map = "quirks"},
    {.script = "ai_captains", .map = "ai-captains"},
    {.script = "ai_towns", .map = "ai-towns"},
    {.script = "buffs", .map = "sanctum"},
    {.script = "casting", .map = "spellcraft"},
    {.script = "combat", .map = "armoury"},
    {.script = "construction", .map = "builders"},
    {.script = "construction_races", .map = "builders"},
    {.script = "corpses", .map = "coven"},
    {.script = "creeps", .map = "armoury"},
    {.script = "effects", .map = "natives"},
    {.script = "fog", .map = "natives"},
    {.script = "game_cache", .map = "natives"},
    {.script = "harvest", .map = "harvest"},
    {.script = "heroes", .map = "trinkets"},
    {.script = "innate", .map = "coven"},
    {.script = "items", .map = "trinkets"},
    {.script = "items_abilities", .map = "trinkets"},
    {.script = "morphs", .map = "coven"},
    {.script = "natives/areas", .map = "natives"},
    {.script = "natives/captions", .map = "natives"},
    {.script = "natives/events", .map = "natives"},
    {.script = "natives/stores", .map = "natives"},
    {.script = "orders", .map = "armoury"},
    {.script = "production", .map = "production"},
    {.script = "production_heroes", .map = "production"},
    {.script = "production_upgrades", .map = "production"},
    {.script = "shops", .map = "bazaar"},
    {.script = "spells", .map = "spellcraft"},
    {.script = "stage_boards", .map = "natives"},
    {.script = "stage_camera", .map = "natives"},
    {.script = "stage_dialogs", .map = "natives"},
    {.script = "stage_sound", .map = "natives"},
    {.script = "summons", .map = "coven"},
    {.script = "transit", .map = "straits"},
    {.script = "transit_gates", .map = "straits"},
    {.script = "triggers", .map = "natives"},
};

static GameMoment moments[KEPT_MOMENTS];
static int32_t next_moment;

static const Scenario *scenario_of(Suite *suite) {
    if (suite->scenario.program) return &suite->scenario;
    char *map = text_format("%s/tests/maps/%s", WARKEEP_SOURCE_DIR, suite->map);
    char *script = text_format("%s/tests/scripts/%s.j", WARKEEP_SOURCE_DIR, suite->script);
    Error error;
    Content *content =
        content_load(&(ContentOptions){.bundled_folder = WARKEEP_SOURCE_DIR "/data", .map = map}, &error);
    if (!content ||
        !scenario_compile(&suite->scenario, content, (ScenarioOptions){script, .with_test_natives = true}, &error))
        fuzz_fail(__FILE__, __LINE__, error.message);
    free(map);
    free(script);
    return &suite->scenario;
}

static bool is_test(const JassProgram *program, Code function) {
    return function && strncmp(jass_function_info(program, function)->name, "test_", strlen("test_")) == 0;
}

// A test that ends sooner is left as it ended.
static Bytes play(const Scenario *scenario, Code test, int32_t steps) {
    Report report = {0};
    Error error;
    Game *game = game_start(scenario, &(GameOptions){.seed = 1, .operation_limit = FUZZ_OPERATIONS}, &report, &error);
    require(game);
    thread_start_test(&game->script, test);
    world_end_step(&game->world);
    for (int32_t i = 0; i < steps && game->script.test_status == TEST_RUNNING; i++) {
        threads_resume(&game->script, WAIT_RELOAD, 0);
        game_step(game);
    }
    Bytes snapshot = {0};
    game_save(game, &snapshot);
    game_free(game);
    game = game_load(scenario, span_of_bytes(&snapshot), &report, &error);
    if (!game) fuzz_fail(__FILE__, __LINE__, error.message);
    game_free(game);
    report_free(&report);
    return snapshot;
}

static const GameMoment *make_moment(Span name) {
    Span rest = name, script, function;
    if (!span_split(&rest, ' ', &script) || !span_split(&rest, ' ', &function)) return NULL;
    const Scenario *scenario = NULL;
    for (Suite *suite = suites; suite < suites + COUNT_OF(suites); suite++)
        if (span_equals(script, span_of(suite->script))) scenario = scenario_of(suite);
    char *function_name = text_from_span(function);
    Code test = scenario ? jass_find_function(scenario->program, function_name) : 0;
    free(function_name);
    if (!test) return NULL;
    GameMoment *moment = &moments[next_moment++ % KEPT_MOMENTS];
    free(moment->name);
    array_free(&moment->snapshot);
    *moment =
        (GameMoment){text_from_span(name), scenario, play(scenario, test, int_min(scan_integer(rest), MOST_STEPS))};
    return moment;
}

const GameMoment *moment_find(Span name) {
    for (const GameMoment *moment = moments; moment < moments + KEPT_MOMENTS && moment->name; moment++)
        if (span_equals(name, span_of(moment->name))) return moment;
    return make_moment(name);
}

char *moment_pick(Random *random) {
    static const int32_t steps[] = {0, 10, 45, 130, 400};
    Suite *suite = &suites[random_below(random, COUNT_OF(suites))];
    const JassProgram *program = scenario_of(suite)->program;
    Code function = 0;
    while (!is_test(program, function)) function = 1 + random_below(random, jass_function_count(program));
    return text_format("%s %s %d", suite->script, jass_function_info(program, function)->name,
                       steps[random_below(random, COUNT_OF(steps))]);
}
