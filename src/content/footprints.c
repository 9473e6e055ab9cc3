#include "content/footprints.h"

#include "base/file.h"
#include "formats/profile.h"
#include "formats/scan.h"
#include "formats/tga.h"

enum { MAX_SIDE = 256, OPEN = PATHING_NO_BUILD, SOLID = PATHING_NO_WALK | PATHING_NO_BUILD };

typedef enum Figure {
    BLOCK, // a rectangle, less a margin that forbids only building
    DISC,
    PEN,     // a wall around an open middle
    GATE,    // a bar; once dead, only its posts
    BRIDGE,  // an open deck, since the map's own pathing already bounds it; once dead, a gap in the middle
    BARRIER, // a bar; once dead, nothing
} Figure;

// The way a bar or deck runs in the unrotated texture.
typedef enum Axis { EAST, NORTH, NORTH_EAST, NORTH_WEST } Axis;

typedef struct Shape {
    Figure figure;
    int32_t length, breadth; // in cells, along the axis and across it
    Axis axis;
    int32_t margin_x, margin_y;
    uint8_t forbids; // by default SOLID
} Shape;

// The first whose word is part of the name applies. A name that starts with a size, such as "8x8", has that size.
static const struct NamedShape {
    const char *word;
    Shape shape;
} named_shapes[] = {
    {"Unbuildable", {.length = 4, .breadth = 4, .forbids = OPEN}},
    {"Unflyable", {.length = 4, .breadth = 4, .forbids = SOLID | PATHING_NO_FLY}},
    {"Cyan", {.length = 4, .breadth = 4, .forbids = OPEN | PATHING_NO_FLY}},
    {"Solid", {.length = 4, .breadth = 4}},
    {"Simple", {.length = 8, .breadth = 8, .margin_x = 2, .margin_y = 2}},
    {"TreeOfLife", {.length = 12, .breadth = 12, .margin_x = 2, .margin_y = 2}},
    {"Goldmine", {.length = 16, .breadth = 16, .margin_x = 4, .margin_y = 4}},
    {"Necropolis", {.length = 16, .breadth = 16, .margin_x = 4, .margin_y = 3}},
    {"Waygate", {.length = 8, .breadth = 8, .forbids = OPEN}},
    {"DemonGate", {.length = 8, .breadth = 8}},
    {"GateLarge", {GATE, .length = 32, .breadth = 4}},
    {"Gate2", {GATE, .length = 30, .breadth = 4, .axis = NORTH_EAST}},
    {"Gate", {GATE, .length = 20, .breadth = 4}},
    {"Door", {GATE, .length = 20, .breadth = 4}},
    {"Round", {DISC, .length = 8, .breadth = 8}},
    {"PenPath", {PEN, .length = 8, .breadth = 8}},
    {"Pen45", {PEN, .length = 12, .breadth = 10}},
    {"StoneWall1", {BARRIER, .length = 10, .breadth = 2}},
    {"StoneWall2", {BARRIER, .length = 14, .breadth = 2, .axis = NORTH_WEST}},
    {"StoneWall3", {BARRIER, .length = 10, .breadth = 2, .axis = NORTH}},
    {"StoneWall4", {BARRIER, .length = 14, .breadth = 2, .axis = NORTH_EAST}},
    {"ForceWall45", {BARRIER, .length = 22, .breadth = 2, .axis = NORTH_EAST}},
    {"ForceWall", {BARRIER, .length = 20, .breadth = 4}},
    {"Fence45", {BARRIER, .length = 10, .breadth = 2, .axis = NORTH_EAST}},
    {"ElevatorBlock", {BARRIER, .length = 16, .breadth = 4}},
    {"BridgeSmall", {BRIDGE, .length = 16, .breadth = 12}},
    {"BridgeExtraExtra", {BRIDGE, .length = 64, .breadth = 26}},
    {"BridgeExtra", {BRIDGE, .length = 48, .breadth = 22}},
    {"BridgeDestroyed", {.length = 34, .breadth = 34, .margin_x = 8, .margin_y = 8}},
    {"Bridge", {BRIDGE, .length = 32, .breadth = 18}},
    {"CliffRamp", {BRIDGE, .length = 12, .breadth = 12}},
};

// Reads a leading size such as "12x10".
static bool read_size(const char *name, Shape *shape) {
    size_t digits = strspn(name, "0123456789");
    if (digits == 0 || ascii_lower(name[digits]) != 'x' || !ascii_is_digit(name[digits + 1])) return false;
    shape->length = int_clamp(scan_integer((Span){name, digits}), 1, MAX_SIDE);
    shape->breadth =
        int_clamp(scan_integer((Span){name + digits + 1, strspn(name + digits + 1, "0123456789")}), 1, MAX_SIDE);
    return true;
}

// Bridges are named for the way they run once the game has turned them by a quarter.
static Axis bridge_axis(const char *name) {
    return strstr(name, "135") ? NORTH_EAST : strstr(name, "45") ? NORTH_WEST : strstr(name, "90") ? NORTH : EAST;
}

// False when the name says nothing.
static bool shape_of_name(const char *name, Shape *shape) {
    for (int32_t i = 0; i < COUNT_OF(named_shapes); i++) {
        if (!text_contains_any_case(name, named_shapes[i].word)) continue;
        *shape = named_shapes[i].shape;
        if (!read_size(name, shape) && shape->figure == BRIDGE) shape->axis = bridge_axis(name);
        return true;
    }
    return read_size(name, shape);
}

