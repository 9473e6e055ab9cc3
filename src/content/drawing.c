#include "content/drawing.h"

#include "base/random.h"
#include "content/ground.h"

enum { LONGEST_RAMP = 4, SURFACE_DEPTH = 16, SHALLOW_DEPTH = 48, DEEP_DEPTH = 144 };

// Beyond the edge, the nearest tile.
static Tile *tile_at(const Drawing *drawing, int32_t x, int32_t y) {
    return &drawing->tiles[int_clamp(y, 0, drawing->height - 1) * drawing->width + int_clamp(x, 0, drawing->width - 1)];
}

// A ramp stands on the lowest ground that it leads to.
static int32_t ramp_level(const Drawing *drawing, int32_t x, int32_t y) {
    static const int32_t directions[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int32_t lowest = NO_LEVEL;
    for (int i = 0; i < 4; i++)
        for (int32_t step = 1; step <= LONGEST_RAMP; step++) {
            const Tile *tile = tile_at(drawing, x + directions[i][0] * step, y + directions[i][1] * step);
            if (tile->level == NO_LEVEL || tile->features & TILE_RAMP) continue;
            if (lowest == NO_LEVEL || tile->level < lowest) lowest = tile->level;
            break;
        }
    return lowest;
}

static void settle_levels(Drawing *drawing) {
    for (int32_t y = 0; y < drawing->height; y++)
        for (int32_t x = 0; x < drawing->width; x++) {
            Tile *tile = tile_at(drawing, x, y);
            if (tile->features & TILE_RAMP && tile->level == NO_LEVEL) tile->level = ramp_level(drawing, x, y);
        }
    for (int32_t y = 0; y < drawing->height; y++)
        for (int32_t x = 0; x < drawing->width; x++) {
            Tile *tile = tile_at(drawing, x, y);
            if (tile->level == NO_LEVEL) tile->level = x > 0 ? tile[-1].level : GROUND_CLIFF_LEVEL;
        }
}

// A corner is as high as the highest of its four tiles, so the face of a cliff lies on the lower tile.
static TerrainCorner corner_at(const Drawing *drawing, int32_t x, int32_t y) {
    int32_t level = 0, depth = DEEP_DEPTH, paint = 0;
    uint32_t features = 0;
    for (int i = 0; i < 4; i++) {
        const Tile *tile = tile_at(drawing, x - i % 2, y - i / 2);
        level = int_max(level, tile->level);
        depth = int_min(depth, tile->features & TILE_DEEP      ? DEEP_DEPTH
                               : tile->features & TILE_SHALLOW ? SHALLOW_DEPTH
                                                               : 0);
        features |= tile->features;
        paint = int_max(paint, tile->ground);
    }
    int32_t ground = (level - GROUND_CLIFF_LEVEL) * CLIFF_HEIGHT;
    return (TerrainCorner){
        .height = (float)(ground - depth),
        .water_height = (float)(ground - SURFACE_DEPTH),
        .cliff_level = (uint8_t)level,
        .ground = (uint8_t)paint,
        .has_water = features & (TILE_SHALLOW | TILE_DEEP),
        .is_ramp = features & TILE_RAMP,
        .is_blighted = features & TILE_BLIGHT,
    };
}

static uint8_t tile_pathing(uint32_t features, bool is_uneven) {
    uint8_t pathing = features & TILE_DEEP      ? GROUND_DEEP_WATER
                      : features & TILE_SHALLOW ? GROUND_SHALLOW_WATER
                                                : GROUND_LAND;
    if (features & TILE_UNWALKABLE || (is_uneven && !(features & TILE_RAMP))) pathing = GROUND_CLIFF;
    if (features & TILE_DECK) pathing &= ~(PATHING_NO_WALK | PATHING_NO_AMPHIBIOUS);
    if (features & (TILE_RAMP | TILE_UNBUILDABLE | TILE_DECK)) pathing |= PATHING_NO_BUILD;
    if (features & TILE_UNFLYABLE) pathing |= PATHING_NO_FLY;
    if (features & TILE_BLIGHT) pathing |= PATHING_BLIGHT;
    return pathing;
}

static void build_terrain(const Drawing *drawing, Arena *arena, Terrain *terrain) {
    const char tileset = drawing->tileset ? drawing->tileset : 'L';
    const char grass[] = {tileset, 'g', 'r', 's'}, cliff_name[] = {'C', tileset, 'g', 'r'};
    const Rawcode cliff = rawcode_parse((Span){cliff_name, sizeof cliff_name});
    Rawcode *grounds = arena_copy(arena, drawing->grounds, drawing->painted_count + 1, sizeof *grounds);
    grounds[0] = rawcode_parse((Span){grass, sizeof grass});
    Vec2 reach = vec2_scale((Vec2){(float)drawing->width, (float)drawing->height}, TILE_SIZE / 2.0F);
    TerrainCorner *corners = arena_new(arena, TerrainCorner, (drawing->width + 1) * (drawing->height + 1));
    *terrain = (Terrain){
        .width = drawing->width,
        .height = drawing->height,
        .bounds = {vec2_scale(reach, -1), reach},
        .tileset = tileset,
        .ground_types = {grounds, drawing->painted_count + 1},
        .cliff_types = {arena_copy(arena, &cliff, 1, sizeof cliff), 1},
        .corners = corners,
    };
    for (int32_t y = 0; y <= drawing->height; y++)
        for (int32_t x = 0; x <= drawing->width; x++) *corners++ = corner_at(drawing, x, y);

    uint8_t *cells = ground_new_cells(terrain, arena);
    for (int32_t y = 0; y < drawing->height; y++)
        for (int32_t x = 0; x < drawing->width; x++)
            ground_paint_tile(terrain, cells, x, y,
                              tile_pathing(tile_at(drawing, x, y)->features, ground_is_uneven(terrain, x, y)));
    terrain->pathing = cells;
}

// By the tile alone, so that a change elsewhere in the drawing moves nothing here.
static void vary(Placement *placed, uint32_t features, int32_t x, int32_t y) {
    enum { LOOKS = 4, SIZE_SPREAD = 18, SCATTER = 44 };
    Random random = (Random)y * MAX_TERRAIN_TILES + (Random)x;
    if (!(features & (TILE_VARIED | TILE_SCATTERED))) return;
    placed->variation = random_below(&random, LOOKS);
    float size = (float)(100 - SIZE_SPREAD + random_below(&random, 2 * SIZE_SPREAD)) / 100;
    placed->scale[0] = placed->scale[1] = placed->scale[2] = size;
    if (!(features & TILE_SCATTERED)) return;
    placed->facing = (float)random_below(&random, 360) / 180 * PI;
    placed->position.x += (float)(random_below(&random, 2 * SCATTER) - SCATTER);
    placed->position.y += (float)(random_below(&random, 2 * SCATTER) - SCATTER);
}

static void place_destructables(const Drawing *drawing, Arena *arena, Map *map) {
    int32_t count = 0;
    for (int32_t i = 0; i < drawing->width * drawing->height; i++) count += drawing->tiles[i].destructable != 0;
    Placement *placements = arena_new(arena, Placement, count);
    map->placements = placements;
    map->placement_count = count;
    for (int32_t y = 0; y < drawing->height; y++)
        for (int32_t x = 0; x < drawing->width; x++) {
            const Tile *tile = tile_at(drawing, x, y);
            if (!tile->destructable) continue;
            Vec2 centre = vec2_scale((Vec2){(float)x + 0.5F, (float)y + 0.5F}, TILE_SIZE);
            *placements = (Placement){
                .type = tile->destructable,
                .position = vec2_add(map->terrain.bounds.min, centre),
                .z = (float)((tile->level - GROUND_CLIFF_LEVEL) * CLIFF_HEIGHT),
                .facing = tile->facing / 180 * PI, // exact for the right angles, which turn a footprint
                .scale = {1, 1, 1},
                .life_percent = 100,
            };
            vary(placements++, tile->features, x, y);
        }
}

void drawing_build(Drawing *drawing, Arena *arena, Map *map) {
    settle_levels(drawing);
    build_terrain(drawing, arena, &map->terrain);
    map->playable_area = map->terrain.bounds;
    place_destructables(drawing, arena, map);
}
