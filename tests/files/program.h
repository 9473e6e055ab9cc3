// Runs the program in the scratch folder, which is also its home.
#pragma once

#include <jansson.h>

typedef struct ProgramRun {
    int status;
    char *errors;
    json_t *report; // without what differs from run to run; NULL when it printed none
} ProgramRun;

ProgramRun run_program(const char *arguments);
void program_run_free(ProgramRun *run);
