// What a map can reach that is not built, found without running it.
#pragma once

#include "content/content.h"
#include "natives/report.h"

// Starts from the reachable code of the script, and from the units and items that the map defines. Follows ids through
// the tables, and paths into AI scripts and models. Counts call sites of natives, and rows or files of the rest.
void reach_list_unsupported(const Content *content, const JassProgram *program, Report *report);
