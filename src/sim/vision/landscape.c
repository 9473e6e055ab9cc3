// How high each tile stands in the way of sight.
#include "sim/world.h"

enum { WORD_BITS = 64 };

// One more than the margins need, so that reading across two words never leaves the row.
static int32_t words_per_row(const Landscape *landscape) { return (landscape->width + VIEW_SIZE) / WORD_BITS + 2; }

static uint64_t *blocker_word(const Landscape *landscape, int32_t level, int32_t y, int32_t bit) {
    return &landscape->blockers[level][y * words_per_row(landscape) + bit / WORD_BITS];
}

static void mark_blocker(Landscape *landscape, int32_t level, Cell tile, bool blocks) {
    int32_t bit = tile.x + MAX_SIGHT_RADIUS;
    uint64_t *word = blocker_word(landscape, level, tile.y, bit), mask = 1ULL << bit % WORD_BITS;
    *word = blocks ? *word | mask : *word & ~mask;
}

uint32_t landscape_blockers(const Landscape *landscape, int32_t level, Cell middle) {
    const uint64_t *words = blocker_word(landscape, level, middle.y, middle.x);
    int32_t shift = middle.x % WORD_BITS;
    return (uint32_t)(words[0] >> shift | words[1] << 1 << (WORD_BITS - 1 - shift)) & ((1U << VIEW_SIZE) - 1);
}

// The tiles that a destructable can hide things behind, alive or not, and perhaps a few more.
static CellBox tiles_near(const World *world, const Destructable *destructable) {
    const Footprint *footprint = destructable->type->footprint;
    float reach = footprint ? int_max(footprint->width, footprint->height) * CELL_SIZE / 2.0F : 0;
    Box box = box_around(destructable->widget.position, reach);
    return (CellBox){tile_of_cell(pathing_cell(&world->pathing, box.min)),
                     tile_of_cell(pathing_cell(&world->pathing, box.max))};
}

// Whether the footprint is solid in one chosen cell of the tile: the one that gives a tree just the tile it stands in.
static bool fills_tile(const Stamp *stamp, Cell tile) {
    Cell cell = {tile.x * CELLS_PER_TILE + 1, tile.y * CELLS_PER_TILE + 1};
    return stamp->footprint && cells_contain(stamp_box(stamp), cell) && stamp_blocks(stamp, cell);
}

// By how many cliff levels it raises the tile.
static int32_t levels_occluded(const World *world, const Destructable *destructable, Cell tile) {
    const Widget *widget = &destructable->widget;
    if (!widget_is_alive(widget) || destructable->occluder_height <= 0) return 0;
    if (!fills_tile(&widget->stamp, tile) &&
        !cell_equals(tile, tile_of_cell(pathing_cell(&world->pathing, widget->position))))
        return 0;
    return (int32_t)ceilf(float_clamp(destructable->occluder_height / CLIFF_HEIGHT, 0, CLIFF_LEVELS));
}

static void raise_tops(World *world, const Destructable *destructable) {
    Landscape *landscape = &world->vision.landscape;
    CellBox near = tiles_near(world, destructable);
    for (Cell tile = near.min; tile.y <= near.max.y; tile.y++)
        for (tile.x = near.min.x; tile.x <= near.max.x; tile.x++) {
            int32_t at = tile_index(landscape, tile);
            int32_t top = landscape->levels[at] + levels_occluded(world, destructable, tile);
            landscape->tops[at] = (uint8_t)int_max(landscape->tops[at], top);
        }
}

static void survey(World *world) {
    Landscape *landscape = &world->vision.landscape;
    int32_t width = landscape->width;
    size_t count = (size_t)width * landscape->height;
    uint8_t *level = landscape->levels = memory_new(count, 1);
    const TerrainCorner *south = world->content->map.terrain.corners;
    for (int32_t y = 0; y < landscape->height; y++, south += width + 1) {
        const TerrainCorner *north = south + width + 1;
        for (int32_t x = 0; x < width; x++)
            *level++ = (uint8_t)int_min(int_max(int_max(south[x].cliff_level, south[x + 1].cliff_level),
                                                int_max(north[x].cliff_level, north[x + 1].cliff_level)),
                                        CLIFF_LEVELS - 1);
    }
    landscape->tops = memcpy(memory_new(count, 1), landscape->levels, count);
    pool_each (destructable, &world->destructables) raise_tops(world, destructable);
}

int32_t landscape_prepare_level(World *world, Cell tile) {
    Landscape *landscape = &world->vision.landscape;
    if (!landscape->levels) survey(world);
    int32_t level = landscape->levels[tile_index(landscape, tile)];
    if (landscape->blockers[level]) return level;

    landscape->blockers[level] = memory_new((size_t)words_per_row(landscape) * landscape->height, sizeof(uint64_t));
    const uint8_t *top = landscape->tops;
    for (int32_t y = 0; y < landscape->height; y++)
        for (int32_t x = 0; x < landscape->width; x++)
            if (*top++ > level) mark_blocker(landscape, level, (Cell){x, y}, true);
    return level;
}

static bool measure_again(World *world, Cell tile) {
    Landscape *landscape = &world->vision.landscape;
    Vec2 middle = pathing_centre(&world->pathing, (Cell){tile.x * CELLS_PER_TILE + 1, tile.y * CELLS_PER_TILE + 1});
    float reach = TILE_SIZE + world->pathing.widest_stamp * CELL_SIZE / 2.0F;
    int32_t at = tile_index(landscape, tile), occluded = 0;
    spatial_each (Destructable, destructable, &world->destructable_index, box_around(middle, reach))
        occluded = int_max(occluded, levels_occluded(world, destructable, tile));

    int32_t top = landscape->levels[at] + occluded;
    if (top == landscape->tops[at]) return false;
    landscape->tops[at] = (uint8_t)top;
    for (int32_t level = 0; level < CLIFF_LEVELS; level++)
        if (landscape->blockers[level]) mark_blocker(landscape, level, tile, top > level);
    return true;
}

bool landscape_update(World *world, const Destructable *destructable, CellBox *changed) {
    if (!world->vision.landscape.levels) return false;
    bool any = false;
    *changed = tiles_near(world, destructable);
    for (Cell tile = changed->min; tile.y <= changed->max.y; tile.y++)
        for (tile.x = changed->min.x; tile.x <= changed->max.x; tile.x++) any |= measure_again(world, tile);
    return any;
}

void landscape_unshare(Landscape *landscape) {
    size_t tiles = (size_t)landscape->width * landscape->height;
    size_t words = (size_t)words_per_row(landscape) * landscape->height;
    landscape->levels = memory_copy(landscape->levels, tiles, 1);
    landscape->tops = memory_copy(landscape->tops, tiles, 1);
    for (int32_t level = 0; level < CLIFF_LEVELS; level++)
        landscape->blockers[level] = memory_copy(landscape->blockers[level], words, sizeof(uint64_t));
}

void landscape_free(Landscape *landscape) {
    free(landscape->levels);
    free(landscape->tops);
    for (int32_t level = 0; level < CLIFF_LEVELS; level++) free(landscape->blockers[level]);
}
