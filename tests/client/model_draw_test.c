// From the bytes of files to pixels.
#include "base/file.h"
#include "client/gfx/capture.h"
#include "client/model/library.h"
#include "client/model/renderer.h"
#include "formats/art_samples.h"
#include "support/files.h"

#include <png.h>

enum { SIDE = 64, MIDDLE = SIDE / 2, LEFT = 20, RIGHT = 46, TOP = 19, BOTTOM = 45 };
static const Color yellow = {255, 255, 0, 255}, blue = {0, 0, 255, 255}, black = {0, 0, 0, 255};

static Window window;
static ModelLibrary *library;
static ModelRenderer *renderer;
static ModelInstance *instance;
static ModelLook look;
static Lighting lighting;
static float backdrop;

static void open_gl(void) {
    Error error;
    cr_assert(window_open(&window, (WindowOptions){SIDE, SIDE, .is_offscreen = true}, &error), "%s", error.message);
    library = model_library_new(NULL, scratch_path("art"));
    renderer = model_renderer_new();
    look = (ModelLook){AFFINE_IDENTITY, COLOR_WHITE, .team = team_color(1)};
    lighting = lighting_studio();
}

static void close_gl(void) {
    model_instance_free(instance);
    model_renderer_free(renderer);
    model_library_free(library);
    window_close(&window);
}
TestSuite(model_draw, .init = open_gl, .fini = close_gl);

static void put(const char *name, Bytes bytes) {
    char *path = text_format("art/%s", name);
    scratch_file(path, span_of_bytes(&bytes));
    array_free(&bytes);
    free(path);
}

static void use_model(const Model *model) {
    cr_assert(model);
    model_instance_free(instance);
    instance = model_instance_new(model, 1);
}

static void use(SampleModel sample) {
    static int32_t count;
    char name[32];
    snprintf(name, sizeof name, "sample%d.mdx", count++);
    put(name, sample_mdx(sample));
    use_model(model_library_find(library, name));
}

