// Reads the map's terrain. Points outside the map read as its edge.
#pragma once

#include "content/map.h"
#include "sim/kinds.h"

// The corner nearest to the point.
const TerrainCorner *ground_corner(const World *world, Vec2 point);
float ground_height(const World *world, Vec2 point);
// Of the ground, or of the water over it.
float ground_surface_height(const World *world, Vec2 point);
// Of that, or of a walkable destructable over it, which is taken to be level at its origin.
float ground_standing_height(const World *world, Vec2 point);
