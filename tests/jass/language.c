#include "host.h"

TestSuite(language, .fini = host_stop);

static void expect_value(const char *logger, const char *expression, const char *expected) {
    char *body = text_format("local integer zero = 0\ncall %s(%s)", logger, expression);
    char *logged = text_format("%s ", expected);
    expect_text(run_body(body), logged);
    free(body);
    free(logged);
}

static bool holds(const char *condition) {
    char *body = text_format("local string none = null\nif %s then\ncall Log(\"yes\")\nendif", condition);
    bool logged = *run_body(body);
    free(body);
    return logged;
}

Test(language, integers_wrap_and_truncate) {
    expect_value("Int", "10 - 3 - 2 * 2", "3");
    expect_value("Int", "-7 / 2", "-3");
    expect_value("Int", "7 / -2", "-3");
    expect_value("Int", "-7 % 3", "-1");
    expect_value("Int", "-2147483648 % -1", "0");
    expect_value("Int", "2147483647 + 1", "-2147483648");
    expect_value("Int", "-(zero - 2147483648)", "-2147483648");
}

Test(language, literals) {
    expect_value("Int", "$1f + 0x1F + 0X1f + 017", "108");
    expect_value("Int", "4294967297", "1");
    expect_value("Int", "'a' + '\\n'", "107");
    expect_value("Int", "'abcd'", "1633837924");
    expect_value("Int", "null", "0");
    expect_value("Real", "5. + .25 + 08.5", "13.750");
    expect_value("Log", "\"a\\\"\\\\\\t//\nb\xE9\"", "a\"\\\t//\nb\xE9");
}

Test(language, integers_become_reals_only_where_needed) {
    expect_value("Real", "7 / 2", "3.000");
    expect_value("Real", "7 / 2.0", "3.500");
    expect_value("Real", "-(zero + 0.5) * 3 - 1", "-2.500");
}

Test(language, comparisons) {
    cr_expect(holds("1.0 == 1.0005 and 1.0 != 1.0005 and 1.0 < 1.0005 and 1 == 1.0"));
    cr_expect_not(holds("1.0 == 1.002 or 1.0 >= 1.0005 or 2.5 <= 2"));
    cr_expect_not(holds("false and false or true"));
    cr_expect(holds("5 > 4 == 5 < 7"));
    cr_expect(holds("none == null and none != \"\" and none + \"x\" == \"x\" and none + none == \"\""));
    cr_expect(holds("\"a\" + Text(12) == \"a12\" and \"A\" != \"a\""));
    cr_expect(holds("Unit(1) != null and Unit(0) == null and function main != null"));
}

Test(language, a_global_is_read_before_a_later_call_changes_it) {
    expect_text(run_script(GLOBALS("integer g = 1\ninteger array a")
                               FUNCTION("Bump", "nothing", "integer", "set g = g * 10\nreturn g")
                                   MAIN("call Int(g + Bump())\nset a[g] = Bump()\ncall Int(a[10])")),
                "11 100 ");
}

Test(language, arrays_ignore_what_is_out_of_range) {
    expect_text(run_script(GLOBALS("integer array a") MAIN(
                    "local integer array b\nset a[32767] = 1\nset a[32768] = 2\nset a[-1] = 3\nset b[32767] = 4\n"
                    "set b[32768] = 5\ncall Int(a[32767] + a[32768] + a[-1] + a[7])\ncall Int(b[32767] + b[32768])")),
                "1 4 ");
    cr_expect_eq(host.fault_count, 0);
}

Test(language, each_call_has_its_own_local_arrays) {
    expect_text(run_script(FUNCTION("F", "integer n", "integer",
                                    "local integer array a\nset a[1] = a[1] + n\n"
                                    "if n > 1 then\ncall Int(F(n - 1))\nendif\nreturn a[1]") MAIN("call Int(F(3))")),
                "1 2 3 ");
    cr_expect_eq(jass_memory_used(host.vm), 0);
}

