#include "client/scene/sight.h"

#include "client/gfx/texture.h"

enum { FOGGED_BRIGHTNESS = 128, BOUNDARY_PERCENT = 42 };
#define CHANGE_PER_SECOND 700.0F

void sight_map_init(SightMap *sight, const Terrain *terrain) {
    size_t count = (size_t)terrain->width * (size_t)terrain->height;
    *sight = (SightMap){terrain, memory_new(count, 1), memory_new(count, 1), {{1, 1}, {0, 0}}, 0};
    sight->texture = texture_new(GL_R8, terrain->width, terrain->height, sight->shown, GL_CLAMP_TO_EDGE);
}

void sight_map_free(SightMap *sight) {
    glDeleteTextures(1, &sight->texture);
    free(sight->sharp);
    free(sight->shown);
}

static uint8_t brightness_of(const Match *match, Cell tile) {
    const Map *map = &match->content->map;
    Vec2 centre = corner_position(&map->terrain, (float)tile.x + 0.5F, (float)tile.y + 0.5F);
    FogState state = match_fog_at(match, centre);
    int32_t brightness = state == FOG_VISIBLE ? 255 : state == FOG_FOGGED ? FOGGED_BRIGHTNESS : 0;
    bool is_outside = !box_contains(map->playable_area, centre) ||
                      map->terrain.corners[corner_index(&map->terrain, tile.x, tile.y)].is_boundary;
    if (is_outside && interface_has(&match->stage->interface, FEATURE_FOG_BOUNDARY))
        brightness = brightness * BOUNDARY_PERCENT / 100;
    return (uint8_t)brightness;
}

static int32_t blurred(const SightMap *sight, Cell tile) {
    int32_t width = sight->terrain->width, west = int_max(tile.x - 1, 0), east = int_min(tile.x + 1, width - 1),
            sum = 0;
    for (int32_t y = -1; y <= 1; y++) {
        const uint8_t *row = sight->sharp + (ptrdiff_t)int_clamp(tile.y + y, 0, sight->terrain->height - 1) * width;
        sum += (row[west] + 2 * row[tile.x] + row[east]) * (y ? 1 : 2);
    }
    return sum / 16;
}

void sight_map_update(SightMap *sight, const Match *match, CellBox tiles) {
    int32_t width = sight->terrain->width, height = sight->terrain->height;
    for (int32_t y = int_max(tiles.min.y - 1, 0); y <= int_min(tiles.max.y + 1, height - 1); y++)
        for (int32_t x = int_max(tiles.min.x - 1, 0); x <= int_min(tiles.max.x + 1, width - 1); x++)
            sight->sharp[y * width + x] = brightness_of(match, (Cell){x, y});

    int32_t most = 1 + (int32_t)float_clamp(match->frame_seconds * CHANGE_PER_SECOND, 0, 255);
    for (Cell tile = tiles.min; tile.y <= tiles.max.y; tile.y++)
        for (tile.x = tiles.min.x; tile.x <= tiles.max.x; tile.x++) {
            uint8_t *shown = &sight->shown[tile.y * width + tile.x];
            int32_t wanted = blurred(sight, tile);
            *shown = (uint8_t)(cells_contain(sight->current, tile) ? int_clamp(wanted, *shown - most, *shown + most)
                                                                   : wanted);
        }
    sight->current = tiles;

    glBindTexture(GL_TEXTURE_2D, sight->texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, tiles.min.y, width, tiles.max.y - tiles.min.y + 1, GL_RED, GL_UNSIGNED_BYTE,
                    sight->shown + (ptrdiff_t)tiles.min.y * width);
}
