#include "cli/insight.h"
#include "cli/junit.h"
#include "cli/verbs.h"
#include "game/script_test.h"

#include <fnmatch.h>

enum { DEFAULT_SECONDS = 4 * 60 * 60, MESSAGES_UNDER_A_FAILURE = 10 };

typedef struct TestRun {
    const Options *options;
    const Content *content;
    TestRecords records;
    Report findings; // of all tests together
    int32_t failed;
    GameRecipe recipe; // of the file being run
    Notices notices;
} TestRun;

static void record(TestRun *run, TestRecord result) {
    array_push(&run->records, result);
    run->failed += result.failure != NULL;
    if (run->options->json) return;
    print_line(stdout, "%s %s", result.failure ? "FAIL" : "ok  ", result.name);
    if (!result.failure) return;
    print_line(stdout, "  %s", result.failure);
    for (int32_t i = int_max(result.messages.count - MESSAGES_UNDER_A_FAILURE, 0); i < result.messages.count; i++) {
        char *text = printable_game_text(result.messages.items[i]);
        printf("  | %s\n", text);
        free(text);
    }
}

static char *strict_failure(const Report *report) {
    if (report->errors.count) return script_error_text(report->errors.items);
    if (report->unsupported.count == 0) return NULL;
    return text_format("reached the unsupported %s %s", report->unsupported.items->kind,
                       report->unsupported.items->name);
}

static bool run_test(TestRun *run, const Scenario *scenario, const char *path, Code test, Error *error) {
    const Options *options = run->options;
    double started = cpu_seconds();
    Report report = {.insight = insight_wanted(options, NULL)};
    TestResult result;
    scenario_list_unsupported(scenario, false, &report);
    Keeper keeper = {{.folder = options->profile}, &run->notices, .recipe = &run->recipe};
    bool ran =
        script_test_run(scenario, &keeper, test, options_steps(options, DEFAULT_SECONDS), &report, &result, error);
    keeper_free(&keeper);
    if (ran) {
        if (options->strict && !result.failure) result.failure = strict_failure(&report);
        char *name = text_from_span(span_of(jass_function_info(scenario->program, test)->name));
        record(run, (TestRecord){path, name, result.failure, (double)result.steps / STEPS_PER_SECOND,
                                 cpu_seconds() - started, report.messages});
        report.messages = (TextArray){0};
    }
    report_merge_findings(&run->findings, &report);
    report_free(&report);
    return ran;
}

static bool is_wanted(const Options *options, const Scenario *scenario, const JassFunctionInfo *function) {
    const char *prefix = "test_", *filter = options->filter;
    if (function->source != scenario->last_source || strncmp(function->name, prefix, strlen(prefix)) != 0) return false;
    return !filter || fnmatch(filter, function->name, 0) == 0 ||
           fnmatch(filter, function->name + strlen(prefix), 0) == 0;
}

static bool run_file(TestRun *run, const char *path, Error *error) {
    Scenario scenario;
    ScenarioOptions compile = {path, .with_test_natives = true};
    if (!scenario_compile(&scenario, run->content, compile, error)) return false;
    SessionOptions wanted = options_session(run->options);
    run->recipe = recipe_make(run->content, &wanted.content, path, compile);
    run->recipe.options = wanted.game;
    bool is_fine = true;
    for (Code code = 1; is_fine && code <= jass_function_count(scenario.program); code++) {
        const JassFunctionInfo *function = jass_function_info(scenario.program, code);
        if (!is_wanted(run->options, &scenario, function)) continue;
        if (function->parameter_count == 0)
            is_fine = run_test(run, &scenario, path, code, error);
        else
            record(run, (TestRecord){path, text_format("%s", function->name),
                                     .failure = text_format("%s:%d: a test takes nothing", path, function->line)});
    }
    schema_free(&recipe_schema, &run->recipe);
    scenario_free(&scenario);
    return is_fine;
}

static void print_json_report(const TestRun *run) {
    json_t *tests = json_array();
    array_each (test, &run->records)
        json_array_append_new(tests,
                              json_pack("{s:o, s:o, s:b, s:o, s:f, s:f, s:o}", "name", json_text(test->name), "file",
                                        json_text(test->file), "passed", !test->failure, "failure",
                                        json_text(text_or_empty(test->failure)), "seconds", test->game_seconds,
                                        "cpu_seconds", test->cpu_seconds, "messages", json_messages(&test->messages)));
    json_t *object =
        json_pack("{s:o, s:f, s:i, s:i, s:o}", "map", json_text(text_or_empty(run->options->map)), "cpu_seconds",
                  cpu_seconds(), "passed", run->records.count - run->failed, "failed", run->failed, "tests", tests);
    json_add_findings(object, &run->findings);
    print_json(object);
}

static int run_files(TestRun *run) {
    const Options *options = run->options;
    int status = EXIT_FINE;
    Error error;
    array_each (path, &options->inputs) {
        if (run_file(run, *path, &error)) continue;
        // A file that does not compile is one failure, so that a JUnit report shows it too.
        status = int_max(status, fail_with(&error));
        record(run, (TestRecord){*path, text_format("%s", *path), .failure = text_format("%s", error.message)});
    }
    if (run->records.count == 0) {
        print_line(stderr, "warkeep: %s: no test_ function%s%s", options->inputs.items[0],
                   options->filter ? " matches " : "", text_or_empty(options->filter));
        status = EXIT_AT_FAULT;
    }
    if (options->junit && !junit_write(options->junit, &run->records, &error)) status = fail_with(&error);
    print_findings(stderr, &run->findings);
    if (options->json)
        print_json_report(run);
    else
        printf("%d passed, %d failed\n", run->records.count - run->failed, run->failed);
    return int_max(status, run->failed ? EXIT_AT_FAULT : EXIT_FINE);
}

int verb_test(const Options *options) {
    Error error;
    Content *content = options_load_content(options, options->map, &error);
    if (!content) return input_failed(options, text_or_empty(options->map), &error);
    TestRun run = {.options = options, .content = content};
    int status = run_files(&run);
    if (print_notices(&run.notices, 0)) status = EXIT_BAD_INPUT;
    notices_free(&run.notices);
    array_each (test, &run.records) {
        free(test->name);
        free(test->failure);
        array_each (message, &test->messages) free(*message);
        array_free(&test->messages);
    }
    array_free(&run.records);
    report_free(&run.findings);
    content_free(content);
    return status;
}
