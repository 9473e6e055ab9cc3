#include "cli/verbs.h"

bool input_load(Input *input, const Options *options, const char *path, Error *error) {
    bool is_script = path_is_script(path), is_check = options->verb == VERB_CHECK;
    *input = (Input){.content = options_load_content(options, is_script ? options->map : path, error)};
    if (!input->content) return false;
    ScenarioOptions compile = {is_script ? path : NULL, options->strict && is_check,
                               .with_test_natives = is_script && is_check};
    if (!scenario_compile(&input->scenario, input->content, compile, error))
        return is_script || error->kind == ERROR_INPUT ? false : error_prefix(error, path);
    if ((is_script && is_check) || jass_find_function(input->scenario.program, "main")) return true;
    return error_set(error, ERROR_MAP, "%s: the script has no function `main`", path);
}

void input_free(Input *input) {
    scenario_free(&input->scenario);
    if (input->content) content_free(input->content);
}

int input_failed(const Options *options, const char *path, const Error *error) {
    if (options->json) print_json(json_failure(path, error));
    return fail_with(error);
}
