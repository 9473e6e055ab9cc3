// Models that a script places and the world knows nothing of: trackables, and one whose camera takes over the view.
#include "client/scene/parts.h"

// How far from its origin a trackable can be pointed at.
#define WIDEST_TRACKABLE 2048.0F

// NULL for one with no model.
static ModelInstance *instance_of(Scene *scene, const Match *match, const Trackable *trackable) {
    if (!*text_or_empty(trackable->model)) return NULL;
    Puppet *puppet = &slot_entry(&scene->trackables, trackable->id)->puppet;
    if (!puppet->instance)
        puppet_dress(puppet, wardrobe_effect(&scene->wardrobe, trackable->model, NULL)->model, trackable->id,
                     match->game_time);
    puppet_advance(puppet, match->game_time);
    return puppet->instance;
}

static Affine transform_of(const Scene *scene, const Trackable *trackable) {
    Vec2 point = box_clamp(world_bounds(scene->world), trackable->position);
    return affine_place(vec3_at(point, scene_floor_height(scene, point)),
                        sane(trackable->facing, FARTHEST) * RADIANS_PER_DEGREE, vec3_all(1));
}

void trackables_draw(Scene *scene, const Match *match) {
    const Player *owner = world_neutral(match->world, NEUTRAL_HOSTILE);
    pool_each (trackable, &match->stage->dialogs.trackables) {
        ModelInstance *instance =
            box_contains(scene->area, trackable->position) ? instance_of(scene, match, trackable) : NULL;
        if (!instance) continue;
        ModelLook look = {transform_of(scene, trackable), COLOR_WHITE, scene_team_color(match, NULL, owner->color), 0,
                          true};
        model_renderer_add(scene->renderer, instance, &look);
    }
}

Id scene_pick_trackable(Scene *scene, const Match *match, const Viewpoint *viewpoint, Vec2 pixel) {
    if (!pool_count(&match->stage->dialogs.trackables)) return 0;
    Ray ray = viewpoint_ray(viewpoint, pixel);
    Vec2 ground = scene_pick_ground(scene, viewpoint, pixel);
    Id nearest = 0;
    float least = INFINITY, distance;
    pool_each (trackable, &match->stage->dialogs.trackables) {
        ModelInstance *instance =
            vec2_within(trackable->position, ground, WIDEST_TRACKABLE) ? instance_of(scene, match, trackable) : NULL;
        if (!instance) continue;
        Affine transform = transform_of(scene, trackable);
        if (!model_instance_hit(instance, &transform, ray, &distance) || distance >= least) continue;
        nearest = trackable->id;
        least = distance;
    }
    return nearest;
}

// The model's first camera, through its first sequence, in the world's own coordinates.
void scene_take_model_camera(Scene *scene, const Match *match, Lens *lens) {
    const Camera *camera = &match->stage->camera;
    const Model *model =
        *text_or_empty(camera->model) ? model_library_find(scene->wardrobe.library, camera->model) : NULL;
    if (!model || !model->mdx.camera_count || !model->mdx.sequence_count) return;
    float share = time_to_seconds(match->stage_time - camera->model_since) / model_sequence_seconds(model, 0);
    if (!(share <= 1)) return;
    puppet_dress(&scene->camera_model, model, 0, match->game_time);
    model_instance_play_index(scene->camera_model.instance, 0, END_HOLD);
    model_instance_seek(scene->camera_model.instance, float_max(share, 0));
    *lens = model_instance_portrait(scene->camera_model.instance);
}
