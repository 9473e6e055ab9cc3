// The compiled AI scripts of one content. Each is compiled when a game first needs it, and then shared by all games.
#pragma once

#include "content/content.h"
#include "jass/program.h"

typedef struct BrainPrograms BrainPrograms;

BrainPrograms *brain_programs_new(const Content *content);
void brain_programs_free(BrainPrograms *programs);
// Safe from any thread. The result lasts as long as `programs`; NULL on failure.
const JassProgram *brain_programs_get(BrainPrograms *programs, const char *path, Error *error);
