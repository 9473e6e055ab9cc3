// Runs one test_ function of a script, in a game of its own.
#pragma once

#include "game/keeper.h"

typedef struct TestResult {
    char *failure; // NULL when it passed; the caller frees it
    int64_t steps;
} TestResult;

// False when the game cannot start at all. The test stays in its game, wherever the script asks to go.
bool script_test_run(const Scenario *scenario, Keeper *keeper, Code test, int64_t max_steps, Report *report,
                     TestResult *result, Error *error);
