// An MDX file's skeleton, and the things on it that emit nothing.
#include "formats/mdx_parser.h"

enum { PIVOT_SIZE = 12, CAMERA_SIZE_BYTES = 3 };

int32_t mdx_read_node(MdxParser *parser, Reader *reader) {
    Reader record = mdx_read_record(reader);
    MdxNode node = {.name = mdx_read_text(parser, &record, MDX_NAME_SIZE)};
    uint32_t id = read_u32(&record);
    node.parent = read_i32(&record);
    node.flags = read_u32(&record);
    mdx_read_tracks(parser, &record,
                    (MdxTrackRule[]){{"KGTR", TRACK_VECTOR, &node.translation},
                                     {"KGRT", TRACK_ROTATION, &node.rotation},
                                     {"KGSC", TRACK_VECTOR, &node.scale},
                                     {0}});
    if (id < parser->pivots.size / PIVOT_SIZE)
        node.pivot = mdx_read_vector(&(Reader){.rest = {parser->pivots.data + (size_t)id * PIVOT_SIZE, PIVOT_SIZE}});
    int32_t index = parser->nodes.count;
    if (index == MDX_MAX_NODES) mdx_fail(parser, "more than 4096 nodes");
    if (id != UINT32_MAX && key_lookup_get(&parser->node_of_id, id) == NOT_FOUND)
        key_lookup_put(&parser->node_of_id, id, index);
    array_push(&parser->nodes, node);
    return index;
}

void mdx_link_nodes(MdxParser *parser) {
    MdxNode *nodes = parser->nodes.items;
    for (int32_t i = 0; i < parser->nodes.count; i++) {
        int32_t parent = key_lookup_get(&parser->node_of_id, (uint32_t)nodes[i].parent);
        nodes[i].parent = parent == NOT_FOUND || parent == i ? MDX_NONE : parent;
    }
    for (int32_t i = 0; i < parser->nodes.count && !parser->fault; i++)
        for (int32_t node = i, depth = 0; node != MDX_NONE && !parser->fault; node = nodes[node].parent)
            if (++depth > parser->nodes.count) mdx_fail(parser, "a node is its own ancestor");
}

void mdx_read_bones(MdxParser *parser, Reader *chunk) {
    while (mdx_has_more(parser, chunk)) {
        mdx_read_node(parser, chunk);
        read_span(chunk, 8); // the geoset that it serves, and that one's animation
    }
}

void mdx_read_helpers(MdxParser *parser, Reader *chunk) {
    while (mdx_has_more(parser, chunk)) mdx_read_node(parser, chunk);
}

void mdx_read_lights(MdxParser *parser, Reader *chunk) {
    Array(MdxLight) lights = {0};
    while (mdx_has_more(parser, chunk)) {
        Reader record = mdx_read_record(chunk);
        MdxLight light = {.node = mdx_read_node(parser, &record), .visibility.rest.x = 1};
        uint32_t kind = read_u32(&record);
        light.kind = kind <= MDX_AMBIENT_LIGHT ? kind : MDX_POINT_LIGHT;
        light.fade_start.rest = mdx_read_value(&record, TRACK_NUMBER);
        light.fade_end.rest = mdx_read_value(&record, TRACK_NUMBER);
        light.color.rest = mdx_read_value(&record, TRACK_VECTOR);
        light.intensity.rest = mdx_read_value(&record, TRACK_NUMBER);
        light.ambient_color.rest = mdx_read_value(&record, TRACK_VECTOR);
        light.ambient_intensity.rest = mdx_read_value(&record, TRACK_NUMBER);
        mdx_read_tracks(parser, &record,
                        (MdxTrackRule[]){{"KLAS", TRACK_NUMBER, &light.fade_start},
                                         {"KLAE", TRACK_NUMBER, &light.fade_end},
                                         {"KLAC", TRACK_COLOR, &light.color},
                                         {"KLAI", TRACK_NUMBER, &light.intensity},
                                         {"KLBC", TRACK_COLOR, &light.ambient_color},
                                         {"KLBI", TRACK_NUMBER, &light.ambient_intensity},
                                         {"KLAV", TRACK_NUMBER, &light.visibility},
                                         {0}});
        array_push(&lights, light);
    }
    mdx_keep(parser, &lights, parser->mdx->lights, parser->mdx->light_count);
}

