// What a unit has without its type listing it, and the small passive abilities that change how it looks or idles.
#pragma once

#include "sim/abilities/ability.h"

// The abilities that follow from a unit's type. In saves: append only.
typedef enum BuiltIn {
    BUILT_IN_ATTACK,
    BUILT_IN_MOVE,
    BUILT_IN_BUILD,
    BUILT_IN_HERO,
    BUILT_IN_REVIVE,
    BUILT_IN_ALARM,
    BUILT_IN_FIRE,
    BUILT_IN_COUNT
} BuiltIn;

// What is left of Locust once the ability is gone. In saves: append only.
typedef enum LocustTrace { LOCUST_NONE, LOCUST_LINGERS, LOCUST_UNCLICKABLE } LocustTrace;

typedef struct Innate {
    uint8_t lost; // a bit for each BuiltIn that a script has removed
    LocustTrace locust;
    bool is_melded;
    Time nightfall;
    Rawcode fire; // the key of the flames that it shows
} Innate;

extern const Schema innate_schema;
extern const Behaviour *const built_in_behaviours[], *const ornament_behaviours[], *const habit_behaviours[];
// Innate, with no code: how these hear of each unit's life.
extern const Behaviour built_in_hooks;

bool unit_has_built_in(const Unit *unit, BuiltIn which);
// For scripts, which name them by the stock ids. The last two return whether anything changed.
bool unit_has_built_in_named(const Unit *unit, Rawcode id);
bool unit_lose_built_in(World *world, Unit *unit, Rawcode id);
bool unit_regain_built_in(World *world, Unit *unit, Rawcode id);
// Part of unit_refresh, after all that could give speed or weapons.
void built_ins_limit_stats(const Unit *unit, UnitStats *stats);
// An enemy has hit it. Its owner is told, unless they were told of that place a moment ago.
void unit_raise_alarm(World *world, Unit *unit, Unit *enemy);
void hero_show_new_level(World *world, Unit *hero);
void hero_show_revival(World *world, Unit *hero);

// The key of art that a fallen unit wears until it is revived.
enum { WORN_UNTIL_REVIVED = 1 };

// A ghost may be immune to Hex and Polymorph. The abilities of sight.c decide.
bool unit_keeps_its_shape(const Unit *unit);
// Brings a building's flames in line with its life.
void fire_update(World *world, Unit *building);
