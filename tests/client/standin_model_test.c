#include "base/random.h"
#include "client/art/shapes.h"

#include <criterion/criterion.h>

enum { VARIANTS_PER_SHAPE = 24, ALL_TRAITS = 2 * TRAIT_SLENDER - 1 };

static Mdx build_named(const char *name, Arena *arena) {
    StandIn standin;
    cr_assert(standin_named(name, &standin), "%s", name);
    return standin_build(standin, arena);
}

static const MdxSequence *sequence_of(const Mdx *model, const char *name) {
    for (int32_t i = 0; i < model->sequence_count; i++)
        if (strcmp(model->sequences[i].name, name) == 0) return &model->sequences[i];
    return NULL;
}

// Those that show while it stands.
static int32_t triangle_count(const Mdx *model) {
    int32_t count = 0;
    for (const MdxGeoset *geoset = model->geosets; geoset < model->geosets + model->geoset_count; geoset++)
        if (!geoset->animation || geoset->animation->alpha.rest.x > 0) count += geoset->index_count / 3;
    return count;
}

static bool is_finite(Vec3 v) { return isfinite(v.x + v.y + v.z); }

static bool track_is_sound(const MdxTrack *track) {
    for (int32_t i = 0; i < track->key_count; i++) {
        MdxValue value = track->keys[i].value;
        if (!isfinite(value.x + value.y + value.z + value.w) || (i && track->keys[i].time <= track->keys[i - 1].time))
            return false;
    }
    return true;
}

static bool geoset_is_sound(const Mdx *model, const MdxGeoset *geoset) {
    for (int32_t i = 0; i < geoset->index_count; i++)
        if (geoset->indices[i] >= geoset->vertex_count) return false;
    for (const MdxVertex *vertex = geoset->vertices; vertex < geoset->vertices + geoset->vertex_count; vertex++)
        if (!is_finite(vertex->position) || !(fabsf(vec3_length(vertex->normal) - 1) < 0.01F) ||
            vertex->group >= model->node_count)
            return false;
    return geoset->index_count > 0 && geoset->index_count % 3 == 0;
}

static bool model_is_sound(const Mdx *model) {
    for (int32_t i = 0; i < model->node_count; i++) {
        const MdxNode *node = &model->nodes[i];
        if (node->parent >= i || !is_finite(node->pivot) || !track_is_sound(&node->translation) ||
            !track_is_sound(&node->rotation) || !track_is_sound(&node->scale))
            return false;
    }
    for (int32_t i = 0; i < model->geoset_count; i++)
        if (!geoset_is_sound(model, &model->geosets[i])) return false;
    for (int32_t i = 0; i < model->camera_count; i++)
        if (!is_finite(model->cameras[i].position) || !(model->cameras[i].near > 0)) return false;
    return model->geoset_count + model->particle_emitter_count > 0 && sequence_of(model, "Stand");
}

static StandIn any_of_shape(Shape shape, Random *random) {
    return (StandIn){.shape = shape,
                     .folk = random_below(random, FOLK_COUNT),
                     .gear = random_below(random, GEAR_COUNT),
                     .breed = random_below(random, 2) * random_below(random, BREED_COUNT),
                     .hue = random_below(random, HUE_COUNT),
                     .tier = random_below(random, 3),
                     .traits = random_below(random, 3) ? random_below(random, ALL_TRAITS + 1) : 0,
                     .seed = random_below(random, 256),
                     .turn = 45 * random_below(random, 4),
                     .length = 32 * random_below(random, 65),
                     .width = 32 * random_below(random, 65),
                     .percent = 4 * random_below(random, 200)};
}

// The most that any mixture may have, such as a winged hero on a dragon.
static int32_t ceiling_of(Family family) {
    return family == FAMILY_TREE ? 75 : family == FAMILY_BUILDING ? 750 : family == FAMILY_CREATURE ? 700 : 600;
}

Test(standin_model, every_mixture_is_sound_and_within_its_ceiling) {
    Random random = 6;
    for (Shape shape = SHAPE_NOTHING + 1; shape < SHAPE_COUNT; shape++)
        for (int32_t i = 0; i < VARIANTS_PER_SHAPE; i++) {
            Arena arena = {0};
            Mdx model = standin_build(any_of_shape(shape, &random), &arena);
            const char *name = standin_shape_name((int32_t)shape - 1);
            cr_assert(model_is_sound(&model), "%s, variant %d", name, i);
            cr_assert_leq(triangle_count(&model), ceiling_of(shape_family(shape)), "%s has %d", name,
                          triangle_count(&model));
            arena_free(&arena);
        }
}

