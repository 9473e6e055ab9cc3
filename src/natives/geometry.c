// Locations, rects and regions.
#include "natives/native.h"

Location *native_Location(Script *script, Vec2 point) { return location_new(script, point); }
void native_RemoveLocation(Script *script, Location *location) { pool_remove(&script->locations, location); }
void native_MoveLocation(Location *location, Vec2 point) { location->point = point; }
float native_GetLocationX(Location *location) { return location->point.x; }
float native_GetLocationY(Location *location) { return location->point.y; }
// Partial: a bridge counts as level, and terrain deformations do not count
float native_GetLocationZ(World *world, Location *location) { return ground_standing_height(world, location->point); }

// As in retail, a rect stays within the world, a cell short of its upper edges.
void native_SetRect(World *world, Rect *rect, Vec2 a, Vec2 b) {
    Box limits = world_bounds(world);
    limits.max = box_around(limits.max, CELL_SIZE).min;
    rect->box = (Box){box_clamp(limits, (Vec2){float_min(a.x, b.x), float_min(a.y, b.y)}),
                      box_clamp(limits, (Vec2){float_max(a.x, b.x), float_max(a.y, b.y)})};
}

Rect *native_Rect(Script *script, Vec2 min, Vec2 max) {
    Rect *rect = pool_add(&script->rects);
    native_SetRect(script->world, rect, min, max);
    return rect;
}

Rect *native_GetWorldBounds(Script *script) {
    Rect *rect = pool_add(&script->rects);
    rect->box = world_bounds(script->world);
    return rect;
}

void native_MoveRectTo(Rect *rect, Vec2 centre) {
    Vec2 half = vec2_scale(vec2_sub(rect->box.max, rect->box.min), 0.5F);
    rect->box = (Box){vec2_sub(centre, half), vec2_add(centre, half)};
}

Rect *native_RectFromLoc(Script *script, Location *min, Location *max) {
    return native_Rect(script, min->point, max->point);
}
void native_SetRectFromLoc(World *world, Rect *rect, Location *min, Location *max) {
    native_SetRect(world, rect, min->point, max->point);
}
void native_MoveRectToLoc(Rect *rect, Location *centre) { native_MoveRectTo(rect, centre->point); }
void native_RemoveRect(Script *script, Rect *rect) { pool_remove(&script->rects, rect); }
float native_GetRectCenterX(Rect *rect) { return box_centre(rect->box).x; }
float native_GetRectCenterY(Rect *rect) { return box_centre(rect->box).y; }
float native_GetRectMinX(Rect *rect) { return rect->box.min.x; }
float native_GetRectMinY(Rect *rect) { return rect->box.min.y; }
float native_GetRectMaxX(Rect *rect) { return rect->box.max.x; }
float native_GetRectMaxY(Rect *rect) { return rect->box.max.y; }

static float cell_start(float coordinate) { return floorf(coordinate / CELL_SIZE) * CELL_SIZE; }

// Every cell that the box touches, the one that holds its upper edge included.
static Box whole_cells(Box box) {
    return (Box){{cell_start(box.min.x), cell_start(box.min.y)},
                 {cell_start(box.max.x) + CELL_SIZE, cell_start(box.max.y) + CELL_SIZE}};
}

static void keep_part(Region *region, Box part) {
    if (part.min.x < part.max.x && part.min.y < part.max.y) array_push(&region->parts, part);
}

static void clear_cells(Region *region, Box box) {
    Box hole = whole_cells(box);
    for (int32_t i = region->parts.count - 1; i >= 0; i--) {
        Box part = region->parts.items[i], cut = {box_clamp(part, hole.min), box_clamp(part, hole.max)};
        if (cut.min.x >= cut.max.x || cut.min.y >= cut.max.y) continue;
        array_remove(&region->parts, i);
        keep_part(region, (Box){part.min, {part.max.x, cut.min.y}});
        keep_part(region, (Box){{part.min.x, cut.max.y}, part.max});
        keep_part(region, (Box){{part.min.x, cut.min.y}, {cut.min.x, cut.max.y}});
        keep_part(region, (Box){{cut.max.x, cut.min.y}, {part.max.x, cut.max.y}});
    }
}

static void add_cells(Script *script, Region *region, Box box) {
    region_bands_forget(&script->region_bands);
    clear_cells(region, box);
    Box part = whole_cells(box), old = region->parts.count ? region->bounds : part;
    region->bounds = (Box){{float_min(old.min.x, part.min.x), float_min(old.min.y, part.min.y)},
                           {float_max(old.max.x, part.max.x), float_max(old.max.y, part.max.y)}};
    keep_part(region, part);
}

Region *native_CreateRegion(Script *script) { return pool_add(&script->regions); }
void native_RemoveRegion(Script *script, Region *region) { pool_remove(&script->regions, region); }
void native_RegionAddRect(Script *script, Region *region, Rect *rect) { add_cells(script, region, rect->box); }
void native_RegionClearRect(Region *region, Rect *rect) { clear_cells(region, rect->box); }
void native_RegionAddCell(Script *script, Region *region, Vec2 point) {
    add_cells(script, region, (Box){point, point});
}
void native_RegionClearCell(Region *region, Vec2 point) { clear_cells(region, (Box){point, point}); }
void native_RegionAddCellAtLoc(Script *script, Region *region, Location *location) {
    native_RegionAddCell(script, region, location->point);
}
void native_RegionClearCellAtLoc(Region *region, Location *location) {
    native_RegionClearCell(region, location->point);
}
bool native_IsPointInRegion(Region *region, Vec2 point) { return region_contains(region, point); }
bool native_IsLocationInRegion(Region *region, Location *location) { return region_contains(region, location->point); }
bool native_IsUnitInRegion(Region *region, Unit *unit) {
    return !unit->widget.is_removed && region_contains(region, unit_position(unit));
}
