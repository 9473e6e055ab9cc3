// war3map.wpm: the pathing of the terrain and its doodads.
#pragma once

#include "base/error.h"
#include "base/text.h"

typedef struct Wpm {
    uint32_t width, height;
    Span cells; // a byte each, rows from the south; borrowed from the file
} Wpm;

bool wpm_parse(Span bytes, Wpm *pathing, Error *error);
