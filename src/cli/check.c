#include "cli/verbs.h"

// A map, or a script on the map of --map or the empty one.
typedef struct Input {
    Content *content;
    Scenario scenario;
} Input;

// Free the input whether this succeeds or not.
static bool input_load(Input *input, const Options *options, const char *path, Error *error) {
    bool is_script = path_is_script(path);
    input->content = options_load_content(options, is_script ? options->map : path, error);
    if (!input->content) return false;
    ScenarioOptions compile = {is_script ? path : NULL, options->strict, .with_test_natives = is_script};
    if (!scenario_compile(&input->scenario, input->content, compile, error))
        return is_script || error->kind == ERROR_INPUT ? false : error_prefix(error, path);
    return is_script || jass_find_function(input->scenario.program, "main") ||
           error_set(error, ERROR_MAP, "%s: the script has no function `main`", path);
}

static void input_free(Input *input) {
    scenario_free(&input->scenario);
    content_free(input->content);
}

// Appends the input's report to `reports`, and returns its exit status.
static int check_one(const Options *options, const char *path, json_t *reports) {
    Input input = {0};
    Error error;
    bool is_alone = path_is_script(path) && options->data.count == 0 && !options->map;
    bool compiles =
        is_alone ? script_check_alone(path, options->strict, &error) : input_load(&input, options, path, &error);
    if (!compiles) {
        json_array_append_new(reports, json_failure(path, &error));
        input_free(&input);
        return fail_with(&error);
    }

    Report report = {0};
    if (!is_alone) scenario_list_unsupported(&input.scenario, true, &report);
    json_t *object = json_pack("{s:o, s:f}", "map", json_text(path), "cpu_seconds", cpu_seconds());
    json_add_findings(object, &report);
    if (!is_alone) json_add_notes(object, input.content);
    json_array_append_new(reports, object);
    if (!options->json) {
        if (!is_alone) print_notes(input.content);
        print_line(stdout, "%s: ok", path);
        print_findings(stdout, &report);
    }
    report_free(&report);
    input_free(&input);
    return EXIT_FINE;
}

int verb_check(const Options *options) {
    json_t *reports = json_array();
    int status = EXIT_FINE;
    array_each (path, &options->inputs) status = int_max(status, check_one(options, *path, reports));
    if (options->json)
        print_json(options->inputs.count == 1 ? json_incref(json_array_get(reports, 0))
                                              : json_pack("{s:O}", "checks", reports));
    json_decref(reports);
    return status;
}
