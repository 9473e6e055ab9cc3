// Tracks, skeletons and sequences, which need no GL.
#include "client/model/emissions.h"
#include "formats/art_samples.h"

static Arena arena;
static ModelInstance *instance;

static void clean_up(void) {
    model_instance_free(instance);
    arena_free(&arena);
}
TestSuite(model_pose, .fini = clean_up);

#define assert_near(actual, expected) cr_assert_float_eq(actual, expected, 0.01F, "%s is %g", #actual, (double)(actual))

static void assert_at(Vec3 actual, Vec3 expected) {
    cr_assert_lt(vec3_length(vec3_sub(actual, expected)), 0.05F, "at %g %g %g, not %g %g %g", actual.x, actual.y,
                 actual.z, expected.x, expected.y, expected.z);
}

static void use(const Mdx *mdx) {
    model_instance_free(instance);
    instance = model_instance_new(model_prepare(mdx, &arena), 1);
}

static void use_sample(SampleModel sample) {
    Bytes bytes = sample_mdx(sample);
    Mdx mdx;
    cr_assert(mdx_parse(span_of_bytes(&bytes), &arena, &mdx, &(Error){0}));
    array_free(&bytes);
    use(&mdx);
}

// Each lasts a second. A name that ends in "!" plays once, and one that ends in "?" is rare.
static void use_sequences(const char *names) {
    MdxSequence *sequences = arena_new(&arena, MdxSequence, 32);
    int32_t count = 0;
    for (Span rest = span_of(names), name; span_split(&rest, ';', &name); count++) {
        char mark = name.data[name.size - 1];
        sequences[count] = (MdxSequence){arena_text(&arena, name), count * 2000, count * 2000 + 1000, 0,
                                         mark == '?' ? 4 : 0,      mark == '!'};
    }
    use(&(Mdx){.sequences = sequences, .sequence_count = count});
}

static const char *playing(void) { return instance->model->mdx.sequences[instance->playhead.sequence].name; }

static const char *chosen(const char *words) {
    return model_instance_play(instance, words, END_AS_AUTHORED) ? playing() : "none";
}

static float number_at(const MdxTrack *track, float time) {
    return track_number(track, &(ModelTime){1000, 1000, .time = time});
}

static MdxValue about_z(float degrees) {
    return (MdxValue){0, 0, sinf(degrees * RADIANS_PER_DEGREE / 2), cosf(degrees * RADIANS_PER_DEGREE / 2)};
}

Test(model_pose, each_interpolation) {
    MdxKey keys[] = {{1000, {.x = 10}, .out_tangent.x = 40}, {2000, {.x = 20}, .in_tangent.x = 8}};
    static const float at_a_quarter[] = {
        [MDX_STEP] = 10, [MDX_LINEAR] = 12.5F, [MDX_HERMITE] = 16.8125F, [MDX_BEZIER] = 22.53125F};
    for (int kind = MDX_STEP; kind <= MDX_BEZIER; kind++) {
        MdxTrack track = {keys, 2, .interpolation = kind};
        assert_near(number_at(&track, 0), 10);
        assert_near(number_at(&track, 250), at_a_quarter[kind]);
        assert_near(number_at(&track, 1000), 20);
    }
}

Test(model_pose, a_sequence_sees_only_its_own_keys_and_loops_through_them) {
    MdxKey keys[] = {{500, .value.x = 99}, {1200, .value.x = 0}, {1800, .value.x = 40}, {2500, .value.x = 99}};
    MdxTrack track = {keys, 4, MDX_LINEAR, .rest.x = 7};
    assert_near(number_at(&track, 900), 30);
    assert_near(number_at(&track, 100), 10);
    assert_near(track_number(&track, &(ModelTime){1000, 1000, 1000, .plays_once = true}), 40);
    assert_near(track_number(&track, &(ModelTime){.start = 3000, .length = 100}), 7);
    track.global_period = 1200;
    assert_near(track_number(&track, &(ModelTime){.start = 3000, .age = 1200 * 5 + 850}), 49.5F);
}

Test(model_pose, rotations_go_the_short_way_at_a_steady_rate) {
    MdxValue end = about_z(160), flipped = {0, 0, -end.z, -end.w}, value;
    MdxKey keys[] = {{0, about_z(0), .out_tangent = about_z(40)}, {1000, flipped, .in_tangent = about_z(40)}};
    cr_assert(track_sample_rotation(&(MdxTrack){keys, 2, .interpolation = MDX_LINEAR},
                                    &(ModelTime){0, 1000, .time = 250}, &value));
    assert_near(value.z, about_z(40).z);
    cr_assert(track_sample_rotation(&(MdxTrack){keys, 2, .interpolation = MDX_HERMITE},
                                    &(ModelTime){0, 1000, .time = 500}, &value));
    assert_near(value.z, about_z(60).z);
}

