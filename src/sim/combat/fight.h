// A unit's attack on one target: approach, turn, swing, damage point and backswing. It runs beside the activity,
// which waits for it, so an attack-move or a patrol goes on afterwards.
#pragma once

#include "sim/orders/order.h"

// In saves: append only.
typedef enum FightPhase {
    FIGHT_NONE,
    FIGHT_ENGAGING,   // walking, turning or waiting for its cooldown
    FIGHT_SWINGING,   // until the damage point
    FIGHT_RECOVERING, // the backswing, which any order cuts short
} FightPhase;

typedef struct Fight {
    FightPhase phase;
    Id target; // zero when it attacks the ground of its order
    bool is_ordered, has_seen_target, has_reached_target;
    bool was_interrupted; // the last one, rather than ended
    int32_t weapon;
    Id alarm;
    Time busy_until, ready_at, ended;
    Id shunned; // a target that it found no way to
    Time shunned_until, next_call;
} Fight;

// Where it returns to after a fight that it was not ordered into.
typedef struct Guard {
    Vec2 post;
    bool is_released; // a creep that a script has freed from its camp
    bool has_strayed, ignores_alarms;
    Time next_check, return_at;
} Guard;

extern const Schema fight_schema, guard_schema;
extern const ActivityRule return_rule;

// A NULL target is the point of the unit's order.
void fight_start(World *world, Unit *unit, Widget *target, bool is_ordered);
void fight_step(World *world, Unit *unit);
void fight_stop(World *world, Unit *unit);
// For a pause: an ordered attack is taken up again afterwards.
void fight_interrupt(World *world, Unit *unit);
void fight_reach_damage_point(World *world, Unit *unit);

// Picks a target, or a better one, if the unit's activity lets it.
void acquisition_think(World *world, Unit *unit);
// It strikes back or flees, and calls for help.
void unit_react_to_hit(World *world, Unit *victim, Unit *attacker);
// Makes an idle unit, and those that it calls, attack as if they had been hit.
void unit_provoke(World *world, Unit *unit, Unit *enemy);

bool unit_is_creep(const World *world, const Unit *unit);
void guard_think(World *world, Unit *unit);
void guard_activity_replaced(World *world, Unit *unit, ActivityKind before);
// A fight of its own choosing has begun.
void guard_fight_started(World *world, Unit *unit);
void guard_was_hit(World *world, Unit *unit);
