#include "game/scenario.h"

#include "base/text_file.h"
#include "content/installs.h"
#include "content/libraries.h"
#include "game/reach.h"
#include "natives/ai/programs.h"
#include "natives/library.h"

static const char *translate_literal(const void *content, Span literal) { return content_map_string(content, literal); }

// The oldest patch whose editor writes this format; NULL for one that any data may be as new as.
static const char *patch_of(const Map *map) {
    if (map->editor_format >= 32) return "2.0";
    if (map->editor_format >= 29) return "1.32";
    if (map->editor_format >= 26) return "1.31";
    return map->max_players == MAX_PLAYERS ? "1.29" : NULL;
}

static bool is_of_library(const char *name) {
    return text_ends_with_any_case(name, "BJ") || strncmp(name, "bj_", strlen("bj_")) == 0;
}

// A name that the map expects of the game's own scripts is the data's fault, not the map's.
static void blame_missing_data(const Content *content, const char *name, bool is_in_map, Error *error) {
    if (!content->map.is_from_editor) return;
    if (content->is_bundled_game) {
        error_set(error, ERROR_INPUT,
                  "%s: this map needs Warcraft III's own data (its script uses %s); give an install with --data DIR",
                  content->map.path, name);
    } else if (is_in_map && content_lacks_expansion(content)) {
        error_set(error, ERROR_INPUT,
                  "%s: this map needs The Frozen Throne (its script uses %s), and the data has no War3x.mpq",
                  content->map.path, name);
    } else if (is_in_map && patch_of(&content->map)) {
        Error cause = *error;
        error_set(error, ERROR_MAP,
                  "%s\nthe map was saved by the editor of patch %s or later, and needs %s, which the data's %s; give "
                  "the data of a patch as new as the map with --data DIR",
                  cause.message, patch_of(&content->map), name,
                  is_of_library(name) ? "Blizzard.j lacks" : "Blizzard.j and common.j lack");
    }
}

bool scenario_compile(Scenario *scenario, const Content *content, ScenarioOptions options, Error *error) {
    Bytes extra = {0};
    if (options.script_path && !text_file_read(options.script_path, JASS_MAX_SOURCE_SIZE, &extra, error)) return false;

    JassSource sources[MAX_LIBRARIES + 4];
    int32_t count = 0;
    const ScriptFile *files[MAX_LIBRARIES + 3] = {&content->common_script, &content->library_script};
    int32_t file_count = 2;
    const Libraries *libraries = content_libraries(content);
    for (int32_t i = 0; i < libraries->count; i++) files[file_count++] = &libraries->files[i];
    files[file_count++] = &content->map_script;
    for (int32_t i = 0; i < file_count; i++) {
        // pjass's rules are for the script under test, not for the game's own.
        bool strict = options.strict && files[i] == &content->map_script && !options.script_path;
        if (files[i]->text.data) sources[count++] = (JassSource){files[i]->name, files[i]->text, strict};
    }
    if (options.script_path)
        sources[count++] = (JassSource){options.script_path, span_of_bytes(&extra), options.strict};

    JassLibrary library = natives_library(options.with_test_natives);
    char *undeclared = NULL;
    JassCompileOptions compile = {&library, translate_literal, content, &undeclared, options.without_optimiser};
    *scenario = (Scenario){content, jass_compile(sources, count, &compile, error), count - 1, NULL};
    if (scenario->program) scenario->brain_programs = brain_programs_new(content);
    bool is_in_map = undeclared && !(options.script_path && strstr(error->message, options.script_path));
    if (undeclared) blame_missing_data(content, undeclared, is_in_map, error);
    free(undeclared);
    array_free(&extra);
    return scenario->program;
}

void scenario_free(Scenario *scenario) {
    if (scenario->program) jass_program_free(scenario->program);
    brain_programs_free(scenario->brain_programs);
    *scenario = (Scenario){0};
}

void scenario_list_unsupported(const Scenario *scenario, bool with_reachable, Report *report) {
    const Content *content = scenario->content;
    for (int32_t i = 0; i < content->note_count; i++)
        if (content->notes[i].is_unsupported) report_unsupported(report, "format", content->notes[i].text, 1);
    if (with_reachable) reach_list_unsupported(content, scenario->program, report);
}

bool script_check_alone(const char *path, bool strict, Error *error) {
    Bytes text = {0};
    if (!text_file_read(path, JASS_MAX_SOURCE_SIZE, &text, error)) return false;
    JassProgram *program =
        jass_compile(&(JassSource){path, span_of_bytes(&text), strict}, 1, &(JassCompileOptions){0}, error);
    array_free(&text);
    if (!program) return false;
    jass_program_free(program);
    return true;
}
