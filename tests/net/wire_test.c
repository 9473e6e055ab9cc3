#include "base/random.h"
#include "net/pacer.h"
#include "net/wire.h"

#include <criterion/criterion.h>

static uint64_t any_or_zero(Random *random) {
    uint64_t high = random_next(random), bits = high << 32 | random_next(random);
    return random_below(random, 2) ? bits >> random_below(random, 64) : 0;
}

Test(wire, any_command_comes_back_as_it_went) {
    Random random = 1;
    for (int32_t round = 0; round < 2000; round++) {
        Command sent = {random_below(&random, COMMAND_SYNC_READY + 1),
                        random_below(&random, 24),
                        (int32_t)any_or_zero(&random),
                        any_or_zero(&random),
                        .text = round % 3 == 0   ? NULL
                                : round % 3 == 1 ? ""
                                                 : "gg wp",
                        .order = {(int32_t)any_or_zero(&random),
                                  random_below(&random, 3),
                                  {random_fraction(&random) * -9000, 0},
                                  any_or_zero(&random),
                                  any_or_zero(&random),
                                  .position = round % 7}};
        for (int32_t i = 0; i < round % 13; i++) array_push(&sent.units, any_or_zero(&random) << 4 | (Id)i);
        Bytes log = {0};
        int64_t step;
        wire_put_entry(&log, round, &sent);
        Reader in = {.rest = span_of_bytes(&log)}, cut = {.rest = {in.rest.data, in.rest.size - 1}};
        Command got = wire_take_entry(&in, &step);
        cr_assert(!in.failed && !in.rest.size && step == round);
        cr_assert_null(schema_diff(&command_schema, &sent, &got));
        schema_free(&command_schema, &got);
        got = wire_take_entry(&cut, &step);
        cr_assert(cut.failed);
        schema_free(&command_schema, &got);
        array_free(&sent.units);
        array_free(&log);
    }
}

Test(wire, noise_is_refused_or_is_a_command_within_bounds) {
    Random random = 2;
    int32_t taken = 0;
    for (int32_t round = 0; round < 20000; round++) {
        char noise[48];
        for (size_t i = 0; i < sizeof noise; i++)
            noise[i] = (char)(random_next(&random) >> (24 + random_below(&random, 8)));
        Reader in = {.rest = {noise, sizeof noise}};
        Command command = wire_take_command(&in);
        const Order *order = &command.order;
        taken += !in.failed;
        cr_assert(in.failed || (isfinite(order->point.x + order->point.y) && order->aim <= AIM_WIDGET &&
                                !order->patron && !order->speed_limit));
        schema_free(&command_schema, &command);
    }
    cr_assert(taken > 100 && taken < 20000);
}

typedef struct Run {
    int32_t starved_frames, backlog;
} Run;

// Ten seconds of frames. A turn of two steps is sent every fifth frame, and those of each second's start are `late`.
static Run run_line(Pacer *pacer, int32_t backlog, int32_t late_frames) {
    Run run = {.backlog = backlog};
    for (int32_t frame = 0, under_way = 0; frame < 1000; frame++) {
        if (frame % 5 == 0) under_way += 2;
        if (frame % 100 >= late_frames) {
            run.backlog += under_way;
            under_way = 0;
        }
        run.backlog -= pacer_steps(pacer, 0.01F, 40, run.backlog);
        run.starved_frames += pacer->owed >= 1;
    }
    return run;
}

Test(pacer, the_delay_grows_with_jitter_and_shrinks_without) {
    Pacer pacer = {0};
    Run first = run_line(&pacer, 0, 30), second = run_line(&pacer, first.backlog, 30);
    cr_assert(first.starved_frames >= 20 && second.starved_frames <= 3, "%d, %d", first.starved_frames,
              second.starved_frames);
    cr_assert_geq(second.backlog, 10);
    cr_assert_leq(run_line(&pacer, second.backlog, 0).backlog, 2);
    cr_assert_geq(pacer_steps(&pacer, 0.01F, 40, 500), 490);
}
