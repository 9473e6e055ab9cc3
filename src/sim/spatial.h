// Finds widgets by place. Cells are 256 units wide, and searches go through them in retail's order: rows upward, left
// to right, newest first. Whatever lies outside the map is kept in the nearest cell.
#pragma once

#include "sim/widget.h"

enum { SPATIAL_CELL_SIZE = 256 };

// A unit's has enough to pass over it without reading the unit.
typedef struct SpatialEntry {
    Widget *widget;
    uint32_t slot : 24, owner_slot : 8;
    float collision;
} SpatialEntry;

typedef struct WidgetList {
    SpatialEntry *items;
    int32_t count, capacity;
    uint32_t owners; // a bit for each player who has a unit here, so that a search for enemies skips friendly cells
    float widest;    // no unit here has a larger collision
} WidgetList;

// Derived from each widget's `position` and `arrival`.
typedef struct SpatialIndex {
    Vec2 origin;
    int32_t width, height;
    WidgetList *cells;     // oldest first
    Array(Vec2) positions; // by slot, packed together for searches to read
} SpatialIndex;

// Walks the cells that a box touches, so it also yields widgets a little outside the box.
typedef struct SpatialSearch {
    const WidgetList *cell;
    int32_t left, x, y, first_x, last_x, last_y, width;
    uint32_t owners; // zero for all cells
} SpatialSearch;

SpatialSearch spatial_search(const SpatialIndex *index, Box box, uint32_t owners);

static inline Widget *spatial_next(SpatialSearch *search) {
    while (search->left == 0) {
        if (search->x < search->last_x) {
            search->x++;
            search->cell++;
        } else if (search->y++ < search->last_y) {
            search->cell += search->width - (search->x - search->first_x);
            search->x = search->first_x;
        } else {
            return NULL;
        }
        search->left = !search->owners || search->cell->owners & search->owners ? search->cell->count : 0;
    }
    return search->cell->items[--search->left].widget;
}

// The body must not move, add or remove widgets, and so must not emit events: collect first, then act.
// NOLINTBEGIN(bugprone-macro-parentheses): the first two are a type and a declared name.
#define spatial_each(Type, widget, index, box) spatial_each_owned (Type, widget, index, box, 0)
// Skips only whole cells, so it too yields others' units.
#define spatial_each_owned(Type, widget, index, box, owners)                                            \
    for (SpatialSearch search_ = spatial_search(index, box, owners); search_.cell; search_.cell = NULL) \
        for (Type * widget; (widget = (Type *)spatial_next(&search_));)
// NOLINTEND(bugprone-macro-parentheses)

void spatial_insert(World *world, Widget *widget);
// Does nothing to a widget that is not indexed.
void spatial_remove(World *world, Widget *widget);
// The only way to change the position of a widget that may be indexed.
void spatial_move(World *world, Widget *widget, Vec2 position);
// The same, for a unit that stays in its cell of the pathing grid.
void spatial_nudge(World *world, Unit *unit, Vec2 position);
// Its owner or its type.
void spatial_unit_changed(World *world, Unit *unit);
// About what a search of the box costs, in script operations.
int64_t spatial_work(const SpatialIndex *index, Box box);
typedef Array(Unit *) NearUnits;
// These owners' units whose edge lies within the radius, dead and hidden ones too. The caller frees the list.
NearUnits spatial_units_near(const World *world, Vec2 centre, float radius, uint32_t owners);
// Appends the ids of those whose centre lies in the box.
void spatial_collect(const SpatialIndex *index, Box box, IdArray *found);

// Builds the world's indexes from its widgets.
void spatial_restore(World *world);
void spatial_free(World *world);
// The world's CopyHook for them.
void spatial_copy(const Copying *copying, void *owner);
