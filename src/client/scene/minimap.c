#include "client/scene/minimap.h"

#include "client/gfx/color.h"
#include "client/terrain/mesh.h"
#include "client/terrain/noise.h"

enum { WANTED_SIDE = 256, MOST_TILE_PIXELS = 4, FOLIAGE = 0x14381C };

static Color color_at(const MinimapPicture *picture, Cell tile, Vec2 point) {
    const Relief *relief = picture->relief;
    const Cover *cover = picture->cover;
    const Climate *climate = climate_of(relief->terrain->tileset);
    Cell nearest = relief_tile_at(relief, box_around(point, TILE_SIZE / 2.0F).max);
    int32_t corner = corner_index(relief->terrain, nearest.x, nearest.y);
    Vec3 rgb = rgb_of_color(cover->sheets.items[cover_sheet_at(cover, corner)].average);
    if (relief_is_cliff(relief, tile))
        rgb = vec3_scale(rgb_of_color(cover->sheets.items[cover->cliffs[corner]].average), 0.7F);

    float height = relief_rest_height(relief, point);
    float elevation = (height - relief->lowest) / float_max(relief->highest - relief->lowest, 4 * CLIFF_HEIGHT);
    rgb = vec3_scale(rgb, 0.4F + 0.66F * vec3_dot(relief_normal(relief, point), SUN_DIRECTION) + 0.3F * elevation);
    float depth = relief_water_height(relief, point) - height, deep = float_ease(10, 130, depth);
    if (depth > 0)
        rgb = vec3_mix(rgb, vec3_mix(rgb_of_hex(climate->shallows), rgb_of_hex(climate->depths), deep),
                       0.6F + 0.4F * deep);
    if (picture->trees[tile.y * relief->terrain->width + tile.x])
        rgb = vec3_mix(rgb, rgb_of_hex(FOLIAGE), 0.68F + 0.2F * noise_at((int32_t)point.x, (int32_t)point.y, 1));
    return color_of_rgb(rgb, 1);
}

void minimap_picture_repaint(MinimapPicture *picture, CellBox tiles) {
    int32_t side = picture->tile_pixels;
    Bitmap *bitmap = &picture->bitmap;
    for (int32_t y = tiles.min.y * side; y < (tiles.max.y + 1) * side; y++)
        for (int32_t x = tiles.min.x * side; x < (tiles.max.x + 1) * side; x++) {
            Vec2 point = corner_position(picture->relief->terrain, ((float)x + 0.5F) / (float)side,
                                         ((float)y + 0.5F) / (float)side);
            bitmap->pixels[(bitmap->height - 1 - y) * bitmap->width + x] =
                color_at(picture, (Cell){x / side, y / side}, point);
        }
    picture->revision++;
}

void minimap_picture_init(MinimapPicture *picture, const Relief *relief, const Cover *cover) {
    const Terrain *terrain = relief->terrain;
    int32_t side = int_clamp(WANTED_SIDE / int_max(terrain->width, terrain->height), 1, MOST_TILE_PIXELS);
    size_t tiles = (size_t)terrain->width * (size_t)terrain->height;
    Color *pixels = memory_new(tiles * (size_t)(side * side), sizeof(Color));
    *picture = (MinimapPicture){.relief = relief,
                                .cover = cover,
                                .bitmap = {terrain->width * side, terrain->height * side, pixels},
                                .tile_pixels = side,
                                .trees = memory_new(tiles, sizeof *picture->trees)};
    minimap_picture_repaint(picture, (CellBox){{0, 0}, {terrain->width - 1, terrain->height - 1}});
}

void minimap_picture_free(MinimapPicture *picture) {
    free(picture->bitmap.pixels);
    free(picture->trees);
}

void minimap_picture_count_tree(MinimapPicture *picture, Vec2 position, int32_t change) {
    Cell tile = relief_tile_at(picture->relief, position);
    picture->trees[tile.y * picture->relief->terrain->width + tile.x] += change;
    minimap_picture_repaint(picture, (CellBox){tile, tile});
}