Test(standin_model, what_comes_in_numbers_is_cheap) {
    static const struct {
        const char *name;
        int32_t triangles;
    } budgets[] = {{"worker", 350},     {"melee", 350}, {"melee.orc.axe", 350}, {"ranged", 350},   {"caster", 350},
                   {"giant.ogre", 350}, {"beast", 250}, {"pine", 70},           {"broadleaf", 70}, {"shrub", 40},
                   {"rock", 60},        {"tower", 200}, {"hall", 600}};
    Arena arena = {0};
    for (int32_t i = 0; i < COUNT_OF(budgets); i++) {
        Mdx model = build_named(budgets[i].name, &arena);
        cr_expect_leq(triangle_count(&model), budgets[i].triangles, "%s has %d", budgets[i].name,
                      triangle_count(&model));
    }
    arena_free(&arena);
}

static void expect_sequences(const Mdx *model, const char *model_name, const char *names) {
    for (Span rest = span_of(names), name; span_split(&rest, ',', &name);) {
        char *wanted = text_from_span(name);
        cr_expect(sequence_of(model, wanted), "%s has no %s", model_name, wanted);
        free(wanted);
    }
}

Test(standin_model, each_family_has_its_sequences_and_fittings) {
    static const char *const sequences[] = {[FAMILY_CREATURE] = "Walk,Attack,Spell,Birth,Death,Decay",
                                            [FAMILY_BUILDING] = "Stand Work,Birth,Death,Decay",
                                            [FAMILY_TREE] = "Birth,Death",
                                            [FAMILY_SCENERY] = "Birth,Death",
                                            [FAMILY_ITEM] = "Birth,Death",
                                            [FAMILY_MISSILE] = "Death",
                                            [FAMILY_EFFECT] = "Birth,Death"};
    Arena arena = {0};
    for (Shape shape = SHAPE_NOTHING + 1; shape < SHAPE_COUNT; shape++) {
        const char *name = standin_shape_name((int32_t)shape - 1);
        Mdx model = build_named(name, &arena);
        expect_sequences(&model, name, sequences[shape_family(shape)]);
        if (shape <= SHAPE_OOZE) expect_sequences(&model, name, "Sleep");
        if (shape_family(shape) > FAMILY_BUILDING) continue;
        cr_expect(model.camera_count == 1 && model.shape_count == 1 && model.attachment_count == 7, "%s", name);
        const MdxNode *overhead = &model.nodes[model.attachments[1].node];
        cr_expect(strcmp(overhead->name, "Overhead Ref") == 0 && overhead->pivot.z > model.shapes[0].to.z, "%s", name);
    }
    Mdx worker = build_named("worker", &arena);
    expect_sequences(&worker, "worker", "Stand Work,Attack Lumber,Stand Gold,Walk Gold,Stand Lumber,Walk Lumber");
    arena_free(&arena);
}

Test(standin_model, what_players_own_shows_its_team) {
    Arena arena = {0};
    for (Shape shape = SHAPE_WORKER; shape <= SHAPE_ANCIENT; shape++) {
        const char *name = standin_shape_name((int32_t)shape - 1);
        Mdx model = build_named(name, &arena);
        int32_t colored = 0;
        for (int32_t i = 0; i < model.geosets[0].vertex_count; i++)
            colored += model.geosets[0].vertices[i].color.alpha > 100;
        cr_expect(shape == SHAPE_CRITTER ? colored == 0 : colored >= 12, "%s", name);
    }
    arena_free(&arena);
}

Test(standin_model, the_sleepers_letters_are_yellow_by_day_and_night) {
    Arena arena = {0};
    Mdx model = standin_build(standin_of_effect("Spells\\Frost\\BlueSleepTarget.mdl", "overhead"), &arena);
    cr_assert_eq(model.geoset_count, 1);
    cr_assert(model.geosets[0].material->layers[0].flags & MDX_UNSHADED);
    for (int32_t i = 0; i < model.geosets[0].vertex_count; i++) {
        Color color = model.geosets[0].vertices[i].color;
        cr_assert(color.red > 230 && color.green > 200 && color.blue < 60 && color.alpha == 0);
    }
    arena_free(&arena);
}

Test(standin_model, size_and_turn_apply_to_the_whole_model) {
    Arena arena = {0};
    Mdx plain = standin_build((StandIn){.shape = SHAPE_FENCE}, &arena);
    Mdx changed = standin_build((StandIn){.shape = SHAPE_FENCE, .turn = 90, .percent = 200}, &arena);
    for (int32_t i = 0; i < plain.geosets[0].vertex_count; i++) {
        Vec3 from = plain.geosets[0].vertices[i].position, to = changed.geosets[0].vertices[i].position;
        cr_assert_lt(vec3_length(vec3_sub(to, (Vec3){-2 * from.y, 2 * from.x, 2 * from.z})), 0.01F);
    }
    cr_assert_eq(standin_build((StandIn){0}, &arena).geoset_count, 0);
    arena_free(&arena);
}
