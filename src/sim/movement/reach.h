// The ground from which a goal counts as reached.
#pragma once

#include "sim/movement/motion.h"

#define ARRIVAL_RADIUS 15.68F

// A disc, and for a widget with a footprint also a band round its walls.
typedef struct Reach {
    Vec2 centre;
    float radius;
    bool has_walls;
    Box contact; // where the unit would stand against the walls, if they filled a rectangle
    float band;
    const Stamp *ragged; // theirs, when they do not
    int32_t size;        // the unit's
} Reach;

static inline Reach reach_of_point(Vec2 point, float radius) { return (Reach){.centre = point, .radius = radius}; }
// `target` is the goal's, or NULL.
Reach reach_of_goal(const Unit *unit, const Widget *target);
bool goal_is_reached(const Unit *unit, const Widget *target);

float reach_shortfall_of_walls(const Reach *reach, Vec2 point);
// How far outside it the point is: zero or less inside.
static inline float reach_shortfall(const Reach *reach, Vec2 point) {
    float shortfall = vec2_distance(point, reach->centre) - reach->radius;
    return reach->has_walls ? float_min(shortfall, reach_shortfall_of_walls(reach, point)) : shortfall;
}
Box reach_bounds(const Reach *reach);
// A point just inside it, straight ahead from `from`.
Vec2 reach_approach(const Reach *reach, Vec2 from);
