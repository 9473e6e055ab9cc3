#include "sim/items/drops.h"
#include "sim/world.h"

SCHEMA(destructable_schema, Destructable, STRUCT_FIELD(Destructable, widget, widget_schema),
       DERIVED_FIELD(Destructable, type), FIELD(Destructable, type_id), FIELD(Destructable, z),
       FIELD(Destructable, facing), FIELD(Destructable, occluder_height),
       FIELD(Destructable, drops_of, UP_TO(1 << 30)));

void destructable_stamp(World *world, Destructable *destructable) {
    const DestructableType *type = destructable->type;
    Widget *widget = &destructable->widget;
    pathing_lift(world, widget);
    if (widget->is_removed) return;
    pathing_stamp(world, widget, widget->is_dead ? type->dead_footprint : type->footprint, destructable->facing);
}

static void settle(World *world, Destructable *destructable) {
    destructable_stamp(world, destructable);
    vision_destructable_changed(world, destructable);
}

Destructable *destructable_create(World *world, const DestructableType *type, Vec2 position, float facing, bool dead) {
    Destructable *destructable = pool_add(&world->destructables);
    destructable->type = type;
    destructable->type_id = type->row.id;
    destructable->facing = type->fixed_rotation < 0 ? facing : type->fixed_rotation * RADIANS_PER_DEGREE;
    destructable->occluder_height = type->occluder_height;

    Widget *widget = &destructable->widget;
    widget->position = footprint_snap(type->footprint, box_clamp(world_bounds(world), position), destructable->facing);
    widget->is_dead = dead;
    widget->life.max = float_max(type->max_life, 1);
    widget->life.value = dead ? 0 : widget->life.max;
    widget->look = look_new(type->row.id, 1, (Color){255, 255, 255, 255});
    destructable->z = ground_height(world, widget->position);
    spatial_insert(world, widget);
    settle(world, destructable);
    return destructable;
}

void destructables_create_placed(World *world) {
    const Map *map = &world->content->map;
    for (int32_t i = 0; i < map->placement_count; i++) {
        const Placement *placed = &map->placements[i];
        const DestructableType *type = content_destructable(world->content, placed->type);
        if (!type || placed->created_by_script) continue;
        Destructable *made =
            destructable_create(world, type, placed->position, placed->facing, placed->life_percent == 0);
        made->widget.life.value = made->widget.life.max * (float)int_min(placed->life_percent, 100) / 100;
        made->widget.look.scale = placed->scale[0];
        made->widget.look.variation = placed->variation;
        made->z = placed->z;
        made->drops_of = placed->drop_count ? i + 1 : 0;
    }
}

// Only once, as with the drop triggers that the editor writes.
static void drop_items(World *world, Destructable *destructable) {
    const Map *map = &world->content->map;
    int32_t index = destructable->drops_of - 1;
    destructable->drops_of = 0;
    if (index < 0 || index >= map->placement_count) return;
    const Placement *placed = &map->placements[index];
    drops_scatter(world, (ItemSets){placed->drops, placed->drop_count}, destructable->widget.position);
}

void destructable_kill(World *world, Destructable *destructable) {
    Widget *widget = &destructable->widget;
    if (!widget_is_alive(widget)) return;
    widget->is_dead = true;
    widget->life.value = 0;
    look_play(&widget->look, world->time, "death");
    settle(world, destructable);
    drop_items(world, destructable);
    world_emit(world, &(Event){EVENT_DEATH, .subject = widget});
}

void destructable_restore(World *world, Destructable *destructable, float life, bool play_birth) {
    Widget *widget = &destructable->widget;
    if (!widget->is_dead || widget->is_removed) return;
    widget->is_dead = false;
    gauge_write(&widget->life, world->time, life > DEATH_THRESHOLD ? life : widget->life.max);
    look_play(&widget->look, world->time, play_birth ? "birth" : NULL);
    settle(world, destructable);
}

void destructable_remove(World *world, Destructable *destructable) {
    if (destructable->widget.is_removed) return;
    widget_retire(world, &destructable->widget);
    vision_destructable_changed(world, destructable);
}
