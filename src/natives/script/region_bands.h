// The index that crossings.c keeps of the regions with a registration.
#pragma once

#include "base/array.h"
#include "base/maths.h"

// Spares a moving unit the regions that are far away. The map is cut into bands along each axis, and a band has a bit
// for each watched region whose bounds reach into it.
typedef struct RegionBands {
    Array(uint64_t) bits; // empty while out of date
    int32_t words;        // for each band
    Vec2 origin, bands_per_unit;
} RegionBands;

// Call it when the list of watched regions changes, or a region's bounds do.
static inline void region_bands_forget(RegionBands *bands) { bands->bits.count = 0; }
