// What the files of this folder share.
#pragma once

#include "sim/world.h"

// Wide enough to cover the largest map from any corner.
enum { MAX_AREA_RADIUS = 2 * MAX_TERRAIN_TILES };

static inline int32_t vision_tile_count(const Vision *vision) {
    return vision->landscape.width * vision->landscape.height;
}
static inline Cell vision_tile_at(const World *world, Vec2 point) {
    return tile_of_cell(pathing_cell(&world->pathing, point));
}
// The lowest slot of a set that is not empty.
static inline int32_t first_slot(PlayerSet players) { return __builtin_ctz(players); }
// Whether the player sees with this unit's eyes, and so always knows where it is.
static inline bool has_vision_of(const World *world, const Player *player, const Unit *unit) {
    return world->vision.players[player->slot].sources &
           (1U << unit->owner_slot | unit->sight.shared_with | unit->stats.watchers);
}

static inline void explored_allocate(const Vision *vision, PlayerFog *fog) {
    array_resize(&fog->explored, (vision_tile_count(vision) + 7) / 8);
}
static inline bool explored_get(const PlayerFog *fog, int32_t tile) {
    return fog->explored.count && fog->explored.items[tile >> 3] >> (tile & 7) & 1;
}
// Sight writes this when it leaves a tile, not when it arrives, so rebuilding it after a load changes no state.
static inline void explored_set(Vision *vision, PlayerSet players, int32_t tile, bool explored) {
    for (; players; players &= players - 1) {
        PlayerFog *fog = &vision->players[first_slot(players)];
        if (!fog->explored.count) explored_allocate(vision, fog);
        uint8_t *byte = &fog->explored.items[tile >> 3], bit = (uint8_t)(1 << (tile & 7));
        *byte = explored ? *byte | bit : *byte & ~bit;
    }
}

// Brings what a unit reveals in line with its state.
void viewers_update(World *world, Unit *unit);

// Call the first before a player's audience shrinks, and the second for those whose sources have changed.
void modifiers_leave_audience(World *world, int32_t slot, PlayerSet leaving);
void modifiers_repaint(World *world, PlayerSet players);
void modifiers_restore(World *world);
void modifiers_step(World *world);

void detection_update(World *world, Unit *unit);
void detection_step(World *world);
