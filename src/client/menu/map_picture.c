#include "client/menu/parts.h"
#include "client/terrain/tile_style.h"

static Color color_of_corner(const Terrain *terrain, const TerrainCorner *corner) {
    const Climate *climate = climate_of(terrain->tileset);
    if (corner->is_boundary) return RGB(0x0A0A0C);
    if (corner->has_water && corner->water_height > corner->height)
        return color_between(RGB(climate->shallows), RGB(climate->depths),
                             float_min((corner->water_height - corner->height) / 128, 1));
    Rawcode ground = corner->ground < terrain->ground_types.count ? terrain->ground_types.items[corner->ground] : 0;
    return RGB(tile_style_of_ground(ground).main);
}

uint32_t map_picture(const Content *content) {
    const Terrain *terrain = &content->map.terrain;
    int32_t width = terrain->width, height = terrain->height;
    Color *pixels = memory_new((size_t)width * (size_t)height, sizeof *pixels);
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++) {
            const TerrainCorner *corner = &terrain->corners[y * (width + 1) + x];
            float slope = (corner[width + 2].height - corner->height) / 300;
            pixels[(height - 1 - y) * width + x] =
                color_shaded(color_of_corner(terrain, corner), float_clamp(1 + slope, 0.55F, 1.3F));
        }
    for (int32_t i = 0; i < content->map.placement_count; i++) {
        const Placement *placement = &content->map.placements[i];
        const DestructableType *type = content_destructable(content, placement->type);
        if (!type || !(type->targeted_as & TARGET_TREE)) continue;
        Vec2 tile = vec2_scale(vec2_sub(placement->position, terrain->bounds.min), 1.0F / TILE_SIZE);
        int32_t x = int_clamp(float_to_int(tile.x), 0, width - 1), y = int_clamp(float_to_int(tile.y), 0, height - 1);
        pixels[(height - 1 - y) * width + x] = RGB(0x1C3D22);
    }
    uint32_t texture = canvas_new_texture(pixels, width, height);
    free(pixels);
    return texture;
}
