#include "art_samples.h"
#include "formats/image.h"
#include "formats/mdx.h"

static Arena arena;
static Error error;
static const Color yellow = {255, 255, 0, 255}, blue = {0, 0, 255, 255};

static void free_arena(void) { arena_free(&arena); }
TestSuite(art, .fini = free_arena);

static Bitmap decoded(Bytes bytes) {
    Bitmap bitmap;
    cr_assert(image_parse(span_of_bytes(&bytes), &arena, &bitmap, &error), "%s", error.message);
    array_free(&bytes);
    return bitmap;
}

static bool parses(Bytes bytes, Mdx *mdx) {
    bool ok = mdx_parse(span_of_bytes(&bytes), &arena, mdx, &error);
    array_free(&bytes);
    return ok;
}

static Mdx parsed(SampleModel model) {
    Mdx mdx;
    cr_assert(parses(sample_mdx(model), &mdx), "%s", error.message);
    return mdx;
}

// The sample with the four bytes at some distance after a mark replaced.
static Bytes patched(const char *mark, size_t distance, int32_t value) {
    Bytes bytes = sample_mdx((SampleModel){0});
    uint8_t *at = memmem(bytes.items, (size_t)bytes.count, mark, strlen(mark));
    cr_assert(at);
    memcpy(at + distance, &value, sizeof value);
    return bytes;
}

Test(art, paletted_blp_of_every_alpha_depth) {
    static const int depths[] = {0, 1, 4, 8};
    for (int i = 0; i < COUNT_OF(depths); i++) {
        Bitmap bitmap = decoded(sample_paletted_blp(depths[i]));
        cr_assert(bitmap.width == 3 && bitmap.height == 2);
        cr_assert(color_is_near(bitmap.pixels[0], yellow, 0) && color_is_near(bitmap.pixels[5], blue, 0));
        for (int pixel = 0; pixel < 6; pixel++)
            cr_assert_eq(bitmap.pixels[pixel].alpha, pixel < 3 || !depths[i] ? 255 : 0);
    }
}

Test(art, jpeg_blp_keeps_its_channels_apart) {
    Color orange = {250, 130, 10, 70};
    static const int alpha_fields[][2] = {{8, 70}, {9, 70}, {0, 255}, {6, 255}};
    for (int i = 0; i < COUNT_OF(alpha_fields); i++) {
        Bitmap bitmap = decoded(sample_jpeg_blp(orange, alpha_fields[i][0]));
        cr_assert(bitmap.width == 5 && bitmap.height == 3 && color_is_near(bitmap.pixels[14], orange, 1));
        cr_assert_leq(abs(bitmap.pixels[14].alpha - alpha_fields[i][1]), 1);
    }
}

Test(art, jpeg_blp_has_a_limit_of_scans_and_no_pixel_is_made_up) {
    cr_assert(color_is_near(decoded(sample_jpeg_blp_in_scans(yellow, 8, 64)).pixels[14], yellow, 1));
    Bitmap bitmap;
    Bytes many = sample_jpeg_blp_in_scans(yellow, 8, 65), cut = sample_jpeg_blp(yellow, 8);
    cr_assert_not(image_parse(span_of_bytes(&many), &arena, &bitmap, &error));
    cr_assert(strstr(error.message, "limit of 64 scans"), "%s", error.message);
    cut.count -= 2; // the end marker, which no pixel needs
    cr_assert(image_parse(span_of_bytes(&cut), &arena, &bitmap, &error), "%s", error.message);
    cut.count -= 4;
    cr_assert_not(image_parse(span_of_bytes(&cut), &arena, &bitmap, &error));
    cr_assert(strstr(error.message, "damaged JPEG data"), "%s", error.message);
    array_free(&many);
    array_free(&cut);
}

