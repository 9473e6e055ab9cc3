#include "host.h"
#include "jass/inspect.h"

static JassProfile profile;
static int64_t ticks;

static int64_t tick(void) { return ++ticks; }

static void stop(void) {
    host_stop();
    jass_profile_free(&profile);
}

TestSuite(profile, .fini = stop);

static JassOutcome run_profiled(const char *script) {
    host_start(script);
    profile.clock = tick;
    jass_keep_profile(host.vm, &profile);
    return host_call("main");
}

static const JassCost *cost_of(const char *name) {
    array_each (cost, &profile.costs)
        if (strcmp(cost->name, name) == 0) return cost;
    cr_assert_fail("%s has no cost", name);
    abort();
}

static void expect_time_to_add_up(void) {
    int64_t own = 0;
    array_each (cost, &profile.costs) own += cost->nanoseconds;
    cr_expect(own > 0 && own == cost_of("main")->total_nanoseconds && profile.open.count == 0);
}

// By retail's rules Twice costs 1 for its parameter and 7 to return, and each call of it 4.
Test(profile, operations_go_to_the_function_that_ran_them) {
    run_profiled(FUNCTION("Twice", "integer n", "integer", "return n + n") MAIN("call Twice(1)\ncall Int(Twice(2))"));
    const JassCost *twice = cost_of("Twice"), *outer = cost_of("main");
    cr_expect(twice->calls == 2 && twice->operations == 16 && twice->line == 1);
    cr_expect(outer->calls == 1 && outer->operations == 4 + 4 + 2 + 2 && outer->total_operations == 28);
    cr_expect(cost_of("Int")->calls == 1 && !cost_of("Int")->file);
    expect_text(host.log, "4 ");
    expect_time_to_add_up();
}

Test(profile, recursion_counts_once_in_a_total) {
    run_profiled(FUNCTION("Down", "integer n", "nothing", "if n > 0 then\ncall Down(n - 1)\nendif")
                     MAIN("call Down(9)"));
    cr_expect(cost_of("Down")->calls == 10 && cost_of("Down")->total_operations == cost_of("Down")->operations);
    expect_time_to_add_up();
}

Test(profile, a_thread_that_waits_is_one_call) {
    cr_assert_eq(run_profiled(FUNCTION("Nap", "nothing", "nothing", "call Wait()") MAIN("call Nap()")), JASS_WAITING);
    cr_assert_eq(jass_resume(host.vm, &host.thread), JASS_RETURNED);
    cr_expect(cost_of("Nap")->calls == 1 && cost_of("Nap")->operations == 3 && cost_of("main")->total_operations == 6);
    expect_time_to_add_up();
}

Test(profile, a_runaway_is_charged_and_so_is_the_total_of_what_started_it) {
    host.operation_limit = 1000;
    run_profiled(FUNCTION("Spin", "nothing", "nothing", "loop\nendloop") MAIN("call Run(function Spin)"));
    int64_t spun = cost_of("Spin")->operations;
    cr_expect(spun >= 999 && spun <= 1001 && cost_of("Run")->total_operations == spun &&
              cost_of("main")->operations == 5);
    expect_time_to_add_up();
}
