// Takes a unit to a goal. Orders say where to go; this finds the way, turns, walks and steps round others.
#pragma once

#include "sim/terrain/pathing.h"

typedef struct Goal {
    Vec2 point;
    Id target;   // if set, the goal is this widget, wherever it goes, and `point` is unused
    float range; // to a point, from the unit's centre; to a widget, as unit_gap measures. Zero: as near as it goes
    float speed_limit; // so that a group arrives together; zero for none
    bool passes_through_units;
} Goal;

typedef enum Progress {
    PROGRESS_UNDER_WAY,
    PROGRESS_ARRIVED,
    PROGRESS_BLOCKED, // it is as near as it can get, or cannot move
} Progress;

// A stack: the last point is the next one.
typedef Array(Vec2) Path;

typedef struct Motion {
    Goal goal;
    bool is_going;

    bool has_plan;
    bool falls_short;  // the goal is walled off, and `destination` is the nearest there is
    bool is_escaping;  // from inside a wall
    Vec2 destination;  // where the plan ends
    Vec2 planned_for;  // where the goal was at the time
    Path route;        // a point in each region still to cross
    Path corners;      // straight lines, as far as the route has been worked out
    uint32_t revision; // of the ground that the plan was made on
    int32_t plan_age;  // in steps, as are the other counts
    int32_t queued;    // for its turn to search

    Vec2 last_position;
    Vec2 direction; // of unit length
    float heading;  // the angle of `direction`

    int32_t waited;      // for the unit in its way
    int32_t frustration; // rises while walkers hinder it, and falls while it gets on
    int32_t rest;        // before it tries again
    int32_t setbacks;    // searches that found no way past other units
    Vec2 setback_place;  // of the first of those
    float squeeze;       // how much further it may walk through friends
    bool may_overlap;    // it has done so, and has not been seen clear of them since
    bool is_sidestepping, keeps_left;
    bool is_settling; // the goal is taken, and `corners` lead to the nearest free place

    uint16_t cover; // the COVER_ that it has on the pathing grid
} Motion;

// The result of a recent search, for the next of a group.
typedef struct SharedRoute {
    uint8_t blocked_by, size;
    Vec2 start;
    Path route;
} SharedRoute;

// Where ground units stand and fight.
typedef struct Battle {
    Vec2 place;
    int32_t fighters;
} Battle;

typedef struct Navigation {
    uint32_t revision; // counts changes to the ground
    Array(Box) closed; // since the last step: units there may be inside a wall
    Array(SharedRoute) shared;
    Array(Battle) battles;
    int32_t route_work, detour_work; // done in this step

    struct Atlas *atlas; // NULL until navigation_restore
} Navigation;

extern const Schema motion_schema, navigation_schema;

// Cheap, and harmless to repeat with the same goal.
void motion_go(World *world, Unit *unit, Goal goal);
// One step toward the goal. It stops the unit when it reports anything but PROGRESS_UNDER_WAY. Entering a cell runs
// scripts, which may stop, move, kill or remove the unit, or give it another goal.
Progress motion_step(World *world, Unit *unit);
void motion_stop(World *world, Unit *unit);
// Others wait for a unit that walks, and go round one that does not.
static inline bool motion_is_walking(const Motion *motion) { return motion->is_going && !motion->rest; }
// Radians. A unit strikes, casts or works once it faces its target this well.
#define FACING_TOLERANCE 0.2F
// One step's turn. True once the heading is within `tolerance` of `angle`.
bool motion_turn(Unit *unit, float angle, float tolerance);

// From the unit's edge to the widget's: what weapon ranges are compared with.
float unit_gap(const Unit *unit, const Widget *widget);

// Where each of a group that is sent to `point` should go, and at what speed limit.
void formation_plan(const World *world, Unit *const *units, int32_t count, Vec2 point, Goal *goals);

// After the pathing grid and all widgets are in place, in a new game or a loaded one.
void navigation_restore(World *world);
void navigation_free(Navigation *navigation);
// Before any unit moves in a step.
void navigation_step(World *world);
// What may walk, fly or float in `area` has changed. `closes` if something may now be forbidden.
void navigation_ground_changed(World *world, CellBox area, bool closes);
