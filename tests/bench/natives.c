// Compares what src/natives/costs.txt charges for each native with the time that it takes, on the largest terrain with
// a crowd in one place. It lists the natives that take longest for their price: the most that one of them can hold up a
// step is its nanoseconds for each unit of work, in seconds.
#include "natives/library.h"
#include "support/native_calls.h"
#include "support/scripted_map.h"

#include <time.h>

enum { CROWD = 8000, REPEATS = 5, LEAST_NANOSECONDS = 500, LISTED = 40, CALLS_PER_STOCK = 40 };

typedef struct Finding {
    const char *native;
    int32_t call;
    double nanoseconds, work;
} Finding;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static int64_t work_done(Script *script) {
    ration_interrupt(&script->ration);
    int64_t work = script->ration.debt + world_take_effort(script->world);
    script->ration.debt = 0;
    script->ration.until_census = INT32_MAX;
    ration_check(script, USE_NONE);
    return work;
}

static double rate(const Finding *finding) { return finding->nanoseconds / finding->work; }
static int by_rate(const void *a, const void *b) { return (rate(a) < rate(b)) - (rate(a) > rate(b)); }

// The median, since the machine has other things to do.
static void measure(Game *game, Finding *worst, int32_t call, void (*run)(Game *, const char *)) {
    char name[32];
    snprintf(name, sizeof name, "Call%d", call);
    Finding runs[REPEATS];
    work_done(&game->script);
    for (int32_t i = 0; i < REPEATS; i++) {
        double started = now();
        run(game, name);
        runs[i] = (Finding){worst->native, call, now() - started, 0};
        runs[i].work = (double)work_done(&game->script);
    }
    qsort(runs, REPEATS, sizeof *runs, by_rate);
    const Finding *median = &runs[REPEATS / 2];
    if (median->nanoseconds > LEAST_NANOSECONDS && rate(median) > rate(worst)) *worst = *median;
}

static void keep_crowd(Game *game) {
    for (int32_t i = game->world.living_units; i < CROWD; i++) spawn(game, i % 2, "kswd", 0, 0);
}

Test(natives, cost_about_what_they_are_charged) {
    JassLibrary library = natives_library(false);
    CallScript script;
    int32_t *ends = memory_new((size_t)library.native_count, sizeof *ends);
    call_script_begin(&script, &library, 1);
    for (const JassNative *native = library.natives; native < library.natives + library.native_count; native++) {
        for (int32_t i = 0; i < 4; i++) call_script_add(&script, native, NO_PARAMETER, 0);
        for (int32_t parameter = 0; parameter < native_parameter_count(native); parameter++)
            for (int32_t which = 0; which < native_hostile_count(native, parameter); which++)
                call_script_add(&script, native, parameter, which);
        ends[native - library.natives] = script.call_count;
    }
    call_script_finish(&script);
    TestGame test;
    scripted_map_start(&test, "480,480", script.text, (GameOptions){.seed = 1});
    Finding *worst = memory_new((size_t)library.native_count, sizeof *worst);
    for (int32_t native = 0, call = 0; native < library.native_count; native++) {
        worst[native] = (Finding){library.natives[native].name, .work = 1};
        for (int32_t first = call; call < ends[native]; call++) {
            if ((call - first) % CALLS_PER_STOCK == 0) {
                keep_crowd(test.game);
                run_in_map(test.game, "Stock");
                run_in_ai(test.game, "Borrow");
                world_end_step(&test.game->world);
            }
            measure(test.game, &worst[native], call, run_in_map);
            measure(test.game, &worst[native], call, run_in_ai);
        }
    }
    qsort(worst, (size_t)library.native_count, sizeof *worst, by_rate);
    printf("%-36s %12s %12s %8s  call\n", "native", "nanoseconds", "work", "each");
    for (const Finding *finding = worst; finding < worst + LISTED; finding++) {
        char *start = text_format("function Call%d ", finding->call);
        const char *call = strchr(strstr(script.text, start), '(');
        printf("%-36s %12.0f %12.0f %8.1f  %.*s\n", finding->native, finding->nanoseconds, finding->work, rate(finding),
               (int)strcspn(call, "\n"), call);
        free(start);
    }
    free(worst);
    free(ends);
    test_game_free(&test);
    free(script.text);
}
