#include "host.h"

#include <pthread.h>

TestSuite(limits, .fini = host_stop);

// `format` has one %s, for the nest.
static void expect_nesting_limit(const char *format, const char *before, const char *middle, const char *after,
                                 const char *log) {
    char *deepest = nested(before, middle, after, JASS_MAX_NESTING), *fits = text_format(format, deepest);
    char *deeper = nested(before, deepest, after, 1), *refused = text_format(format, deeper);
    expect_text(run_script(fits), log);
    cr_expect(strstr(compile_error(refused, false), "are nested more than 1000 deep"), "%s", before);
    free(deepest);
    free(fits);
    free(deeper);
    free(refused);
}

Test(limits, expressions_nest_1000_deep) {
    const char *integer = MAIN("local integer array a\nlocal integer i = %s\ncall Int(i)");
    expect_nesting_limit(integer, "1 + (", "1", ")", "1001 ");
    expect_nesting_limit(integer, "Echo(", "7", ")", "7 ");
    expect_nesting_limit(integer, "a[", "7", "]", "0 ");
    expect_nesting_limit(integer, "-", "7", "", "7 ");
    expect_nesting_limit(FUNCTION("F", "boolean b", "integer", "return 1") MAIN("local boolean b = %s\ncall Int(F(b))"),
                         "true and false or true == 1 < 2 + 1.0 * F(", "true", ")", "1 ");
}

Test(limits, blocks_nest_1000_deep) {
    expect_nesting_limit(MAIN("%s"), "if true then\n", "call Int(1)\n", "endif\n", "1 ");
    expect_nesting_limit(MAIN("%s"), "loop\n", "call Int(1)\n", "exitwhen true\nendloop\n", "1 ");
}

static void *compile_on_thread(void *script) { return (void *)compile_error(script, false); }

Test(limits, a_small_stack_refuses_deep_nesting) {
    char *deepest = nested("true and 1 < 2 + F(", "true", ")", JASS_MAX_NESTING);
    char *script = text_format(FUNCTION("F", "boolean b", "integer", "return 1") MAIN("local boolean b = %s"), deepest);
    pthread_attr_t attributes;
    pthread_t thread;
    void *error;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 600 << 10);
    cr_assert_eq(pthread_create(&thread, &attributes, compile_on_thread, script), 0);
    pthread_join(thread, &error);
    pthread_attr_destroy(&attributes);
    cr_expect(strstr(error, "expressions are nested too deep for the stack"), "%s", (char *)error);
    free(script);
    free(deepest);
}

Test(limits, types_nest_1000_deep) {
    Bytes script = {0};
    append(&script, "type t1 extends handle\n");
    for (int32_t i = 2; i <= 1000; i++) append(&script, "type t%d extends t%d\n", i, i - 1);
    expect_text(compile_error((char *)script.items, false), "");
    append(&script, "type last extends t1000");
    expect_text(compile_error((char *)script.items, false), "t.j:1001:6: types are nested more than 1000 deep");
    array_free(&script);
}

Test(limits, long_chains_are_not_nesting) {
    static const char *const chains[][3] = {
        {MAIN("call Int(%s)"), "1 + ", "1"},
        {MAIN("if %s then\ncall Int(50001)\nendif"), "false or ", "true"},
        {MAIN("if %s then\ncall Int(50001)\nendif"), "true == ", "true"},
        {MAIN("if %s then\ncall Int(50001)\nendif"), "false then\nelseif ", "true"},
    };
    for (int32_t i = 0; i < COUNT_OF(chains); i++) {
        char *chain = nested(chains[i][1], chains[i][2], "", 50000), *script = text_format(chains[i][0], chain);
        expect_text(run_script(script), "50001 ");
        free(chain);
        free(script);
    }
}