Test(model_pose, a_curve_between_random_keys_passes_through_each) {
    Random random = 5;
    for (int round = 0; round < 200; round++) {
        MdxKey keys[8];
        for (int i = 0, time = 1000; i < COUNT_OF(keys); i++, time += 1 + random_below(&random, 140))
            keys[i] = (MdxKey){time,
                               {.x = random_fraction(&random)},
                               {.x = random_fraction(&random)},
                               {.x = random_fraction(&random)}};
        MdxTrack track = {keys, COUNT_OF(keys), .interpolation = round % 4};
        for (int i = 0; i < COUNT_OF(keys); i++)
            if (number_at(&track, (float)keys[i].time - 1000) != keys[i].value.x)
                cr_assert_fail("round %d, key %d", round, i);
    }
}

// A child at (10, 0, 0) of a parent that doubles, turns a quarter and rises by 5. Gives where (11, 0, 0) goes.
static Vec3 tip_with(uint32_t flags) {
    MdxKey rise = {0, .value.z = 5}, turn = {0, .value = about_z(90)}, grow = {0, .value = {2, 2, 2, 0}};
    MdxNode nodes[] = {{"Child", 1, flags, .pivot.x = 10},
                       {"Parent", MDX_NONE, .translation = {&rise, .key_count = 1}, .rotation = {&turn, .key_count = 1},
                        .scale = {&grow, .key_count = 1}}};
    use(&(Mdx){.nodes = nodes, .node_count = 2});
    instance->to_camera = (Vec3){0, -0.6F, 0.8F};
    instance->camera_up = (Vec3){0, 0.8F, 0.6F};
    return affine_point(&instance_pose(instance)[1], (Vec3){11, 0, 0});
}

Test(model_pose, children_inherit_what_their_flags_allow) {
    assert_at(tip_with(0), (Vec3){0, 22, 5});
    assert_at(tip_with(MDX_KEEPS_SCALE), (Vec3){0, 21, 5});
    assert_at(tip_with(MDX_KEEPS_ROTATION), (Vec3){2, 20, 5});
    assert_at(tip_with(MDX_KEEPS_TRANSLATION), (Vec3){10, 2, 0});
    assert_at(tip_with(MDX_BILLBOARD), (Vec3){0, 18.8F, 6.6F});
    assert_at(tip_with(MDX_BILLBOARD_ABOUT_Z), (Vec3){0, 18, 5});
    assert_at(tip_with(MDX_BILLBOARD_ABOUT_Y), (Vec3){0, 18.8F, 6.6F});
    assert_at(tip_with(MDX_BILLBOARD_ABOUT_X), (Vec3){0, 22, 5});
}

Test(model_pose, sequences_are_chosen_by_action_then_form_then_tags) {
    use_sequences(
        "Portrait;Stand - 1;Stand Gold;Walk;attack SLAM;Attack - 2;Stand Alternate;Stand Work;Death!;Decay Flesh;"
        "Decay Bone;Stand Upgrade First;Stand Upgrade Second;Cinematic Talk One");
    static const char *const answers[][2] = {
        {"stand", "Stand - 1"},
        {"nonsense", "Stand - 1"},
        {"Slam Attack", "attack SLAM"},
        {"attack", "Attack - 2"},
        {"walk gold", "Walk"},
        {"work", "Stand Work"},
        {"spell slam", "attack SLAM"},
        {"sleep", "Stand - 1"},
        {"decay bone", "Decay Bone"},
        {"birth", "none"},
        {"stand work,alternate", "Stand Alternate"},
        {"upgrade second", "Stand Upgrade Second"},
        {"cinematic talk one", "Cinematic Talk One"},
    };
    for (int i = 0; i < COUNT_OF(answers); i++)
        cr_assert_str_eq(chosen(answers[i][0]), answers[i][1], "%s", answers[i][0]);
    instance->properties = sequence_tags("gold");
    cr_assert_str_eq(chosen("stand"), "Stand Gold");
    cr_assert_str_eq(chosen("dissipate"), "none");
    cr_assert(strcmp(playing(), "Death!") == 0 && instance->has_ended && instance->playhead.time == 1000);
}

Test(model_pose, rare_sequences_are_drawn_rarely_or_on_request) {
    use_sequences("Stand;Stand 2?;Stand 3");
    int32_t counts[3] = {0};
    Random random = 1;
    for (int i = 0; i < 1900; i++) counts[sequence_choose(instance->model, 0, SEQUENCE_ANY, &random)]++;
    cr_assert(counts[0] > 800 && counts[2] > 800 && counts[1] > 50 && counts[1] < 150);
    for (int i = 0; i < 50; i++) {
        cr_assert_eq(sequence_choose(instance->model, 0, SEQUENCE_RARE, &random), 1);
        cr_assert_neq(sequence_choose(instance->model, 0, SEQUENCE_FREQUENT, &random), 1);
    }
}

Test(model_pose, sequences_end_as_asked) {
    use_sequences("Stand!;Birth!;Death!;Walk");
    model_instance_play(instance, "birth", END_STAND);
    model_instance_advance(instance, 3.25F);
    cr_assert(strcmp(playing(), "Stand!") == 0 && !instance->has_ended && instance->playhead.time == 250);
    model_instance_play(instance, "death", END_AS_AUTHORED);
    model_instance_advance(instance, 5);
    cr_assert(instance->has_ended && instance->playhead.time == 1000 && instance->laps == 1);
    model_instance_play(instance, "walk", END_AS_AUTHORED);
    instance->speed = 2;
    model_instance_advance(instance, 100.25F);
    assert_near(instance->playhead.time, 500);
    instance->speed = -1;
    model_instance_advance(instance, 0.75F);
    assert_near(instance->playhead.time, 750);
}

