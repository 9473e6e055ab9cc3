// Checks natives that have no getter against the game's own state. Each file in effects/ is the body of a JASS
// function. A comment that starts with "//=" says what its line must bring about, in words apart by spaces:
//
//     @stage.overlays.images[0]   the object that later paths start from
//     tint=1,2,3,4                a field, as the snapshot names it; a struct's values are apart by commas
//     rows#=2, unit=*             how many a list has; any value but zero
//     said=text                   the last text shown
//     nothing                     the world and the stage stay as they are
//
// At least one of a line's fields must have been different before it.
#include "support/games.h"

#include "base/file.h"

#include <stdio.h>

#define MARK "//="

// One value in the game, or a count.
typedef struct Place {
    const Schema *type; // NULL when the path names nothing
    const char *at;
    int32_t count;
} Place;

static const Field *field_named(const Schema *type, Span name) {
    for (int32_t i = 0; i < type->field_count; i++)
        if (span_equals(span_of(type->fields[i].name), name) && type->fields[i].type) return &type->fields[i];
    return NULL;
}

static Place enter(Place owner, Span part) {
    size_t name_size = 0;
    while (name_size < part.size && !strchr("[#", part.data[name_size])) name_size++;
    const Field *field = field_named(owner.type, (Span){part.data, name_size});
    cr_assert(field, "no field is named %.*s", SPAN_ARGS(part));
    int32_t index =
        name_size < part.size && part.data[name_size] == '[' ? (int32_t)strtol(part.data + name_size + 1, NULL, 10) : 0;
    if (field->shape == SHAPE_POOL) {
        const Pool *pool = field_pool(field, owner.at);
        return (Place){field->type, index < pool->slot_count ? (const char *)any_pool_slot(pool, index) : NULL,
                       pool->slot_count - pool->free_slots.count};
    }
    int32_t count;
    const char *values = field_values(field, owner.at, &count);
    return (Place){field->type, index < count ? values + (size_t)index * field->type->size : NULL, count};
}

static void print_value(FILE *out, const Schema *type, const char *at) {
    int64_t number = 0;
    switch (type->kind) {
    case SCHEMA_BOOL: fputs(*at ? "true" : "false", out); break;
    case SCHEMA_FLOAT: fprintf(out, "%.4g", *(const float *)at); break;
    case SCHEMA_TEXT: fputs(text_or_empty(*(const char *const *)at), out); break;
    case SCHEMA_STRUCT:
        for (const Field *field = type->fields; field < type->fields + type->field_count; field++) {
            if (field > type->fields) fputc(',', out);
            print_value(out, field->type, at + field->offset);
        }
        break;
    default: memcpy(&number, at, type->size); fprintf(out, "%lld", (long long)number);
    }
}

// The caller frees it.
static char *read_path(const TestGame *test, Span base, Span path) {
    if (span_equals(path, span_of("said")))
        return text_format("%s", test->report.messages.count ? *array_last(&test->report.messages) : "");
    Place place = {&game_schema, (const char *)test->game, 1};
    bool wants_count = path.data[path.size - 1] == '#';
    for (Span part; span_split(&base, '.', &part) || span_split(&path, '.', &part);) {
        if (!place.at) return text_format("(absent)");
        place = enter(place, part);
    }
    if (wants_count) return text_format("%d", place.count);
    if (!place.at) return text_format("(absent)");
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    print_value(out, place.type, place.at);
    fclose(out);
    return text;
}

static bool is_as_wanted(const char *got, Span wanted) {
    if (span_equals(wanted, span_of("*"))) return strcmp(got, "0") != 0 && strcmp(got, "(absent)") != 0;
    if (wanted.size && wanted.data[0] == '\'') return strtoll(got, NULL, 10) == RAWCODE(wanted.data + 1);
    return span_equals(span_of(got), wanted);
}

// With `line`, a field that is not as wanted fails the test.
static bool field_holds(const TestGame *test, Span base, Span path, Span wanted, const Span *line) {
    char *got = read_path(test, base, path);
    bool holds = is_as_wanted(got, wanted);
    cr_expect(holds || !line, "%.*s is %s after: %.*s", SPAN_ARGS(path), got, SPAN_ARGS(line ? *line : path));
    free(got);
    return holds;
}

