// The objects that only scripts see. They refer to each other by Id, never by handle.
#pragma once

#include "base/lookup.h"
#include "jass/value.h"
#include "sim/world.h"

// In saves: append only.
enum {
    KIND_LOCATION = FIRST_SCRIPT_KIND,
    KIND_RECT,
    KIND_REGION,
    KIND_GROUP,
    KIND_FORCE,
    KIND_TIMER,
    KIND_BOOL_EXPR,
    KIND_TRIGGER,
    KIND_TRIGGER_CONDITION,
    KIND_TRIGGER_ACTION,
    KIND_REGISTRATION,
    KIND_AUDIENCE,
    KIND_HASHTABLE,
    KIND_UNIT_POOL,
    KIND_ITEM_POOL,
    KIND_GAME_CACHE,
    KIND_BRAIN,
};

typedef struct Location {
    Id id;
    Vec2 point;
} Location;

typedef struct Rect {
    Id id;
    Box box;
} Rect;

// A set of pathing cells, as boxes of whole cells that include their lower edges only.
typedef struct Region {
    Id id;
    Array(Box) parts;
    Box bounds;
} Region;

// It may still list units that have been removed; readers skip those.
typedef struct Group {
    Id id;
    IdArray units;
} Group;

typedef struct Force {
    Id id;
    PlayerSet players;
} Force;

typedef struct Timer {
    Id id, alarm;
    Code callback;
    float timeout;
    Time paused_remaining;
    bool is_periodic, is_paused;
} Timer;

static inline Time timer_remaining(const World *world, const Timer *timer) {
    return timer->is_paused ? timer->paused_remaining : alarm_remaining(world, timer->alarm);
}

typedef enum BoolOperator { BOOL_CALL, BOOL_AND, BOOL_OR, BOOL_NOT } BoolOperator;

typedef struct BoolExpr {
    Id id;
    BoolOperator operation;
    Code function;
    Id left, right;
} BoolExpr;

typedef struct Weighted {
    Rawcode type;
    float weight;
} Weighted;

// A unit pool or an item pool.
typedef struct Lottery {
    Id id;
    Array(Weighted) entries;
} Lottery;
typedef Lottery UnitPool, ItemPool;

extern const Schema location_schema, rect_schema, region_schema, group_schema, force_schema, timer_schema,
    bool_expr_schema, lottery_schema;

bool region_contains(const Region *region, Vec2 point);
