// Finds widgets by place. Cells are 256 units wide, and searches go through them in retail's order: rows upward, left
// to right, newest first. Whatever lies outside the map is kept in the nearest cell.
#pragma once

#include "sim/widget.h"

enum { SPATIAL_CELL_SIZE = 256 };

typedef struct WidgetList {
    Widget **items;
    int32_t count, capacity;
    uint32_t owners; // a bit for each player who has a unit here, so that a search for enemies skips friendly cells
    float widest;    // no unit here has a larger collision
} WidgetList;

// Derived from each widget's `position` and `arrival`.
typedef struct SpatialIndex {
    Vec2 origin;
    int32_t width, height;
    WidgetList *cells; // oldest first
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
    return search->cell->items[--search->left];
}

// Walks the cells that may hold a unit of these owners whose edge lies within a radius.
typedef struct NearSearch {
    const SpatialIndex *index;
    Vec2 centre; // from the index's origin
    float radius;
    uint32_t owners;
    int32_t x, y, first_x, last_x, last_y;
    const WidgetList *cell;
} NearSearch;

NearSearch spatial_search_near(const World *world, Vec2 centre, float radius, uint32_t owners);
// False after the last.
bool spatial_next_cell(NearSearch *search);

// The body must not move, add or remove widgets, and so must not emit events: collect first, then act.
// NOLINTBEGIN(bugprone-macro-parentheses): the first two are a type and a declared name.
#define spatial_each(Type, widget, index, box) spatial_each_owned (Type, widget, index, box, 0)
// Skips only whole cells, so it too yields others' units.
#define spatial_each_owned(Type, widget, index, box, owners)                                            \
    for (SpatialSearch search_ = spatial_search(index, box, owners); search_.cell; search_.cell = NULL) \
        for (Type * widget; (widget = (Type *)spatial_next(&search_));)
// For large areas of crowded ground. It yields more than were asked for, and only `return` leaves it.
#define spatial_each_near(unit, world, centre, radius, owners)                                                  \
    for (NearSearch search_ = spatial_search_near(world, centre, radius, owners); spatial_next_cell(&search_);) \
        for (int32_t left_ = search_.cell->count; left_ > 0;)                                                   \
            for (Unit *unit = (Unit *)search_.cell->items[--left_]; unit; unit = NULL)
// NOLINTEND(bugprone-macro-parentheses)

void spatial_insert(World *world, Widget *widget);
// Does nothing to a widget that is not indexed.
void spatial_remove(World *world, Widget *widget);
// The only way to take a widget that may be indexed out of its pathing cell.
void spatial_move(World *world, Widget *widget, Vec2 position);
// Its owner or its type.
void spatial_unit_changed(World *world, const Unit *unit);
// About what a search of the box costs, in script operations.
int64_t spatial_work(const SpatialIndex *index, Box box);
// Appends the ids of those whose centre lies in the box.
void spatial_collect(const SpatialIndex *index, Box box, IdArray *found);

// Builds the world's indexes from its widgets.
void spatial_restore(World *world);
void spatial_free(World *world);
// The world's CopyHook for them.
void spatial_copy(const Copying *copying, void *owner);
