// Drives units as orders would.
#pragma once

#include "support/worlds.h"

enum { MAX_WALKERS = 256 };

// How each unit's last walk ended, by its slot.
typedef struct Walks {
    World *world;
    Progress ends[MAX_WALKERS];
} Walks;

static inline Walks walks_on(const char *terrain, const char *units) {
    return (Walks){.world = test_world(test_content(terrain, units), 1)};
}

static inline void walks_free(Walks *walks) {
    Content *content = (Content *)walks->world->content;
    test_world_free(walks->world);
    content_free(content);
}

static inline Progress walk_end(const Walks *walks, const Unit *unit) { return walks->ends[id_slot(unit->widget.id)]; }

static inline bool stands_on_open_ground(const World *world, const Unit *unit) {
    Mover mover = unit_mover(unit);
    mover.body = 0;
    return pathing_fits(&world->pathing, pathing_cell(&world->pathing, unit_position(unit)), mover);
}

// Whether any unit is still going.
static inline bool walks_step(Walks *walks) {
    World *world = walks->world;
    bool is_going = false;
    world_advance(world);
    pool_each (unit, &world->units) {
        if (unit->motion.is_going) walks->ends[id_slot(unit->widget.id)] = motion_step(world, unit);
        is_going |= unit->motion.is_going;
        // Criterion's assertions are too slow to pass for every unit in every step.
        if (!stands_on_open_ground(world, unit) && !unit->motion.is_escaping)
            cr_assert_fail("a unit is in a wall at %g, %g", unit_position(unit).x, unit_position(unit).y);
    }
    world_end_step(world);
    return is_going;
}

// The seconds until every walk has ended, which must be within `limit`.
static inline float walks_finish(Walks *walks, float limit) {
    int32_t steps = 1;
    for (; walks_step(walks); steps++)
        if ((float)steps * STEP_SECONDS > limit) cr_assert_fail("still walking after %g seconds", limit);
    return (float)steps * STEP_SECONDS;
}

static inline void walks_run(Walks *walks, float seconds) {
    for (int32_t steps = (int32_t)(seconds * STEPS_PER_SECOND); steps > 0; steps--) walks_step(walks);
}

static inline Unit *walker(Walks *walks, const char *type, Vec2 from, Vec2 to) {
    Unit *unit = test_unit(walks->world, 0, type, from.x, from.y);
    motion_go(walks->world, unit, (Goal){.point = to});
    return unit;
}

static inline bool has_arrived(const Walks *walks, const Unit *unit) {
    return walk_end(walks, unit) == PROGRESS_ARRIVED && vec2_within(unit_position(unit), unit->motion.goal.point, 16);
}

static inline bool anyone_overlaps(const World *world) {
    const Pathing *pathing = &world->pathing;
    for (int32_t i = 0; i < pathing->width * pathing->height; i++)
        if (pathing->occupants[i] > COVER_STANDING) return true;
    return false;
}
