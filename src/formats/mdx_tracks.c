// The values, records and tracks that every chunk of an MDX file is made of.
#include "formats/mdx_parser.h"

enum { MAX_TIME = 1 << 29 };
static const float MAX_NUMBER = 1e9F;

float mdx_read_number(Reader *reader) {
    float number = read_float(reader);
    return isnan(number) ? 0 : float_clamp(number, -MAX_NUMBER, MAX_NUMBER);
}

int32_t mdx_read_time(Reader *reader) { return int_clamp(read_i32(reader), -MAX_TIME, MAX_TIME); }

Vec3 mdx_read_vector(Reader *reader) {
    float x = mdx_read_number(reader), y = mdx_read_number(reader);
    return (Vec3){x, y, mdx_read_number(reader)};
}

MdxValue mdx_read_value(Reader *reader, MdxTrackKind kind) {
    if (kind == TRACK_NUMBER) return (MdxValue){.x = mdx_read_number(reader)};
    if (kind == TRACK_INTEGER) return (MdxValue){.x = (float)read_i32(reader)};
    Vec3 v = mdx_read_vector(reader);
    // Colours in keys begin with blue, although those outside keys begin with red.
    if (kind == TRACK_COLOR) return (MdxValue){v.z, v.y, v.x, 0};
    return (MdxValue){v.x, v.y, v.z, kind == TRACK_ROTATION ? mdx_read_number(reader) : 0};
}

const char *mdx_read_text(MdxParser *parser, Reader *reader, size_t size) {
    Span field = read_span(reader, size);
    return arena_text(parser->arena, (Span){field.data, strnlen(field.data, field.size)});
}

bool mdx_take_tag(Reader *reader, const char *tag) {
    if (reader->failed || reader->rest.size < 4 || memcmp(reader->rest.data, tag, 4) != 0) return false;
    read_span(reader, 4);
    return true;
}

Reader mdx_read_record(Reader *chunk) {
    uint32_t size = read_u32(chunk);
    if (size < sizeof size) chunk->failed = true;
    Span bytes = read_span(chunk, size - sizeof size);
    return (Reader){bytes, chunk->failed};
}

int32_t mdx_global_period(const MdxParser *parser, uint32_t index) {
    if (index >= parser->periods.size / 4) return 0;
    Reader reader = {.rest = {parser->periods.data + (size_t)index * 4, 4}};
    return int_max(mdx_read_time(&reader), 1);
}

static int compare_keys(const void *a, const void *b) { return ((const MdxKey *)a)->time - ((const MdxKey *)b)->time; }

void mdx_sort_keys(MdxKey *keys, int32_t count) {
    int32_t sorted = 1;
    while (sorted < count && keys[sorted - 1].time <= keys[sorted].time) sorted++;
    if (sorted < count) qsort(keys, (size_t)count, sizeof *keys, compare_keys);
}

bool mdx_take_track(MdxParser *parser, Reader *reader, MdxTrackRule rule) {
    if (!mdx_take_tag(reader, rule.tag)) return false;
    int32_t count = read_count(reader, 8);
    uint32_t interpolation = read_u32(reader), global = read_u32(reader);
    if (interpolation > MDX_BEZIER) {
        mdx_fail(parser, "a track has an unknown interpolation");
        return false;
    }
    MdxKey *keys = arena_new(parser->arena, MdxKey, count);
    for (int32_t i = 0; i < count && !reader->failed; i++) {
        keys[i].time = mdx_read_time(reader);
        keys[i].value = mdx_read_value(reader, rule.kind);
        if (interpolation < MDX_HERMITE) continue;
        keys[i].in_tangent = mdx_read_value(reader, rule.kind);
        keys[i].out_tangent = mdx_read_value(reader, rule.kind);
    }
    mdx_sort_keys(keys, count);
    if (rule.kind == TRACK_INTEGER) interpolation = MDX_STEP;
    if (rule.track)
        *rule.track = (MdxTrack){keys, count, interpolation, mdx_global_period(parser, global), rule.track->rest};
    return true;
}

void mdx_read_tracks(MdxParser *parser, Reader *record, const MdxTrackRule *rules) {
    while (record->rest.size >= 4 && !record->failed && !parser->fault) {
        const MdxTrackRule *rule = rules;
        while (rule->tag && !mdx_take_track(parser, record, *rule)) rule++;
        if (!rule->tag) read_u32(record);
    }
    if (record->failed) mdx_fail(parser, "truncated or damaged");
}
