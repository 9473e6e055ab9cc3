// What the player has selected and is about to order. The scene and the interface draw from it, and both the
// interface's buttons and clicks in the world act through it.
#pragma once

#include "client/match.h"

enum { SELECTION_LIMIT = 12, CONTROL_GROUP_COUNT = 10 };

// Who of the selection gets an order.
typedef enum Scope {
    SCOPE_EVERYONE, // move, attack, stop
    SCOPE_SUBGROUP, // all of the leader's type: toggles, autocast, rally
    SCOPE_ONE,      // the one of the subgroup that suits best: spells, building, training
    SCOPE_LEADER,   // items, skills, cancelling, shops
} Scope;

// An order that waits for a click on its target.
typedef struct Aiming {
    Order order; // its id is zero while nothing waits
    Scope scope;
    bool takes_point, takes_widget;
    float area;               // a radius to show under the cursor; zero for none
    const UnitType *building; // to place, with a ghost and its footprint
} Aiming;

// The last order aimed in the world, for a marker to confirm.
typedef struct Confirmation {
    Vec2 point;
    Id target;
    bool is_hostile;
    double at; // on Match.clock; zero for none
} Confirmation;

// What the player did, for a unit or the interface to answer aloud.
typedef enum Cue { CUE_NONE, CUE_CLICKED, CUE_SELECTED, CUE_ORDERED, CUE_ATTACKING, CUE_PLACED, CUE_REFUSED } Cue;

// A zeroed one is ready.
typedef struct Controls {
    IdArray selection; // sorted as the interface shows it, so a subgroup's units are side by side
    Id leader;         // the first of the active subgroup: its command card is shown
    IdArray groups[CONTROL_GROUP_COUNT];
    Aiming aiming;

    Vec2 pointer;     // in pixels
    bool is_in_world; // the pointer is over the world, and not over the interface
    Vec2 ground;      // under the pointer; snapped to the grid while a building is placed
    Id hover;         // the widget under the pointer
    bool is_dragging; // a selection box, from `drag_start` to the pointer
    Vec2 drag_start;
    bool is_queuing, shows_bars; // Shift and Alt are down

    Confirmation confirmation;
    Refusal refusal;   // the last one
    double refused_at; // on Match.clock; zero for none
    Cue cue;           // the sound takes it
    bool wants_look;   // at `look`; the camera takes it
    Vec2 look;
    bool wants_menu; // the game's menu; the window takes it
    bool has_alert;
    Vec2 alert; // where the space bar looks

    IdArray told;        // the selection as the world was last told it, or told us
    int64_t told_until;  // the step by which the world has heard
    Time hero_missed_at; // when a selected hero was first found hidden
} Controls;

void controls_free(Controls *controls);
// After each step: drops what died or went out of sight, and follows what scripts select.
void controls_follow(Controls *controls, const Match *match);

// NULL with nothing selected.
const Unit *controls_leader(const Controls *controls, const Match *match);
bool controls_in_subgroup(const Controls *controls, const Match *match, const Unit *unit);
// Replaces the selection, or adds to it. Others' units, items and destructables are selected only alone.
void controls_select(Controls *controls, const Match *match, const Id *widgets, int32_t count, bool adds);
void controls_deselect(Controls *controls, const Match *match, Id widget);
// Makes the subgroup of this selected unit the active one.
void controls_lead_with(Controls *controls, const Match *match, Id unit);
// By 1 or -1.
void controls_cycle_subgroup(Controls *controls, const Match *match, int32_t direction);

// Gives an order now, queued if Shift is down. A refusal is noted for the interface, and nothing is sent.
bool controls_order(Controls *controls, const Match *match, Order order, Scope scope);
static inline void controls_aim(Controls *controls, Aiming aiming) { controls->aiming = aiming; }
static inline bool controls_are_aiming(const Controls *controls) { return controls->aiming.order.id; }
static inline void controls_cancel_aim(Controls *controls) { controls->aiming = (Aiming){0}; }
// A click on the world, the minimap or a portrait: the waiting order, or else the smart one. `target` may be NULL.
void controls_order_at(Controls *controls, const Match *match, Vec2 point, const Widget *target);
void controls_refuse(Controls *controls, const Match *match, Refusal refusal);

static inline void controls_look_at(Controls *controls, Vec2 point) {
    controls->wants_look = true;
    controls->look = point;
}
