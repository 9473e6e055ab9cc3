#include "sim/terrain/stamp.h"
#include "sim/world.h"

static void copy_grids(UNUSED const Copying *copying, void *owner) {
    Pathing *pathing = owner;
    size_t size = (size_t)pathing->width * pathing->height + MAX_MOVER_SIZE;
    pathing->cells = memory_copy(pathing->cells, size, sizeof *pathing->cells);
    pathing->occupants = memory_copy(pathing->occupants, size, sizeof *pathing->occupants);
}

SCHEMA(pathing_schema, Pathing, ARRAY_FIELD(Pathing, ground, u8_schema), DERIVED_FIELD(Pathing, origin),
       DERIVED_FIELD(Pathing, width), DERIVED_FIELD(Pathing, height), DERIVED_FIELD(Pathing, cell_range),
       CACHE_FIELD(Pathing, cells, copy_grids), CACHE_FIELD(Pathing, occupants, copy_grids),
       FIELD(Pathing, widest_stamp, UP_TO(UINT16_MAX)));

bool pathing_fits(const Pathing *pathing, Cell cell, Mover mover) {
    CellBox box = cells_covered(cell, mover.size);
    if (box.min.x < 0 || box.min.y < 0 || box.max.x >= pathing->width || box.max.y >= pathing->height) return false;
    static const uint8_t ones_then_zeros[2 * MAX_MOVER_SIZE] = {1, 1, 1, 1};
    uint32_t found = 0, row, columns;
    const uint8_t *first = pathing->cells + pathing_index(pathing, box.min);
    for (int32_t y = 0; y < mover.size; y++, first += pathing->width) {
        memcpy(&row, first, sizeof row);
        found |= row;
    }
    memcpy(&columns, ones_then_zeros + MAX_MOVER_SIZE - mover.size, sizeof columns);
    return !(found & columns * mover.blocked_by) && (!mover.body || !pathing_occupants(pathing, cell, mover.body));
}

uint16_t pathing_occupants_ahead(const Pathing *pathing, Cell from, Cell to, int32_t size) {
    CellBox before = cells_covered(from, size), after = pathing_clip(pathing, cells_covered(to, size));
    OccupantRow own = occupant_row_mask(int_clamp(before.max.x + 1 - after.min.x, 0, MAX_MOVER_SIZE)) &
                      ~occupant_row_mask(int_clamp(before.min.x - after.min.x, 0, MAX_MOVER_SIZE));
    OccupantRow found = {0};
    const uint16_t *first = pathing->occupants + pathing_index(pathing, after.min);
    for (int32_t y = after.min.y; y <= after.max.y; y++, first += pathing->width)
        found |= occupant_row_read(first) & ~(own & (uint16_t) - (y >= before.min.y && y <= before.max.y));
    return occupant_row_merge(found & occupant_row_mask(after.max.x + 1 - after.min.x));
}

void pathing_cover(Pathing *pathing, Cell cell, int32_t size, int32_t change) {
    CellBox box = pathing_clip(pathing, cells_covered(cell, size));
    OccupantRow changes = occupant_row_mask(box.max.x + 1 - box.min.x) & (uint16_t)change;
    uint16_t *first = pathing->occupants + pathing_index(pathing, box.min);
    for (int32_t y = box.min.y; y <= box.max.y; y++, first += pathing->width) {
        OccupantRow row = occupant_row_read(first) + changes;
        memcpy(first, &row, sizeof row);
    }
}

// Footprints overlap, so an area is rebuilt from the ground up instead of having one subtracted.
static void rebuild(World *world, CellBox area) {
    enum { WIDGET_WORK = 4, STAMP_WORK = 100 };
    Pathing *pathing = &world->pathing;
    area = pathing_clip(pathing, area);
    if (area.min.x > area.max.x || area.min.y > area.max.y) return;
    for (int32_t y = area.min.y; y <= area.max.y; y++) {
        int32_t start = y * pathing->width + area.min.x;
        memcpy(pathing->cells + start, pathing->ground.items + start, (size_t)(area.max.x - area.min.x) + 1);
    }
    float reach = (float)(pathing->widest_stamp + 2) * CELL_SIZE / 2;
    Box near = {box_around(pathing_centre(pathing, area.min), reach).min,
                box_around(pathing_centre(pathing, area.max), reach).max};
    const SpatialIndex *indexes[] = {&world->destructable_index, &world->unit_index};
    for (int32_t i = 0; i < COUNT_OF(indexes); i++)
        spatial_each (Widget, widget, indexes[i], near) {
            world->effort += widget->stamp.footprint ? STAMP_WORK : WIDGET_WORK;
            if (widget->stamp.footprint) stamp_apply_within(pathing, &widget->stamp, area);
        }
}

void pathing_set_ground(World *world, CellBox area, uint8_t bits, bool on) {
    Pathing *pathing = &world->pathing;
    area = pathing_clip(pathing, area);
    for (int32_t y = area.min.y; y <= area.max.y; y++)
        for (uint8_t *row = pathing->ground.items + (size_t)y * pathing->width, *cell = row + area.min.x;
             cell <= row + area.max.x; cell++)
            *cell = on ? *cell | bits : *cell & ~bits;
    rebuild(world, area);
    if (bits & (PATHING_NO_WALK | PATHING_NO_FLY | PATHING_NO_FLOAT | PATHING_NO_AMPHIBIOUS))
        navigation_ground_changed(world, area, on);
}

void pathing_stamp(World *world, Widget *widget, const Footprint *footprint, float facing) {
    if (!footprint) return;
    Pathing *pathing = &world->pathing;
    widget->stamp = stamp_at(pathing, footprint, widget->position, facing);
    pathing->widest_stamp = int_max(pathing->widest_stamp, int_max(footprint->width, footprint->height));
    stamp_apply(pathing, &widget->stamp);
    navigation_ground_changed(world, stamp_box(&widget->stamp), true);
}

void pathing_lift(World *world, Widget *widget) {
    if (!widget->stamp.footprint) return;
    CellBox area = stamp_box(&widget->stamp);
    widget->stamp = (Stamp){0};
    rebuild(world, area);
    navigation_ground_changed(world, area, false);
}

bool pathing_restore(World *world) {
    const Terrain *terrain = &world->content->map.terrain;
    Pathing *pathing = &world->pathing;
    pathing->origin = terrain->bounds.min;
    pathing->width = terrain->width * CELLS_PER_TILE;
    pathing->height = terrain->height * CELLS_PER_TILE;
    pathing->cell_range = (Box){{0, 0}, {(float)pathing->width - 1, (float)pathing->height - 1}};
    size_t size = (size_t)pathing->width * pathing->height;
    if (pathing->ground.count == 0) bytes_append(&pathing->ground, terrain->pathing, size);
    if ((size_t)pathing->ground.count != size) return false;
    pathing->cells = memcpy(memory_new(size + MAX_MOVER_SIZE, 1), pathing->ground.items, size);
    pathing->occupants = memory_new(size + MAX_MOVER_SIZE, sizeof *pathing->occupants);
    return true;
}

void pathing_free(Pathing *pathing) {
    free(pathing->cells);
    free(pathing->occupants);
}
