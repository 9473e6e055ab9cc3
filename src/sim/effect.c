#include "sim/world.h"

SCHEMA(effect_schema, Effect, FIELD(Effect, id), FIELD(Effect, model), FIELD(Effect, attachment),
       FIELD(Effect, looped_sound), FIELD(Effect, host), FIELD(Effect, worn_for), FIELD(Effect, position),
       FIELD(Effect, z), FIELD(Effect, yaw), FIELD(Effect, pitch), FIELD(Effect, roll), FIELD(Effect, sound),
       FIELD(Effect, lightning), FIELD(Effect, far_host), FIELD(Effect, far_position), FIELD(Effect, is_missile),
       FIELD(Effect, arc), FIELD(Effect, is_ending), STRUCT_FIELD(Effect, look, look_schema));

Effect *effect_create(World *world, const char *model, Vec2 position) {
    Effect *effect = pool_add(&world->effects);
    text_set(&effect->model, model);
    effect->position = position;
    effect->z = ground_height(world, position);
    effect->look = look_new(0, 1, (Color){255, 255, 255, 255});
    effect->look.animation_since = world->time;
    return effect;
}

Effect *effect_attach(World *world, const char *model, Widget *host, const char *attachment) {
    if (host->is_removed) return NULL;
    Effect *effect = effect_create(world, model, host->position);
    text_set(&effect->attachment, attachment);
    effect->host = host->id;
    array_push(&host->effects, effect->id);
    return effect;
}

void effect_end(World *world, Effect *effect) {
    if (!effect || effect->is_ending) return;
    effect->is_ending = true;
    text_set(&effect->looped_sound, NULL);
    text_set(&effect->lightning, NULL);
    look_play(&effect->look, world->time, "death");
    alarm_set(world, time_from_seconds(world->content->constants.effect_death_time), ALARM_EFFECT_END, effect->id, 0);
}

void effect_remove(World *world, Effect *effect) {
    if (!effect) return;
    Widget *host = world_widget(world, effect->host);
    if (host) ids_remove(&host->effects, effect->id);
    pool_remove(&world->effects, effect);
}
