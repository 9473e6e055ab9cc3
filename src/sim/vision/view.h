// The tiles that can be seen from one place, and the cliffs and trees that stand in the way.
#pragma once

#include "content/map.h"
#include "sim/destructable.h"
#include "sim/terrain/pathing.h"

enum { MAX_SIGHT_RADIUS = 14, VIEW_SIZE = 2 * MAX_SIGHT_RADIUS + 1, CLIFF_LEVELS = 16 };

typedef struct Eye {
    Cell tile;
    int16_t radius; // in tiles; zero sees nothing
    bool is_flying;
} Eye;

typedef struct View {
    Eye eye;
    uint32_t rows[VIEW_SIZE]; // a bit for each tile of a square around the eye, from the south-west
} View;

// Derived from the terrain and the destructables. Each table is made when it is first needed.
typedef struct Landscape {
    int32_t width, height;
    uint8_t *levels;                  // the cliff level of each tile
    uint8_t *tops;                    // the lowest level from which one sees past it
    uint64_t *blockers[CLIFF_LEVELS]; // for an eye on each level, a bit for each tile, with a margin on either side
    uint32_t shapes[2][MAX_SIGHT_RADIUS + 1][VIEW_SIZE]; // unobstructed views, by `is_flying` and radius
} Landscape;

static inline Cell tile_of_cell(Cell cell) { return (Cell){cell.x / CELLS_PER_TILE, cell.y / CELLS_PER_TILE}; }
static inline int32_t tile_index(const Landscape *landscape, Cell tile) { return tile.y * landscape->width + tile.x; }
static inline bool eye_equals(Eye a, Eye b) {
    return cell_equals(a.tile, b.tile) && a.radius == b.radius && a.is_flying == b.is_flying;
}

// For each distance from the middle row, 0 to `radius`, how far the row reaches to either side.
void circle_half_widths(int32_t radius, int32_t *half_widths);
// It holds no tile outside the map.
View view_from(World *world, Eye eye);

void landscape_init(Landscape *landscape, const Terrain *terrain);
// Gives one that was copied by assignment its own tables.
void landscape_unshare(Landscape *landscape);
void landscape_free(Landscape *landscape);
// For an eye on `level`, as a row of a View: which tiles around `middle` cannot be seen past.
uint32_t landscape_blockers(const Landscape *landscape, int32_t level, Cell middle);
// The level of an eye in that tile, with all made that landscape_blockers needs for it.
int32_t landscape_prepare_level(World *world, Cell tile);
// Measures the tiles under a destructable again. False if none changed; else `changed` holds all that did.
bool landscape_update(World *world, const Destructable *destructable, CellBox *changed);
