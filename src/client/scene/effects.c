// The world's effects: those that hang on a widget, those that stand by themselves, and spells' missiles.
#include "client/scene/parts.h"

#define GROUNDED_WITHIN 8.0F
#define GROUND_CLEARANCE 3.0F

static Waypoint waypoint_of(const Effect *effect) {
    Vec3 position = {sane(effect->position.x, FARTHEST), sane(effect->position.y, FARTHEST), sane(effect->z, FARTHEST)};
    return (Waypoint){position, angle_normalize(sane(effect->yaw, FARTHEST))};
}

static EffectActor *actor_of(Scene *scene, const Effect *effect) {
    EffectActor *actor = slot_entry(&scene->effects, effect->id);
    if (actor->trail.id == effect->id) return actor;
    puppet_free(&actor->puppet);
    *actor = (EffectActor){.trail = {effect->id, waypoint_of(effect), waypoint_of(effect)}};
    return actor;
}

static bool has_model(const Effect *effect) { return effect->model && *effect->model; }

void effects_note_step(Scene *scene) {
    pool_each (effect, &scene->world->effects)
        if (!effect->host && has_model(effect))
            trail_note(&actor_of(scene, effect)->trail, effect->id, waypoint_of(effect), MISSILES_LONGEST_STRIDE);
}

static bool has_sequence(const Model *model, const char *name) {
    return sequence_choose(model, sequence_tags(name), SEQUENCE_ANY, &(Random){0}) != MDX_NONE;
}

// Scripts destroy an effect as they make it, to show it once. A model with a death plays that, as in retail; one with
// none plays on to the end of its sequence; a stand-in has its burst in its birth, so it plays both.
static void play(EffectActor *actor, const Effect *effect, bool is_fresh) {
    ModelInstance *instance = actor->puppet.instance;
    instance->properties = sequence_tags(effect->look.animation_tags);
    if (!effect->is_ending) {
        if (!puppet_play_scripted(&actor->puppet, &effect->look))
            model_instance_play(instance, effect->is_missile ? "stand" : "birth", END_STAND);
        return;
    }
    bool has_death = has_sequence(instance->model, "death");
    actor->owes_death = has_death && is_fresh && instance->model->is_standin && !effect->is_missile &&
                        has_sequence(instance->model, "birth");
    if (has_death && !actor->owes_death) {
        model_instance_play(instance, "death", END_HOLD);
        return;
    }
    if (is_fresh) model_instance_play(instance, "birth", END_HOLD);
    actor->last_lap = instance->laps + 1;
}

// NULL once nothing of it is left to see.
static ModelInstance *instance_of(Scene *scene, const Match *match, EffectActor *actor, const Effect *effect) {
    Puppet *puppet = &actor->puppet;
    bool is_fresh = !puppet->instance;
    if (is_fresh) {
        Costume *costume = effect->is_missile ? wardrobe_missile(&scene->wardrobe, effect->model, NULL)
                                              : wardrobe_effect(&scene->wardrobe, effect->model, effect->attachment);
        puppet_dress(puppet, costume->model, effect->id, match->game_time);
    }
    ModelInstance *instance = puppet->instance;
    actor->is_lasting = !effect->is_ending;
    if (puppet_takes_cue(puppet, &effect->look, effect->is_ending)) play(actor, effect, is_fresh);
    instance->speed = float_clamp(effect->look.animation_speed, 0, LARGEST_SCALE);
    puppet_advance(puppet, match->game_time);
    if (!effect->is_ending) {
        puppet_follow_queue(puppet, &effect->look);
        return instance;
    }
    bool is_over = instance->has_ended || (actor->last_lap && instance->laps >= actor->last_lap);
    if (is_over && actor->owes_death) {
        actor->owes_death = false;
        actor->last_lap = 0;
        model_instance_play(instance, "death", END_HOLD);
        return instance;
    }
    instance->is_spent = is_over;
    return is_over && !model_instance_has_emissions(instance) ? NULL : instance;
}

