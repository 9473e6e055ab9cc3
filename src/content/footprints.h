// Footprints: from their textures, or else drawn from what their names say.
#pragma once

#include "content/loader.h"

// What the row knows, for a name that says nothing.
typedef struct FootprintHint {
    float radius;
    bool is_walkable;
} FootprintHint;

// NULL for a blank path or "none".
const Footprint *footprint_load(Loader *loader, Span path, FootprintHint hint);
