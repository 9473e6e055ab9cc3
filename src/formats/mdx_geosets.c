// An MDX file's meshes, and their colour and alpha over time.
#include "formats/mdx_parser.h"

enum {
    MAX_GEOSETS = 1024,
    MAX_GROUP_SIZE = 16,
    TRIANGLES = 4,
    UNSELECTABLE = 0x4,
    HAS_COLOR = 0x2,
    SKIN_SIZE = 2 * MDX_SKIN_BONES
};

// A tag, a count and that many items.
typedef struct List {
    Reader items;
    int32_t count;
} List;

static List take_list(Reader *record, const char *tag, size_t item_size) {
    if (!mdx_take_tag(record, tag)) return (List){.items.rest = {"", 0}};
    int32_t count = read_count(record, item_size);
    return (List){{.rest = read_span(record, (size_t)count * item_size)}, count};
}

static Vec2 read_uv(Reader *reader) {
    float u = mdx_read_number(reader);
    return (Vec2){u, mdx_read_number(reader)};
}

static int32_t node_of(const MdxParser *parser, uint32_t id) { return key_lookup_get(&parser->node_of_id, id); }

static void read_indices(MdxParser *parser, MdxGeoset *geoset, List kinds, List indices) {
    for (int32_t i = 0; i < kinds.count; i++)
        if (read_u32(&kinds.items) != TRIANGLES) {
            parser->mdx->unsupported = "faces other than triangles";
            return;
        }
    geoset->index_count = indices.count - indices.count % 3;
    uint16_t *kept = arena_new(parser->arena, uint16_t, geoset->index_count);
    for (int32_t i = 0; i < geoset->index_count; i++) {
        kept[i] = read_u16(&indices.items);
        if (kept[i] >= geoset->vertex_count) mdx_fail(parser, "a triangle names a vertex that is not there");
    }
    geoset->indices = kept;
}

// One more group, of no nodes, follows the file's, for vertices whose own is not there.
static void read_groups(MdxParser *parser, MdxGeoset *geoset, List sizes, List members) {
    int32_t count = int_min(sizes.count, UINT8_MAX + 1);
    MdxGroup *groups = arena_new(parser->arena, MdxGroup, count + 1);
    int32_t *nodes = arena_new(parser->arena, int32_t, members.count);
    for (MdxGroup *group = groups; group < groups + count; group++) {
        group->nodes = nodes;
        for (uint32_t left = read_u32(&sizes.items); left > 0 && members.items.rest.size > 0; left--) {
            int32_t node = node_of(parser, read_u32(&members.items));
            if (node != NOT_FOUND && group->node_count < MAX_GROUP_SIZE) nodes[group->node_count++] = node;
        }
        nodes += group->node_count;
    }
    geoset->groups = groups;
    geoset->group_count = count + 1;
}

// A vertex's bones count along the geoset's list of nodes.
static void read_skin(MdxParser *parser, MdxGeoset *geoset, List skin, List members) {
    if (skin.count / SKIN_SIZE < geoset->vertex_count) {
        mdx_fail(parser, "a geoset has too few skin weights");
        return;
    }
    int32_t node_of_bone[UINT8_MAX + 1];
    for (int32_t i = 0; i < COUNT_OF(node_of_bone); i++)
        node_of_bone[i] = node_of(parser, i < members.count ? read_u32(&members.items) : (uint32_t)i);
    MdxSkin *kept = arena_new(parser->arena, MdxSkin, geoset->vertex_count);
    for (MdxSkin *vertex = kept; vertex < kept + geoset->vertex_count; vertex++) {
        Span bytes = read_span(&skin.items, SKIN_SIZE);
        for (int i = 0; i < MDX_SKIN_BONES; i++) {
            int32_t node = node_of_bone[(uint8_t)bytes.data[i]];
            if (node == NOT_FOUND) continue;
            vertex->nodes[i] = (uint16_t)node;
            vertex->weights[i] = (uint8_t)bytes.data[MDX_SKIN_BONES + i];
        }
    }
    if (parser->nodes.count > 0) geoset->skin = kept;
}

