// The grid of 32-unit cells that says where things can walk, fly, float and build.
#pragma once

#include "sim/widget.h"

// What one ground unit adds to the occupants of each cell that it covers, and the bits that each sort adds up in.
enum { COVER_WALKING = 0x0001, COVER_STANDING = 0x0100, ANY_STANDING = 0xFF00, ANY_OCCUPANT = 0xFFFF };

typedef struct Pathing {
    Bytes ground; // the map's PATHING_ bits, with scripts' changes and blight

    Vec2 origin;
    int32_t width, height;
    Box cell_range;       // from the first cell to the last, ready for clamping
    uint8_t *cells;       // the ground under all footprints
    uint16_t *occupants;  // the sum of the COVER_ of the ground units on each cell
    int32_t widest_stamp; // of all that were ever laid. It is saved, because the effort of lifting one depends on it
} Pathing;

extern const Schema pathing_schema;

enum { MAX_MOVER_SIZE = 4 };

// What moves, as the grid sees it.
typedef struct Mover {
    _Alignas(uint32_t) uint8_t blocked_by; // PATHING_ bits; zero goes anywhere
    uint8_t size;                          // it needs a square of 1 to 4 cells of open ground
    uint8_t body; // the smaller square that it keeps other ground units out of; zero passes through them
} Mover;

// Points outside the map give the nearest cell.
static inline Cell pathing_cell(const Pathing *pathing, Vec2 point) {
    Vec2 cell = box_clamp(pathing->cell_range, vec2_scale(vec2_sub(point, pathing->origin), 1.0F / CELL_SIZE));
    return (Cell){(int32_t)cell.x, (int32_t)cell.y};
}
static inline Vec2 pathing_centre(const Pathing *pathing, Cell cell) {
    return (Vec2){pathing->origin.x + ((float)cell.x + 0.5F) * CELL_SIZE,
                  pathing->origin.y + ((float)cell.y + 0.5F) * CELL_SIZE};
}
static inline int32_t pathing_index(const Pathing *pathing, Cell cell) { return cell.y * pathing->width + cell.x; }
static inline uint8_t pathing_at(const Pathing *pathing, Vec2 point) {
    return pathing->cells[pathing_index(pathing, pathing_cell(pathing, point))];
}
static inline CellBox pathing_clip(const Pathing *pathing, CellBox box) {
    return cells_shared(box, (CellBox){{0, 0}, {pathing->width - 1, pathing->height - 1}});
}

static inline Box pathing_area(const Pathing *pathing, CellBox box) {
    return (Box){box_around(pathing_centre(pathing, box.min), CELL_SIZE / 2.0F).min,
                 box_around(pathing_centre(pathing, box.max), CELL_SIZE / 2.0F).max};
}

// The occupants of as many cells side by side as the widest mover covers, to be handled at once. Both grids have room
// for one that starts in their last cell.
typedef uint16_t OccupantRow __attribute__((vector_size(MAX_MOVER_SIZE * sizeof(uint16_t))));

static inline OccupantRow occupant_row_read(const uint16_t *first) {
    OccupantRow row;
    memcpy(&row, first, sizeof row);
    return row;
}
// All bits of the first `count` cells.
static inline OccupantRow occupant_row_mask(int32_t count) {
    static const uint16_t ones_then_zeros[2 * MAX_MOVER_SIZE] = {ANY_OCCUPANT, ANY_OCCUPANT, ANY_OCCUPANT,
                                                                 ANY_OCCUPANT};
    return occupant_row_read(ones_then_zeros + MAX_MOVER_SIZE - count);
}
// Its cells or-ed together.
static inline uint16_t occupant_row_merge(OccupantRow row) {
    uint64_t bits = (uint64_t)row;
    bits |= bits >> 32;
    return (uint16_t)(bits | bits >> 16);
}

// The occupants of all that a mover covers, or-ed together. It must lie inside the map.
static inline uint16_t pathing_occupants(const Pathing *pathing, Cell cell, int32_t size) {
    const uint16_t *first = pathing->occupants + pathing_index(pathing, cells_covered(cell, size).min);
    OccupantRow found = {0};
    for (int32_t y = 0; y < size; y++, first += pathing->width) found |= occupant_row_read(first);
    return occupant_row_merge(found & occupant_row_mask(size));
}
// The same for the cells that it would newly cover by going from one cell to another, so its own cover does not count.
uint16_t pathing_occupants_ahead(const Pathing *pathing, Cell from, Cell to, int32_t size);

// Whether the mover can stand in the cell, wholly inside the map. The caller lifts its own cover first.
bool pathing_fits(const Pathing *pathing, Cell cell, Mover mover);
// Adds `change`, a COVER_ or its negative, to the occupants of the cells that a mover covers.
void pathing_cover(Pathing *pathing, Cell cell, int32_t size, int32_t change);
void pathing_set_ground(World *world, CellBox area, uint8_t bits, bool on);
// For the part of `area` within `radius` of its centre.
void blight_set(World *world, Box area, float radius, bool on);

// Where a thing with this footprint, which may be NULL, comes to lie on the grid.
Vec2 footprint_snap(const Footprint *footprint, Vec2 position, float facing);
// Lays a footprint, which may be NULL, under an indexed widget that has none.
void pathing_stamp(World *world, Widget *widget, const Footprint *footprint, float facing);
void pathing_lift(World *world, Widget *widget);
CellBox stamp_box(const Stamp *stamp);
static inline bool stamp_has_walls(const Stamp *stamp) {
    return stamp->footprint && stamp->walls.min.x <= stamp->walls.max.x;
}
// Whether it forbids walking in a cell of its box.
bool stamp_blocks(const Stamp *stamp, Cell cell);

// Sizes the grid for the map, and copies the map's ground unless a snapshot brought its own. False if that is no fit.
bool pathing_restore(World *world);
void pathing_free(Pathing *pathing);
