#include "cli/options.h"

#include "base/settings.h"
#include "cli/option_rules.h"
#include "game/bundled.h"
#include "net/messages.h"

// Each `data = DIR` line.
static bool read_settings(Options *options, Error *error) {
    char *path = settings_path();
    Bytes text = {0};
    bool ok = settings_read(path, &text, error);
    for (Span rest = span_of_bytes(&text), line, key, value; span_split(&rest, '\n', &line);) {
        if (!settings_split_line(line, &key, &value) || !span_equals_any_case(key, span_of("data"))) continue;
        char *folder = settings_folder(value);
        if (*folder) array_push(&options->data, arena_text(&options->arena, span_of(folder)));
        free(folder);
    }
    array_free(&text);
    free(path);
    return ok;
}

static bool check_inputs(const Options *options, const char *verb, Error *error) {
    int32_t count = options->inputs.count;
    if (options->verb == VERB_SERVE)
        return count == 1 || error_set(error, ERROR_INPUT, "`serve` takes one map, or a replay to resume");
    if (options->net.join && (options->traces || options->profiles_script || options->follows || options->picture.path))
        return error_set(error, ERROR_INPUT,
                         "--trace, --profile-script, --follow and --screenshot do not go with --join");
    if (options->net.join)
        return count <= 1 || error_set(error, ERROR_INPUT, "--join takes one map at most, not %d", count);
    if (options->net.join_option) return error_set(error, ERROR_INPUT, "%s goes with --join", options->net.join_option);
    if (options->verb == VERB_COVERAGE)
        return count == 0 || error_set(error, ERROR_INPUT, "`coverage` takes no map or script");
    if (options->verb == VERB_DIFF)
        return count == 2 || error_set(error, ERROR_INPUT, "`diff` takes two saves, not %d", count);
    if (options->verb == VERB_NEW) return count == 1 || error_set(error, ERROR_INPUT, "`new` takes one folder");
    if (options->verb == VERB_RUN && count == 0 && !options->data_is_chosen && !options->map) return true;
    if (options->verb == VERB_VIEW) return count > 0 || error_set(error, ERROR_INPUT, "`view` needs a model");
    if (options->verb == VERB_PLAY)
        return count <= 1 || error_set(error, ERROR_INPUT, "`play` takes one map, save or replay, not %d", count);
    if (count == 0)
        return error_set(error, ERROR_INPUT, "`%s` needs %s", verb,
                         options->verb == VERB_TEST ? "a script" : "a map or a script");
    return count == 1 || options->verb != VERB_RUN ||
           error_set(error, ERROR_INPUT, "`run` takes one map or script, not %d", count);
}

static bool check_series(const Options *options, Error *error) {
    const struct {
        bool is_given;
        const char *name, *reason;
    } clashes[] = {{options->save, "--save", "a save holds one game"},
                   {options->record, "--record", "a replay holds one game"},
                   {options->net.join, "--join", "the server decides what is played"},
                   {options->profile, "--profile", "each game would change what the others find there"},
                   {options->traces, "--trace", "trace one game, by its --seed"},
                   {options->profiles_script, "--profile-script", "profile one game, by its --seed"}};
    if (!options->games) return true;
    for (int32_t i = 0; i < COUNT_OF(clashes); i++)
        if (clashes[i].is_given)
            return error_set(error, ERROR_INPUT, "%s does not go with --games: %s", clashes[i].name, clashes[i].reason);
    return options->game.seed <= UINT64_MAX - (uint64_t)(options->games - 1) ||
           error_set(error, ERROR_INPUT, "--seed and --games go past the highest seed");
}

bool options_parse(Options *options, int count, char **arguments, Error *error) {
    *options = (Options){
        .seconds = -1,
        .picture = {.zoom = 1},
        .net = {.port = DEFAULT_PORT},
        .game = {.seed = 1, .difficulty = DIFFICULTY_NORMAL, .operation_limit = JASS_DEFAULT_OPERATION_LIMIT}};
    for (int i = 1; i < count && strcmp(arguments[i], "--") != 0; i++) {
        options->wants_help |= choice_of(span_of(arguments[i]), i == 1 ? "--help|-h|help" : "--help|-h") >= 0;
        options->wants_version |= strcmp(arguments[i], "--version") == 0;
    }
    if (options->wants_help || options->wants_version) return true;
    if (count < 2)
        return error_set(error, ERROR_INPUT,
                         "say what to do: play, run, serve, new, test, check, diff, view or coverage");
    int32_t verb = choice_of(span_of(arguments[1]), "run|test|check|coverage|play|view|diff|serve|new");
    if (verb < 0) return error_set(error, ERROR_INPUT, "unknown verb \"%s\"", arguments[1]);
    options->verb = 1 << verb;

    bool only_inputs = false;
    for (int i = 2; i < count; i++) {
        if (only_inputs || arguments[i][0] != '-')
            array_push(&options->inputs, arguments[i]);
        else if (strcmp(arguments[i], "--") == 0)
            only_inputs = true;
        else if (!option_parse(options, count, arguments, &i, error))
            return false;
    }
    const char *data = getenv("WARKEEP_DATA");
    if (options->data.count == 0 && data && *data) array_push(&options->data, data);
    if (options->data.count == 0 && !read_settings(options, error)) return false;
    char *bundled = bundled_folder_near("/proc/self/exe");
    options->bundled_folder = arena_text(&options->arena, span_of(bundled));
    free(bundled);
    return check_series(options, error) && check_inputs(options, arguments[1], error);
}

void options_free(Options *options) {
    array_free(&options->inputs);
    array_free(&options->data);
    arena_free(&options->arena);
}

static ContentOptions content_options(const Options *options, const char *map) {
    return (ContentOptions){options->data.items, options->data.count,           options->bundled_folder, map,
                            options->edition,    options->verb == VERB_COVERAGE};
}

Content *options_load_content(const Options *options, const char *map, Error *error) {
    ContentOptions wanted = content_options(options, map);
    return content_load(&wanted, error);
}

SessionOptions options_session(const Options *options) {
    return (SessionOptions){.content = content_options(options, options->map),
                            .data_is_chosen = options->data_is_chosen,
                            .game = options->game,
                            .profile = options->profile,
                            .record = options->record,
                            .accepts_changes = options->accepts_changes,
                            .is_portable = options->is_portable};
}

int64_t options_steps(const Options *options, double default_seconds) {
    return (int64_t)ceil((options->seconds < 0 ? default_seconds : options->seconds) * STEPS_PER_SECOND - 1e-6);
}