#define RECURSION(call, depth)                                                                         \
    GLOBALS("integer n = 1")                                                                           \
    FUNCTION("F", "nothing", "nothing", "set n = n + 1\nif n < " #depth " then\ncall " call "\nendif") \
    MAIN("call " call "\ncall Int(n)")

Test(limits, calls_nest_1000_deep) {
    expect_text(run_script(RECURSION("F()", 1000)), "1000 ");
    expect_text(run_script(RECURSION("F()", 1001)), "");
    expect_text(host.fault, "7:6: calls are nested more than 1000 deep");
}

Test(limits, threads_nest_1000_deep) {
    expect_text(run_script(RECURSION("Run(function F)", 1000)), "1000 ");
    cr_expect_eq(host.fault_count, 0);
    expect_text(run_script(RECURSION("Run(function F)", 1001)), "1000 ");
    expect_text(host.fault, "7:6: threads are nested more than 1000 deep");
}

Test(limits, a_chain_of_runaway_threads_is_ended_whole) {
    host.operation_limit = 1000;
    expect_text(run_script(FUNCTION("F", "nothing", "nothing", "call Run(function F)\ncall Run(function F)")
                               MAIN("call F()\ncall Int(1)")),
                "");
    cr_expect_eq(host.fault_count, 100);
    expect_text(
        run_script(FUNCTION("F", "nothing", "nothing", "loop\nendloop") MAIN("loop\ncall Run(function F)\nendloop")),
        "");
    cr_expect_eq(host.fault_count, 100);
}

Test(limits, huge_frames_are_refused_or_fill_the_stack) {
    char *locals = nested("local integer i = 0\n", "call main()", "", 65534), *script = text_format(MAIN("%s"), locals);
    run_script(script);
    expect_text(host.fault, "65536:6: the script's stack is full");
    free(script);
    script = text_format(MAIN("local integer more = 0\n%s"), locals);
    cr_expect(strstr(compile_error(script, false), "'main' needs more than 65535 locals and intermediate values"));
    free(script);
    free(locals);
}

Test(limits, a_script_has_at_most_64_mib) {
    Error error;
    char *zeros = memory_new(JASS_MAX_SOURCE_SIZE + 1, 1);
    host.program = jass_compile(&(JassSource){"t.j", {zeros, JASS_MAX_SOURCE_SIZE}, false}, 1, NULL, &error);
    cr_expect(host.program);
    cr_expect_null(jass_compile(&(JassSource){"t.j", {zeros, JASS_MAX_SOURCE_SIZE + 1}, false}, 1, NULL, &error));
    expect_text(error.message, "t.j:1:1: the script is larger than 64 MiB");
    free(zeros);
}

// Five operations before the loop, one to enter it and seven a pass. The pass that crosses the limit is finished.
Test(limits, an_endless_loop_stops_where_retail_does) {
    host.operation_limit = 300000;
    run_script(GLOBALS("integer g") MAIN("local integer i = 0\nset g = 0\nloop\nset g = g + 1\nendloop"));
    expect_text(host.fault, "7:5: the thread passed the limit of 300000 operations");
    cr_expect_eq(host.memory.globals.items[0], 42857);
}

// Each cost includes the 3 of the closing call.
Test(limits, statements_cost_what_they_do_in_retail) {
    static const struct {
        const char *body;
        int64_t cost;
    } cases[] = {
        {"if true then\nendif", 4},
        {"if false then\nset r = 1\nendif", 5},
        {"if true then\nset r = 1\nendif", 9},
        {"if false then\nset r = 1\nelseif false then\nset r = 1\nendif", 9},
        {"if false then\nelse\nset a[1] = 2\nendif", 11},
        {"loop\nexitwhen true\nendloop", 6},
        {"call F(1)", 11},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        char *script = text_format(GLOBALS("real r\ninteger array a") FUNCTION("F", "integer n", "integer", "return n")
                                       MAIN("%s\ncall Int(1)"),
                                   cases[i].body);
        host.operation_limit = cases[i].cost;
        cr_expect(*run_script(script), "%s", cases[i].body);
        host.operation_limit--;
        cr_expect_not(*run_script(script), "%s", cases[i].body);
        free(script);
    }
}

#define SPIN "set i = 0\nloop\nset i = i + 1\nexitwhen i == 50\nendloop\n"

Test(limits, each_thread_and_each_wait_has_a_budget_of_its_own) {
    host.operation_limit = 1000;
    expect_text(run_body("local integer i\n" SPIN SPIN "call Int(i)"), "");
    expect_text(run_body("local integer i\n" SPIN "call Wait()\n" SPIN "call Int(i)"), "50 ");
    expect_text(run_script(FUNCTION("F", "nothing", "integer", "local integer i\n" SPIN "return i")
                               MAIN("local integer i\n" SPIN "call Int(Run(function F))")),
                "50 ");
}

Test(limits, memory_floods_end_their_thread) {
    static const char *const floods[] = {
        MAIN("local string s = \"x\"\nloop\nset s = s + s\nendloop"),
        MAIN("local integer i = 0\nlocal string array kept\nloop\nset i = i + 1\nset kept[i] = Text(i)\nendloop"),
        MAIN("local integer array a\nset a[32767] = 1\ncall main()"),
    };
    for (int32_t i = 0; i < COUNT_OF(floods); i++) {
        host_start(floods[i]);
        jass_set_memory_limit(host.vm, 1 << 20);
        cr_expect_eq(host_call("main"), JASS_FAILED);
        cr_expect(strstr(host.fault, "the script needs more than 1 MiB of memory"));
        cr_expect_leq(jass_memory_used(host.vm), 1 << 20);
    }
}

Test(limits, memory_may_be_used_to_the_last_byte) {
    host_start(GLOBALS("integer array a") MAIN("set a[99] = 1\ncall Int(1)\nset a[100] = 1\ncall Int(2)"));
    jass_set_memory_limit(host.vm, 400);
    expect_text(host_finish(), "1 ");
}

Test(limits, waiting_threads_count_as_memory) {
    host_start(MAIN("local integer array a\nset a[32767] = 1\ncall Wait()"));
    jass_set_memory_limit(host.vm, 200000);
    JassThread second = {0};
    cr_assert_eq(host_call("main"), JASS_WAITING);
    cr_expect_eq(jass_call(host.vm, 1, &second, NULL), JASS_FAILED);
    cr_expect_eq(jass_resume(host.vm, &host.thread), JASS_RETURNED);
    cr_expect_eq(jass_memory_used(host.vm), 0);
}
