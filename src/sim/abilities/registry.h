// What abilities do, keyed by the base `code` of AbilityData.slk, so aliases and map-made abilities work from their
// data.
#pragma once

#include "sim/units/stats.h"

typedef struct Behaviour {
    char code[5];
    const char *gap; // what a partial one lacks
    void (*add_stats)(const AbilityLevel *level, UnitStats *stats);
} Behaviour;

// NULL when the code is not built.
const Behaviour *behaviour_find(Rawcode code);