// `along` and `across` are the distances of a cell's centre from the shape's.
static uint8_t shape_cell(const Shape *shape, bool is_dead, float along, float across) {
    float to_end = (float)shape->length / 2 - along, to_side = (float)shape->breadth / 2 - across;
    if (to_end < 0 || to_side < 0) return 0;
    switch (shape->figure) {
    case BLOCK:
        if (to_end < (float)shape->margin_x || to_side < (float)shape->margin_y) return OPEN;
        return shape->forbids ? shape->forbids : SOLID;
    case DISC: return vec2_length((Vec2){along, across}) <= (float)shape->length / 2 ? SOLID : OPEN;
    case PEN: return to_end < 1 || to_side < 1 ? SOLID : OPEN;
    case GATE: return !is_dead || to_end < 2 ? SOLID : OPEN;
    case BRIDGE: return is_dead && along < (float)shape->length / 4 ? SOLID : OPEN;
    case BARRIER: return is_dead ? 0 : SOLID;
    }
    return 0;
}

static Footprint *new_footprint(Arena *arena, int32_t width, int32_t height, uint8_t **cells) {
    Footprint *footprint = arena_new(arena, Footprint, 1);
    *cells = arena_new(arena, uint8_t, width * height);
    *footprint = (Footprint){width, height, *cells};
    return footprint;
}

static const Footprint *draw_shape(Arena *arena, const Shape *shape, bool is_dead) {
    const float diagonal = 0.70710678F;
    const Vec2 axes[] = {
        [EAST] = {1, 0}, [NORTH] = {0, 1}, [NORTH_EAST] = {diagonal, diagonal}, [NORTH_WEST] = {-diagonal, diagonal}};
    Vec2 axis = axes[shape->axis], normal = {-axis.y, axis.x};
    int32_t width = shape->axis == NORTH ? shape->breadth : shape->length;
    int32_t height = shape->axis == NORTH ? shape->length : shape->breadth;
    // A slanted bar runs into the corners of its square, and a slanted deck fits inside it.
    if (shape->axis >= NORTH_EAST)
        width = height =
            shape->figure == BRIDGE ? shape->length : 2 * (int32_t)ceilf((float)shape->length * diagonal / 2);

    uint8_t *cells;
    const Footprint *footprint = new_footprint(arena, width, height, &cells);
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++) {
            Vec2 offset = {(float)(2 * x + 1 - width) / 2, (float)(2 * y + 1 - height) / 2};
            *cells++ = shape_cell(shape, is_dead, fabsf(vec2_dot(offset, axis)), fabsf(vec2_dot(offset, normal)));
        }
    return footprint;
}

// NULL when the texture is absent or cannot be read, which never stops a game.
static const Footprint *read_texture(Loader *loader, const char *path) {
    FilePlace location = layers_find(&loader->store->layers, path);
    Bytes bytes = {0};
    Error ignored;
    Tga image;
    bool ok = location.layer && location_read(&location, MAX_MEMBER_SIZE, &bytes, &ignored) &&
              tga_parse(span_of_bytes(&bytes), MAX_SIDE, &loader->scratch, &image, &ignored);
    if (ok) provenance_note(loader, &location, span_of_bytes(&bytes));
    array_free(&bytes);
    if (!ok) return NULL;

    uint8_t *cells;
    const Footprint *footprint = new_footprint(loader->arena, image.width, image.height, &cells);
    for (int32_t i = 0; i < image.width * image.height; i++) {
        Color pixel = image.pixels[i];
        cells[i] = (pixel.red > 127 ? PATHING_NO_WALK : 0) | (pixel.green > 127 ? PATHING_NO_FLY : 0) |
                   (pixel.blue > 127 ? PATHING_NO_BUILD : 0);
    }
    return footprint;
}

// NULL when neither a texture nor the name gives a shape.
static const Footprint *find_by_path(Loader *loader, const char *path) {
    const Footprint *footprint = read_texture(loader, path);
    if (footprint) return footprint;
    const char *name = path_name(path);
    Shape shape = {0};
    bool is_named = shape_of_name(name, &shape);
    // A bare name such as "4x4SimpleSolid" asks for the drawn shape.
    if (!is_named || strchr(path, '.')) loader_tally(loader, &loader->missing_footprints, span_of(name));
    return is_named ? draw_shape(loader->arena, &shape, text_contains_any_case(name, "Death")) : NULL;
}

const Footprint *footprint_load(Loader *loader, Span path, FootprintHint hint) {
    if (cell_is_blank(path)) return NULL;
    path = span_trim(profile_text(path));
    if (path.size == 0 || span_equals_any_case(path, span_of("none"))) return NULL;

    loader->footprint_by_path.any_case = true;
    int32_t index = name_lookup_get(&loader->footprint_by_path, path);
    if (index == NOT_FOUND) {
        index = loader->footprints.count;
        name_lookup_put(&loader->footprint_by_path, path, index);
        array_push(&loader->footprints, find_by_path(loader, arena_text(&loader->scratch, path)));
    }
    if (loader->footprints.items[index]) return loader->footprints.items[index];

    // Rounding down, because too large a guess could close a passage.
    int32_t side = 2 * int_max((int32_t)hint.radius / CELL_SIZE, 1);
    return draw_shape(loader->arena,
                      &(Shape){.length = side, .breadth = side, .forbids = hint.is_walkable ? OPEN : SOLID}, false);
}
