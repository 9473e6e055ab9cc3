// A crowd does not fit the processor's nearest caches, so a pass over it asks early for what the next units will read.
// This changes no result.
#pragma once

#include "sim/world.h"

// Fewer units than the first fit, and with fewer than the second so does the ground under them.
enum { CROWD = 512, HORDE = 4096 };
// How many slots ahead a unit is fetched, and then what it points to.
enum { UNIT_LEAD = 6, LINK_LEAD = 3 };
enum { CACHE_LINE = 64 };

// gcc drops a call to a function that only prefetches, as one without effect.
#define PREFETCHER static inline __attribute__((always_inline)) void

PREFETCHER prefetch_members(const Unit *unit, size_t first, size_t end) {
#pragma GCC unroll 16
    for (size_t at = first; at < end; at += CACHE_LINE) __builtin_prefetch((const char *)unit + at);
}

// What others ask of it as a target.
PREFETCHER prefetch_target(const Unit *unit) {
    __builtin_prefetch(unit);
    __builtin_prefetch(&unit->type);
    __builtin_prefetch(&unit->fight.target);
    __builtin_prefetch(&unit->stats.targeted_as);
}

PREFETCHER prefetch_ground(const Pathing *pathing, Vec2 position) {
    Cell cell = pathing_cell(pathing, position);
    __builtin_prefetch(&pathing->occupants[pathing_index(pathing, cell)]);
    __builtin_prefetch(&pathing->occupants[pathing_index(pathing, (Cell){cell.x, int_max(cell.y - 1, 0)})]);
}

// NULL unless the slot is marked as busy.
static inline const Unit *busy_unit_at(const World *world, uint32_t slot) {
    bool is_busy = slot < MAX_UNIT_SLOTS && world->busy_units[slot / 64] >> slot % 64 & 1;
    return is_busy ? (const Unit *)world->units.any.chunks.items[slot / POOL_CHUNK] + slot % POOL_CHUNK : NULL;
}

PREFETCHER prefetch_for_steps(const World *world, uint32_t slot) {
    if (world->units.any.slot_count < CROWD) return;
    const Unit *later = busy_unit_at(world, slot + UNIT_LEAD), *unit = busy_unit_at(world, slot + LINK_LEAD);
    if (later) {
        __builtin_prefetch(later);
        prefetch_members(later, offsetof(Unit, base.turn_rate), offsetof(Unit, stats.weapons[1]));
    }
    if (!unit) return;
    Id target = unit->fight.target;
    if (id_kind(target) == KIND_UNIT && id_slot(target) < world->units.any.slot_count)
        prefetch_target(pool_at(&world->units, id_slot(target)));
    if (!unit->motion.corners.count || unit->motion.rest) return;
    __builtin_prefetch(array_last(&unit->motion.corners));
    if (world->units.any.slot_count >= HORDE) prefetch_ground(&world->pathing, unit_position(unit));
}

// `gap` is how many slots lie between those that think in one step.
PREFETCHER prefetch_for_thought(const World *world, int32_t slot, int32_t gap) {
    if (world->units.any.slot_count < CROWD || slot + 2 * gap >= world->units.any.slot_count) return;
    const Unit *next = pool_at(&world->units, slot + gap), *later = pool_at(&world->units, slot + 2 * gap);
    __builtin_prefetch(next->abilities.items);
    prefetch_target(later);
    const void *const members[] = {&later->widget.life, &later->activity,         &later->stats.weapons,
                                   &later->guard,       &later->abilities,        &later->innate,
                                   &later->rescue,      &later->production.queue, &later->casting.autocast};
#pragma GCC unroll 16
    for (int32_t i = 0; i < COUNT_OF(members); i++) __builtin_prefetch(members[i]);
}
