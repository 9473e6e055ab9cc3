#include "sim/world.h"

static Vec2 in_tiles(const Terrain *terrain, Vec2 point) {
    return vec2_scale(vec2_sub(box_clamp(terrain->bounds, point), terrain->bounds.min), 1.0F / TILE_SIZE);
}

const TerrainCorner *ground_corner(const World *world, Vec2 point) {
    const Terrain *terrain = &world->content->map.terrain;
    Vec2 at = in_tiles(terrain, point);
    int32_t x = int_min((int32_t)(at.x + 0.5F), terrain->width), y = int_min((int32_t)(at.y + 0.5F), terrain->height);
    return &terrain->corners[y * (terrain->width + 1) + x];
}

float ground_height(const World *world, Vec2 point) {
    const Terrain *terrain = &world->content->map.terrain;
    Vec2 at = in_tiles(terrain, point);
    int32_t x = int_min((int32_t)at.x, terrain->width - 1), y = int_min((int32_t)at.y, terrain->height - 1);
    const TerrainCorner *south = &terrain->corners[y * (terrain->width + 1) + x], *north = south + terrain->width + 1;
    float across = at.x - (float)x, up = at.y - (float)y;
    float low = south[0].height + (south[1].height - south[0].height) * across;
    float high = north[0].height + (north[1].height - north[0].height) * across;
    return low + (high - low) * up;
}

float ground_surface_height(const World *world, Vec2 point) {
    const TerrainCorner *corner = ground_corner(world, point);
    float height = ground_height(world, point);
    return corner->has_water ? float_max(height, corner->water_height) : height;
}

static bool deck_covers(const Destructable *deck, Vec2 point) {
    const Stamp *stamp = &deck->widget.stamp;
    Vec2 half = {deck->type->radius, deck->type->radius}, offset = vec2_sub(point, deck->widget.position);
    if (stamp->footprint)
        half = vec2_scale((Vec2){(float)stamp->footprint->width, (float)stamp->footprint->height}, CELL_SIZE / 2.0F);
    if (stamp->footprint && stamp->quarter_turns % 2) half = (Vec2){half.y, half.x};
    return fabsf(offset.x) <= half.x && fabsf(offset.y) <= half.y;
}

float ground_standing_height(const World *world, Vec2 point) {
    enum { LONGEST_HALF_DECK = 768 };
    float height = ground_surface_height(world, point);
    spatial_each (Destructable, deck, &world->destructable_index, box_around(point, LONGEST_HALF_DECK))
        if (deck->type->is_walkable && deck->z > height && widget_is_present(&deck->widget) && deck_covers(deck, point))
            height = deck->z;
    return height;
}
