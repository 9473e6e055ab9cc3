// An MDX file's textures, texture animations and materials.
#include "formats/mdx_parser.h"

enum { TEXTURE_SIZE = 268, MAX_TEXTURES = 1024, MAX_LAYERS = 32, LAYER_SIZE = 28, WRAPS_U = 0x1, WRAPS_V = 0x2 };
enum { TEXTURE_LIST_VERSION = 1100, GLOW_AND_FRESNEL_SIZE = 24 };

void mdx_read_textures(MdxParser *parser, Reader *chunk) {
    int32_t count = (int32_t)(chunk->rest.size / TEXTURE_SIZE);
    if (count > MAX_TEXTURES) {
        mdx_fail(parser, "more than 1024 textures");
        return;
    }
    MdxTexture *textures = arena_new(parser->arena, MdxTexture, count);
    for (MdxTexture *texture = textures; texture < textures + count; texture++) {
        texture->replaceable = read_i32(chunk);
        texture->path = mdx_read_text(parser, chunk, MDX_PATH_SIZE);
        uint32_t flags = read_u32(chunk);
        texture->wraps_u = flags & WRAPS_U;
        texture->wraps_v = flags & WRAPS_V;
    }
    parser->mdx->textures = textures;
    parser->mdx->texture_count = count;
}

void mdx_read_texture_animations(MdxParser *parser, Reader *chunk) {
    Array(MdxTextureAnimation) animations = {0};
    while (mdx_has_more(parser, chunk) && animations.count < MAX_TEXTURES) {
        Reader record = mdx_read_record(chunk);
        MdxTextureAnimation animation = {0};
        mdx_read_tracks(parser, &record,
                        (MdxTrackRule[]){{"KTAT", TRACK_VECTOR, &animation.translation},
                                         {"KTAR", TRACK_ROTATION, &animation.rotation},
                                         {"KTAS", TRACK_VECTOR, &animation.scale},
                                         {0}});
        array_push(&animations, animation);
    }
    mdx_keep(parser, &animations, parser->texture_animations, parser->texture_animation_count);
}

// From version 1100 a layer lists a texture for each role, and the first is its colour. Some tools raise a model's
// version and keep the old layout, where a track or the record's end comes at this point.
static void read_texture_list(MdxParser *parser, Reader *record, MdxLayer *layer) {
    Reader ahead = *record;
    if (record->rest.size < GLOW_AND_FRESNEL_SIZE + 8 || mdx_take_tag(&ahead, "KMTF") || mdx_take_tag(&ahead, "KMTA"))
        return;
    read_span(record, GLOW_AND_FRESNEL_SIZE + 4);
    int32_t count = read_count(record, 8);
    for (int32_t i = 0; i < count; i++) {
        MdxTrack texture = {.rest = mdx_read_value(record, TRACK_INTEGER)};
        read_u32(record); // the role
        mdx_take_track(parser, record, (MdxTrackRule){"KMTF", TRACK_INTEGER, &texture});
        if (i == 0) layer->texture = texture;
    }
}

static MdxLayer read_layer(MdxParser *parser, Reader record) {
    uint32_t filter = read_u32(&record);
    MdxLayer layer = {.filter = filter <= MDX_MODULATE_2X ? filter : MDX_OPAQUE, .flags = read_u32(&record)};
    layer.texture.rest = mdx_read_value(&record, TRACK_INTEGER);
    uint32_t animation = read_u32(&record);
    if (animation < (uint32_t)parser->texture_animation_count) layer.animation = &parser->texture_animations[animation];
    layer.uses_second_uv = read_u32(&record) == 1;
    layer.alpha.rest = mdx_read_value(&record, TRACK_NUMBER);
    if (parser->mdx->version >= TEXTURE_LIST_VERSION) read_texture_list(parser, &record, &layer);
    mdx_read_tracks(parser, &record,
                    (MdxTrackRule[]){{"KMTF", TRACK_INTEGER, &layer.texture},
                                     {"KMTA", TRACK_NUMBER, &layer.alpha},
                                     {"KMTE", TRACK_NUMBER, NULL},
                                     {"KFC3", TRACK_COLOR, NULL},
                                     {"KFCA", TRACK_NUMBER, NULL},
                                     {"KFTC", TRACK_NUMBER, NULL},
                                     {0}});
    return layer;
}

static MdxMaterial read_material(MdxParser *parser, Reader record) {
    MdxMaterial material = {.priority = read_i32(&record)};
    read_u32(&record); // hints on sorting
    // Versions 900 and 1000 name a shader. With one, the layers after the first are normal maps and the like.
    bool has_shader = false;
    if (!mdx_take_tag(&record, "LAYS")) {
        has_shader = text_contains_any_case(mdx_read_text(parser, &record, MDX_NAME_SIZE), "_HD");
        if (!mdx_take_tag(&record, "LAYS")) return material;
    }
    int32_t count = read_count(&record, LAYER_SIZE);
    if (count > MAX_LAYERS) mdx_fail(parser, "a material has more than 32 layers");
    if (record.failed) mdx_fail(parser, "truncated or damaged");
    if (parser->fault) return material;

    MdxLayer *layers = arena_new(parser->arena, MdxLayer, count);
    for (int32_t i = 0; i < count; i++) layers[i] = read_layer(parser, mdx_read_record(&record));
    material.layers = layers;
    material.layer_count = has_shader ? int_min(count, 1) : count;
    return material;
}

void mdx_read_materials(MdxParser *parser, Reader *chunk) {
    Array(MdxMaterial) materials = {0};
    while (mdx_has_more(parser, chunk)) array_push(&materials, read_material(parser, mdx_read_record(chunk)));
    mdx_keep(parser, &materials, parser->materials, parser->material_count);
}
