// What only the window reads. Nothing here needs a GL context.
#include "client/menu/preferences.h"
#include "client/model/emissions.h"
#include "client/model/pose.h"
#include "client/ui/markup.h"
#include "formats/art_samples.h"
#include "fuzz/target.h"

enum { MOST_SEQUENCES = 3, MOST_PARTS = 8, FRAMES = 3 };

static void check_geosets(const Model *model) {
    for (int32_t g = 0; g < model->mdx.geoset_count; g++) {
        const MdxGeoset *geoset = &model->mdx.geosets[g];
        for (int32_t i = 0; i < geoset->index_count; i++) require(geoset->indices[i] < geoset->vertex_count);
        for (int32_t i = 0; i < geoset->vertex_count && !geoset->skin; i++) {
            int32_t slot = pose_slot(model, g, &geoset->vertices[i]);
            require(slot >= 0 && slot < model_pose_size(model));
        }
    }
}

static void show_frame(ModelInstance *instance) {
    const Mdx *mdx = &instance->model->mdx;
    Affine place = affine_place((Vec3){10, 20, 0}, 1, (Vec3){1, 1, 1});
    model_instance_advance(instance, 0.4F);
    emissions_update(instance, &place, false);
    model_instance_hit(instance, &place, (Ray){{0, 0, 500}, {0, 0, -1}}, &(float){0});
    for (int32_t i = 0; i < MOST_PARTS; i++) {
        if (i < mdx->attachment_count) model_instance_attachment(instance, &place, i);
        if (i < mdx->attachment_count) model_instance_shows_attachment(instance, i);
        if (i < mdx->event_count) model_instance_passed_event(instance, i);
        if (i < mdx->light_count) model_instance_light(instance, &place, i);
    }
}

static void animate(const Model *model) {
    ModelInstance *instance = model_instance_new(model, 1);
    model_find_attachment(model, "hand left");
    for (int32_t sequence = 0; sequence < MOST_SEQUENCES; sequence++) {
        if (!model_instance_play_index(instance, sequence, END_AS_AUTHORED))
            model_instance_play(instance, "walk", END_STAND);
        for (int32_t frame = 0; frame < FRAMES; frame++) show_frame(instance);
    }
    model_instance_portrait(instance);
    model_instance_free(instance);
}

static void run_mdx(Span input) {
    Arena arena = {0};
    Mdx mdx;
    Error error = {0};
    if (require_cause(mdx_parse(input, &arena, &mdx, &error), &error)) {
        Model *model = model_prepare(&mdx, &arena);
        // It throws and carries itself, as a file may ask.
        if (mdx.model_emitter_count) model->thrown[0] = model;
        if (mdx.attachment_count) model->attached[0] = model;
        fuzz_count_share("posed");
        check_geosets(model);
        animate(model);
    }
    arena_free(&arena);
}

static void seed_mdx(Seeds *seeds) {
    seeds_add(seeds,
              sample_mdx((SampleModel){.texture = "a.blp", .has_keys = true, .scrolls = true, .thrown = "b.mdl"}));
    seeds_add(seeds, sample_mdx((SampleModel){900, .has_team_under = true, .has_coarse_copy = true}));
    seeds_add(seeds, sample_mdx((SampleModel){1000, .has_particles = true, .has_ribbon = true}));
    seeds_add(seeds, sample_mdx((SampleModel){1200, .has_skin = true}));
}

static const char *settings_file;

// Each input goes to both the settings file and the colour codes of game text.
static void run_settings(Span input) {
    fuzz_write_file(settings_file, input);
    Preferences preferences = preferences_load(settings_file);
    require(preferences.width > 0 && preferences.height > 0);
    require(preferences.sound_volume >= 0 && preferences.sound_volume <= 1);
    preferences_free(&preferences);

    char *text = text_from_span(input);
    size_t shown = 0;
    for (Markup markup = markup_of(text, (Color){0}); markup_next(&markup);) require(++shown <= input.size);
    free(text);
}

static void seed_settings(Seeds *seeds) {
    settings_file = fuzz_scratch_path("settings.txt");
    seeds_add_span(seeds, span_of("data = /games\nwidth = 800\r\nsound_volume = 0.5\nfullscreen = 1\n# kept\n"));
    seeds_add_span(seeds, span_of("|cFF00ff80Gold|r|n|| \xC3\xA9 \xE9 \xE2\x82\xAC \xF0\x9F\x98\x80"));
}

const FuzzTarget fuzz_targets[] = {
    {"mdx", run_mdx, seed_mdx, .max_size = 8192, .rounds = 1000},
    {"settings", run_settings, seed_settings, .max_size = 1024, .rounds = 500, .mutate = mutate_text},
    {0},
};
