#include "client/art/standin.h"

static const StandIn block = {.shape = 1};

StandIn standin_of_unit(UNUSED const Content *content, const UnitType *type) {
    return (StandIn){.shape = 1, .percent = type->is_building ? 300 : 100};
}
StandIn standin_of_item(UNUSED const ItemType *type) { return block; }
StandIn standin_of_destructable(UNUSED const DestructableType *type, UNUSED int32_t variation, UNUSED char tileset) {
    return block;
}
StandIn standin_of_doodad(UNUSED const DoodadType *type, UNUSED int32_t variation, UNUSED char tileset) {
    return block;
}
StandIn standin_of_missile(UNUSED const char *path, UNUSED const Weapon *weapon) { return block; }
StandIn standin_of_effect(UNUSED const char *path, UNUSED const char *attachment) { return block; }
StandIn standin_of_rally_flag(void) { return block; }
const char *standin_shape_name(int32_t index) { return index == 0 ? "block" : NULL; }

bool standin_named(UNUSED const char *name, StandIn *standin) {
    *standin = block;
    return true;
}

Mdx standin_build(StandIn standin, Arena *arena) {
    if (standin_is_nothing(standin)) return (Mdx){0};
    static const MdxSequence stand = {.name = "Stand", .end = 1000};
    static const uint16_t indices[] = {0, 1, 4, 1, 2, 4, 2, 3, 4, 3, 0, 4};
    static const Vec3 corners[] = {{1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}, {0, 0, 3}};
    float size = standin.percent ? 0.3F * standin.percent : 30;
    MdxVertex *vertices = arena_new(arena, MdxVertex, 5);
    for (int32_t i = 0; i < 5; i++)
        vertices[i] = (MdxVertex){.position = {corners[i].x * size, corners[i].y * size, corners[i].z * size},
                                  .normal = {corners[i].x, corners[i].y, 0.5F},
                                  .color = {200, 200, 200, 200},
                                  .group = MDX_NONE};
    MdxGeoset *geoset = arena_new(arena, MdxGeoset, 1);
    *geoset =
        (MdxGeoset){.vertices = vertices, .indices = indices, .vertex_count = 5, .index_count = 12, .has_colors = true};
    return (Mdx){.sequences = &stand, .sequence_count = 1, .geosets = geoset, .geoset_count = 1};
}
