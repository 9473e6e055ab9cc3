// Finds widgets by place. Cells are 256 units wide, and searches go through them in retail's order: rows upward, left
// to right, newest first. Whatever lies outside the map is kept in the nearest cell.
#pragma once

#include "sim/widget.h"

enum { SPATIAL_CELL_SIZE = 256 };

typedef Array(Widget *) WidgetList;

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
} SpatialSearch;

SpatialSearch spatial_search(const SpatialIndex *index, Box box);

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
        search->left = search->cell->count;
    }
    return search->cell->items[--search->left];
}

// The body must not move, add or remove widgets, and so must not emit events: collect first, then act.
// NOLINTBEGIN(bugprone-macro-parentheses): the first two are a type and a declared name.
#define spatial_each(Type, widget, index, box)                                                  \
    for (SpatialSearch search_ = spatial_search(index, box); search_.cell; search_.cell = NULL) \
        for (Type * widget; (widget = (Type *)spatial_next(&search_));)
// NOLINTEND(bugprone-macro-parentheses)

void spatial_insert(World *world, Widget *widget);
// Does nothing to a widget that is not indexed.
void spatial_remove(World *world, Widget *widget);
// The only way to change the position of a widget that may be indexed.
void spatial_move(World *world, Widget *widget, Vec2 position);
// Appends the ids of those whose centre lies in the box.
void spatial_collect(const SpatialIndex *index, Box box, IdArray *found);

// Builds the world's indexes from its widgets.
void spatial_restore(World *world);
void spatial_free(World *world);
