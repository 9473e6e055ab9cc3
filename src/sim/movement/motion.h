// Takes a unit to a goal. Orders say where to go; this finds the way, turns, walks and steps round others.
#pragma once

#include "sim/terrain/pathing.h"

typedef struct Goal {
    Vec2 point;
    Id target;   // if set, the goal is this widget, wherever it goes, and `point` is unused
    float range; // to a point, from the unit's centre; to a widget, as unit_gap measures. Zero: as near as it goes
    float speed_limit; // so that a group arrives together; zero for none
} Goal;

typedef enum Progress {
    PROGRESS_UNDER_WAY,
    PROGRESS_ARRIVED,
    PROGRESS_BLOCKED, // it is as near as it can get, or cannot move
} Progress;

typedef struct Motion {
    Goal goal;
    bool is_going;
} Motion;

typedef struct Navigation {
    int32_t placeholder;
} Navigation;

extern const Schema motion_schema, navigation_schema;

// Cheap, and harmless to repeat with the same goal.
void motion_go(World *world, Unit *unit, Goal goal);
// One step toward the goal. It stops the unit when it reports anything but PROGRESS_UNDER_WAY. Entering a cell runs
// scripts, which may stop, move, kill or remove the unit, or give it another goal.
Progress motion_step(World *world, Unit *unit);
void motion_stop(World *world, Unit *unit);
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
