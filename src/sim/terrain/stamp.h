// How a footprint lies on a grid: the world's, or another, such as what one player knows of it.
#pragma once

#include "sim/terrain/pathing.h"

// How the footprint would lie for a thing at that place. `facing` is in radians.
Stamp stamp_at(const Pathing *pathing, const Footprint *footprint, Vec2 position, float facing);
// Adds its bits to `pathing->cells`, and to nothing else.
void stamp_apply(Pathing *pathing, const Stamp *stamp);
// The same for only these cells, which must lie on the grid.
void stamp_apply_within(Pathing *pathing, const Stamp *stamp, CellBox area);
