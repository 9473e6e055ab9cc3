#include "sim/world.h"

#define ROUNDING_MARGIN 1.0F

static int32_t column_of(const SpatialIndex *index, float x) {
    return (int32_t)float_clamp((x - index->origin.x) / SPATIAL_CELL_SIZE, 0, (float)index->width - 1);
}

static int32_t row_of(const SpatialIndex *index, float y) {
    return (int32_t)float_clamp((y - index->origin.y) / SPATIAL_CELL_SIZE, 0, (float)index->height - 1);
}

static WidgetList *cell_of(World *world, const Widget *widget, Vec2 position) {
    uint8_t kind = id_kind(widget->id);
    SpatialIndex *index = kind == KIND_UNIT   ? &world->unit_index
                          : kind == KIND_ITEM ? &world->item_index
                                              : &world->destructable_index;
    return &index->cells[row_of(index, position.y) * index->width + column_of(index, position.x)];
}

SpatialSearch spatial_search(const SpatialIndex *index, Box box, uint32_t owners) {
    SpatialSearch search = {.owners = owners,
                            .width = index->width,
                            .last_x = column_of(index, box.max.x),
                            .last_y = row_of(index, box.max.y)};
    search.x = search.first_x = column_of(index, box.min.x);
    search.y = row_of(index, box.min.y);
    search.cell = &index->cells[search.y * index->width + search.x];
    search.left = !owners || search.cell->owners & owners ? search.cell->count : 0;
    return search;
}

NearSearch spatial_search_near(const World *world, Vec2 centre, float radius, uint32_t owners) {
    const SpatialIndex *index = &world->unit_index;
    Box box = box_around(centre, radius + WIDEST_COLLISION);
    // Border cells also hold what lies outside, and clamping brings two points no further apart.
    Box inside = {{0, 0}, {(float)index->width * SPATIAL_CELL_SIZE, (float)index->height * SPATIAL_CELL_SIZE}};
    int32_t first_x = column_of(index, box.min.x);
    return (NearSearch){index,
                        box_clamp(inside, vec2_sub(centre, index->origin)),
                        radius + ROUNDING_MARGIN,
                        owners,
                        .x = first_x,
                        .y = row_of(index, box.min.y),
                        .first_x = first_x,
                        .last_x = column_of(index, box.max.x),
                        .last_y = row_of(index, box.max.y)};
}

static float distance_to_cells(float coordinate, int32_t line) {
    float start = (float)(line * SPATIAL_CELL_SIZE);
    return coordinate - float_clamp(coordinate, start, start + SPATIAL_CELL_SIZE);
}

bool spatial_next_cell(NearSearch *search) {
    for (int32_t x = search->x, y = search->y; y <= search->last_y; y++, x = search->first_x)
        for (const WidgetList *row = search->index->cells + (size_t)y * search->index->width; x <= search->last_x;
             x++) {
            if (!(row[x].owners & search->owners)) continue;
            Vec2 apart = {distance_to_cells(search->centre.x, x), distance_to_cells(search->centre.y, y)};
            if (!vec2_within(apart, (Vec2){0, 0}, search->radius + row[x].widest)) continue;
            search->cell = &row[x];
            // All at once, rather than one wait for memory after another.
            array_each (widget, &row[x]) {
                __builtin_prefetch(*widget);
                __builtin_prefetch(&((const Unit *)*widget)->owner_slot);
            }
            search->x = x + 1;
            search->y = y;
            return true;
        }
    return false;
}

static uint32_t owner_bit(const Widget *widget) {
    return id_kind(widget->id) == KIND_UNIT ? 1U << ((const Unit *)widget)->owner_slot : 0;
}

static void count_in(WidgetList *cell, const Widget *widget) {
    const Unit *unit = widget_as(widget, KIND_UNIT);
    cell->owners |= owner_bit(widget);
    if (unit) cell->widest = float_max(cell->widest, unit->type->collision);
}

static void recount(WidgetList *cell) {
    cell->owners = 0;
    cell->widest = 0;
    array_each (widget, cell) count_in(cell, *widget);
}