// From +x. The sample's square fills the middle five eighths.
static void begin_at(float distance, float height) {
    Lens lens = {{distance, 0, height}, {0, 0, height}, 0, 2 * atanf(0.2F), distance / 40, distance * 4, 0};
    Viewpoint viewpoint = viewpoint_make(lens, SIDE, SIDE);
    window_begin_frame(&window);
    glClearColor(backdrop, backdrop, backdrop, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    model_renderer_begin(renderer, &viewpoint, &lighting);
}

static void finish(void) {
    model_renderer_draw_opaque(renderer);
    model_renderer_draw_translucent(renderer);
    if (glGetError() != GL_NO_ERROR) cr_assert_fail("GL refused a call");
}

static void draw(float seconds) {
    model_instance_advance(instance, seconds);
    begin_at(400, 0);
    model_renderer_add(renderer, instance, &look);
    finish();
}

static void show(SampleModel sample) {
    use(sample);
    draw(0.5F);
}

#define assert_pixel(x, y, ...)                                                                                      \
    do {                                                                                                             \
        Color seen = capture_pixel(&window, x, y);                                                                   \
        cr_assert(color_is_near(seen, (__VA_ARGS__), 12), "the pixel is %d %d %d", seen.red, seen.green, seen.blue); \
    } while (0)
#define assert_middle(...) assert_pixel(MIDDLE, MIDDLE, __VA_ARGS__)

Test(model_draw, yellow_is_yellow_wherever_it_comes_from) {
    put("Textures/Paletted.blp", sample_paletted_blp(0));
    put("jpeg.blp", sample_jpeg_blp(yellow, 8));
    put("tall.tga", sample_tall_tga());
    show((SampleModel){.texture = "textures\\PALETTED.tga"});
    assert_pixel(LEFT, MIDDLE, yellow);
    assert_pixel(RIGHT - 1, MIDDLE, blue);
    show((SampleModel){.texture = "tall.blp"});
    assert_pixel(MIDDLE, TOP + 2, (Color){248, 248, 7, 255});
    assert_pixel(MIDDLE, BOTTOM - 3, (Color){7, 7, 248, 255});
    const SampleModel samples[] = {{.texture = "jpeg.blp"},
                                   {.has_color = true},
                                   {.has_particles = true},
                                   {.has_particles = true, .texture = "jpeg.blp"},
                                   {.has_particles = true, .texture = "absent.blp"}};
    for (int i = 0; i < COUNT_OF(samples); i++) {
        show(samples[i]);
        assert_middle(yellow);
        assert_pixel(2, 2, black);
    }
    show((SampleModel){.has_keys = true});
    assert_middle((Color){255, 128, 0, 255});

    use((SampleModel){.has_ribbon = true, .filter = MDX_ADDITIVE, .texture = "jpeg.blp"});
    model_instance_play(instance, "walk", END_HOLD);
    draw(0.6F);
    assert_pixel(MIDDLE, TOP, yellow);
    assert_pixel(MIDDLE, BOTTOM, black);
}

Test(model_draw, filter_modes_and_layer_flags) {
    backdrop = 0.4F;
    put("half.blp", sample_jpeg_blp((Color){200, 100, 0, 128}, 8));
    static const Color expected[] = {{200, 100, 0, 0},   {102, 102, 102, 0}, {151, 101, 51, 0}, {202, 152, 102, 0},
                                     {202, 152, 102, 0}, {80, 40, 0, 0},     {160, 80, 0, 0}};
    for (int filter = MDX_OPAQUE; filter <= MDX_MODULATE_2X; filter++) {
        show((SampleModel){.texture = "half.blp", .filter = filter});
        assert_middle(expected[filter]);
    }
    backdrop = 0;
    put("stripes.blp", sample_paletted_blp(0));
    show((SampleModel){.texture = "stripes.blp", .scrolls = true});
    assert_pixel(RIGHT, MIDDLE, yellow);
    assert_pixel(25, MIDDLE, (Color){5, 5, 250, 255});

    look.transform = affine_place((Vec3){0}, PI, (Vec3){1, 1, 1});
    show((SampleModel){.has_color = true});
    assert_middle(black);
    look.tint.alpha = 128;
    show((SampleModel){.has_color = true, .layer_flags = MDX_TWO_SIDED});
    assert_middle((Color){128, 128, 0, 255});
}

Test(model_draw, a_texture_with_an_empty_name_is_a_plain_surface_and_no_missing_file) {
    show((SampleModel){.texture = ""});
    assert_middle((Color){168, 160, 148, 255});
    cr_assert_null(model_library_next_note(library));
    cr_assert_null(model_library_missing_note(library));
}

Test(model_draw, team_colours_and_replaceable_textures) {
    use((SampleModel){.replaceable = MDX_TEAM_COLOR});
    for (int32_t team = 0; team < TEAM_COLOR_COUNT; team++) {
        look.team = team_color(team);
        draw(0);
        assert_middle(look.team);
    }
    look.team = team_color(0);
    put("holed.blp", sample_paletted_blp(1));
    show((SampleModel){.texture = "holed.blp", .has_team_under = true});
    assert_pixel(LEFT, TOP + 2, (Color){255, 248, 0, 255});
    assert_pixel(LEFT, BOTTOM - 3, (Color){255, 7, 0, 255});
    cr_assert_eq(model_renderer_counts(renderer).draws, 1);

    show((SampleModel){.replaceable = MDX_TEAM_GLOW, .filter = MDX_ADDITIVE});
    assert_middle((Color){185, 0, 0, 255});
    assert_pixel(14, 14, black);
    put("leaves.blp", sample_jpeg_blp(blue, 0));
    look.replaceable = model_library_texture(library, "leaves");
    show((SampleModel){.replaceable = 31});
    assert_middle(blue);
}

Test(model_draw, fog_comes_before_the_fog_of_war) {

    lighting = (Lighting){.fog_color = {0, 0, 1}, .fog_start = 200, .fog_end = 600};
    show((SampleModel){.has_color = true});
    assert_middle((Color){128, 128, 128, 255});
    lighting.sight = (const uint8_t[]){0, 255};
    lighting.sight_width = 2;
    lighting.sight_height = 1;
    lighting.sight_box = box_around((Vec2){0}, 128);
    draw(0);
    assert_middle((Color){64, 64, 64, 255});
    look.ignores_sight = true;
    show((SampleModel){.has_color = true, .layer_flags = MDX_UNFOGGED});
    assert_middle(yellow);
}

Test(model_draw, bones_and_skin_weights_move_the_mesh) {
    use((SampleModel){.has_color = true});
    model_instance_play(instance, "walk", END_HOLD);
    draw(1);
    assert_pixel(MIDDLE, 9, yellow);
    assert_pixel(MIDDLE, 14, black);
    use((SampleModel){1000, .has_color = true, .has_skin = true});
    model_instance_play(instance, "walk", END_HOLD);
    draw(1);
    assert_pixel(MIDDLE, 42, yellow);
    assert_pixel(MIDDLE, 46, black);
}

Test(model_draw, a_crowd_is_one_call_and_what_is_out_of_view_is_none) {
    use((SampleModel){0});
    begin_at(400, 0);
    for (int i = 0; i < 200; i++) {
        ModelLook own = {affine_place((Vec3){0, i < 100 ? 0 : 5000, 0}, 0, (Vec3){1, 1, 1}), COLOR_WHITE,
                         .team = team_color(i)};
        cr_assert_eq(model_renderer_add(renderer, instance, &own), i < 100);
    }
    finish();
    cr_assert(model_renderer_counts(renderer).draws == 1 && model_renderer_counts(renderer).triangles == 200);
}

Test(model_draw, models_are_attached_and_thrown_but_not_without_end) {
    put("self.mdl", sample_mdx((SampleModel){.attached = "self.mdl", .thrown = "Self.mdl"}));
    use_model(model_library_find(library, "self.mdl"));
    draw(0.9F);
    cr_assert_eq(model_renderer_counts(renderer).instances, 1 + 1 + 4);
}

Test(model_draw, what_is_broken_or_missing_gets_a_stand_in_and_one_note) {
    Bytes cut = sample_mdx((SampleModel){0});
    cut.count = 100;
    put("cut.mdx", cut);
    cut = sample_paletted_blp(8);
    cut.count--;
    put("cut.blp", cut);
    StandIn standin;
    cr_assert(standin_named(standin_shape_name(0), &standin));
    cr_assert_null(model_library_missing_note(library));
    static const char *const paths[] = {"cut.mdl", "CUT", "gone.mdl", "Gone.mdx", "lost.mdl"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        const Model *model = model_library_get(library, paths[i], standin);
        cr_assert(model->is_standin && model == model_library_get(library, NULL, standin));
    }
    show((SampleModel){.texture = "cut.blp"});
    assert_middle((Color){168, 160, 148, 255});
    show((SampleModel){.texture = "gone.blp", .filter = MDX_ADDITIVE});
    cr_assert_gt(capture_pixel(&window, MIDDLE, MIDDLE).green, 60);
    assert_pixel(14, 14, black);

    cr_assert_str_eq(model_library_next_note(library), "cut.mdx: SEQS: truncated or damaged; a stand-in is drawn");
    cr_assert_str_eq(model_library_next_note(library), "cut.blp: truncated or damaged; a stand-in is drawn");
    cr_assert_null(model_library_next_note(library));
    char *missing = model_library_missing_note(library);
    cr_assert_str_eq(missing, "2 models and 1 texture are missing, such as gone.mdl; stand-ins are drawn");
    free(missing);
}

// Whole words are replaced, since counts, indices and numbers are what a model is made of.
static void mutate(Bytes *bytes, Random *random) {
    static const uint32_t words[] = {0,          1,          2,          3,          9,          0x7F,      0x1FFFFF,
                                     0x7FFFFFFF, 0x80000000, 0xFFFFFFFF, 0x7F7FFFFF, 0xFF800000, 0xBF800000};
    for (int32_t left = 1 + random_below(random, 12); left > 0; left--)
        memcpy(bytes->items + sizeof *words * random_below(random, bytes->count / 4),
               &words[random_below(random, COUNT_OF(words))], 4);
}

Test(model_draw, a_full_frame_takes_no_more_actors) {
    use((SampleModel){0});
    begin_at(400, 0);
    int32_t added = 0;
    while (added <= 1 << 18 && model_renderer_add(renderer, instance, &look)) added++;
    cr_assert_eq(added, 1 << 18);
    begin_at(400, 0);
    cr_assert(model_renderer_add(renderer, instance, &look));
}

Test(model_draw, a_model_carries_only_so_many_others) {
    static const MdxNode node = {.name = "Origin Ref", .parent = MDX_NONE};
    static MdxAttachment points[40];
    for (int32_t i = 0; i < COUNT_OF(points); i++) points[i] = (MdxAttachment){.path = i ? "part" : NULL};
    put("part.mdx", sample_mdx((SampleModel){0}));
    const Model *model = model_library_adopt(
        library, &(Mdx){.nodes = &node, .node_count = 1, .attachments = points, .attachment_count = COUNT_OF(points)});
    cr_assert(model->attached[32] && !model->attached[33]);
}

Test(model_draw, any_model_that_parses_can_be_posed_and_drawn) {
    const SampleModel samples[] = {{.has_keys = true, .scrolls = true, .attached = "part", .thrown = "part"},
                                   {1100, .has_skin = true},
                                   {.has_particles = true, .has_ribbon = true}};
    put("part.mdx", sample_mdx((SampleModel){0}));
    Arena arena = {0};
    Random random = 1;
    int32_t drawn = 0;
    for (int32_t round = 0; round < 600; round++) {
        Bytes bytes = sample_mdx(samples[round % COUNT_OF(samples)]);
        mutate(&bytes, &random);
        Mdx mdx;
        bool is_whole = mdx_parse(span_of_bytes(&bytes), &arena, &mdx, &(Error){0});
        array_free(&bytes);
        if (!is_whole) continue;
        use_model(model_library_adopt(library, &mdx));
        model_instance_play(instance, "walk", END_STAND);
        draw(0.4F);
        model_instance_hit(instance, &look.transform, (Ray){{400, 0, 0}, {-1, 0, 0}}, &(float){0});
        model_instance_portrait(instance);
        model_instance_advance(instance, 1e4F);
        for (int32_t i = 0; i < mdx.event_count; i++) model_instance_passed_event(instance, i);
        drawn++;
    }
    cr_assert_gt(drawn, 100);
    model_library_free(library);
    library = NULL;
    arena_free(&arena);
}

// Calls back with the path in the first column of each row of a corpus table, and counts the rows.
static int32_t each_corpus_file(const char *table, void (*check)(const char *path)) {
    Bytes text = {0};
    cr_assert(file_read(corpus_path(table), 1 << 20, &text, &(Error){0}));
    Span rest = span_of_bytes(&text), line, name;
    span_split(&rest, '\n', &line);
    int32_t count = 0;
    for (; span_split(&rest, '\n', &line) && span_split(&line, '\t', &name); count++) {
        char *path = text_format("%s/%.*s", corpus_path("models"), SPAN_ARGS(name));
        check(path);
        free(path);
    }
    array_free(&text);
    return count;
}

static uint64_t frame_hash(void) {
    uint8_t pixels[SIDE * SIDE * 4];
    glReadPixels(0, 0, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(pixels); i++) hash = hash * 31 + (i % 4 < 3 ? pixels[i] : 0);
    return hash;
}

static void check_model(const char *path) {
    char *folder = text_format("%.*s", (int)(path_name(path) - path), path);
    model_library_free(library);
    library = model_library_new(NULL, folder);
    free(folder);
    use_model(model_library_find(library, path_name(path)));
    const Model *model = instance->model;
    for (const char *note; (note = model_library_next_note(library));) cr_assert(strstr(note, "PopcornFX"), "%s", note);

    bool is_seen = false, has_changed = false, has_motion = model->mdx.particle_emitter_count > 0;
    uint64_t first = 0;
    for (int32_t i = 0; i < model->mdx.sequence_count * 2; i++) {
        if (i % 2 == 0) model_instance_play_index(instance, i / 2, END_HOLD);
        model_instance_advance(instance, model_sequence_seconds(model, i / 2) * 0.37F);
        begin_at(vec3_length(vec3_sub(model->bounds.max, model->bounds.min)) * 4, model->bounds.max.z / 2);
        model_renderer_add(renderer, instance, &look);
        finish();
        uint64_t hash = frame_hash();
        first = i ? first : hash;
        is_seen |= hash != 0;
        has_changed |= hash != first;
        has_motion |= !model->sequences[i / 2].is_still;
    }
    if (model->mdx.geoset_count + model->mdx.particle_emitter_count == 0) return;
    cr_assert(is_seen, "%s shows nothing", path);
    cr_assert(has_changed || !has_motion, "%s does not move", path);
}

Test(model_draw, corpus_models_load_and_animate) { cr_assert_geq(each_corpus_file("models.tsv", check_model), 25); }

static void check_texture(const char *path) {
    Arena arena = {0};
    Bytes bytes = {0};
    Error error;
    Bitmap bitmap;
    cr_assert(file_read(path, 1 << 24, &bytes, &error) && image_parse(span_of_bytes(&bytes), &arena, &bitmap, &error),
              "%s: %s", path, error.message);
    char size[32];
    snprintf(size, sizeof size, "-%dx%d-", bitmap.width, bitmap.height);
    cr_assert(strstr(path, size), "%s is not %s", path, size);

    const char *name = path_name(path);
    if (strstr(name, "-color") || strstr(name, "-map101")) {
        png_image png = {.version = PNG_IMAGE_VERSION};
        cr_assert(png_image_begin_read_from_file(
            &png, corpus_path(strstr(name, "-color") ? "models/textures/reference/war3net-color.png"
                                                     : "models/textures/reference/war3net-map101.png")));
        png.format = PNG_FORMAT_RGBA;
        cr_assert((int32_t)png.width == bitmap.width && (int32_t)png.height == bitmap.height);
        uint8_t *reference = arena_alloc(&arena, PNG_IMAGE_SIZE(png), 1), *own = (uint8_t *)bitmap.pixels;
        cr_assert(png_image_finish_read(&png, NULL, reference, 0, NULL));
        double difference = 0;
        for (size_t i = 0; i < PNG_IMAGE_SIZE(png); i++) difference += abs(reference[i] - own[i]);
        cr_assert_lt(difference / PNG_IMAGE_SIZE(png), 1, "%s is off by %g", name, difference / PNG_IMAGE_SIZE(png));
    }
    array_free(&bytes);
    arena_free(&arena);
}

Test(model_draw, corpus_textures_match_their_references) {
    cr_assert_geq(each_corpus_file("textures.tsv", check_texture), 24);
}
