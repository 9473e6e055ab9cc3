// Refuses, before anything runs, an output that cannot be written or that would cost the user a file.
#include "base/disk.h"
#include "base/file.h"
#include "cli/verbs.h"
#include "game/replay.h"

// A save may replace the save that it goes on from, and nothing else may replace the input.
static bool check_output(const char *output, const char *input, bool may_replace, Error *error) {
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

static bool starts_with(Span span, const char *start) {
    return span.size >= strlen(start) && memcmp(span.data, start, strlen(start)) == 0;
}

static bool is_map_or_data(const char *path, Span start) {
    static const char *const endings[] = {".w3m", ".w3x", ".w3n", ".mpq", ".j",   ".ai", ".slk",
                                          ".txt", ".mdx", ".mdl", ".blp", ".tga", ".dds"};
    for (int32_t i = 0; i < COUNT_OF(endings); i++)
        if (text_ends_with_any_case(path, endings[i])) return true;
    return strncmp(path_name(path), "war3map.", strlen("war3map.")) == 0 || starts_with(start, "HM3W") ||
           starts_with(start, "MPQ\x1A");
}

static const char *describe_chunks(const ChunkFile *parts) {
    return parts->kind == RAWCODE(SAVE_KIND)     ? "a save"
           : parts->kind == RAWCODE(REPLAY_KIND) ? "a replay"
                                                 : "a part of a profile";
}

// A slip of the hand, as in `--junit *.j`, must not replace a map, a script, a save or the like with something else.
// `kind` is the output's kind of chunk file, or else how it starts.
static bool check_replaced(const char *output, const char *kind, Error *error) {
    enum { HEADER_REACH = 256 };
    Bytes start = {0};
    ChunkFile parts = {0};
    Error other;
    const char *what = NULL;
    if (output && file_read_part(output, 0, HEADER_REACH, &start, &other) && start.count) {
        Span head = span_of_bytes(&start);
        if (chunks_parse(head, &parts, &other))
            what = parts.kind == RAWCODE(kind) ? NULL : describe_chunks(&parts);
        else if (!starts_with(head, kind) && is_map_or_data(output, head))
            what = "a map, a script, a table or art";
    }
    array_free(&parts.chunks);
    array_free(&start);
    return !what || error_set(error, ERROR_INPUT, "%s: that is %s, and would be written over", output, what);
}

static bool check_exports(const Options *options, const char *input, Error *error) {
    const char *picture = options->picture.path;
    return check_output(picture, input, false, error) && check_replaced(picture, "\x89PNG", error) &&
           check_replaced(options->junit, "<?xml", error);
}

bool check_outputs(const Options *options, const char *input, Error *error) {
    if (options->save && options->record && name_one_place(options->save, options->record))
        return error_set(error, ERROR_INPUT, "%s: --save and --record need a file each", options->save);
    GameFile file = {0};
    Error other;
    bool is_save = options->save && game_file_peek(&file, input, &other) && !file.is_replay;
    game_file_free(&file);
    return check_output(options->save, input, is_save, error) && check_output(options->record, input, false, error) &&
           check_replaced(options->save, SAVE_KIND, error) && check_replaced(options->record, REPLAY_KIND, error) &&
           check_exports(options, input, error);
}
