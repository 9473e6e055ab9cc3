// Weapons' missiles. The game flies them over a flat map; their height and arc are worked out here.
#include "client/scene/parts.h"

enum { LONGEST_IMPACT = 3 * SECOND, MOST_IMPACTS = 256 };
#define OTHERS_CHEST 50.0F

static float feet_of(Scene *scene, const Widget *widget) {
    const Unit *unit = widget_as(widget, KIND_UNIT);
    if (!unit) return scene_floor_height(scene, widget->position);
    MoveType moves = unit->type->move_type;
    bool is_on_land = moves == MOVE_NONE || moves == MOVE_FOOT || moves == MOVE_HORSE;
    return sane(unit->fly_height, FARTHEST) +
           (is_on_land ? scene_floor_height(scene, widget->position) : scene_surface_height(scene, widget->position));
}

Vec3 widget_chest(Scene *scene, const Widget *widget) {
    const Unit *unit = widget_as(widget, KIND_UNIT);
    return vec3_at(widget->position, feet_of(scene, widget) + (unit ? unit->type->impact_height : OTHERS_CHEST));
}

static const Weapon *weapon_of(const Content *content, const Shot *shot) {
    return &content_unit(content, shot->unit_type)->weapons[shot->weapon];
}

static const Missile *missile_of(const Content *content, const Shot *shot) {
    const AbilityType *rider = shot->art ? content_ability(content, shot->art) : NULL;
    return rider && *rider->art.missile.art ? &rider->art.missile : &weapon_of(content, shot)->missile;
}

static void launch(Scene *scene, ShotActor *actor, const Shot *shot) {
    const World *world = scene->world;
    const Unit *source = world_unit(world, shot->source);
    const Player *owner = world_player(world, shot->player_slot);
    float feet = source ? feet_of(scene, &source->widget) : scene_surface_height(scene, shot->origin);
    float scale = source ? sane(source->widget.look.scale, LARGEST_SCALE) : 1;
    Waypoint start = {
        vec3_at(shot->origin, feet + content_unit(world->content, shot->unit_type)->launch_height * scale),
        vec2_angle(vec2_sub(shot->destination, shot->origin))};
    *actor = (ShotActor){.trail = {shot->id, start, start},
                         .target = shot->target,
                         .start = start.position,
                         .team_color = owner ? owner->color : TEAM_COLOR_NEUTRAL};
}

static void fly(Scene *scene, ShotActor *actor, const Shot *shot) {
    const Content *content = scene->world->content;
    // It has bounced.
    if (actor->target != shot->target) actor->start = actor->end;
    actor->target = shot->target;
    const Widget *target = world_widget(scene->world, shot->target);
    bool is_aimed = target && !weapon_is_artillery(weapon_of(content, shot));
    actor->end = vec3_at(shot->destination,
                         is_aimed ? widget_chest(scene, target).z : scene_surface_height(scene, shot->destination));

    float gone = vec2_distance(vec3_flat(actor->start), shot->position),
          left = vec2_distance(shot->position, shot->destination);
    float share = gone + left > 0 ? gone / (gone + left) : 1;
    float z = float_mix(actor->start.z, actor->end.z, share) + 4 * missile_of(content, shot)->arc * gone * (1 - share);
    float facing = left > 0 ? vec2_angle(vec2_sub(shot->destination, shot->position)) : actor->trail.now.facing;
    trail_note(&actor->trail, shot->id, (Waypoint){vec3_at(shot->position, z), facing}, FARTHEST);
}

// Only one that has been drawn has an instance to die with.
static void land(Scene *scene, const Match *match, ShotActor *actor) {
    ModelInstance *instance = actor->puppet.instance;
    if (instance && scene->impacts.count < MOST_IMPACTS && match_fog_at(match, vec3_flat(actor->end)) == FOG_VISIBLE &&
        model_instance_play(instance, "death", END_HOLD)) {
        ModelLook look = {affine_place(actor->end, actor->trail.now.facing, vec3_all(1)), COLOR_WHITE,
                          scene_team_color(match, NULL, actor->team_color), 0, true};
        array_push(&scene->impacts, (Impact){actor->puppet, look, match->world->time + LONGEST_IMPACT});
    } else {
        puppet_free(&actor->puppet);
    }
    *actor = (ShotActor){0};
}

static bool is_over(const Impact *impact, Time now) {
    const ModelInstance *instance = impact->puppet.instance;
    return now > impact->until || (instance->has_ended && !model_instance_has_emissions(instance));
}

void shots_note_step(Scene *scene, const Match *match) {
    array_each (actor, &scene->shots)
        if (actor->trail.id && !pool_get(&match->world->shots, actor->trail.id)) land(scene, match, actor);
    pool_each (shot, &match->world->shots) {
        ShotActor *actor = slot_entry(&scene->shots, shot->id);
        if (actor->trail.id != shot->id) launch(scene, actor, shot);
        fly(scene, actor, shot);
    }
    for (int32_t i = scene->impacts.count - 1; i >= 0; i--) {
        if (!is_over(&scene->impacts.items[i], match->world->time)) continue;
        puppet_free(&scene->impacts.items[i].puppet);
        array_remove(&scene->impacts, i);
    }
}

static void draw_shot(Scene *scene, const Match *match, ShotActor *actor, const Shot *shot) {
    if (!actor->puppet.instance) {
        const char *art = missile_of(match->content, shot)->art;
        Costume *costume = wardrobe_missile(&scene->wardrobe, art, weapon_of(match->content, shot));
        puppet_dress(&actor->puppet, costume->model, shot->id, match->game_time);
    }
    puppet_advance(&actor->puppet, match->game_time);
    Waypoint at = trail_read(&actor->trail, match->blend);
    Vec3 stride = vec3_sub(actor->trail.now.position, actor->trail.before.position);
    float pitch = atan2f(stride.z, vec2_length(vec3_flat(stride)));
    ModelLook look = {affine_place_tilted(at.position, at.facing, pitch, 0, vec3_all(1)), COLOR_WHITE,
                      scene_team_color(match, NULL, actor->team_color), 0, true};
    model_renderer_add(scene->renderer, actor->puppet.instance, &look);
}

void shots_draw(Scene *scene, const Match *match) {
    array_each (actor, &scene->shots) {
        const Shot *shot = actor->trail.id ? pool_get(&match->world->shots, actor->trail.id) : NULL;
        if (shot && box_contains(scene->area, shot->position) && match_fog_at(match, shot->position) == FOG_VISIBLE)
            draw_shot(scene, match, actor, shot);
    }
    array_each (impact, &scene->impacts) {
        puppet_advance(&impact->puppet, match->game_time);
        impact->puppet.instance->is_spent = impact->puppet.instance->has_ended;
        if (!is_over(impact, match->game_time))
            model_renderer_add(scene->renderer, impact->puppet.instance, &impact->look);
    }
}
