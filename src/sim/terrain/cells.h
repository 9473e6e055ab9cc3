// Cells of a grid, and boxes of them.
#pragma once

#include "base/maths.h"

typedef struct Cell {
    int32_t x, y;
} Cell;

// Both corners are inside.
typedef struct CellBox {
    Cell min, max;
} CellBox;

static inline bool cell_equals(Cell a, Cell b) { return a.x == b.x && a.y == b.y; }

// The cells that a mover of this size covers when it stands in `cell`. Even sizes reach further south and west.
static inline CellBox cells_covered(Cell cell, int32_t size) {
    Cell min = {cell.x - (size >> 1), cell.y - (size >> 1)};
    return (CellBox){min, {min.x + size - 1, min.y + size - 1}};
}

static inline bool cells_contain(CellBox box, Cell cell) {
    return ((cell.x - box.min.x) | (box.max.x - cell.x) | (cell.y - box.min.y) | (box.max.y - cell.y)) >= 0;
}
static inline bool cells_overlap(CellBox a, CellBox b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}
static inline CellBox cells_shared(CellBox a, CellBox b) {
    return (CellBox){{int_max(a.min.x, b.min.x), int_max(a.min.y, b.min.y)},
                     {int_min(a.max.x, b.max.x), int_min(a.max.y, b.max.y)}};
}
// The cells in which a mover of this size would cover some of `box`.
static inline CellBox cells_reaching(CellBox box, int32_t size) {
    return (CellBox){{box.min.x - (size - 1) / 2, box.min.y - (size - 1) / 2},
                     {box.max.x + size / 2, box.max.y + size / 2}};
}