// An aura is flat, and half of it would be lost in a hillside. Shearing lays it on the slope and keeps upright what is.
static Affine on_slope(const Scene *scene, Affine transform) {
    Vec3 origin = affine_origin(&transform);
    const Relief *relief = &scene->land.relief;
    if (fabsf(origin.z - relief_height(relief, vec3_flat(origin))) > GROUNDED_WITHIN) return transform;
    Vec3 normal = relief_normal(relief, vec3_flat(origin));
    transform.rows[2] -= (transform.rows[0] * normal.x + transform.rows[1] * normal.y) / normal.z;
    transform.rows[2][3] = origin.z + GROUND_CLEARANCE;
    return transform;
}

// A spell may hang a model on each side of the chest, and all have one stand-in. Stacked, those would hide the host.
static bool is_repeat(const Scene *scene, const Widget *host, const EffectActor *actor) {
    const Model *model = actor->puppet.instance->model;
    for (const Id *id = host->effects.items; model->is_standin && *id != actor->trail.id; id++) {
        const EffectActor *other = id_slot(*id) < scene->effects.count ? &scene->effects.items[id_slot(*id)] : NULL;
        if (other && other->trail.id == *id && other->is_lasting && other->puppet.instance->model == model &&
            other->attachment == actor->attachment)
            return true;
    }
    return false;
}

void effects_draw_attached(Scene *scene, const Match *match, const Widget *host, ModelInstance *instance,
                           const ModelLook *look) {
    array_each (id, &host->effects) {
        const Effect *effect = pool_get(&match->world->effects, *id);
        if (!effect || !has_model(effect)) continue;
        EffectActor *actor = actor_of(scene, effect);
        ModelInstance *own = instance_of(scene, match, actor, effect);
        if (!own) continue;
        if (actor->host_model != instance->model) {
            actor->host_model = instance->model;
            actor->attachment =
                model_find_attachment(instance->model, effect->attachment ? effect->attachment : "origin");
        }
        if (actor->is_lasting && is_repeat(scene, host, actor)) continue;
        Affine point = model_instance_attachment(instance, &look->transform, actor->attachment);
        Affine scale = affine_place((Vec3){0}, 0, vec3_all(sane(effect->look.scale, LARGEST_SCALE)));
        ModelLook own_look = {on_slope(scene, affine_multiply(&point, &scale)), effect->look.tint, look->team, 0, true};
        model_renderer_add(scene->renderer, own, &own_look);
    }
}

static void draw_free(Scene *scene, const Match *match, const Effect *effect) {
    EffectActor *actor = actor_of(scene, effect);
    const Trail *trail = &actor->trail;
    Waypoint at =
        trail_is_current(trail, effect->id, effect->position) ? trail_read(trail, match->blend) : waypoint_of(effect);
    ModelInstance *instance = instance_of(scene, match, actor, effect);
    if (!instance) return;
    // A script's positive pitch lowers the nose.
    float pitch = -sane(effect->pitch, FARTHEST);
    if (effect->is_missile) {
        Vec3 stride = vec3_sub(trail->now.position, trail->before.position);
        pitch = atan2f(stride.z, vec2_length(vec3_flat(stride)));
    } else {
        at.position.z = scene_lifted_height(scene, vec3_flat(at.position), at.position.z);
    }
    Vec3 scale = vec3_all(sane(effect->look.scale, LARGEST_SCALE));
    ModelLook look = {affine_place_tilted(at.position, at.facing, pitch, sane(effect->roll, FARTHEST), scale),
                      effect->look.tint, scene_team_color(match, NULL, effect->look.team_color), 0, true};
    if (!effect->is_missile) look.transform = on_slope(scene, look.transform);
    model_renderer_add(scene->renderer, instance, &look);
}

void effects_draw_free(Scene *scene, const Match *match) {
    pool_each (effect, &match->world->effects)
        if (!effect->host && box_contains(scene->area, effect->position) && has_model(effect) &&
            match_fog_at(match, effect->position) == FOG_VISIBLE)
            draw_free(scene, match, effect);
}