Test(language, the_latest_declaration_of_a_name_is_used) {
    expect_text(run_script(GLOBALS("integer q = 9")
                               FUNCTION("F", "integer q", "nothing",
                                        "local integer first = q\nlocal real q = 2.5\ncall Int(first)\ncall Real(q)")
                                   MAIN("call F(1)\ncall Int(q)")),
                "1 2.500 9 ");
}

Test(language, debug_statements_are_not_run) {
    expect_text(run_body("local integer i\ndebug set i = 1\ndebug if true then\ncall Int(1)\nendif\ncall Int(i)"), "");
    expect_text(host.fault, "7:10: 'i' is read before it is assigned");
}

Test(language, any_line_ends_a_bom_and_minified_text) {
    run_script("\xEF\xBB\xBF// \xFF\xFE\rfunction F takes nothing returns string\r\nreturn\"\"\nendfunction\r"
               "function main takes nothing returns nothing\rif$2==2then\rcall Int(1/0)\rendif\rendfunction");
    expect_text(host.fault, "7:11: division by zero");
}

#define CAST(name, from, to) FUNCTION(name, from " x", to, "return x\nreturn null")

Test(language, returns_cast) {
    expect_text(
        run_script(CAST("H2I", "handle", "integer") CAST("I2U", "integer", "unit") CAST("I2R", "integer", "real")
                       CAST("S2I", "string", "integer") CAST("I2S", "integer", "string") CAST("C2I", "code", "integer")
                           CAST("I2C", "integer", "code") CAST("I2B", "integer", "boolean")
                               FUNCTION("Seven", "nothing", "integer", "return 7") MAIN(
                                   "call Int(H2I(I2U(77)))\ncall Real(I2R(1065353216))\ncall Log(I2S(S2I(Text(5))))\n"
                                   "call Int(Run(I2C(C2I(function Seven))))\ncall Int(Run(I2C(-5)) + Run(I2C(99)))\n"
                                   "call Log(I2S(-2147483648) + I2S(2147483647) + \"x\")\ncall Real(I2R(-1) + 1)\n"
                                   "if I2B(8) == true then\ncall Log(\"true\")\nendif")),
        "77 1.000 5 7 0 x -680565760000000000000000000000000000000.000 true ");
}

Test(language, missing_and_surplus_return_values) {
    expect_text(run_script(FUNCTION("A", "nothing", "integer", "") FUNCTION("B", "nothing", "nothing", "return false")
                               FUNCTION("C", "integer n", "integer", "return")
                                   MAIN("call B()\ncall Int(A() + C(4) + Run(function C))")),
                "0 ");
}

Test(language, a_later_source_takes_a_name_over) {
    JassSource sources[] = {
        {"a.j",
         span_of(GLOBALS("integer g = 1") "type unit extends handle\nnative Echo takes integer i returns integer\n"
                                          "native Unit takes integer i returns unit\n" FUNCTION(
                                              "Old", "nothing", "integer", "return g + Echo(10)")),
         false},
        {"b.j",
         span_of("type unit extends handle\n" GLOBALS("string g = \"new\"\nunit u = Unit(1)")
                     FUNCTION("Echo", "nothing", "integer", "return 5") MAIN("call Int(Old() + Echo())\ncall Log(g)")),
         false}};
    host_start_sources(sources, 2);
    expect_text(host_finish(), "16 new ");
    cr_expect_eq(jass_function_info(host.program, jass_find_function(host.program, "Echo"))->source, 1);

    Error error;
    sources[1].strict = true;
    cr_expect_null(jass_compile(sources, 2, NULL, &error));
    expect_text(error.message, "b.j:1:6: 'unit' is already declared, as a type");
}

Test(language, the_library_fills_in_what_older_data_lacks) {
    expect_text(run_script("type widget extends handle\ntype unit extends widget\n" MAIN(
                    "local rect r = null\ncall Keep(Unit(1))\ncall Keep(r)\ncall Int(ANSWER)")),
                "42 ");
    expect_text(run_script(GLOBALS("integer ANSWER = 1") MAIN("call Int(ANSWER)")), "1 ");
}

