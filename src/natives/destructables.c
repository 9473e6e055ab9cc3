#include "natives/enumeration.h"
#include "natives/native.h"

Destructable *generic_create(World *world, Variant dead, const DestructableType *type, Vec2 position, float facing,
                             float scale, int32_t variation) {
    Destructable *destructable =
        destructable_create(world, type, position, angle_normalize(facing * RADIANS_PER_DEGREE), dead);
    destructable->widget.look.scale = scale;
    destructable->widget.look.variation = variation;
    return destructable;
}
VARIANT(CreateDestructable, create, handle, false);
VARIANT(CreateDeadDestructable, create, handle, true);

Destructable *generic_create_z(World *world, Variant dead, const DestructableType *type, Vec2 position, float z,
                               float facing, float scale, int32_t variation) {
    Destructable *destructable = generic_create(world, dead, type, position, facing, scale, variation);
    destructable->z = z;
    return destructable;
}
VARIANT(CreateDestructableZ, create_z, handle, false);
VARIANT(CreateDeadDestructableZ, create_z, handle, true);

static Destructable *with_skin(const World *world, Destructable *destructable, Rawcode skin) {
    if (content_destructable(world->content, skin)) destructable->widget.look.skin = skin;
    return destructable;
}

Destructable *generic_create_skinned(World *world, Variant dead, const DestructableType *type, Vec2 position,
                                     float facing, float scale, int32_t variation, Rawcode skin) {
    return with_skin(world, generic_create(world, dead, type, position, facing, scale, variation), skin);
}
VARIANT(BlzCreateDestructableWithSkin, create_skinned, handle, false);
VARIANT(BlzCreateDeadDestructableWithSkin, create_skinned, handle, true);

Destructable *generic_create_z_skinned(World *world, Variant dead, const DestructableType *type, Vec2 position, float z,
                                       float facing, float scale, int32_t variation, Rawcode skin) {
    return with_skin(world, generic_create_z(world, dead, type, position, z, facing, scale, variation), skin);
}
VARIANT(BlzCreateDestructableZWithSkin, create_z_skinned, handle, false);
VARIANT(BlzCreateDeadDestructableZWithSkin, create_z_skinned, handle, true);

void native_RemoveDestructable(World *world, Destructable *destructable) { destructable_remove(world, destructable); }
void native_KillDestructable(World *world, Destructable *destructable) { destructable_kill(world, destructable); }
void native_DestructableRestoreLife(World *world, Destructable *destructable, float life, bool play_birth) {
    destructable_restore(world, destructable, life, play_birth);
}
void native_ShowDestructable(Destructable *destructable, bool shown) { destructable->widget.is_hidden = !shown; }
void native_SetDestructableInvulnerable(Destructable *destructable, bool invulnerable) {
    destructable->widget.is_invulnerable = invulnerable;
}
bool native_IsDestructableInvulnerable(Destructable *destructable) { return destructable->widget.is_invulnerable; }
Rawcode native_GetDestructableTypeId(Destructable *destructable) { return destructable->type_id; }
const char *native_GetDestructableName(Destructable *destructable) { return destructable->type->row.name; }
float native_GetDestructableX(Destructable *destructable) { return destructable->widget.position.x; }
float native_GetDestructableY(Destructable *destructable) { return destructable->widget.position.y; }
float native_GetDestructableLife(World *world, Destructable *destructable) {
    return widget_life(world, &destructable->widget);
}
float native_GetDestructableMaxLife(Destructable *destructable) { return destructable->widget.life.max; }
float native_GetDestructableOccluderHeight(Destructable *destructable) { return destructable->occluder_height; }
void native_SetDestructableOccluderHeight(World *world, Destructable *destructable, float height) {
    destructable->occluder_height = height;
    vision_destructable_changed(world, destructable);
}

void native_SetDestructableLife(World *world, Destructable *destructable, float life) {
    if (!destructable->widget.is_dead) widget_set_life(world, &destructable->widget, life);
}

void native_SetDestructableMaxLife(Destructable *destructable, float max) {
    Gauge *life = &destructable->widget.life;
    life->max = float_max(max, 1);
    life->value = float_min(life->value, life->max);
}

void native_EnumDestructablesInRect(Script *script, Rect *rect, OPTIONAL BoolExpr *filter, Code action) {
    int32_t first = script->scratch.count;
    if (!script_spend(script, spatial_work(&script->world->destructable_index, rect->box), USE_NONE)) return;
    spatial_collect(&script->world->destructable_index, rect->box, &script->scratch);
    enumerate(script, first, filter_id(filter), action);
}