void spatial_unit_changed(World *world, const Unit *unit) {
    recount(cell_of(world, &unit->widget, unit_position(unit)));
}

void spatial_insert(World *world, Widget *widget) {
    WidgetList *cell = cell_of(world, widget, widget->position);
    array_push(cell, widget);
    count_in(cell, widget);
    widget->arrival = ++world->arrivals;
}

void spatial_remove(World *world, Widget *widget) {
    if (!widget->arrival) return;
    WidgetList *cell = cell_of(world, widget, widget->position);
    int32_t at = cell->count - 1;
    while (cell->items[at] != widget) at--;
    array_remove(cell, at);
    // With a single owner, there is nothing to count.
    if (cell->count == 0 || cell->owners != owner_bit(widget)) recount(cell);
    widget->arrival = 0;
}

void spatial_move(World *world, Widget *widget, Vec2 position) {
    const SpatialIndex *any = &world->unit_index;
    bool changes_cell = widget->arrival && (column_of(any, position.x) != column_of(any, widget->position.x) ||
                                            row_of(any, position.y) != row_of(any, widget->position.y));
    if (changes_cell) spatial_remove(world, widget);
    widget->position = position;
    if (changes_cell) spatial_insert(world, widget);
}

int64_t spatial_work(const SpatialIndex *index, Box box) {
    enum { CELL_WORK = 2, WIDGET_WORK = 4 };
    int32_t first_x = column_of(index, box.min.x), last_x = column_of(index, box.max.x);
    int64_t work = 0;
    for (int32_t y = row_of(index, box.min.y), last_y = row_of(index, box.max.y); y <= last_y; y++)
        for (int32_t x = first_x; x <= last_x; x++)
            work += CELL_WORK + index->cells[y * index->width + x].count * WIDGET_WORK;
    return work;
}

void spatial_collect(const SpatialIndex *index, Box box, IdArray *found) {
    spatial_each (Widget, widget, index, box)
        if (box_contains(box, widget->position)) array_push(found, widget->id);
}

static void restore_index(World *world, SpatialIndex *index, const Pool *pool) {
    const Terrain *terrain = &world->content->map.terrain;
    *index = (SpatialIndex){terrain->bounds.min, (terrain->width + 1) / 2, (terrain->height + 1) / 2, NULL};
    index->cells = memory_new((size_t)index->width * index->height, sizeof(WidgetList));
    for (Widget *widget = any_pool_next(pool, NULL); widget; widget = any_pool_next(pool, widget)) {
        if (!widget->arrival) continue;
        WidgetList *cell = cell_of(world, widget, widget->position);
        int32_t at = cell->count;
        while (at > 0 && cell->items[at - 1]->arrival > widget->arrival) at--;
        array_insert(cell, at, widget);
        count_in(cell, widget);
    }
}

void spatial_restore(World *world) {
    restore_index(world, &world->unit_index, &world->units.any);
    restore_index(world, &world->item_index, &world->items.any);
    restore_index(world, &world->destructable_index, &world->destructables.any);
}

static void copy_index(const Copying *copying, SpatialIndex *index) {
    int32_t count = index->width * index->height;
    index->cells = memory_copy(index->cells, (size_t)count, sizeof(WidgetList));
    for (WidgetList *cell = index->cells; cell < index->cells + count; cell++) {
        if (!cell->items) continue;
        array_unshare(cell);
        array_each (widget, cell) *widget = copy_of(copying, *widget);
    }
}

void spatial_copy(const Copying *copying, void *owner) {
    World *world = owner;
    copy_index(copying, &world->unit_index);
    copy_index(copying, &world->item_index);
    copy_index(copying, &world->destructable_index);
}

static void free_index(SpatialIndex *index) {
    for (int32_t i = 0; i < index->width * index->height; i++) array_free(&index->cells[i]);
    free(index->cells);
}

void spatial_free(World *world) {
    free_index(&world->unit_index);
    free_index(&world->item_index);
    free_index(&world->destructable_index);
}
