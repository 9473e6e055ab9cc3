// Times three parts of the engine on a melee map, and prints the median CPU time of each in milliseconds: compiling
// common.j and Blizzard.j, a new game of two computers from loaded content, and a clone of it 12 minutes in.
// usage: bench_parts DATA MAP
#include "game/game.h"
#include "natives/library.h"

#include <stdio.h>
#include <time.h>

enum { ROUNDS = 21, STEPS_BEFORE_CLONING = 12 * 60 * STEPS_PER_SECOND };

typedef struct Bench {
    Scenario scenario;
    Report report;
    Game *game;
    Error error;
} Bench;

static double cpu_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void must(bool has_worked, const Bench *bench) {
    if (has_worked) return;
    fprintf(stderr, "bench_parts: %s\n", bench->error.message);
    exit(2);
}

static void *compile(Bench *bench) {
    const Content *content = bench->scenario.content;
    JassSource sources[] = {{"common.j", content->common_script.text, false},
                            {"Blizzard.j", content->library_script.text, false}};
    JassLibrary library = natives_library(false);
    return jass_compile(sources, COUNT_OF(sources), &(JassCompileOptions){.library = &library}, &bench->error);
}

static void *start_game(Bench *bench) {
    GameOptions options = {1, DIFFICULTY_NORMAL, .operation_limit = JASS_DEFAULT_OPERATION_LIMIT};
    options.slots[0] = (SlotChoice){OCCUPANT_NORMAL, .race_preference = PREFER_HUMAN};
    options.slots[1] = (SlotChoice){OCCUPANT_NORMAL, .race_preference = PREFER_ORC};
    return game_start(&bench->scenario, &options, &bench->report, &bench->error);
}

static void *clone_game(Bench *bench) { return game_clone(bench->game, &bench->report, &bench->error); }
static void release_program(void *program) { jass_program_free(program); }
static void release_game(void *game) { game_free(game); }

// Releasing is not timed.
static void measure(Bench *bench, const char *name, void *(*make)(Bench *), void (*release)(void *)) {
    double times[ROUNDS];
    for (int32_t i = 0; i < ROUNDS; i++) {
        double start = cpu_milliseconds();
        void *made = make(bench);
        times[i] = cpu_milliseconds() - start;
        must(made, bench);
        release(made);
    }
    qsort(times, ROUNDS, sizeof *times, by_size);
    printf("%s\t%.3f\n", name, times[ROUNDS / 2]);
}

int main(int count, char **arguments) {
    if (count != 3) return fputs("usage: bench_parts DATA MAP\n", stderr), 2;
    Bench bench = {0};
    ContentOptions wanted = {(const char *const *)&arguments[1], .data_count = 1, .map = arguments[2]};
    Content *content = content_load(&wanted, &bench.error);
    must(content && scenario_compile(&bench.scenario, content, (ScenarioOptions){0}, &bench.error), &bench);
    measure(&bench, "compile", compile, release_program);
    measure(&bench, "new-game", start_game, release_game);

    bench.game = start_game(&bench);
    must(bench.game, &bench);
    for (int32_t i = 0; i < STEPS_BEFORE_CLONING; i++) game_step(bench.game);
    measure(&bench, "clone", clone_game, release_game);

    game_free(bench.game);
    report_free(&bench.report);
    scenario_free(&bench.scenario);
    content_free(content);
    return 0;
}
