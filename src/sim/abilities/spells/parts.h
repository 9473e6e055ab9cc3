// What several families of spells share.
#pragma once

#include "sim/abilities/casting/spell.h"

// One wave of damage or healing over an area.
typedef struct Volley {
    float amount; // for each
    float most;   // for all of them together, shared out evenly; zero for no limit
    float building_factor;
    // For each unit that lives through it. May be NULL.
    void (*then)(World *world, const Cast *cast, Unit *unit);
} Volley;

void volley_damage(World *world, const Cast *cast, Vec2 centre, float radius, Volley volley);
void volley_heal(World *world, const Cast *cast, Vec2 centre, float radius, Volley volley);
void trees_fell(World *world, const Cast *cast, Vec2 centre, float radius);

// Drops all but the units, and sorts those by their distance from the point.
void units_by_distance(const World *world, IdArray *ids, Vec2 point);
// Of unit length: from its origin to its point, or the way the caster faces if those are the same.
Vec2 cast_direction(const Cast *cast);
Vec2 random_point_near(World *world, Vec2 centre, float radius);

// For the ability's own duration on that unit. These do nothing when that is zero.
void cast_stun(World *world, const Cast *cast, Unit *unit);
void cast_burn(World *world, const Cast *cast, Unit *unit, float per_second);
// A buff that an area keeps up: it outlasts the area's next tick by a little.
void cast_mark(World *world, Unit *unit, Buff buff, Time period);
// Shows the target art of the ability's first buff once.
void cast_flash_buff(World *world, const Cast *cast, Unit *unit);

static inline Time cast_time_of(const Cast *cast, int32_t field) { return time_from_seconds(cast_datum(cast, field)); }
static inline Time cast_whole_duration(const Cast *cast) { return time_from_seconds(cast->level->duration); }
// A count of things to make at once, which no table can turn into a hang.
static inline int32_t few(int32_t count) { return int_clamp(count, 0, 64); }
