#include "formats/mdx_parser.h"

enum { MAX_SIZE = 64 << 20, MAX_SEQUENCES = 1024, SEQUENCE_SIZE = 132, MAX_BLEND_TIME = 2000, PLAYS_ONCE = 0x1 };

static void read_version(MdxParser *parser, Reader *chunk) {
    parser->mdx->version = read_i32(chunk);
    if (parser->mdx->version < MDX_CLASSIC) mdx_fail(parser, "versions before 800 are not supported");
}

static void read_header(MdxParser *parser, Reader *chunk) {
    Reader header = *chunk; // may be short or absent
    read_span(&header, MDX_NAME_SIZE + MDX_PATH_SIZE + MDX_EXTENT_SIZE);
    parser->mdx->blend_time = int_clamp(read_i32(&header), 0, MAX_BLEND_TIME);
}

static void read_periods(MdxParser *parser, Reader *chunk) { parser->periods = chunk->rest; }
static void read_pivots(MdxParser *parser, Reader *chunk) { parser->pivots = chunk->rest; }

static void read_sequences(MdxParser *parser, Reader *chunk) {
    int32_t count = (int32_t)(chunk->rest.size / SEQUENCE_SIZE);
    if (count > MAX_SEQUENCES) {
        mdx_fail(parser, "more than 1024 sequences");
        return;
    }
    MdxSequence *sequences = arena_new(parser->arena, MdxSequence, count);
    for (MdxSequence *sequence = sequences; sequence < sequences + count; sequence++) {
        sequence->name = mdx_read_text(parser, chunk, MDX_NAME_SIZE);
        sequence->start = mdx_read_time(chunk);
        sequence->end = int_max(mdx_read_time(chunk), sequence->start);
        sequence->move_speed = mdx_read_number(chunk);
        sequence->plays_once = read_u32(chunk) & PLAYS_ONCE;
        sequence->rarity = float_max(mdx_read_number(chunk), 0);
        read_span(chunk, 4 + MDX_EXTENT_SIZE); // editors leave extents stale, so they are measured instead
    }
    parser->mdx->sequences = sequences;
    parser->mdx->sequence_count = count;
}

// Each comes after those that it refers to.
static const struct {
    const char *tag;
    MdxChunkReader *read;
} chunk_rules[] = {
    {"VERS", read_version},
    {"MODL", read_header},
    {"GLBS", read_periods},
    {"PIVT", read_pivots},
    {"SEQS", read_sequences},
    {"TEXS", mdx_read_textures},
    {"TXAN", mdx_read_texture_animations},
    {"MTLS", mdx_read_materials},
    {"BONE", mdx_read_bones},
    {"LITE", mdx_read_lights},
    {"HELP", mdx_read_helpers},
    {"ATCH", mdx_read_attachments},
    {"PREM", mdx_read_model_emitters},
    {"PRE2", mdx_read_particle_emitters},
    {"CORN", mdx_read_popcorn},
    {"RIBB", mdx_read_ribbon_emitters},
    {"EVTS", mdx_read_events},
    {"CLID", mdx_read_shapes},
    {"CAMS", mdx_read_cameras},
    {"GEOS", mdx_read_geosets},
    {"GEOA", mdx_read_geoset_animations},
};

// Chunks come in any order, and editors and protectors add their own.
static bool find_chunks(Reader file, Span *chunks, Error *error) {
    while (file.rest.size >= 8 && !file.failed) {
        Span tag = read_span(&file, 4), chunk = read_span(&file, read_u32(&file));
        for (int32_t i = 0; i < COUNT_OF(chunk_rules); i++) {
            if (!span_equals(tag, span_of(chunk_rules[i].tag))) continue;
            if (file.failed) return error_set(error, ERROR_INPUT, "%s: truncated or damaged", chunk_rules[i].tag);
            if (!chunks[i].data) chunks[i] = chunk;
        }
    }
    return chunks[0].data || error_set(error, ERROR_INPUT, "the model has no version");
}

static bool read_chunks(MdxParser *parser, const Span *chunks, Error *error) {
    for (int32_t i = 0; i < COUNT_OF(chunk_rules); i++) {
        if (!chunks[i].data) continue;
        Reader chunk = {.rest = chunks[i]};
        chunk_rules[i].read(parser, &chunk);
        if (chunk.failed) mdx_fail(parser, "truncated or damaged");
        if (parser->fault) return error_set(error, ERROR_INPUT, "%s: %s", chunk_rules[i].tag, parser->fault);
    }
    mdx_link_nodes(parser);
    return !parser->fault || error_set(error, ERROR_INPUT, "%s", parser->fault);
}

bool mdx_parse(Span bytes, Arena *arena, Mdx *mdx, Error *error) {
    *mdx = (Mdx){0};
    Reader file = {.rest = bytes};
    if (!mdx_take_tag(&file, "MDLX"))
        return error_set(error, ERROR_INPUT, "not an MDX model (text MDL is not supported)");
    if (bytes.size > MAX_SIZE) return error_set(error, ERROR_INPUT, "larger than the limit of 64 MiB for a model");

    Span chunks[COUNT_OF(chunk_rules)] = {0};
    MdxParser parser = {.arena = arena, .mdx = mdx};
    bool ok = find_chunks(file, chunks, error) && read_chunks(&parser, chunks, error);

    int32_t kept = 0;
    array_each (geoset, &parser.geosets)
        if (geoset->index_count > 0) parser.geosets.items[kept++] = *geoset;
    parser.geosets.count = kept;
    mdx_keep(&parser, &parser.geosets, mdx->geosets, mdx->geoset_count);
    mdx_keep(&parser, &parser.nodes, mdx->nodes, mdx->node_count);
    key_lookup_free(&parser.node_of_id);
    return ok;
}