static MdxGeoset read_geoset(MdxParser *parser, Reader record) {
    List positions = take_list(&record, "VRTX", 12), normals = take_list(&record, "NRMS", 12);
    List kinds = take_list(&record, "PTYP", 4);
    take_list(&record, "PCNT", 4);
    List indices = take_list(&record, "PVTX", 2), vertex_groups = take_list(&record, "GNDX", 1);
    List group_sizes = take_list(&record, "MTGC", 4), members = take_list(&record, "MATS", 4);
    uint32_t material = read_u32(&record), detail = 0;
    read_u32(&record); // the selection group
    MdxGeoset geoset = {.vertex_count = positions.count, .is_unselectable = read_u32(&record) & UNSELECTABLE};
    if (parser->mdx->version > MDX_CLASSIC) {
        detail = read_u32(&record);
        read_span(&record, MDX_NAME_SIZE);
    }
    read_span(&record, MDX_EXTENT_SIZE);
    read_span(&record, (size_t)read_count(&record, MDX_EXTENT_SIZE) * MDX_EXTENT_SIZE);
    take_list(&record, "TANG", 16);
    List skin = take_list(&record, "SKIN", 1);
    if (mdx_take_tag(&record, "UVAS")) read_u32(&record);
    List uvs = take_list(&record, "UVBS", 8), second_uvs = take_list(&record, "UVBS", 8);

    if (record.failed) mdx_fail(parser, "truncated or damaged");
    if (parser->fault || indices.count == 0 || (detail != 0 && detail != UINT32_MAX)) return (MdxGeoset){0};
    if (material < (uint32_t)parser->material_count)
        geoset.material = &parser->materials[material];
    else
        mdx_fail(parser, "a geoset names a material that is not there");
    read_indices(parser, &geoset, kinds, indices);
    read_groups(parser, &geoset, group_sizes, members);
    if (skin.count > 0) read_skin(parser, &geoset, skin, members);

    MdxVertex *vertices = arena_new(parser->arena, MdxVertex, positions.count);
    for (MdxVertex *vertex = vertices; vertex < vertices + positions.count; vertex++) {
        vertex->position = mdx_read_vector(&positions.items);
        vertex->normal = mdx_read_vector(&normals.items);
        vertex->uv = read_uv(&uvs.items);
        vertex->second_uv = second_uvs.count > 0 ? read_uv(&second_uvs.items) : vertex->uv;
        vertex->group = int_min(read_u8(&vertex_groups.items), geoset.group_count - 1);
    }
    geoset.vertices = vertices;
    return geoset;
}

void mdx_read_geosets(MdxParser *parser, Reader *chunk) {
    while (mdx_has_more(parser, chunk)) {
        if (parser->geosets.count == MAX_GEOSETS) mdx_fail(parser, "more than 1024 geosets");
        array_push(&parser->geosets, read_geoset(parser, mdx_read_record(chunk)));
    }
}

void mdx_read_geoset_animations(MdxParser *parser, Reader *chunk) {
    while (mdx_has_more(parser, chunk)) {
        Reader record = mdx_read_record(chunk);
        MdxGeosetAnimation animation = {.alpha.rest = mdx_read_value(&record, TRACK_NUMBER)};
        bool has_color = read_u32(&record) & HAS_COLOR;
        animation.color.rest = mdx_read_value(&record, TRACK_VECTOR);
        if (!has_color) animation.color.rest = (MdxValue){1, 1, 1, 0};
        uint32_t geoset = read_u32(&record);
        mdx_read_tracks(
            parser, &record,
            (MdxTrackRule[]){{"KGAO", TRACK_NUMBER, &animation.alpha}, {"KGAC", TRACK_COLOR, &animation.color}, {0}});
        if (geoset < (uint32_t)parser->geosets.count)
            parser->geosets.items[geoset].animation = arena_copy(parser->arena, &animation, 1, sizeof animation);
    }
}
