// A unit's numbers. Everything that changes one ends in unit_refresh, and rules read only the result.
#pragma once

#include "sim/widget.h"

// Copied from its type, and then the unit's own to change.
typedef struct UnitBase {
    float max_life, max_mana, armor, speed, turn_rate, propulsion_window, acquire_range;
} UnitBase;

// The base with attributes, abilities and handicap applied. Life and mana have their maximum and rate in their gauges.
typedef struct UnitStats {
    float armor, speed;
    int32_t attributes[ATTRIBUTE_COUNT];
    int32_t inventory_size;
    bool is_locust; // flies free of collision, selection, targeting and area searches
    bool is_invulnerable;
    float sight;           // for the time of day
    float detection_range; // within which it shows the invisible; zero for none
    bool is_invisible;
} UnitStats;

extern const Schema unit_base_schema, unit_stats_schema;

UnitBase unit_base_of(const UnitType *type);
// Life and mana keep their share of a changed maximum. Emits no event.
void unit_refresh(World *world, Unit *unit);
