#include "client/scene/decks.h"

enum { BLOCK_SIZE = 512 };
#define LEAST_UPWARD 0.55F // of a face's normal; walls and the sides of rails are no floor

// A cell's place, counted in cells from the box's corner.
static Vec2 in_cells(const Deck *deck, Vec2 point) {
    Vec2 size = vec2_sub(deck->box.max, deck->box.min), at = vec2_sub(point, deck->box.min);
    return (Vec2){at.x / size.x * DECK_CELLS, at.y / size.y * DECK_CELLS};
}

static float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
static int32_t cell_of(float cells) { return int_clamp(float_to_int(cells), 0, DECK_CELLS - 1); }

static void lay_triangle(Deck *deck, Vec3 a, Vec3 b, Vec3 c) {
    if (vec3_normalize(vec3_cross(vec3_sub(b, a), vec3_sub(c, a))).z < LEAST_UPWARD) return;
    Vec3 least = vec3_min(a, vec3_min(b, c)), most = vec3_max(a, vec3_max(b, c));
    Vec2 min = in_cells(deck, (Vec2){least.x, least.y}), max = in_cells(deck, (Vec2){most.x, most.y});
    Vec2 origin = in_cells(deck, (Vec2){a.x, a.y});
    Vec2 to_b = vec2_sub(in_cells(deck, (Vec2){b.x, b.y}), origin),
         to_c = vec2_sub(in_cells(deck, (Vec2){c.x, c.y}), origin);
    for (int32_t y = cell_of(min.y); y <= cell_of(max.y); y++)
        for (int32_t x = cell_of(min.x); x <= cell_of(max.x); x++) {
            Vec2 at = vec2_sub((Vec2){(float)x + 0.5F, (float)y + 0.5F}, origin);
            float of_b = cross(at, to_c) / cross(to_b, to_c), of_c = cross(to_b, at) / cross(to_b, to_c);
            if (!(of_b >= -1e-3F && of_c >= -1e-3F && of_b + of_c <= 1.001F)) continue;
            float *height = &deck->heights[y * DECK_CELLS + x];
            *height = float_max(*height, a.z + of_b * (b.z - a.z) + of_c * (c.z - a.z));
        }
}

// Wreckage is hidden until the model dies.
static bool starts_hidden(const MdxGeoset *geoset) {
    if (!geoset->animation) return false;
    const MdxTrack *alpha = &geoset->animation->alpha;
    return (alpha->key_count ? alpha->keys[0].value.x : alpha->rest.x) < 0.5F && alpha->key_count != 1;
}

// Nobody should drop between two planks.
static void bridge_gaps(Deck *deck) {
    Deck measured = *deck;
    for (int32_t y = 1; y < DECK_CELLS - 1; y++)
        for (int32_t at = y * DECK_CELLS + 1; at < (y + 1) * DECK_CELLS - 1; at++) {
            const float *cell = &measured.heights[at];
            float between = float_max(float_min(cell[-1], cell[1]), float_min(cell[-DECK_CELLS], cell[DECK_CELLS]));
            deck->heights[at] = float_max(*cell, between);
        }
}

Deck *deck_measure(const Model *model, Vec2 half_size, Arena *arena) {
    Deck *deck = arena_new(arena, Deck, 1);
    MdxExtent bounds = model->bounds;
    deck->box = (Box){vec2_scale(half_size, -1), half_size};
    if (!model->mdx.geoset_count || bounds.max.x - bounds.min.x < 1 || bounds.max.y - bounds.min.y < 1) return deck;

    deck->box = (Box){{bounds.min.x, bounds.min.y}, {bounds.max.x, bounds.max.y}};
    for (int32_t i = 0; i < COUNT_OF(deck->heights); i++) deck->heights[i] = NO_DECK;
    for (const MdxGeoset *geoset = model->mdx.geosets; geoset < model->mdx.geosets + model->mdx.geoset_count;
         geoset++) {
        if (starts_hidden(geoset)) continue;
        for (int32_t i = 0; i + 2 < geoset->index_count; i += 3)
            lay_triangle(deck, geoset->vertices[geoset->indices[i]].position,
                         geoset->vertices[geoset->indices[i + 1]].position,
                         geoset->vertices[geoset->indices[i + 2]].position);
    }
    bridge_gaps(deck);
    return deck;
}

