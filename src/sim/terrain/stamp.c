#include "sim/terrain/stamp.h"

// Textures are drawn for a facing of 270 degrees, and only the three other exact right angles turn them.
static int32_t quarter_turns(float facing) {
    for (int32_t turns = 1; turns <= 3; turns++)
        if (fabsf(facing - (float)(turns - 1) * (PI / 2)) < 1e-5F) return turns;
    return 0;
}

static Cell turned_size(const Footprint *footprint, int32_t turns) {
    return turns % 2 ? (Cell){footprint->height, footprint->width} : (Cell){footprint->width, footprint->height};
}

static float snap(float coordinate, int32_t cells) {
    float snapped = 2 * CELL_SIZE * truncf(coordinate / (2 * CELL_SIZE)) + 0;
    return cells / 2 % 2 == 0 ? snapped : snapped + (float)(coordinate < 0 ? -CELL_SIZE : CELL_SIZE);
}

Vec2 footprint_snap(const Footprint *footprint, Vec2 position, float facing) {
    if (!footprint) return position;
    Cell size = turned_size(footprint, quarter_turns(facing));
    return (Vec2){snap(position.x, size.x), snap(position.y, size.y)};
}

CellBox stamp_box(const Stamp *stamp) {
    Cell size = turned_size(stamp->footprint, stamp->quarter_turns);
    return (CellBox){{stamp->x, stamp->y}, {stamp->x + size.x - 1, stamp->y + size.y - 1}};
}

static uint8_t stamp_bits(const Stamp *stamp, int32_t x, int32_t y) {
    const Footprint *footprint = stamp->footprint;
    int32_t right = footprint->width - 1, top = footprint->height - 1;
    const Cell source[] = {{x, y}, {y, top - x}, {right - x, top - y}, {right - y, x}};
    Cell at = source[stamp->quarter_turns];
    uint8_t bits = footprint->cells[at.y * footprint->width + at.x];
    return bits & PATHING_NO_WALK ? bits | PATHING_NO_FLOAT | PATHING_NO_AMPHIBIOUS : bits;
}

bool stamp_blocks(const Stamp *stamp, Cell cell) {
    return stamp_bits(stamp, cell.x - stamp->x, cell.y - stamp->y) & PATHING_NO_WALK;
}

void stamp_apply_within(Pathing *pathing, const Stamp *stamp, CellBox area) {
    CellBox box = stamp_box(stamp);
    for (int32_t y = int_max(box.min.y, area.min.y); y <= int_min(box.max.y, area.max.y); y++)
        for (int32_t x = int_max(box.min.x, area.min.x); x <= int_min(box.max.x, area.max.x); x++)
            pathing->cells[y * pathing->width + x] |= stamp_bits(stamp, x - stamp->x, y - stamp->y);
}

void stamp_apply(Pathing *pathing, const Stamp *stamp) {
    stamp_apply_within(pathing, stamp, pathing_clip(pathing, stamp_box(stamp)));
}

static void find_walls(Stamp *stamp) {
    CellBox box = stamp_box(stamp), walls = {box.max, {box.min.x - 1, box.min.y - 1}};
    int32_t count = 0;
    for (int32_t y = box.min.y; y <= box.max.y; y++)
        for (int32_t x = box.min.x; x <= box.max.x; x++) {
            if (!stamp_blocks(stamp, (Cell){x, y})) continue;
            walls = (CellBox){{int_min(walls.min.x, x), int_min(walls.min.y, y)}, {int_max(walls.max.x, x), y}};
            count++;
        }
    stamp->walls = walls;
    stamp->is_ragged = count && count < (walls.max.x - walls.min.x + 1) * (walls.max.y - walls.min.y + 1);
}

Stamp stamp_at(const Pathing *pathing, const Footprint *footprint, Vec2 position, float facing) {
    int32_t turns = quarter_turns(facing);
    Cell size = turned_size(footprint, turns), centre = pathing_cell(pathing, position);
    Stamp stamp = {footprint, centre.x - size.x / 2, centre.y - size.y / 2, turns, .grid_origin = pathing->origin};
    find_walls(&stamp);
    return stamp;
}
