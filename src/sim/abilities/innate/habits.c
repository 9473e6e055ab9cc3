// What a unit does when it is left alone.
#include "sim/world.h"

enum { WANDER_RADIUS = 300, WANDER_REST = 3 * SECOND, WANDER_ODDS = 6 };

static void stroll(World *world, Unit *unit, Vec2 centre, float radius) {
    Vec2 way = vec2_from_angle(random_fraction(&world->random) * 2 * PI);
    Vec2 goal = vec2_add(centre, vec2_scale(way, radius * random_fraction(&world->random)));
    activity_start(world, unit, ACTIVITY_MOVE, order_at_point(0, box_clamp(world_bounds(world), goal)));
}

static void wander(World *world, Unit *unit, UNUSED Ability *ability) {
    if (unit->stats.speed > 0 && !unit->sleep.is_asleep && unit_idle_time(world, unit) >= WANDER_REST &&
        random_below(&world->random, WANDER_ODDS) == 0)
        stroll(world, unit, unit_position(unit), WANDER_RADIUS);
}

// It keeps within the ability's area of where it appeared.
static void drift(World *world, Unit *unit, Ability *ability) {
    const AbilityLevel *level = ability_level(ability);
    if (unit->stats.speed > 0 && unit_idle_time(world, unit) >= time_from_seconds(level->duration))
        stroll(world, unit, unit->guard.post, level->area / 2);
}

static void swivel(UNUSED const Unit *unit, UNUSED const Ability *ability, UnitStats *stats) {
    stats->has_turret = true;
}

static const Behaviour wanderer = {"Awan", ABILITY_PASSIVE, .hear[MOMENT_IDLE] = wander};
static const Behaviour drifter = {"Atwa", ABILITY_PASSIVE, .hear[MOMENT_IDLE] = drift};
static const Behaviour turret = {"Attu", ABILITY_PASSIVE, .add_stats = swivel};

const Behaviour *const habit_behaviours[] = {&wanderer, &drifter, &turret, NULL};
