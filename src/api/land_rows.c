// The tables of the land: destructables, tiles and pathing cells.
#include "api/parts.h"
#include "sim/terrain/stamp.h"

enum {
    PUBLIC_BITS =
        WARKEEP_CELL_NO_WALK | WARKEEP_CELL_NO_FLY | WARKEEP_CELL_NO_BUILD | WARKEEP_CELL_BLIGHT | WARKEEP_CELL_NO_FLOAT
};
_Static_assert(PUBLIC_BITS == (PATHING_NO_WALK | PATHING_NO_FLY | PATHING_NO_BUILD | PATHING_BLIGHT | PATHING_NO_FLOAT),
               "cells keep the bits of war3map.wpm");

void read_destructables(const Reading *reading, Rows *rows) {
    const World *world = reading->world;
    pool_each (destructable, &world->destructables) {
        if (!knowledge_has_standing(reading->knowledge, world, reading->player, destructable)) continue;
        const Widget *widget = &destructable->widget;
        float life = player_perceives(world, reading->player, widget) ? widget_life(world, widget) : widget->life.max;
        ROWS_ADD(rows, WarkeepDestructable, widget->id, destructable->type_id,
                 (destructable->type->targeted_as & TARGET_TREE) != 0, widget->position.x, widget->position.y, life,
                 widget->life.max);
    }
}

// A FogState for each tile, for the caller to free.
static uint8_t *read_fog(const Reading *reading) {
    const Terrain *terrain = &reading->world->content->map.terrain;
    size_t count = (size_t)terrain->width * (size_t)terrain->height;
    uint8_t *fog = memory_new(count, 1);
    if (reading->player)
        vision_read_fog(reading->world, reading->player, fog);
    else
        memset(fog, FOG_VISIBLE, count);
    return fog;
}

static WarkeepTile tile_row(const Terrain *terrain, int32_t x, int32_t y, FogState fog) {
    WarkeepTile row = {0};
    if (fog == FOG_MASKED) return row;
    row.fog = fog == FOG_VISIBLE ? WARKEEP_VISIBLE : WARKEEP_FOGGED;
    for (int32_t i = 0; i < 4; i++) {
        const TerrainCorner *corner = &terrain->corners[(y + i / 2) * (terrain->width + 1) + x + i % 2];
        row.height += corner->height / 4;
        row.cliff_level = (uint8_t)int_max(row.cliff_level, corner->cliff_level);
        row.has_water |= corner->has_water && corner->water_height > corner->height;
        row.is_ramp |= corner->is_ramp;
    }
    return row;
}

void read_tiles(const Reading *reading, Rows *rows) {
    const Terrain *terrain = &reading->world->content->map.terrain;
    uint8_t *fog = read_fog(reading);
    for (int32_t y = 0; y < terrain->height; y++)
        for (int32_t x = 0; x < terrain->width; x++) {
            WarkeepTile row = tile_row(terrain, x, y, fog[y * terrain->width + x]);
            rows_add(rows, &row, sizeof row);
        }
    free(fog);
}

static void stamp(Pathing *known, const Footprint *footprint, Vec2 position, float facing) {
    if (!footprint) return;
    Stamp placed = stamp_at(known, footprint, position, facing);
    stamp_apply(known, &placed);
}

static void stamp_what_is_known(Pathing *known, const Reading *reading) {
    const World *world = reading->world;
    pool_each (destructable, &world->destructables) {
        const DestructableType *type = destructable->type;
        const Widget *widget = &destructable->widget;
        bool stands =
            !widget->is_dead || knowledge_has_standing(reading->knowledge, world, reading->player, destructable);
        stamp(known, stands ? type->footprint : type->dead_footprint, widget->position, destructable->facing);
    }
    pool_each (unit, &world->units)
        if (unit->widget.stamp.footprint && player_perceives(world, reading->player, &unit->widget))
            stamp_apply(known, &unit->widget.stamp);
    if (!reading->player) return;
    array_each (building, &reading->knowledge->memories[reading->player->slot].buildings)
        if (recollection_holds(world, reading->player, building))
            stamp(known, content_unit(world->content, building->type_id)->footprint, building->position,
                  building->facing);
}

// Under the fog the ground is as the map began, so that spreading blight shows no town.
void read_cells(const Reading *reading, Rows *rows) {
    const Terrain *terrain = &reading->world->content->map.terrain;
    const Pathing *pathing = &reading->world->pathing;
    uint8_t *fog = read_fog(reading);
    Pathing known = *pathing;
    known.cells = memory_new((size_t)known.width * (size_t)known.height, 1);
    for (int32_t y = 0; y < known.height; y++)
        for (int32_t x = 0, at = y * known.width; x < terrain->width; x++, at += CELLS_PER_TILE) {
            bool is_seen = fog[y / CELLS_PER_TILE * terrain->width + x] == FOG_VISIBLE;
            memcpy(known.cells + at, (is_seen ? pathing->ground.items : terrain->pathing) + at, CELLS_PER_TILE);
        }
    stamp_what_is_known(&known, reading);
    for (int32_t y = 0; y < known.height; y++) {
        const uint8_t *fog_row = fog + (size_t)(y / CELLS_PER_TILE) * (size_t)terrain->width;
        uint8_t *row = known.cells + (size_t)y * (size_t)known.width;
        for (int32_t x = 0; x < known.width; x++)
            row[x] = fog_row[x / CELLS_PER_TILE] == FOG_MASKED ? WARKEEP_CELL_UNEXPLORED : row[x] & PUBLIC_BITS;
    }
    int32_t count = known.width * known.height;
    if (rows->size == 1 && rows->capacity >= count) {
        memcpy(rows->items, known.cells, (size_t)count);
        rows->count = count;
    }
    while (rows->count < count) rows_add(rows, &known.cells[rows->count], 1);
    free(known.cells);
    free(fog);
}
