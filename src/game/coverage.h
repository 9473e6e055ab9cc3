// How much of the data's natives and ability codes the engine has built.
#pragma once

#include "base/arena.h"
#include "content/content.h"

typedef enum Support { SUPPORT_DONE, SUPPORT_PARTIAL, SUPPORT_MISSING, SUPPORT_COUNT } Support;

typedef struct Covered {
    const char *name;
    Support support;
    const char *gap; // what a partial one lacks
} Covered;

typedef Array(Covered) CoveredList;

typedef struct Coverage {
    CoveredList natives, abilities; // by name
    CoveredList melee_abilities;    // those of them that the four races' units and heroes have outside the campaigns
    Arena names;
} Coverage;

// The natives are those of common.j and common.ai, or the engine's own when the data has no common.j.
bool coverage_measure(Coverage *coverage, const Content *content, Error *error);
void coverage_free(Coverage *coverage);