void decks_init(Decks *decks, const World *world) {
    const Terrain *terrain = &world->content->map.terrain;
    *decks =
        (Decks){world, terrain->width * TILE_SIZE / BLOCK_SIZE + 1, terrain->height * TILE_SIZE / BLOCK_SIZE + 1, NULL};
    decks->blocks = memory_new((size_t)decks->columns * (size_t)decks->rows, sizeof *decks->blocks);
}

void decks_free(Decks *decks) {
    for (int32_t i = 0; i < decks->columns * decks->rows; i++) array_free(&decks->blocks[i]);
    free(decks->blocks);
}

static Cell block_at(const Decks *decks, Vec2 point) {
    Box bounds = world_bounds(decks->world);
    Vec2 at = vec2_sub(box_clamp(bounds, point), bounds.min);
    return (Cell){(int32_t)at.x / BLOCK_SIZE, (int32_t)at.y / BLOCK_SIZE};
}

static void add_to_block(const World *world, PlacedDecks *block, PlacedDeck placed) {
    for (int32_t i = block->count - 1; i >= 0; i--)
        if (block->items[i].destructable == placed.destructable || !world_widget(world, block->items[i].destructable))
            array_remove(block, i);
    array_push(block, placed);
}

void decks_add(Decks *decks, PlacedDeck placed) {
    Box box = placed.deck->box;
    Vec2 corner = {float_max(-box.min.x, box.max.x) * placed.scale.x,
                   float_max(-box.min.y, box.max.y) * placed.scale.y};
    Box reach = box_around((Vec2){placed.origin.x, placed.origin.y}, vec2_length(corner));
    Cell min = block_at(decks, reach.min), max = block_at(decks, reach.max);
    for (int32_t y = min.y; y <= max.y; y++)
        for (int32_t x = min.x; x <= max.x; x++)
            add_to_block(decks->world, &decks->blocks[y * decks->columns + x], placed);
}

// Between the middles of the cells that have a floor.
static float height_on(const Deck *deck, Vec2 point) {
    if (!box_contains(deck->box, point)) return NO_DECK;
    Vec2 at = vec2_sub(in_cells(deck, point), (Vec2){0.5F, 0.5F});
    float left = floorf(at.x), bottom = floorf(at.y), sum = 0, total = 0;
    for (int32_t i = 0; i < 4; i++) {
        int32_t east = i % 2, north = i / 2;
        float height = deck->heights[cell_of(bottom + (float)north) * DECK_CELLS + cell_of(left + (float)east)];
        float weight = (east ? at.x - left : 1 - at.x + left) * (north ? at.y - bottom : 1 - at.y + bottom);
        if (height == NO_DECK) continue;
        sum += weight * height;
        total += weight;
    }
    return total > 0 ? sum / total : NO_DECK;
}

float decks_height(const Decks *decks, Vec2 point) {
    Cell block = block_at(decks, point);
    float highest = NO_DECK;
    array_each (placed, &decks->blocks[block.y * decks->columns + block.x]) {
        Vec2 offset = vec2_sub(point, (Vec2){placed->origin.x, placed->origin.y});
        Vec2 local = {vec2_dot(offset, placed->heading) / placed->scale.x,
                      cross(placed->heading, offset) / placed->scale.y};
        float height = height_on(placed->deck, local);
        if (height != NO_DECK && widget_is_present(world_widget(decks->world, placed->destructable)))
            highest = float_max(highest, placed->origin.z + height * placed->scale.z);
    }
    return highest;
}
