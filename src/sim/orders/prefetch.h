// A crowd does not fit the processor's nearest caches, so a pass over it asks early for what the next units will read.
// This changes no result.
#pragma once

#include "sim/world.h"

// In units: fewer than the first fit, and the others say how far ahead a unit is fetched, and then what it points to.
enum { CROWD = 512, UNIT_LEAD = 6, LINK_LEAD = 3 };
enum { CACHE_LINE = 64 };

static inline void prefetch_members(const Unit *unit, size_t first, size_t end) {
#pragma GCC unroll 16
    for (size_t at = first; at < end; at += CACHE_LINE) __builtin_prefetch((const char *)unit + at);
}

// What others ask of it as a target.
static inline void prefetch_target(const Unit *unit) {
    __builtin_prefetch(unit);
    __builtin_prefetch(&unit->widget.stamp);
    __builtin_prefetch(&unit->owner_slot);
    __builtin_prefetch(&unit->stats.targeted_as);
}

static inline bool slot_is_busy(const World *world, int32_t slot) {
    return slot < world->units.any.slot_count && world->busy_units[slot / 64] >> slot % 64 & 1;
}

static inline void prefetch_for_steps(const World *world, int32_t slot) {
    if (world->units.any.slot_count < CROWD) return;
    if (slot_is_busy(world, slot + UNIT_LEAD)) {
        const Unit *unit = pool_at(&world->units, slot + UNIT_LEAD);
        prefetch_members(unit, 0, CACHE_LINE + 1);
        prefetch_members(unit, offsetof(Unit, type), offsetof(Unit, stats.max_life));
        __builtin_prefetch(&unit->base.turn_rate);
    }
    if (!slot_is_busy(world, slot + LINK_LEAD)) return;
    const Unit *unit = pool_at(&world->units, slot + LINK_LEAD);
    Id target = unit->fight.target;
    if (id_kind(target) == KIND_UNIT && id_slot(target) < world->units.any.slot_count)
        prefetch_target(pool_at(&world->units, id_slot(target)));
    if (unit->motion.corners.count) __builtin_prefetch(array_last(&unit->motion.corners));
}

static inline void prefetch_for_thought(const World *world, int32_t slot) {
    if (world->units.any.slot_count >= CROWD && slot < world->units.any.slot_count)
        prefetch_members(pool_at(&world->units, slot), 0, offsetof(Unit, innate) + CACHE_LINE);
}
