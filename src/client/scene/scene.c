// The scene's life, and the order of a frame.
#include "client/scene/parts.h"

// A chunk's blight is read once in this many steps.
enum { BLIGHT_SWEEP_STEPS = 16 };
// Things this tall or wide reach into the view from outside it.
#define USUAL_HEIGHT 320.0F
#define USUAL_REACH 300.0F
#define SKY_MODEL_FAR 1e5F

static void follow_blight(Scene *scene, const Player *viewer, int32_t first, int32_t stride) {
    Land *land = &scene->land;
    for (int32_t chunk = first; chunk < land->columns * land->rows; chunk += stride)
        if (land_follow_blight(land, chunk, scene->world, viewer))
            minimap_picture_repaint(&scene->minimap, land->chunks[chunk].tiles);
}

Scene *scene_create(const Match *match) {
    const Content *content = match->content;
    Scene *scene = memory_new(1, sizeof *scene);
    scene->world = match->world;
    scene->renderer = model_renderer_new();
    land_init(&scene->land, content);
    sight_map_init(&scene->sight, &content->map.terrain);
    shade_init(&scene->shade);
    sky_init(&scene->sky);
    sprites_init(&scene->sprites);
    minimap_picture_init(&scene->minimap, &scene->land.relief, &scene->land.cover);
    wardrobe_init(&scene->wardrobe, content);
    decks_init(&scene->decks, match->world);
    art_table_load(&scene->splat_table, content, "Splats\\UberSplatData.slk");
    art_table_load(&scene->lightning_table, content, "Splats\\LightningData.slk");
    follow_blight(scene, NULL, 0, 1);
    doodads_start(scene);
    props_start(scene, match);
    scene_note_step(scene, match);
    return scene;
}

#define free_puppets(array)                                  \
    do {                                                     \
        array_each (each, array) puppet_free(&each->puppet); \
        array_free(array);                                   \
    } while (0)

static void free_actors(Scene *scene) {
    free_puppets(&scene->units);
    free_puppets(&scene->destructables);
    free_puppets(&scene->items);
    free_puppets(&scene->effects);
    free_puppets(&scene->shots);
    free_puppets(&scene->impacts);
    free_puppets(&scene->memories);
    free_puppets(&scene->trackables);
    puppet_free(&scene->camera_model);
    puppet_free(&scene->ghost);
    puppet_free(&scene->rally_flag);
    puppet_free(&scene->portrait);
    puppet_free(&scene->sky_model);
    doodads_free(scene);
    key_lookup_free(&scene->stretched);
}

void scene_free(Scene *scene) {
    if (!scene) return;
    free_actors(scene);
    art_table_free(&scene->splat_table);
    art_table_free(&scene->lightning_table);
    decks_free(&scene->decks);
    wardrobe_free(&scene->wardrobe);
    minimap_picture_free(&scene->minimap);
    sprites_free(&scene->sprites);
    sky_free(&scene->sky);
    shade_free(&scene->shade);
    sight_map_free(&scene->sight);
    land_free(&scene->land);
    model_renderer_free(scene->renderer);
    free(scene);
}

static void follow_paint(Scene *scene, const Match *match) {
    Land *land = &scene->land;
    if (!land_take_paints(land, match->content, &match->stage->paint)) return;
    for (int32_t chunk = 0; chunk < land->columns * land->rows; chunk++)
        if (land_follow_paint(land, chunk, &match->stage->paint))
            minimap_picture_repaint(&scene->minimap, land->chunks[chunk].tiles);
}

void scene_note_step(Scene *scene, const Match *match) {
    follow_paint(scene, match);
    follow_blight(scene, match->sees_all ? NULL : match->viewer, (int32_t)(match->world->steps % BLIGHT_SWEEP_STEPS),
                  BLIGHT_SWEEP_STEPS);
    props_note_step(scene, match);
    memories_note_step(scene, match);
    units_note_step(scene, match);
    effects_note_step(scene);
    shots_note_step(scene, match);
}

const Bitmap *scene_minimap(Scene *scene, uint32_t *revision) {
    *revision = scene->minimap.revision;
    return &scene->minimap.bitmap;
}

ModelLibrary *scene_library(Scene *scene) { return scene->wardrobe.library; }

void scene_reset_gl(void) {
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
}

