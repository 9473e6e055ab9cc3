// Trees, gates, bridges and the like. A dead one stays, and can be restored.
#pragma once

#include "sim/widget.h"

typedef struct Destructable {
    Widget widget;
    const DestructableType *type;
    Rawcode type_id;
    float z, facing, occluder_height;
    int32_t drops_of; // the map's placement whose items it has yet to drop, plus one
} Destructable;

extern const Schema destructable_schema;

// `facing` is in radians.
Destructable *destructable_create(World *world, const DestructableType *type, Vec2 position, float facing, bool dead);
void destructables_create_placed(World *world);
void destructable_kill(World *world, Destructable *destructable);
void destructable_restore(World *world, Destructable *destructable, float life, bool play_birth);
void destructable_remove(World *world, Destructable *destructable);
// Lays the footprint that fits its state.
void destructable_stamp(World *world, Destructable *destructable);
