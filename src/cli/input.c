#include "base/disk.h"
#include "base/file.h"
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

// Also when the file is not there yet.
static bool name_one_place(const char *a, const char *b) {
    char *folders[] = {path_folder(a), path_folder(b)};
    bool are_alike = strcmp(path_name(a), path_name(b)) == 0 && paths_are_one_file(folders[0], folders[1]);
    free(folders[0]);
    free(folders[1]);
    return are_alike || paths_are_one_file(a, b);
}

static bool is_map_or_data(const char *path, Span start) {
    static const char *const endings[] = {".w3m", ".w3x", ".w3n", ".mpq", ".j", ".ai", ".slk", ".txt"};
    enum { MAGIC_SIZE = 4 };
    for (int32_t i = 0; i < COUNT_OF(endings); i++)
        if (text_ends_with_any_case(path, endings[i])) return true;
    return strncmp(path_name(path), "war3map.", strlen("war3map.")) == 0 ||
           (start.size >= MAGIC_SIZE &&
            (memcmp(start.data, "HM3W", MAGIC_SIZE) == 0 || memcmp(start.data, "MPQ\x1A", MAGIC_SIZE) == 0));
}

// A slip of the hand must not put a save in the place of a map, a script, a replay or a profile's file.
static bool check_replaced(const char *output, const char *kind, Error *error) {
    enum { HEADER_REACH = 256 };
    Bytes start = {0};
    ChunkFile parts = {0};
    Error other;
    const char *what = NULL;
    if (output && file_read_part(output, 0, HEADER_REACH, &start, &other) && start.count) {
        if (!chunks_parse(span_of_bytes(&start), &parts, &other))
            what = is_map_or_data(output, span_of_bytes(&start)) ? "a map, a script or a table" : NULL;
        else if (parts.kind != RAWCODE(kind))
            what = parts.kind == RAWCODE(SAVE_KIND)     ? "a save"
                   : parts.kind == RAWCODE(REPLAY_KIND) ? "a replay"
                                                        : "a part of a profile";
    }
    array_free(&parts.chunks);
    array_free(&start);
    return !what || error_set(error, ERROR_INPUT, "%s: that is %s, and would be written over", output, what);
}

bool check_outputs(const Options *options, const char *input, Error *error) {
    if (options->save && options->record && name_one_place(options->save, options->record))
        return error_set(error, ERROR_INPUT, "%s: --save and --record need a file each", options->save);
    GameFile file = {0};
    Error other;
    bool is_save = options->save && game_file_peek(&file, input, &other) && !file.is_replay;
    game_file_free(&file);
    return check_output(options->save, input, is_save, error) && check_output(options->record, input, false, error) &&
           check_replaced(options->save, SAVE_KIND, error) && check_replaced(options->record, REPLAY_KIND, error);
}
