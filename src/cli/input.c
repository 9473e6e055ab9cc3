#include "base/disk.h"
#include "cli/verbs.h"
#include "game/replay.h"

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

// A save may replace the save that it goes on from, and nothing else may replace the input.
bool check_output(const char *output, const char *input, bool may_replace, Error *error) {
    if (!output) return true;
    if (paths_are_one_file(output, input) && !may_replace)
        return error_set(error, ERROR_INPUT, "%s: that is the input, and would be written over", output);
    return file_check_writable(output, error);
}

bool check_outputs(const Options *options, const char *input, Error *error) {
    if (options->save && options->record &&
        (strcmp(options->save, options->record) == 0 || paths_are_one_file(options->save, options->record)))
        return error_set(error, ERROR_INPUT, "%s: --save and --record need a file each", options->save);
    GameFile file = {0};
    Error other;
    bool is_save = options->save && game_file_peek(&file, input, &other) && !file.is_replay;
    game_file_free(&file);
    return check_output(options->save, input, is_save, error) && check_output(options->record, input, false, error);
}