void mdx_read_attachments(MdxParser *parser, Reader *chunk) {
    Array(MdxAttachment) attachments = {0};
    while (mdx_has_more(parser, chunk)) {
        Reader record = mdx_read_record(chunk);
        MdxAttachment attachment = {.node = mdx_read_node(parser, &record), .visibility.rest.x = 1};
        attachment.path = mdx_read_text(parser, &record, MDX_PATH_SIZE);
        mdx_read_tracks(parser, &record, (MdxTrackRule[]){{"KATV", TRACK_NUMBER, &attachment.visibility}, {0}});
        array_push(&attachments, attachment);
    }
    mdx_keep(parser, &attachments, parser->mdx->attachments, parser->mdx->attachment_count);
}

static MdxTrack read_moments(MdxParser *parser, Reader *chunk) {
    if (!mdx_take_tag(chunk, "KEVT")) return (MdxTrack){0};
    int32_t count = read_count(chunk, 4), period = mdx_global_period(parser, read_u32(chunk));
    MdxKey *keys = arena_new(parser->arena, MdxKey, count);
    for (int32_t i = 0; i < count; i++) keys[i].time = mdx_read_time(chunk);
    mdx_sort_keys(keys, count);
    return (MdxTrack){.keys = keys, .key_count = count, .global_period = period};
}

void mdx_read_events(MdxParser *parser, Reader *chunk) {
    Array(MdxEvent) events = {0};
    while (mdx_has_more(parser, chunk)) {
        int32_t node = mdx_read_node(parser, chunk);
        array_push(&events, (MdxEvent){node, read_moments(parser, chunk)});
    }
    mdx_keep(parser, &events, parser->mdx->events, parser->mdx->event_count);
}

void mdx_read_shapes(MdxParser *parser, Reader *chunk) {
    Array(MdxShape) shapes = {0};
    while (mdx_has_more(parser, chunk)) {
        MdxShape shape = {.node = mdx_read_node(parser, chunk)};
        uint32_t kind = read_u32(chunk);
        if (kind > MDX_CYLINDER) mdx_fail(parser, "a collision shape is of an unknown kind");
        shape.kind = kind;
        shape.from = mdx_read_vector(chunk);
        shape.to = kind == MDX_SPHERE ? shape.from : mdx_read_vector(chunk);
        if (kind == MDX_SPHERE || kind == MDX_CYLINDER) shape.radius = fabsf(mdx_read_number(chunk));
        array_push(&shapes, shape);
    }
    mdx_keep(parser, &shapes, parser->mdx->shapes, parser->mdx->shape_count);
}

void mdx_read_cameras(MdxParser *parser, Reader *chunk) {
    Array(MdxCamera) cameras = {0};
    while (mdx_has_more(parser, chunk)) {
        // Later versions keep flags in the top byte of the size.
        size_t size = read_unsigned(chunk, CAMERA_SIZE_BYTES);
        read_u8(chunk);
        Reader record = {.rest = read_span(chunk, size - 4)};
        MdxCamera camera = {.name = mdx_read_text(parser, &record, MDX_NAME_SIZE)};
        camera.position = mdx_read_vector(&record);
        camera.field_of_view = mdx_read_number(&record);
        camera.far = mdx_read_number(&record);
        camera.near = mdx_read_number(&record);
        camera.target = mdx_read_vector(&record);
        mdx_read_tracks(parser, &record,
                        (MdxTrackRule[]){{"KCTR", TRACK_VECTOR, &camera.translation},
                                         {"KTTR", TRACK_VECTOR, &camera.target_translation},
                                         {"KCRL", TRACK_NUMBER, &camera.roll},
                                         {0}});
        array_push(&cameras, camera);
    }
    mdx_keep(parser, &cameras, parser->mdx->cameras, parser->mdx->camera_count);
}
