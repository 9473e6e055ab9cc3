// The grid of 32-unit cells that says where things can walk, fly, float and build.
#pragma once

#include "sim/widget.h"

typedef struct Cell {
    int32_t x, y;
} Cell;

// Both corners are inside.
typedef struct CellBox {
    Cell min, max;
} CellBox;

// What one ground unit adds to the occupants of each cell that it covers, and the bits that each sort adds up in.
enum { COVER_WALKING = 0x0001, COVER_STANDING = 0x0100, ANY_STANDING = 0xFF00, ANY_OCCUPANT = 0xFFFF };

typedef struct Pathing {
    Bytes ground; // the map's PATHING_ bits, with scripts' changes and blight

    Vec2 origin;
    int32_t width, height;
    uint8_t *cells;      // the ground under all footprints
    uint16_t *occupants; // the sum of the COVER_ of the ground units on each cell
    int32_t widest_stamp;
} Pathing;

extern const Schema pathing_schema;

// What moves, as the grid sees it.
typedef struct Mover {
    uint8_t blocked_by; // PATHING_ bits; zero goes anywhere
    uint8_t size;       // it needs a square of 1 to 4 cells of open ground
    uint8_t body;       // the smaller square that it keeps other ground units out of; zero passes through them
} Mover;

// Points outside the map give the nearest cell.
static inline Cell pathing_cell(const Pathing *pathing, Vec2 point) {
    return (Cell){(int32_t)float_clamp((point.x - pathing->origin.x) / CELL_SIZE, 0, (float)pathing->width - 1),
                  (int32_t)float_clamp((point.y - pathing->origin.y) / CELL_SIZE, 0, (float)pathing->height - 1)};
}
static inline Vec2 pathing_centre(const Pathing *pathing, Cell cell) {
    return (Vec2){pathing->origin.x + ((float)cell.x + 0.5F) * CELL_SIZE,
                  pathing->origin.y + ((float)cell.y + 0.5F) * CELL_SIZE};
}
static inline int32_t pathing_index(const Pathing *pathing, Cell cell) { return cell.y * pathing->width + cell.x; }
static inline uint8_t pathing_at(const Pathing *pathing, Vec2 point) {
    return pathing->cells[pathing_index(pathing, pathing_cell(pathing, point))];
}
static inline bool cell_equals(Cell a, Cell b) { return a.x == b.x && a.y == b.y; }

// The cells that a mover of this size covers when it stands in `cell`. Even sizes reach further south and west.
static inline CellBox cells_covered(Cell cell, int32_t size) {
    Cell min = {cell.x - size / 2, cell.y - size / 2};
    return (CellBox){min, {min.x + size - 1, min.y + size - 1}};
}
static inline CellBox pathing_clip(const Pathing *pathing, CellBox box) {
    return (CellBox){{int_max(box.min.x, 0), int_max(box.min.y, 0)},
                     {int_min(box.max.x, pathing->width - 1), int_min(box.max.y, pathing->height - 1)}};
}

static inline bool cells_contain(CellBox box, Cell cell) {
    return cell.x >= box.min.x && cell.x <= box.max.x && cell.y >= box.min.y && cell.y <= box.max.y;
}
static inline bool cells_overlap(CellBox a, CellBox b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}
// The cells in which a mover of this size would cover some of `box`.
static inline CellBox cells_reaching(CellBox box, int32_t size) {
    return (CellBox){{box.min.x - (size - 1) / 2, box.min.y - (size - 1) / 2},
                     {box.max.x + size / 2, box.max.y + size / 2}};
}
static inline Box pathing_area(const Pathing *pathing, CellBox box) {
    return (Box){box_around(pathing_centre(pathing, box.min), CELL_SIZE / 2.0F).min,
                 box_around(pathing_centre(pathing, box.max), CELL_SIZE / 2.0F).max};
}

// The occupants of all that a mover covers, or-ed together. It must lie inside the map.
static inline uint16_t pathing_occupants(const Pathing *pathing, Cell cell, int32_t size) {
    const uint16_t *row = pathing->occupants + pathing_index(pathing, cells_covered(cell, size).min);
    uint16_t found = 0;
    for (int32_t y = 0; y < size; y++, row += pathing->width)
        for (int32_t x = 0; x < size; x++) found |= row[x];
    return found;
}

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
// Whether it forbids walking in a cell of its box.
bool stamp_blocks(const Stamp *stamp, Cell cell);

// Sizes the grid for the map, and copies the map's ground unless a snapshot brought its own. False if that is no fit.
bool pathing_restore(World *world);
void pathing_free(Pathing *pathing);
