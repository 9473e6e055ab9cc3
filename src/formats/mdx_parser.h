// What the parts of the MDX parser share. Slips that shipped models have, and that the game lets pass, are mended;
// anything else is a fault.
#pragma once

#include "base/lookup.h"
#include "base/reader.h"
#include "formats/mdx.h"

enum { MDX_NAME_SIZE = 80, MDX_PATH_SIZE = 260, MDX_EXTENT_SIZE = 28, MDX_CLASSIC = 800 };

typedef struct MdxParser {
    Arena *arena;
    Mdx *mdx;
    const char *fault; // the first

    Span periods, pivots; // the chunks, which tracks and nodes index
    const MdxTextureAnimation *texture_animations;
    const MdxMaterial *materials;
    int32_t texture_animation_count, material_count;
    Array(MdxGeoset) geosets; // of every level of detail; the coarser ones are left empty
    Array(MdxNode) nodes;     // parents are the file's object ids until they are linked
    KeyLookup node_of_id;
} MdxParser;

typedef enum MdxTrackKind { TRACK_NUMBER, TRACK_INTEGER, TRACK_VECTOR, TRACK_COLOR, TRACK_ROTATION } MdxTrackKind;

// A track that a record may have. A list of them ends with a NULL tag.
typedef struct MdxTrackRule {
    const char *tag;
    MdxTrackKind kind;
    MdxTrack *track; // NULL to pass over it
} MdxTrackRule;

static inline void mdx_fail(MdxParser *parser, const char *fault) {
    if (!parser->fault) parser->fault = fault;
}
static inline bool mdx_has_more(const MdxParser *parser, const Reader *chunk) {
    return chunk->rest.size > 0 && !chunk->failed && !parser->fault;
}
// A copy in the arena, of an Array that is then freed.
#define mdx_keep(parser, array, kept, kept_count)                                                          \
    ((kept) = arena_copy((parser)->arena, (array)->items, (size_t)(array)->count, sizeof *(array)->items), \
     (kept_count) = (array)->count, array_free(array))

// These give finite numbers of a moderate size, whatever the bytes.
float mdx_read_number(Reader *reader);
int32_t mdx_read_time(Reader *reader);
Vec3 mdx_read_vector(Reader *reader);
MdxValue mdx_read_value(Reader *reader, MdxTrackKind kind);
const char *mdx_read_text(MdxParser *parser, Reader *reader, size_t size);
// Takes the tag if it comes next.
bool mdx_take_tag(Reader *reader, const char *tag);
// A record that begins with its own size.
Reader mdx_read_record(Reader *chunk);
int32_t mdx_global_period(const MdxParser *parser, uint32_t index);
void mdx_sort_keys(MdxKey *keys, int32_t count);
// Takes the tag and the track, if that tag comes next.
bool mdx_take_track(MdxParser *parser, Reader *reader, MdxTrackRule rule);
// The rest of a record, passing over the fields that later versions add. A record that was cut short is a fault.
void mdx_read_tracks(MdxParser *parser, Reader *record, const MdxTrackRule *rules);

// Returns its index.
int32_t mdx_read_node(MdxParser *parser, Reader *reader);
void mdx_link_nodes(MdxParser *parser);

// Each reads a whole chunk.
typedef void MdxChunkReader(MdxParser *parser, Reader *chunk);
MdxChunkReader mdx_read_textures, mdx_read_texture_animations, mdx_read_materials;
MdxChunkReader mdx_read_bones, mdx_read_helpers, mdx_read_lights, mdx_read_attachments, mdx_read_events,
    mdx_read_shapes, mdx_read_cameras;
MdxChunkReader mdx_read_model_emitters, mdx_read_particle_emitters, mdx_read_ribbon_emitters, mdx_read_popcorn;
MdxChunkReader mdx_read_geosets, mdx_read_geoset_animations;