static Vec3 hand(const Affine *transform) {
    Affine frame = model_instance_attachment(instance, transform, model_find_attachment(instance->model, "left,hand"));
    return affine_origin(&frame);
}

Test(model_pose, one_sequence_blends_into_the_next) {
    use_sample((SampleModel){0});
    model_instance_play(instance, "walk", END_REPEAT);
    model_instance_advance(instance, 0.8F);
    Affine transform = affine_place((Vec3){100, 0, 0}, PI / 2, (Vec3){2, 2, 2});
    assert_at(hand(&transform), (Vec3){60, 0, 160});
    model_instance_play(instance, "stand", END_REPEAT);
    for (int third = 3; third >= 0; third--) {
        assert_near(hand(&AFFINE_IDENTITY).z, 80.0F * third / 3);
        model_instance_advance(instance, 0.05F);
    }
    cr_assert_eq(model_find_attachment(instance->model, "overhead"), MDX_NONE);
}

Test(model_pose, shapes_lights_and_cameras_follow_the_pose) {
    use_sample((SampleModel){0});
    model_instance_play(instance, "walk", END_HOLD);
    model_instance_seek(instance, 1);
    float distance;
    cr_assert_not(model_instance_hit(instance, &AFFINE_IDENTITY, (Ray){{500, 0, 0}, {-1, 0, 0}}, &distance));
    cr_assert_not(model_instance_hit(instance, &AFFINE_IDENTITY, (Ray){{500, 0, 100}, {1, 0, 0}}, &distance));
    Affine doubled = affine_place((Vec3){0}, 1, (Vec3){2, 2, 2});
    cr_assert(model_instance_hit(instance, &doubled, (Ray){{500, 0, 200}, {-1, 0, 0}}, &distance));
    assert_near(distance, 420);
    ModelLight light = model_instance_light(instance, &AFFINE_IDENTITY, 0);
    assert_at(light.position, (Vec3){0, 0, 100});
    assert_at(light.color, (Vec3){0, 1, 2});
    assert_at(model_instance_portrait(instance).eye, (Vec3){300, 0, 10});
}

Test(model_pose, each_event_is_passed_once_at_any_frame_rate) {
    static const float frames[] = {0.025F, 0.0167F, 0.1F, 0.31F};
    for (int i = 0; i < COUNT_OF(frames); i++) {
        use_sample((SampleModel){0});
        model_instance_play(instance, "walk", END_REPEAT);
        int32_t passed = 0;
        while (instance->age < 3100) {
            model_instance_advance(instance, frames[i]);
            passed += model_instance_passed_event(instance, 0);
        }
        cr_assert_eq(passed, 7, "%d at %g", passed, frames[i]);
    }
}

static int32_t particles_after(float seconds, int32_t frames) {
    for (int32_t i = 0; i < frames; i++) {
        model_instance_advance(instance, seconds / (float)frames);
        emissions_update(instance, &AFFINE_IDENTITY, false);
    }
    return instance->emissions->particle_count;
}

Test(model_pose, particles_keep_their_rate_catch_up_and_die_out) {
    use_sample((SampleModel){.has_particles = true});
    cr_assert_leq(abs(particles_after(0.5F, 30) - 25), 1);
    cr_assert_leq(abs(particles_after(60, 1) - 50), 2);
    instance->is_spent = true;
    cr_assert(particles_after(0.5F, 5) > 0 && model_instance_has_emissions(instance));
    cr_assert(particles_after(0.6F, 5) == 0 && !model_instance_has_emissions(instance));
}

Test(model_pose, a_squirt_bursts_once_and_falls) {
    MdxKey bursts[] = {{0, .value.x = 12}, {100, .value.x = 0}};
    MdxParticleEmitter emitter = {.rate = {bursts, .key_count = 2},
                                  .speed.rest.x = 100,
                                  .gravity.rest.x = 200,
                                  .visibility.rest.x = 1,
                                  .life = 5,
                                  .squirts = true};
    MdxSequence death = {"Death", 0, 500, .plays_once = true};
    MdxNode node = {"Burst", .parent = MDX_NONE};
    for (int32_t frames = 1; frames <= 100; frames *= 10) {
        use(&(Mdx){.sequences = &death,
                   .sequence_count = 1,
                   .nodes = &node,
                   .node_count = 1,
                   .particle_emitters = &emitter,
                   .particle_emitter_count = 1});
        cr_assert_eq(particles_after(2, frames), 12, "in %d frames", frames);
        const Particle *particle = instance->emissions->streams.items[0].particles.items;
        cr_assert_gt(particle->age, 1.7F, "in %d frames", frames);
        assert_at(particle->position, (Vec3){0, 0, 100 * particle->age * (1 - particle->age)});
    }
}
