#include "program.h"

TestSuite(overwriting, .fini = forget);

static const char test_script[] = "function test_it takes nothing returns nothing\nendfunction\n";

static void assert_kept(const char *name, const char *text) {
    assert_has(err, "would be written over");
    read_output(name, &out);
    cr_assert_str_eq((char *)out.items, text);
}

Test(overwriting, a_junit_report_replaces_a_report_but_no_script) {
    put_file("a.j", test_script);
    put_file("b.j", test_script);
    cr_assert_eq(warkeep("test --junit *.j"), 2);
    assert_kept("a.j", test_script);
    for (int32_t run = 0; run < 2; run++) cr_assert_eq(warkeep("test a.j --junit results.txt"), 0);
}

Test(overwriting, a_screenshot_replaces_no_model_and_no_map) {
    put_file("a.mdx", "MDLX");
    put_file("other.w3x", "HM3W");
    warkeep("view standin:hall --screenshot a.mdx");
    if (strstr((char *)err.items, "this build has no window")) cr_skip_test("built without the client");
    assert_kept("a.mdx", "MDLX");
    cr_assert_eq(warkeep("play last-ford --screenshot other.w3x"), 2);
    assert_kept("other.w3x", "HM3W");
}