static bool words_hold(const TestGame *test, Span *base, Span words, const Span *line) {
    bool all_hold = true;
    for (Span word, path; span_split(&words, ' ', &word);) {
        if (word.size && word.data[0] == '@')
            *base = (Span){word.data + 1, word.size - 1};
        else if (span_split(&word, '=', &path))
            all_hold &= field_holds(test, *base, path, word, line);
    }
    return all_hold;
}

// False for a line that has none.
static bool words_of(Span line, Span *words) {
    const char *mark = line.size ? memmem(line.data, line.size, MARK, strlen(MARK)) : NULL;
    if (mark) *words = span_trim((Span){mark + strlen(MARK), (size_t)(line.data + line.size - mark) - strlen(MARK)});
    return mark;
}

// TestReload stops the thread before and after each line that is checked. No time passes unless the file waits.
static const char *write_script(Span body) {
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    fputs("function Run takes nothing returns nothing\n", out);
    for (Span line, words; span_split(&body, '\n', &line);)
        fprintf(out, words_of(line, &words) ? "call TestReload()\n%.*s\ncall TestReload()\n" : "%.*s\n",
                SPAN_ARGS(line));
    fputs("endfunction\n", out);
    fclose(out);
    const char *path = scratch_file("effects.j", span_of(text));
    free(text);
    return path;
}

static void run_to_next_stop(Game *game) {
    threads_resume(&game->script, WAIT_RELOAD, 0);
    while (game->script.test_status == TEST_RUNNING && !threads_await_reload(&game->script)) game_step(game);
    cr_assert(game->script.test_status != TEST_FAILED, "%s", game->script.test_failure);
}

static uint64_t outward_state(const TestGame *test) {
    return schema_hash(&world_schema, &test->game->world, HASH_EVERYTHING) ^
           schema_hash(&stage_schema, &test->game->stage, HASH_EVERYTHING) ^ (uint64_t)test->report.messages.count;
}

static void check_line(TestGame *test, Span *base, Span line, Span words) {
    if (span_equals(words, span_of("nothing"))) {
        uint64_t before = outward_state(test);
        run_to_next_stop(test->game);
        cr_expect_eq(outward_state(test), before, "something changed: %.*s", SPAN_ARGS(line));
    } else {
        cr_expect(!words_hold(test, &(Span){base->data, base->size}, words, NULL), "it held already: %.*s",
                  SPAN_ARGS(line));
        run_to_next_stop(test->game);
        words_hold(test, base, words, &line);
    }
    run_to_next_stop(test->game);
}

static void check_file(const char *path) {
    Bytes body = {0};
    Error error;
    cr_assert(file_read(source_path(path), JASS_MAX_SOURCE_SIZE, &body, &error), "%s", error.message);
    ContentOptions where = {.bundled_folder = source_path("data"), .map = source_path("tests/maps/natives")};
    TestGame test = {.content = content_load(&where, &error)};
    ScenarioOptions compile = {.script_path = write_script(span_of_bytes(&body)), .with_test_natives = true};
    cr_assert(test.content && scenario_compile(&test.scenario, test.content, compile, &error), "%s", error.message);
    test.game = game_start(&test.scenario, &(GameOptions){0}, &test.report, &error);
    cr_assert(test.game, "%s", error.message);

    step_seconds(test.game, 1);
    thread_start_test(&test.game->script, jass_find_function(test.scenario.program, "Run"));
    if (!threads_await_reload(&test.game->script)) run_to_next_stop(test.game);
    Span rest = span_of_bytes(&body), base = {0};
    for (Span line, words; span_split(&rest, '\n', &line);)
        if (words_of(line, &words)) check_line(&test, &base, line, words);
    cr_assert(test.game->script.test_status == TEST_PASSED && test.report.errors.count == 0);
    test_game_free(&test);
    array_free(&body);
}

Test(effects, boards) { check_file("tests/stage/effects/boards.j"); }
Test(effects, camera) { check_file("tests/stage/effects/camera.j"); }
Test(effects, interface) { check_file("tests/stage/effects/interface.j"); }
Test(effects, looks) { check_file("tests/stage/effects/looks.j"); }
Test(effects, scenery) { check_file("tests/stage/effects/scenery.j"); }
Test(effects, settings) { check_file("tests/stage/effects/settings.j"); }
Test(effects, sound) { check_file("tests/stage/effects/sound.j"); }
