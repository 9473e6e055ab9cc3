// The one order system, for players, scripts and AI. An order is first planned, which changes nothing, and only then
// carried out: as an activity that replaces what the unit is doing, or at once beside it.
#pragma once

#include "sim/movement/motion.h"
#include "sim/orders/order_ids.h"
#include "sim/orders/refusal.h"

// In saves: append only.
typedef enum Aim { AIM_NONE, AIM_POINT, AIM_WIDGET } Aim;

typedef struct Order {
    int32_t id;
    Aim aim;
    Vec2 point;
    Id target;
    Id item;           // what is dropped, given or pawned
    int32_t patron;    // for an order to a shop: the buyer's slot plus one; zero for its owner
    int32_t position;  // for a cancellation: the place in the queue plus one; zero for the last
    float speed_limit; // of the group that it was given to
} Order;

// In saves: append only. activity.c has the rule for each.
typedef enum ActivityKind {
    ACTIVITY_IDLE,
    ACTIVITY_HOLD,
    ACTIVITY_MOVE,
    ACTIVITY_ATTACK_MOVE,
    ACTIVITY_PATROL,
    ACTIVITY_FOLLOW,
    ACTIVITY_ESCORT, // follows, and fights on the way
    ACTIVITY_ATTACK,
    ACTIVITY_RETURN, // to its post
    ACTIVITY_FLEE,
    ACTIVITY_HARVEST,
    ACTIVITY_RETURN_RESOURCES,
    ACTIVITY_BUILD,
    ACTIVITY_REPAIR,
    ACTIVITY_RISE, // a site going up
    ACTIVITY_ROOT,
    ACTIVITY_PICK_UP,
    ACTIVITY_DROP_ITEM,
    ACTIVITY_CAST,
    ACTIVITY_BOARD,
    ACTIVITY_LOAD,
    ACTIVITY_UNLOAD,
    ACTIVITY_CARRIED, // inside a transport or burrow
    ACTIVITY_ENTER_WAYGATE,
    ACTIVITY_BUILD_INSIDE,
    ACTIVITY_SHIFT_ROOTS, // an ancient sitting down or getting up
    ACTIVITY_ENTANGLE,
    ACTIVITY_UNSUMMON,
    ACTIVITY_PAWN,
    ACTIVITY_MUSTER, // to a hall, to take up arms or lay them down
    ACTIVITY_KIND_COUNT
} ActivityKind;

typedef struct Activity {
    ActivityKind kind;
    Order order;     // its id is zero when the unit acts on its own
    uint32_t serial; // changes whenever the activity is replaced
    Time since;
    bool is_firm;   // for now, as if its rule had ACTIVITY_IS_FIRM
    bool is_ending; // only while its rule's `end` runs
    // For its rule to use. They start at zero.
    int32_t phase;
    Vec2 place;
    Id subject;
    Time until;
} Activity;

typedef enum ActivityFlag {
    ACTIVITY_FIGHTS = 1 << 0,          // the unit picks targets on its own, and `step` waits while it fights
    ACTIVITY_STANDS = 1 << 1,          // it does not walk to those targets
    ACTIVITY_OUTLIVES_TARGET = 1 << 2, // otherwise it ends when its order's target dies, hides or is removed
    ACTIVITY_IS_FIRM = 1 << 3,         // orders that would replace it are refused
} ActivityFlag;

typedef struct ActivityRule {
    uint32_t flags;
    // All may be NULL. `step` is not called while the unit is held.
    void (*begin)(World *world, Unit *unit);
    void (*step)(World *world, Unit *unit);
    // However it ends, death and removal included. It must not give the unit another activity.
    void (*end)(World *world, Unit *unit);
    // Scripts have heard of the order that began it, and have left it be.
    void (*ordered)(World *world, Unit *unit);
} ActivityRule;

typedef struct Plan {
    Order order; // a planner may change it: `smart` on a mine becomes `harvest`
    ActivityKind activity;
    void (*at_once)(World *world, Unit *unit, const Order *order); // if set, there is no activity
} Plan;

// Fills in the plan for `plan->order`, or says why not. REFUSAL_UNKNOWN_ORDER passes it on to the next planner.
typedef Refusal (*Planner)(const World *world, const Unit *unit, Plan *plan);

extern const Schema order_schema, activity_schema;

static inline Order order_at_point(int32_t id, Vec2 point) { return (Order){id, AIM_POINT, .point = point}; }
static inline Order order_at_widget(int32_t id, const Widget *target) {
    return (Order){id, AIM_WIDGET, target->position, .target = target->id};
}

// What order_give would answer.
Refusal order_check(const World *world, const Unit *unit, Order order);
// A refused order changes nothing. A queued one waits behind those that the unit has.
Refusal order_give(World *world, Unit *unit, Order order, bool queued);
// One that the unit gives itself: its queue stays.
Refusal order_interject(World *world, Unit *unit, Order order);
// Orders to a point spread the group out and match its speeds. Accepted if any unit takes it.
Refusal order_group(World *world, const IdArray *units, Order order, bool queued);
// As GetUnitCurrentOrder reads it.
int32_t order_current(const World *world, const Unit *unit);
// Drops the activity and the queue, without an order event.
void orders_clear(World *world, Unit *unit);

const ActivityRule *activity_rule(ActivityKind kind);
// Replaces the activity, and leaves the queue alone.
void activity_start(World *world, Unit *unit, ActivityKind kind, Order order);
// Goes on to the next queued order, or idles.
void activity_finish(World *world, Unit *unit);
bool activity_has_lost_target(const World *world, const Unit *unit);
// One step toward the goal, with the walk animation. Also PROGRESS_UNDER_WAY when a script replaced the activity.
Progress activity_walk(World *world, Unit *unit, Goal goal);
void activity_stand(World *world, Unit *unit);
// How long it has had nothing to do; zero if it has.
Time unit_idle_time(const World *world, const Unit *unit);
// Turns on the spot, once it is neither walking nor fighting.
void unit_turn_to(World *world, Unit *unit, float facing);

// Only the units marked as busy are stepped. Marking one needlessly does no harm.
void unit_mark_busy(World *world, const Unit *unit);
void activities_step(World *world);

Refusal plan_basic_order(const World *world, const Unit *unit, Plan *plan);
extern const ActivityRule idle_rule, hold_rule, move_rule, attack_move_rule, patrol_rule, follow_rule, escort_rule,
    attack_rule;