Test(art, dds_and_tga) {
    static const char *const kinds[] = {"DXT1", "DXT3", "DXT5", ""};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        Bitmap bitmap = decoded(sample_dds(kinds[i]));
        cr_assert(color_is_near(bitmap.pixels[0], yellow, 0) && color_is_near(bitmap.pixels[1], blue, 0), "%s",
                  kinds[i]);
        cr_assert(bitmap.pixels[0].alpha == 255 && bitmap.pixels[1].alpha == (i ? 0 : 255), "%s", kinds[i]);
    }
    Bitmap tall = decoded(sample_tall_tga());
    cr_assert(color_is_near(tall.pixels[0], yellow, 0) && color_is_near(tall.pixels[1], blue, 0));
    cr_assert_not(image_parse(span_of("GIF89a"), &arena, &tall, &error));
    cr_assert_str_eq(error.message, "not a BLP, DDS or TGA image");
}

Test(art, every_version_gives_the_same_model) {
    for (int version = 800; version <= 1200; version += 100) {
        Mdx mdx = parsed((SampleModel){version, .texture = "Skin.blp", .filter = MDX_BLEND, .has_color = true,
                                       .has_coarse_copy = version > 800});
        cr_assert(mdx.sequence_count == 2 && mdx.sequences[1].end == 3000 && mdx.geoset_count == 1);
        const MdxGeoset *geoset = mdx.geosets;
        const MdxLayer *layer = geoset->material->layers;
        cr_assert(geoset->index_count == 6 && geoset->vertices[2].uv.x == 1 && geoset->animation->color.rest.z == 0);
        cr_assert(layer->filter == MDX_BLEND && layer->alpha.key_count == 1 && layer->alpha.keys[0].value.x == 0.25F);
        cr_assert_str_eq(mdx.textures[(int)layer->texture.rest.x].path, "Skin.blp");
        const MdxNode *hand = &mdx.nodes[mdx.attachments[0].node];
        cr_assert(hand->pivot.y == 20 && strcmp(mdx.nodes[hand->parent].name, "Root") == 0);
        cr_assert(mdx.lights[0].color.rest.x == 1 && mdx.lights[0].color.keys[0].value.z == 1, "keys begin with blue");
        cr_assert(mdx.events[0].moments.key_count == 2 && mdx.shapes[0].radius == 40 && mdx.cameras[0].near == 8);
    }
}

Test(art, skin_weights_name_nodes) {
    Mdx mdx = parsed((SampleModel){1000, .has_skin = true});
    const MdxSkin *skin = &mdx.geosets[0].skin[3];
    cr_assert(skin->weights[1] == 204 && strcmp(mdx.nodes[skin->nodes[1]].name, "Still") == 0);
}

Test(art, faults_in_a_model_are_named) {
    static const struct {
        const char *mark;
        size_t distance;
        int32_t value;
        const char *message;
    } faults[] = {
        {"MDLX", 0, 0, "not an MDX model (text MDL is not supported)"},
        {"VERS", 8, 700, "VERS: versions before 800 are not supported"},
        {"PVTX", 8, 4, "GEOS: a triangle names a vertex that is not there"},
        {"MATS", 16, 1, "GEOS: a geoset names a material that is not there"},
        {"VRTX", 4, 1 << 30, "GEOS: truncated or damaged"},
        {"KGTR", 8, 4, "BONE: a track has an unknown interpolation"},
        {"Root", 84, 2, "a node is its own ancestor"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        cr_assert_not(parses(patched(faults[i].mark, faults[i].distance, faults[i].value), &(Mdx){0}));
        cr_assert_str_eq(error.message, faults[i].message);
    }
}

Test(art, slips_that_shipped_models_have_are_mended) {
    Mdx mdx;
    cr_assert(parses(patched("Root", 84, 99), &mdx) && mdx.nodes[0].parent == MDX_NONE);
    cr_assert(parses(patched("GNDX", 8, 9), &mdx) &&
              mdx.geosets->groups[mdx.geosets->vertices[0].group].node_count == 0);
    cr_assert(parses(patched("NRMS", 8, -1), &mdx) && mdx.geosets->vertices[0].normal.x == 0, "not a number");
    cr_assert(parses(patched("KGTR", 16, 4000), &mdx) && mdx.nodes[0].translation.keys[0].time == 3000, "out of order");
}
