#include "natives/script/script.h"

SCHEMA(location_schema, Location, FIELD(Location, id), FIELD(Location, point));
SCHEMA(rect_schema, Rect, FIELD(Rect, id), FIELD(Rect, box));
SCHEMA(region_schema, Region, FIELD(Region, id), ARRAY_FIELD(Region, parts, box_schema), FIELD(Region, bounds));
SCHEMA(group_schema, Group, FIELD(Group, id), ARRAY_FIELD(Group, units, u64_schema));
SCHEMA(force_schema, Force, FIELD(Force, id), FIELD(Force, players));
SCHEMA(timer_schema, Timer, FIELD(Timer, id), FIELD(Timer, alarm), FIELD(Timer, callback), FIELD(Timer, timeout),
       FIELD(Timer, paused_remaining), FIELD(Timer, is_periodic), FIELD(Timer, is_paused));
SCHEMA(bool_expr_schema, BoolExpr, FIELD(BoolExpr, id), FIELD(BoolExpr, operation, UP_TO(BOOL_NOT)),
       FIELD(BoolExpr, function), FIELD(BoolExpr, left), FIELD(BoolExpr, right));
SCHEMA(weighted_schema, Weighted, FIELD(Weighted, type), FIELD(Weighted, weight));
SCHEMA(lottery_schema, Lottery, FIELD(Lottery, id), ARRAY_FIELD(Lottery, entries, weighted_schema));

Location *location_new(Script *script, Vec2 point) {
    Location *location = pool_add(&script->locations);
    location->point = point;
    return location;
}

static bool part_contains(Box part, Vec2 point) {
    return point.x >= part.min.x && point.x < part.max.x && point.y >= part.min.y && point.y < part.max.y;
}

bool region_contains(const Region *region, Vec2 point) {
    if (!part_contains(region->bounds, point)) return false;
    array_each (part, &region->parts)
        if (part_contains(*part, point)) return true;
    return false;
}
