#include "cli/insight.h"
#include "cli/jobs.h"
#include "cli/junit.h"
#include "cli/verbs.h"
#include "game/script_test.h"

#include <fnmatch.h>

enum { DEFAULT_SECONDS = 4 * 60 * 60, MESSAGES_UNDER_A_FAILURE = 10 };

// Files are compiled in batches, whose tests then share the cores.
enum { FILES_AT_ONCE = 32, TESTS_AHEAD = 256 };

typedef struct TestFile {
    const char *path;
    Scenario scenario; // has no program when the file does not compile
    GameRecipe recipe;
    Error error;
    bool has_failed; // the rest of its tests are not reported
} TestFile;

// With no function, it stands for the file's compile error.
typedef struct TestCase {
    TestFile *file;
    Code function;
} TestCase;

typedef struct TestOutcome {
    TestRecord record; // has no name when the game did not start
    Error error;
    Report report;
    Notices notices;
} TestOutcome;

typedef struct TestRun {
    const Options *options;
    const Content *content;
    TestRecords records;
    Report findings; // of all tests together
    int32_t failed;
    Notices notices;
    int status;

    const char *const *paths; // of the batch
    Array(TestFile *) files;
    Array(TestCase) cases;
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

static void play_test(const Options *options, TestCase test, TestOutcome *outcome) {
    const Scenario *scenario = &test.file->scenario;
    double started = thread_cpu_seconds();
    Report *report = &outcome->report;
    report->insight = insight_wanted(options, NULL);
    TestResult result;
    scenario_list_unsupported(scenario, false, report);
    Keeper keeper = {{.folder = options->profile}, &outcome->notices, .recipe = &test.file->recipe};
    bool ran = script_test_run(scenario, &keeper, test.function, options_steps(options, DEFAULT_SECONDS), report,
                               &result, &outcome->error);
    keeper_free(&keeper);
    if (!ran) return;
    if (options->strict && !result.failure) result.failure = strict_failure(report);
    char *name = text_from_span(span_of(jass_function_info(scenario->program, test.function)->name));
    outcome->record = (TestRecord){
        test.file->path, name, result.failure, (double)result.steps / STEPS_PER_SECOND, thread_cpu_seconds() - started,
        report->messages};
    report->messages = (TextArray){0};
}

static void *run_test(void *user, int32_t index) {
    const TestRun *run = user;
    TestCase test = run->cases.items[index];
    TestOutcome *outcome = memory_new(1, sizeof *outcome);
    const JassFunctionInfo *function =
        test.function ? jass_function_info(test.file->scenario.program, test.function) : NULL;
    if (!function)
        outcome->error = test.file->error;
    else if (function->parameter_count == 0)
        play_test(run->options, test, outcome);
    else
        outcome->record =
            (TestRecord){test.file->path, text_format("%s", function->name),
                         .failure = text_format("%s:%d: a test takes nothing", test.file->path, function->line)};
    return outcome;
}

static void record_free(TestRecord *test) {
    free(test->name);
    free(test->failure);
    array_each (message, &test->messages) free(*message);
    array_free(&test->messages);
}

static void report_outcome(TestRun *run, TestFile *file, TestOutcome *outcome) {
    report_merge_findings(&run->findings, &outcome->report);
    array_each (notice, &outcome->notices) notices_add(&run->notices, notice->is_failure, "%s", notice->text);
    if (outcome->record.name) {
        record(run, outcome->record);
        return;
    }
    // A file that does not compile or start is one failure, so that a JUnit report shows it too.
    file->has_failed = true;
    run->status = int_max(run->status, fail_with(&outcome->error));
    record(run, (TestRecord){file->path, text_format("%s", file->path),
                             .failure = text_format("%s", outcome->error.message)});
}

static void take_outcome(void *user, int32_t index, void *result) {
    TestRun *run = user;
    TestFile *file = run->cases.items[index].file;
    TestOutcome *outcome = result;
    if (file->has_failed)
        record_free(&outcome->record);
    else
        report_outcome(run, file, outcome);
    report_free(&outcome->report);
    notices_free(&outcome->notices);
    free(outcome);
}

static bool is_wanted(const Options *options, const Scenario *scenario, const JassFunctionInfo *function) {
    const char *prefix = "test_", *filter = options->filter;
    if (function->source != scenario->last_source || strncmp(function->name, prefix, strlen(prefix)) != 0) return false;
    return !filter || fnmatch(filter, function->name, 0) == 0 ||
           fnmatch(filter, function->name + strlen(prefix), 0) == 0;
}

static void *compile_file(void *user, int32_t index) {
    const TestRun *run = user;
    TestFile *file = memory_new(1, sizeof *file);
    file->path = run->paths[index];
    ScenarioOptions compile = {file->path, .with_test_natives = true};
    if (!scenario_compile(&file->scenario, run->content, compile, &file->error)) return file;
    SessionOptions wanted = options_session(run->options);
    file->recipe = recipe_make(run->content, &wanted.content, file->path, compile);
    file->recipe.options = wanted.game;
    return file;
}

static void list_tests(void *user, UNUSED int32_t index, void *result) {
    TestRun *run = user;
    TestFile *file = result;
    const JassProgram *program = file->scenario.program;
    array_push(&run->files, file);
    if (!program) array_push(&run->cases, (TestCase){file, 0});
    for (Code code = 1; program && code <= jass_function_count(program); code++)
        if (is_wanted(run->options, &file->scenario, jass_function_info(program, code)))
            array_push(&run->cases, (TestCase){file, code});
}

static void run_batch(TestRun *run, int32_t first, int32_t count) {
    const Options *options = run->options;
    // A trace is printed as it happens, and through a profile one test finds what an earlier one stored.
    int32_t threads = options->traces || options->profile ? 1 : options->jobs;
    run->paths = options->inputs.items + first;
    jobs_run((Jobs){count, threads, FILES_AT_ONCE, run, compile_file, list_tests});
    jobs_run((Jobs){run->cases.count, threads, TESTS_AHEAD, run, run_test, take_outcome});
    array_each (file, &run->files) {
        schema_free(&recipe_schema, &(*file)->recipe);
        scenario_free(&(*file)->scenario);
        free(*file);
    }
    array_free(&run->files);
    array_free(&run->cases);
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
    for (int32_t first = 0; first < options->inputs.count; first += FILES_AT_ONCE)
        run_batch(run, first, int_min(options->inputs.count - first, FILES_AT_ONCE));
    int status = run->status;
    Error error;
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
    Content *content = check_outputs(options, options->inputs.items[0], &error)
                           ? options_load_content(options, options->map, &error)
                           : NULL;
    if (!content) return input_failed(options, text_or_empty(options->map), &error);
    TestRun run = {.options = options, .content = content};
    int status = run_files(&run);
    if (print_notices(&run.notices, 0)) status = EXIT_BAD_INPUT;
    notices_free(&run.notices);
    array_each (test, &run.records) record_free(test);
    array_free(&run.records);
    report_free(&run.findings);
    content_free(content);
    return status;
}
