#include "cli/verbs.h"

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