static void begin_frame(Scene *scene, const Match *match, const Viewpoint *viewpoint) {
    Land *land = &scene->land;
    land_bend(land, &match->stage->scenery, match->game_time);
    land_look(land, viewpoint);
    Box area = land_area_in_view(land, viewpoint, land->lowest, land->highest + USUAL_HEIGHT);
    scene->area = (Box){box_around(area.min, USUAL_REACH).min, box_around(area.max, USUAL_REACH).max};
    scene->viewpoint = viewpoint;
    sight_map_update(
        &scene->sight, match,
        (CellBox){relief_tile_at(&land->relief, scene->area.min), relief_tile_at(&land->relief, scene->area.max)});
    scene->air = atmosphere_of(match, viewpoint->lens);
    scene->air.lighting.sight = scene->sight.shown;
    scene->air.lighting.sight_width = scene->sight.terrain->width;
    scene->air.lighting.sight_height = scene->sight.terrain->height;
    scene->air.lighting.sight_texture = scene->sight.texture;
    scene->air.lighting.sight_box = world_bounds(scene->world);
}

// The script's sky, if the data has its model. It stands around the eye, and all else is drawn over it.
static bool draw_sky_model(Scene *scene, const Match *match, float seconds) {
    const char *path = text_or_empty(match->stage->scenery.sky_model);
    const Model *model = *path ? model_library_find(scene->wardrobe.library, path) : NULL;
    if (!model) return false;
    sky_draw(&scene->sky, scene->viewpoint, &scene->air, scene->land.lowest, seconds);
    Lens lens = scene->viewpoint->lens;
    lens.far = SKY_MODEL_FAR;
    Viewpoint viewpoint = viewpoint_make(lens, scene->viewpoint->width, scene->viewpoint->height);
    Lighting lighting = scene->air.lighting;
    lighting.fog_end = lighting.fog_start;
    puppet_dress(&scene->sky_model, model, 0, match->game_time);
    puppet_advance(&scene->sky_model, match->game_time);
    model_renderer_begin(scene->renderer, &viewpoint, &lighting);
    model_renderer_add(scene->renderer, scene->sky_model.instance,
                       &(ModelLook){affine_place(lens.eye, 0, vec3_all(1)), COLOR_WHITE, COLOR_WHITE, 0, true});
    model_renderer_draw_opaque(scene->renderer);
    model_renderer_draw_translucent(scene->renderer);
    glClear(GL_DEPTH_BUFFER_BIT);
    return true;
}

// These also add their shadows and splats.
static void add_models(Scene *scene, const Match *match, const Controls *controls) {
    model_renderer_begin(scene->renderer, scene->viewpoint, &scene->air.lighting);
    props_draw(scene, match);
    doodads_draw(scene, match);
    memories_draw(scene, match);
    units_draw(scene, match);
    effects_draw_free(scene, match);
    trackables_draw(scene, match);
    shots_draw(scene, match);
    if (controls) marks_add_models(scene, match, controls);
}

void scene_draw(Scene *scene, const Match *match, const Viewpoint *viewpoint, const Controls *controls) {
    const Scenery *scenery = &match->stage->scenery;
    const Lighting *lighting = &scene->air.lighting;
    float seconds = time_to_seconds(match->game_time);
    begin_frame(scene, match, viewpoint);
    bool needs_sky = scene->land.sees_beyond && !draw_sky_model(scene, match, seconds);
    add_models(scene, match, controls);
    shade_render(&scene->shade, scene->land.area, lighting);
    LandFrame land = {viewpoint,
                      lighting,
                      scene->shade.texture,
                      scene->shade.box,
                      seconds,
                      scenery->water_tint,
                      scenery->water_deforms};

    // Models go first: the ground costs more for each pixel, and is not shaded where they hide it.
    model_renderer_draw_opaque(scene->renderer);
    land_draw_ground(&scene->land, &land);
    if (needs_sky) sky_draw(&scene->sky, viewpoint, &scene->air, scene->land.lowest, seconds);
    overlays_add_splats(scene, match);
    overlays_add_images(scene, match, false);
    sprites_flush(&scene->sprites, viewpoint, lighting);
    land_draw_water(&scene->land, &land);
    overlays_add_images(scene, match, true);
    marks_add_sprites(scene, match, controls);
    sprites_flush(&scene->sprites, viewpoint, lighting);
    model_renderer_draw_translucent(scene->renderer);
    lightning_add_sprites(scene, match);
    weather_add_sprites(scene, match);
    sprites_flush(&scene->sprites, viewpoint, lighting);

    scene_reset_gl();
    scene->viewpoint = NULL;
}
