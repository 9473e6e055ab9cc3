// Content with its compiled script: all that games of one map share. Games on any thread may share it.
#pragma once

#include "content/content.h"
#include "natives/report.h"

typedef struct ScenarioOptions {
    const char *script_path; // one more script, compiled after the map's; may be NULL
    bool strict, with_test_natives, without_optimiser;
} ScenarioOptions;

typedef struct Scenario {
    const Content *content; // borrowed
    JassProgram *program;
    int32_t last_source; // the index of the script that was compiled last
    struct BrainPrograms *brain_programs;
} Scenario;

bool scenario_compile(Scenario *scenario, const Content *content, ScenarioOptions options, Error *error);
void scenario_free(Scenario *scenario);
// Adds the formats that loading passed over and, if asked, whatever else the map can reach that is not built.
void scenario_list_unsupported(const Scenario *scenario, bool with_reachable, Report *report);

// Compiles a file by itself, with nothing predeclared.
bool script_check_alone(const char *path, bool strict, Error *error);
