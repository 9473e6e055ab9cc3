// A world for each test, and places in it by tile.
#pragma once

#include "support/worlds.h"

// `terrain` and `units` are as for test_content.
static inline World *scene_new(const char *terrain, const char *units) {
    World *world = test_world(test_content(terrain, units), 1);
    daylight_set_hour(world, 12);
    return world;
}

static inline void scene_free(World *world) {
    Content *content = (Content *)world->content;
    test_world_free(world);
    content_free(content);
}

static inline Vec2 tile_centre(const World *world, int32_t x, int32_t y) {
    return vec2_add(world_bounds(world).min, (Vec2){(x + 0.5F) * TILE_SIZE, (y + 0.5F) * TILE_SIZE});
}

// It is paused, and stands exactly there.
static inline Unit *scene_unit(World *world, int32_t slot, const char *type, int32_t x, int32_t y) {
    Vec2 at = tile_centre(world, x, y);
    Unit *unit = test_unit(world, slot, type, at.x, at.y);
    unit_set_paused(world, unit, true);
    if (!unit->type->footprint) unit_move_to(world, unit, at);
    return unit;
}

static inline Destructable *scene_destructable(World *world, const char *type, int32_t x, int32_t y) {
    return destructable_create(world, content_destructable(world->content, RAWCODE(type)), tile_centre(world, x, y),
                               270 * RADIANS_PER_DEGREE, false);
}

static inline void scene_grant(World *world, Unit *unit, const char *ability) {
    cr_assert(unit_add_ability(world, unit, content_ability(world->content, RAWCODE(ability))));
}

static inline void scene_share(World *world, int32_t from, int32_t with, bool on) {
    player_set_alliance(world, world_player(world, from), world_player(world, with), ALLIANCE_SHARED_VISION, on);
}

static inline void scene_wait(World *world, float seconds) {
    for (Time end = world->time + time_from_seconds(seconds); world->time < end; world_end_step(world))
        world_advance(world);
}

static inline FogState fog_at(const World *world, int32_t slot, int32_t x, int32_t y) {
    return vision_state_at(world, world_player(world, slot), tile_centre(world, x, y));
}

static inline bool sees(const World *world, int32_t slot, const Unit *unit) {
    return vision_sees(world, world_player(world, slot), &unit->widget);
}

static inline int32_t count_tiles(const World *world, int32_t slot, FogState state) {
    const Terrain *terrain = &world->content->map.terrain;
    int32_t tiles = terrain->width * terrain->height, count = 0;
    uint8_t *states = memory_new((size_t)tiles, 1);
    vision_read_fog(world, world_player(world, slot), states);
    for (int32_t i = 0; i < tiles; i++) count += states[i] == state;
    free(states);
    return count;
}