Test(language, natives_bind_by_signature_and_count_reachable_calls) {
    expect_text(
        run_script("native Echo takes real r returns integer\nnative Absent takes nothing returns nothing\n" FUNCTION(
            "Dead", "nothing", "nothing", "call Absent()") FUNCTION("Named", "nothing", "nothing", "call Absent()")
                       FUNCTION("Passed", "nothing", "nothing", "call Absent()\ndebug call Absent()")
                           MAIN("local string s = \"Named\"\nlocal code c = function Passed\ncall Int(Echo(3))")),
        "Echo 0 ");
    int32_t count;
    const JassNativeUse *uses = jass_native_uses(host.program, &count);
    cr_assert_eq(count, 3);
    cr_expect(uses[0].declared && !uses[0].bound && uses[0].reachable_calls == 1);
    cr_expect(uses[1].declared && !uses[1].bound && uses[1].reachable_calls == 2);
    cr_expect(!uses[2].declared && uses[2].bound);
}

static const char *translate(const void *user, Span literal) {
    return span_equals(literal, span_of("KEY")) ? user : NULL;
}

Test(language, literals_are_translated_and_numbered_in_source_order) {
    Error error;
    JassSource source = {"t.j", span_of(GLOBALS("string a = \"z\"\nstring b = \"KEY\" + \"z\" + \"y\"")), false};
    host.program =
        jass_compile(&source, 1, &(JassCompileOptions){.translate_literal = translate, .user = "text"}, &error);
    host.vm = jass_vm_new(host.program, &host.memory, (JassHooks){0}, 0, &error);
    expect_text(jass_string_text(host.vm, 2).data, "text");
    cr_expect_eq(jass_string_new(host.vm, span_of("y")), 3);
    cr_expect_eq(jass_string_new(host.vm, (Span){"z\0tail", 6}), 1);
}

Test(language, watched_reals_report_and_may_run_threads) {
    host_start(GLOBALS("real r = 1\ninteger i")
                   FUNCTION("Watcher", "nothing", "nothing", "local integer a = 3\ncall Real(r)")
                       MAIN("local integer kept = 8\ncall Wait()\nset r = r + 1\ncall Int(kept)"));
    cr_expect_eq(jass_watch_real(host.vm, "i"), -1);
    cr_expect_eq(jass_watch_real(host.vm, "absent"), -1);
    cr_expect_eq(jass_watch_real(host.vm, "r"), 0);
    expect_text(host_finish(), "1.000 2.000 2.000 8 ");
}

Test(language, faults_name_their_cause_and_place) {
    static const char *const cases[][2] = {
        {"call Int(1 / 0)", "2:12: division by zero"},
        {"call Int(1 % 0)", "2:12: division by zero"},
        {"call Real(1 / -0.0)", "2:13: division by zero"},
        {"call Int(-2147483648 / -1)", "2:22: division of the lowest integer by -1"},
        {"local integer i = i", "2:19: 'i' is read before it is assigned"},
        {"local real r\nif false then\nset r = 1\nendif\ncall Real(r)", "6:11: 'r' is read before it is assigned"},
        {"call Fail(\"no\")\ncall Int(1)", "2:6: no"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        expect_text(run_body(cases[i][0]), "");
        expect_text(host.fault, cases[i][1]);
    }
}

Test(language, a_fault_ends_only_its_thread) {
    expect_text(run_script(GLOBALS("integer g") FUNCTION("Inner", "nothing", "integer",
                                                         "local string array a\nset a[9] = \"\"\nreturn g")
                               FUNCTION("Outer", "nothing", "integer", "return Inner() + 1")
                                   MAIN("call Int(Run(function Outer))\nset g = 4\ncall Int(Run(function Outer))")),
                "0 5 ");
    expect_text(host.fault, "7:8: 'g' is read before it is assigned");
    expect_text(host.stack, "Inner (t.j:7), Outer (t.j:10), main (t.j:13)");
    cr_expect_eq(jass_memory_used(host.vm), 0);
}

Test(language, a_fault_in_one_initialiser_spares_the_others) {
    expect_text(run_script(GLOBALS("integer a = 1 / 0\ninteger b = a + 2") MAIN("call Int(b)")), "2 ");
    expect_text(host.stack, "a (t.j:2)");
}
