// Buildings under the fog of war, shown as they were last seen until their place is seen again.
#include "client/scene/parts.h"

static Memory *find(const Scene *scene, Id building) {
    array_each (memory, &scene->memories)
        if (memory->id == building) return memory;
    return NULL;
}

static Vec2 place_of(const Memory *memory) { return vec3_flat(affine_origin(&memory->transform)); }

// A cinematic lifts the fog for a while. Nothing is learnt from that, or forgotten.
static bool is_suspended(const Match *match) { return match->sees_all || match->world->vision.is_fog_off; }

void memories_note_building(Scene *scene, const Match *match, const Unit *building, bool was_seen) {
    const Widget *widget = &building->widget;
    // Mines and shops are known wherever the land is.
    bool is_landmark = building->owner == world_neutral(match->world, NEUTRAL_PASSIVE);
    if (!(was_seen || is_landmark) || is_suspended(match) || !widget_is_present(widget) || building->is_uprooted)
        return;
    if (!was_seen && building->stats.is_invisible) return;
    if (match_fog_under(match, widget) != FOG_FOGGED || match_sees(match, widget) || find(scene, widget->id)) return;

    const UnitType *skin = content_unit(match->content, widget->look.skin);
    float floor = building->type->needs_water_radius > 0 ? scene_surface_height(scene, widget->position)
                                                         : scene_floor_height(scene, widget->position);
    Vec3 feet = vec3_at(widget->position, floor + sane(building->fly_height, FARTHEST));
    array_push(&scene->memories, (Memory){.id = widget->id,
                                          .costume = wardrobe_unit(&scene->wardrobe, skin ? skin : building->type),
                                          .transform = affine_place(feet, building->facing,
                                                                    vec3_all(sane(widget->look.scale, LARGEST_SCALE))),
                                          .type = building->type,
                                          .tint = widget->look.tint,
                                          .team = scene_team_color(match, building->owner, widget->look.team_color),
                                          .progress = site_progress(building)});
}

static bool is_outdated(const Match *match, const Memory *memory) {
    const Widget *building = world_widget(match->world, memory->id);
    return match_fog_at(match, place_of(memory)) == FOG_VISIBLE || (building && match_sees(match, building));
}

void memories_note_step(Scene *scene, const Match *match) {
    if (is_suspended(match)) return;
    for (int32_t i = scene->memories.count - 1; i >= 0; i--) {
        if (!is_outdated(match, &scene->memories.items[i])) continue;
        puppet_free(&scene->memories.items[i].puppet);
        array_remove(&scene->memories, i);
    }
}

static bool is_shown(const Match *match, const Memory *memory) {
    return !is_outdated(match, memory) && match_fog_at(match, place_of(memory)) != FOG_MASKED;
}

const Memory *memory_of(const Scene *scene, const Match *match, Id building) {
    const Memory *memory = find(scene, building);
    return memory && is_shown(match, memory) ? memory : NULL;
}

static void freeze(Memory *memory) {
    ModelInstance *instance = memory->puppet.instance;
    instance->properties =
        memory->costume->tags | (memory->type->classes & CLASS_ANCIENT ? sequence_tags("alternate") : 0);
    instance->is_spent = true;
    model_instance_play(instance, memory->progress < 1 ? "birth" : "stand", END_HOLD);
    model_instance_seek(instance, memory->progress < 1 ? memory->progress : 0);
}

void memories_draw(Scene *scene, const Match *match) {
    array_each (memory, &scene->memories) {
        if (!box_contains(scene->area, place_of(memory)) || !is_shown(match, memory)) continue;
        if (puppet_dress(&memory->puppet, memory->costume->model, memory->id, match->game_time)) freeze(memory);
        ModelLook look = {.transform = memory->transform, .tint = memory->tint, .team = memory->team};
        model_renderer_add(scene->renderer, memory->puppet.instance, &look);
        building_draw_grounds(scene, memory->type, memory->costume->model, &memory->transform, memory->progress);
    }
}
