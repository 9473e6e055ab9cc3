#include "natives/native.h"

bool native_IssueBuildOrderById(World *world, Unit *builder, const UnitType *type, Vec2 point) {
    return order_give(world, builder, order_at_point((int32_t)type->row.id, point), false) == ACCEPTED;
}

bool native_IssueBuildOrder(World *world, Unit *builder, const char *name, Vec2 point) {
    const UnitType *type = content_unit_named(world->content, name);
    return type && native_IssueBuildOrderById(world, builder, type, point);
}

bool native_BlzQueueBuildOrderById(World *world, Unit *builder, const UnitType *type, Vec2 point) {
    return order_give(world, builder, order_at_point((int32_t)type->row.id, point), true) == ACCEPTED;
}

void native_UnitSetConstructionProgress(World *world, Unit *site, int32_t percent) {
    site_set_progress(world, site, (float)percent / 100);
}
