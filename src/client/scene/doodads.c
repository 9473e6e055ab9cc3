// Doodads, which never move, and so are sorted once into the land's chunks.
#include "client/scene/parts.h"

#define WIDE_FROM 400.0F
#define LOWEST_CASTER 36.0F
#define WIDEST_CASTER 500.0F

static Doodad doodad_of(Scene *scene, const DoodadType *type, int32_t index) {
    const Placement *placed = &scene->world->content->map.placements[index];
    const Relief *relief = &scene->land.relief;
    Costume *costume = wardrobe_doodad(&scene->wardrobe, type, placed->variation);
    Vec3 scale = {sane(placed->scale[0], LARGEST_SCALE), sane(placed->scale[1], LARGEST_SCALE),
                  sane(placed->scale[2], LARGEST_SCALE)};
    Vec3 feet = vec3_at(placed->position, placed->z);
    if (type->floats) feet.z = float_max(feet.z, relief_water_height(relief, placed->position));
    Doodad doodad = {.placement = index,
                     .costume = costume,
                     .transform = affine_place(feet, placed->facing, scale),
                     .tint = type->tint};
    doodad.tint.alpha = 255;

    Caster caster = figure_caster(costume->model, &doodad.transform);
    caster.height += float_min(feet.z - relief_rest_height(relief, placed->position), 0);
    caster.squareness = 0.3F;
    caster.strength = 0.75F * float_ease(LOWEST_CASTER, 3 * LOWEST_CASTER, caster.height);
    bool is_aloft = costume->model->bounds.min.z > LOWEST_CASTER;
    if (!is_aloft && vec2_length(caster.half_size) < WIDEST_CASTER) doodad.shadow = shade_blot_of(caster);
    return doodad;
}

void doodads_start(Scene *scene) {
    const Content *content = scene->world->content;
    const Land *land = &scene->land;
    scene->doodads = memory_new((size_t)land->columns * (size_t)land->rows, sizeof *scene->doodads);
    for (int32_t i = 0; i < content->map.placement_count; i++) {
        const Placement *placed = &content->map.placements[i];
        const DoodadType *type =
            content_destructable(content, placed->type) ? NULL : content_doodad(content, placed->type);
        if (!type) continue;
        Doodad doodad = doodad_of(scene, type, i);
        const Model *model = doodad.costume->model;
        if (!model->mdx.geoset_count && model->is_shareable) continue;
        Cell tile = relief_tile_at(&land->relief, placed->position);
        Caster size = figure_caster(model, &doodad.transform);
        bool is_wide = vec2_length(size.half_size) > WIDE_FROM || size.height > 2 * WIDE_FROM;
        Doodads *list = is_wide ? &scene->wide_doodads
                                : &scene->doodads[tile.y / CHUNK_TILES * land->columns + tile.x / CHUNK_TILES];
        array_push(list, doodad);
    }
}

static void free_list(Doodads *doodads) {
    array_each (doodad, doodads) puppet_free(&doodad->puppet);
    array_free(doodads);
}

void doodads_free(Scene *scene) {
    for (int32_t i = 0; i < scene->land.columns * scene->land.rows; i++) free_list(&scene->doodads[i]);
    free_list(&scene->wide_doodads);
    free(scene->doodads);
}

static int by_placement(const void *placement, const void *animation) {
    return *(const int32_t *)placement - ((const DoodadAnimation *)animation)->placement;
}

static const DoodadAnimation *animation_of(const Scenery *scenery, const Doodad *doodad) {
    if (!scenery->doodad_animations.count) return NULL;
    return bsearch(&doodad->placement, scenery->doodad_animations.items, (size_t)scenery->doodad_animations.count,
                   sizeof(DoodadAnimation), by_placement);
}

static ModelInstance *instance_of(Doodad *doodad, const DoodadAnimation *animation, Time now) {
    const Model *model = doodad->costume->model;
    if (!animation && model->is_shareable)
        return costume_at_rest(doodad->costume, false, (uint32_t)doodad->placement, now);
    Puppet *puppet = &doodad->puppet;
    puppet_dress(puppet, model, (uint64_t)doodad->placement, now);
    Look look = animation ? (Look){.animation = animation->name, .animation_since = animation->since} : (Look){0};
    if (animation && puppet_takes_cue(puppet, &look, 0)) {
        SequenceRarity rarity = animation->is_random ? SEQUENCE_ANY : SEQUENCE_FREQUENT;
        model_instance_play_tags(puppet->instance, sequence_tags(animation->name), rarity, END_AS_AUTHORED);
    }
    puppet_advance(puppet, now);
    if (animation) puppet_follow_queue(puppet, &look);
    return puppet->instance;
}

static void draw_doodad(Scene *scene, const Match *match, Doodad *doodad) {
    const DoodadAnimation *animation = animation_of(&match->stage->scenery, doodad);
    if (animation && text_equals_any_case(text_or_empty(animation->name), "hide")) return;
    ModelLook look = {.transform = doodad->transform, .tint = doodad->tint, .team = team_color(TEAM_COLOR_NEUTRAL)};
    model_renderer_add(scene->renderer, instance_of(doodad, animation, match->game_time), &look);
    if (doodad->shadow.color.alpha) array_push(&scene->shade.shadows, doodad->shadow);
}

void doodads_draw(Scene *scene, const Match *match) {
    const Land *land = &scene->land;
    Cell first = relief_tile_at(&land->relief, scene->area.min), last = relief_tile_at(&land->relief, scene->area.max);
    for (int32_t row = first.y / CHUNK_TILES; row <= last.y / CHUNK_TILES; row++)
        for (int32_t column = first.x / CHUNK_TILES; column <= last.x / CHUNK_TILES; column++)
            array_each (doodad, &scene->doodads[row * land->columns + column]) {
                Vec2 position = vec3_flat(affine_origin(&doodad->transform));
                if (box_contains(scene->area, position) && match_fog_at(match, position) != FOG_MASKED)
                    draw_doodad(scene, match, doodad);
            }
    array_each (doodad, &scene->wide_doodads) draw_doodad(scene, match, doodad);
}
