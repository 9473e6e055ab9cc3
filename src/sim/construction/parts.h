// What the files of this folder share.
#pragma once

#include "sim/world.h"

// The argument of an ALARM_CONSTRUCTION. In saves: append only.
typedef enum ConstructionAlarm { RING_RESUME_SITE, RING_BLIGHT, RING_UNSUMMON } ConstructionAlarm;

// Less than this on a Tab is rounding, which neither costs a coin nor withholds one.
#define TAB_SLACK 0.01F

extern const Behaviour repair_behaviour, renew_behaviour, restore_behaviour, root_behaviour, entangle_behaviour,
    blight_behaviour, unsummon_behaviour;

// The nearest free gold mine whose centre is within `radius`, or NULL.
Unit *site_find_mine(const World *world, Vec2 position, float radius);
// The mine that a building of this type would be put on, or NULL.
Unit *site_mine_under(const World *world, const UnitType *type, Vec2 position);
// Walks to within `range` of the order's point, or as near as the building's edge if something is in the way.
Progress site_approach(World *world, Unit *unit, const UnitType *type, float range);

// Lays a site, over `mine` unless that is NULL. NULL when no unit has room. Scripts may have killed it already.
Unit *site_lay(World *world, const UnitType *type, Player *owner, Vec2 position, Unit *mine, Site state);
// Tells creeps and scripts of a site, once its builder is in place.
void site_announce(World *world, Unit *site);
void site_finish(World *world, Unit *site);
void site_resume(World *world, Unit *site);
Refusal plan_site_cancel(const Unit *site, Plan *plan);
Refusal plan_build_order(const World *world, const Unit *unit, Plan *plan);
// Lets the builder inside out, or uses it up if it was to become the building and `may_consume`.
void site_release_occupant(World *world, Unit *site, bool may_consume);

// For a building that has just been finished or rooted. They do nothing to one that lacks the ability.
void entangle_nearest(World *world, Unit *tree);
void blight_begin(World *world, Unit *building);
void entangle_let_go(World *world, Unit *tree);
void blight_ring(World *world, Unit *building);
void unsummon_ring(World *world, Unit *building);

// One step's turn. True once it faces the point well enough to work.
static inline bool worker_face(Unit *worker, Vec2 point) {
    Vec2 way = vec2_sub(point, unit_position(worker));
    return worker->base.turn_rate <= 0 || vec2_dot(way, way) < 1 ||
           motion_turn(worker, vec2_angle(way), FACING_TOLERANCE);
}
