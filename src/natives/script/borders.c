#include "natives/script/borders.h"

// A longer move may cross a border from a tile that has no mark.
enum { SHORT_MOVE = CELL_SIZE };

static Cell tile_at(const World *world, Vec2 point) { return tile_of_cell(pathing_cell(&world->pathing, point)); }

static int32_t mark_line(Script *script, Vec2 start, Vec2 end) {
    const World *world = script->world;
    Cell first = tile_at(world, box_around(start, SHORT_MOVE + 1).min);
    Cell last = tile_at(world, box_around(end, SHORT_MOVE + 1).max);
    for (Cell tile = first; tile.y <= last.y; tile.y++)
        for (tile.x = first.x; tile.x <= last.x; tile.x++)
            script->borders.items[tile.y * world->content->map.terrain.width + tile.x] = true;
    return abs((last.x - first.x + 1) * (last.y - first.y + 1));
}

int32_t borders_mark(Script *script, Box box) {
    const Terrain *terrain = &script->world->content->map.terrain;
    if (!script->borders.count) array_resize(&script->borders, terrain->width * terrain->height);
    Vec2 north_west = {box.min.x, box.max.y}, south_east = {box.max.x, box.min.y};
    return mark_line(script, box.min, north_west) + mark_line(script, box.min, south_east) +
           mark_line(script, north_west, box.max) + mark_line(script, south_east, box.max);
}

void borders_restore(Script *script) {
    const Terrain *terrain = &script->world->content->map.terrain;
    if (script->borders.count == terrain->width * terrain->height) return;
    script->borders.count = 0;
    pool_each (region, &script->regions)
        array_each (part, &region->parts) borders_mark(script, *part);
}

bool borders_may_be_crossed(const Script *script, Vec2 from, Vec2 to) {
    if (!script->borders.count) return false;
    Cell tile = tile_at(script->world, from);
    return !vec2_within(from, to, SHORT_MOVE) ||
           script->borders.items[tile.y * script->world->content->map.terrain.width + tile.x];
}
