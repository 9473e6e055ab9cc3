// Rectangles on the screen. The origin is at the top left, and y runs down.
#pragma once

#include "client/gfx/color.h"

typedef struct Area {
    float x, y, width, height;
} Area;

static inline float area_right(Area area) { return area.x + area.width; }
static inline float area_bottom(Area area) { return area.y + area.height; }
static inline Vec2 area_centre(Area area) { return (Vec2){area.x + area.width / 2, area.y + area.height / 2}; }
static inline bool area_contains(Area area, Vec2 point) {
    return point.x >= area.x && point.x < area_right(area) && point.y >= area.y && point.y < area_bottom(area);
}
// A negative margin grows it.
static inline Area area_inset(Area area, float margin) {
    return (Area){area.x + margin, area.y + margin, area.width - 2 * margin, area.height - 2 * margin};
}
static inline Area area_around(Vec2 centre, float width, float height) {
    return (Area){centre.x - width / 2, centre.y - height / 2, width, height};
}

// Each takes a strip off one side of `area`, and gives that strip.
static inline Area area_cut_top(Area *area, float height) {
    area->y += height;
    area->height -= height;
    return (Area){area->x, area->y - height, area->width, height};
}
static inline Area area_cut_bottom(Area *area, float height) {
    area->height -= height;
    return (Area){area->x, area_bottom(*area), area->width, height};
}
static inline Area area_cut_left(Area *area, float width) {
    area->x += width;
    area->width -= width;
    return (Area){area->x - width, area->y, width, area->height};
}
static inline Area area_cut_right(Area *area, float width) {
    area->width -= width;
    return (Area){area_right(*area), area->y, width, area->height};
}
