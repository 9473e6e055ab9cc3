#include "sim/world.h"

#define ROUNDING_MARGIN 1.0F
enum { USUAL_CROWD = 64, NOBODY = 31 };

static int32_t column_of(const SpatialIndex *index, float x) {
    return (int32_t)float_clamp((x - index->origin.x) / SPATIAL_CELL_SIZE, 0, (float)index->width - 1);
}

static int32_t row_of(const SpatialIndex *index, float y) {
    return (int32_t)float_clamp((y - index->origin.y) / SPATIAL_CELL_SIZE, 0, (float)index->height - 1);
}

static SpatialIndex *index_of(World *world, const Widget *widget) {
    uint8_t kind = id_kind(widget->id);
    return kind == KIND_UNIT ? &world->unit_index : kind == KIND_ITEM ? &world->item_index : &world->destructable_index;
}

static WidgetList *cell_of(World *world, const Widget *widget, Vec2 position) {
    const SpatialIndex *index = index_of(world, widget);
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

static float distance_to_cells(float coordinate, int32_t line) {
    float start = (float)(line * SPATIAL_CELL_SIZE);
    return coordinate - float_clamp(coordinate, start, start + SPATIAL_CELL_SIZE);
}

// Each candidate is written, and kept by counting it, because a branch here could not be foreseen.
static void add_near(const SpatialIndex *index, const WidgetList *cell, Vec2 centre, float radius, uint32_t owners,
                     NearUnits *found) {
    array_reserve(found, int_max(found->count + cell->count, USUAL_CROWD));
    int32_t count = found->count;
    Unit **units = found->items;
    const Vec2 *positions = index->positions.items;
    for (const SpatialEntry *first = cell->items, *entry = first + cell->count; entry > first;) {
        entry--;
        float reach = radius + entry->collision;
        units[count] = (Unit *)entry->widget;
        count += (owners >> entry->owner_slot & 1) &
                 (vec2_distance_squared(positions[entry->slot], centre) <= reach * reach);
    }
    found->count = count;
}

NearUnits spatial_units_near(const World *world, Vec2 centre, float radius, uint32_t owners) {
    const SpatialIndex *index = &world->unit_index;
    Box box = box_around(centre, radius + WIDEST_COLLISION);
    // Border cells also hold what lies outside, and clamping brings two points no further apart.
    Box inside = {{0, 0}, {(float)index->width * SPATIAL_CELL_SIZE, (float)index->height * SPATIAL_CELL_SIZE}};
    Vec2 middle = box_clamp(inside, vec2_sub(centre, index->origin));
    int32_t first_x = column_of(index, box.min.x), last_x = column_of(index, box.max.x);
    NearUnits found = {0};
    if (radius < 0) return found;
    for (int32_t y = row_of(index, box.min.y), last_y = row_of(index, box.max.y); y <= last_y; y++) {
        const WidgetList *row = index->cells + (size_t)y * index->width;
        float up = distance_to_cells(middle.y, y);
        for (int32_t x = first_x; x <= last_x; x++) {
            if (!(row[x].owners & owners)) continue;
            float across = distance_to_cells(middle.x, x), reach = radius + row[x].widest + ROUNDING_MARGIN;
            if (across * across + up * up <= reach * reach) add_near(index, &row[x], centre, radius, owners, &found);
        }
    }
    return found;
}

static SpatialEntry entry_of(Widget *widget) {
    const Unit *unit = widget_as(widget, KIND_UNIT);
    return (SpatialEntry){widget, id_slot(widget->id), unit ? unit->owner_slot : NOBODY,
                          unit ? unit->type->collision : 0};
}

static void note_position(SpatialIndex *index, const Widget *widget) {
    if (id_slot(widget->id) >= index->positions.count) array_resize(&index->positions, id_slot(widget->id) + 1);
    index->positions.items[id_slot(widget->id)] = widget->position;
}

static int32_t place_in(const WidgetList *cell, const Widget *widget) {
    int32_t at = cell->count - 1;
    while (cell->items[at].widget != widget) at--;
    return at;
}

static void count_in(WidgetList *cell, SpatialEntry entry) {
    cell->owners |= 1U << entry.owner_slot;
    cell->widest = float_max(cell->widest, entry.collision);
}

static void recount(WidgetList *cell) {
    cell->owners = 0;
    cell->widest = 0;
    array_each (entry, cell) count_in(cell, *entry);
}

void spatial_unit_changed(World *world, Unit *unit) {
    if (!unit->widget.arrival) return;
    WidgetList *cell = cell_of(world, &unit->widget, unit_position(unit));
    cell->items[place_in(cell, &unit->widget)] = entry_of(&unit->widget);
    recount(cell);
}

void spatial_insert(World *world, Widget *widget) {
    WidgetList *cell = cell_of(world, widget, widget->position);
    array_push(cell, entry_of(widget));
    count_in(cell, *array_last(cell));
    note_position(index_of(world, widget), widget);
    widget->arrival = ++world->arrivals;
}

void spatial_remove(World *world, Widget *widget) {
    if (!widget->arrival) return;
    WidgetList *cell = cell_of(world, widget, widget->position);
    int32_t at = place_in(cell, widget);
    uint32_t owner = 1U << cell->items[at].owner_slot;
    array_remove(cell, at);
    // With a single owner, there is nothing to count.
    if (cell->count == 0 || cell->owners != owner) recount(cell);
    widget->arrival = 0;
}

void spatial_move(World *world, Widget *widget, Vec2 position) {
    const SpatialIndex *any = &world->unit_index;
    bool changes_cell = widget->arrival && (column_of(any, position.x) != column_of(any, widget->position.x) ||
                                            row_of(any, position.y) != row_of(any, widget->position.y));
    if (changes_cell) spatial_remove(world, widget);
    widget->position = position;
    if (changes_cell)
        spatial_insert(world, widget);
    else if (widget->arrival)
        note_position(index_of(world, widget), widget);
}

void spatial_nudge(World *world, Unit *unit, Vec2 position) {
    unit->widget.position = position;
    note_position(&world->unit_index, &unit->widget);
}

int64_t spatial_work(const SpatialIndex *index, Box box) {
    enum { CELL_WORK = 2, WIDGET_WORK = 4 };
    // The search of a box that is inside out still reads its first row or column.
    int32_t first_x = column_of(index, box.min.x), last_x = int_max(column_of(index, box.max.x), first_x);
    int64_t work = 0;
    for (int32_t y = row_of(index, box.min.y), last_y = int_max(row_of(index, box.max.y), y); y <= last_y; y++)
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
    *index = (SpatialIndex){terrain->bounds.min, (terrain->width + 1) / 2, .height = (terrain->height + 1) / 2};
    index->cells = memory_new((size_t)index->width * index->height, sizeof(WidgetList));
    for (Widget *widget = any_pool_next(pool, NULL); widget; widget = any_pool_next(pool, widget)) {
        if (!widget->arrival) continue;
        WidgetList *cell = cell_of(world, widget, widget->position);
        int32_t at = cell->count;
        while (at > 0 && cell->items[at - 1].widget->arrival > widget->arrival) at--;
        array_insert(cell, at, entry_of(widget));
        count_in(cell, cell->items[at]);
        note_position(index, widget);
    }
}

void spatial_restore(World *world) {
    restore_index(world, &world->unit_index, &world->units.any);
    restore_index(world, &world->item_index, &world->items.any);
    restore_index(world, &world->destructable_index, &world->destructables.any);
}

static void copy_index(const Copying *copying, SpatialIndex *index) {
    int32_t count = index->width * index->height;
    array_unshare(&index->positions);
    index->cells = memory_copy(index->cells, (size_t)count, sizeof(WidgetList));
    for (WidgetList *cell = index->cells; cell < index->cells + count; cell++) {
        if (!cell->items) continue;
        array_unshare(cell);
        array_each (entry, cell) entry->widget = copy_of(copying, entry->widget);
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
    array_free(&index->positions);
}

void spatial_free(World *world) {
    free_index(&world->unit_index);
    free_index(&world->item_index);
    free_index(&world->destructable_index);
}
