#pragma once

#include "base/error.h"
#include "game/scenario.h"

typedef struct TestRecord {
    const char *file;
    char *name, *failure; // owned; no failure means that it passed
    double game_seconds, cpu_seconds;
    TextArray messages; // owned
} TestRecord;

typedef Array(TestRecord) TestRecords;

bool junit_write(const char *path, const TestRecords *records, Error *error);
