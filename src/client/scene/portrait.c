// A widget's model from close by, in a rectangle of the interface.
#include "client/scene/parts.h"

static const Model *model_of(Scene *scene, const Match *match, const Portrait *portrait, SequenceTags *tags) {
    const Item *item = widget_as(portrait->widget, KIND_ITEM);
    const Destructable *destructable = widget_as(portrait->widget, KIND_DESTRUCTABLE);
    const Unit *unit = widget_as(portrait->widget, KIND_UNIT);
    if (item) return wardrobe_item(&scene->wardrobe, item->type)->model;
    if (destructable)
        return wardrobe_destructable(&scene->wardrobe, destructable->type, destructable->widget.look.variation)->model;
    const UnitType *type = content_unit(match->content, unit ? unit->widget.look.skin : portrait->unit_type);
    if (!type && unit) type = unit->type;
    if (!type) return NULL;
    *tags = wardrobe_unit(&scene->wardrobe, type)->tags;
    return wardrobe_portrait(&scene->wardrobe, type);
}

static ModelInstance *instance_of(Scene *scene, const Match *match, const Portrait *portrait) {
    SequenceTags tags = 0;
    const Model *model = model_of(scene, match, portrait, &tags);
    if (!model) return NULL;
    Puppet *puppet = &scene->portrait;
    Time now = (Time)(match->clock * SECOND);
    puppet_dress(puppet, model, 0, now);
    if (puppet_takes_cue(puppet, &(Look){0}, tags * 2 + portrait->is_talking)) {
        puppet->clock = now;
        puppet->instance->properties = tags;
        model_instance_play(puppet->instance, portrait->is_talking ? "portrait talk" : "portrait", END_REPEAT);
    }
    puppet_advance(puppet, now);
    return puppet->instance;
}

// A glow in the owner's colour, at the back of the view.
static void draw_backdrop(Scene *scene, const Viewpoint *viewpoint, const Lighting *lighting, Color team) {
    Lens lens = viewpoint->lens;
    float depth = float_mix(lens.near, lens.far, 0.9F);
    Brush glow = {scene->sprites.pictures[PICTURE_DOT], color_faded(team, 0.5F), false, FOG_IGNORED};
    sprites_add_billboard(&scene->sprites, glow, viewpoint, vec3_add(lens.eye, vec3_scale(viewpoint->forward, depth)),
                          depth * tanf(lens.vertical_angle / 2) * 1.7F);
    Lighting any = *lighting;
    any.sight_texture = scene->sight.texture;
    any.sight_box = world_bounds(scene->world);
    sprites_flush(&scene->sprites, viewpoint, &any);
}

static void draw_model(Scene *scene, const Match *match, const Portrait *portrait, int32_t width, int32_t height) {
    ModelInstance *instance = instance_of(scene, match, portrait);
    if (!instance) return;
    const Unit *unit = widget_as(portrait->widget, KIND_UNIT);
    ModelLook look = {AFFINE_IDENTITY, unit ? unit->type->tint : COLOR_WHITE, team_color(TEAM_COLOR_NEUTRAL), 0, true};
    look.tint.alpha = 255;
    if (unit) look.team = scene_team_color(match, unit->owner, unit->widget.look.team_color);
    if (!portrait->widget) look.team = scene_team_color(match, NULL, portrait->team_color);

    Viewpoint viewpoint = viewpoint_make(model_instance_portrait(instance), width, height);
    Lighting lighting = lighting_studio();
    lighting.to_sun = vec3_normalize((Vec3){0.7F, -0.45F, 0.55F});
    draw_backdrop(scene, &viewpoint, &lighting, look.team);
    model_renderer_begin(scene->renderer, &viewpoint, &lighting);
    model_renderer_add(scene->renderer, instance, &look);
    model_renderer_draw_opaque(scene->renderer);
    model_renderer_draw_translucent(scene->renderer);
}

void scene_draw_portrait(Scene *scene, const Match *match, Portrait portrait, Box pixels, int32_t screen_height) {
    int32_t left = float_to_int(pixels.min.x), bottom = screen_height - float_to_int(pixels.max.y);
    int32_t width = float_to_int(pixels.max.x) - left, height = float_to_int(pixels.max.y) - float_to_int(pixels.min.y);
    if (width <= 0 || height <= 0) return;
    GLint viewport[4], scissor[4];
    bool was_scissored = glIsEnabled(GL_SCISSOR_TEST);
    glGetIntegerv(GL_VIEWPORT, viewport);
    glGetIntegerv(GL_SCISSOR_BOX, scissor);
    glViewport(left, bottom, width, height);
    glScissor(left, bottom, width, height);
    glEnable(GL_SCISSOR_TEST);
    glDepthMask(GL_TRUE);
    glClearBufferfv(GL_COLOR, 0, (GLfloat[]){0.035F, 0.04F, 0.06F, 1});
    glClear(GL_DEPTH_BUFFER_BIT);

    draw_model(scene, match, &portrait, width, height);

    scene_reset_gl();
    glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
    glScissor(scissor[0], scissor[1], scissor[2], scissor[3]);
    if (!was_scissored) glDisable(GL_SCISSOR_TEST);
}
