#include "client/model/graphics.h"

#include "client/gfx/texture.h"
#include "client/model/pose.h"

typedef struct MeshVertex {
    Vec3 position, normal;
    Vec2 uvs[2];
    Color color;
    uint16_t slots[MDX_SKIN_BONES];
    uint8_t weights[MDX_SKIN_BONES];
} MeshVertex;

static const MdxLayer plain_layer = {.texture.rest.x = MDX_NONE, .alpha.rest.x = 1};

static MeshVertex pack_vertex(const Model *model, int32_t geoset_index, int32_t index) {
    const MdxGeoset *geoset = &model->mdx.geosets[geoset_index];
    const MdxVertex *from = &geoset->vertices[index];
    MeshVertex vertex = {from->position,
                         from->normal,
                         {from->uv, from->second_uv},
                         .color = geoset->has_colors ? from->color : (Color){255, 255, 255, 0}};
    if (vec3_dot(vertex.normal, vertex.normal) == 0) vertex.normal.z = 1;
    if (!geoset->skin) {
        vertex.slots[0] = (uint16_t)pose_slot(model, geoset_index, from);
        return vertex;
    }
    int32_t total = 0;
    for (int i = 0; i < MDX_SKIN_BONES; i++) {
        vertex.weights[i] = geoset->skin[index].weights[i];
        vertex.slots[i] = vertex.weights[i] ? 1 + geoset->skin[index].nodes[i] : 0;
        total += vertex.weights[i];
    }
    if (total == 0) vertex.weights[0] = UINT8_MAX;
    return vertex;
}

static void describe_vertices(void) {
    const GLsizei size = sizeof(MeshVertex);
    glVertexAttribPointer(AT_POSITION, 3, GL_FLOAT, false, size, BUFFER_OFFSET(offsetof(MeshVertex, position)));
    glVertexAttribPointer(AT_NORMAL, 3, GL_FLOAT, false, size, BUFFER_OFFSET(offsetof(MeshVertex, normal)));
    glVertexAttribPointer(AT_UV, 4, GL_FLOAT, false, size, BUFFER_OFFSET(offsetof(MeshVertex, uvs)));
    glVertexAttribPointer(AT_COLOR, 4, GL_UNSIGNED_BYTE, true, size, BUFFER_OFFSET(offsetof(MeshVertex, color)));
    glVertexAttribIPointer(AT_SLOTS, 4, GL_UNSIGNED_SHORT, size, BUFFER_OFFSET(offsetof(MeshVertex, slots)));
    glVertexAttribPointer(AT_WEIGHTS, 4, GL_UNSIGNED_BYTE, true, size, BUFFER_OFFSET(offsetof(MeshVertex, weights)));
    for (GLuint attribute = 0; attribute < AT_END; attribute++) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribDivisor(attribute, attribute >= AT_TRANSFORM);
    }
}

static Mesh upload_mesh(const Model *model, int32_t index) {
    const MdxGeoset *geoset = &model->mdx.geosets[index];
    Mesh mesh = {.geoset = geoset, .skin = geoset->skin ? SKIN_WEIGHTED : SKIN_NONE};
    MeshVertex *vertices = memory_new((size_t)geoset->vertex_count + 1, sizeof *vertices);
    for (int32_t i = 0; i < geoset->vertex_count; i++) {
        vertices[i] = pack_vertex(model, index, i);
        if (mesh.skin == SKIN_NONE && vertices[i].slots[0] != vertices[0].slots[0]) mesh.skin = SKIN_RIGID;
    }
    if (mesh.skin == SKIN_NONE) mesh.only_slot = vertices[0].slots[0];

    glGenVertexArrays(1, &mesh.array);
    glGenBuffers(2, mesh.buffers);
    glBindVertexArray(mesh.array);
    glBindBuffer(GL_ARRAY_BUFFER, mesh.buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, geoset->vertex_count * (GLsizeiptr)sizeof *vertices, vertices, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh.buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, geoset->index_count * (GLsizeiptr)sizeof(uint16_t), geoset->indices,
                 GL_STATIC_DRAW);
    describe_vertices();
    glBindVertexArray(0);
    free(vertices);
    return mesh;
}

static bool is_steadily_solid(const MdxLayer *layer) { return layer->alpha.key_count == 0 && layer->alpha.rest.x >= 1; }

// The usual skin: a texture blended over the team colour, which shows where the texture is clear.
static bool begins_with_team_colored_skin(const Model *model, const ModelTexture *textures,
                                          const MdxMaterial *material) {
    if (material->layer_count < 2) return false;
    const MdxLayer *under = &material->layers[0], *over = &material->layers[1];
    int32_t texture = float_to_int(under->texture.rest.x);
    return under->filter == MDX_OPAQUE && over->filter == MDX_BLEND && is_steadily_solid(under) &&
           is_steadily_solid(over) && under->texture.key_count == 0 && texture >= 0 &&
           texture < model->mdx.texture_count && textures[texture].role == TEXTURE_TEAM_COLOR;
}

ModelGraphics *graphics_new(const Model *model, ModelTexture *textures, uint16_t serial, Arena *arena) {
    const MdxMaterial plain = {&plain_layer, 1, 0};
    Mesh *meshes = arena_new(arena, Mesh, model->mdx.geoset_count);
    Array(Pass) passes = {0};
    for (int32_t i = 0; i < model->mdx.geoset_count; i++) {
        meshes[i] = upload_mesh(model, i);
        const MdxMaterial *material = meshes[i].geoset->material ? meshes[i].geoset->material : &plain;
        bool merges = begins_with_team_colored_skin(model, textures, material);
        for (int32_t layer = merges; layer < material->layer_count; layer++)
            array_push(&passes, (Pass){&meshes[i], &material->layers[layer],
                                       merges && layer == 1 ? material->layers : NULL, material->priority});
    }
    ModelGraphics graphics = {serial, textures, meshes,
                              arena_copy(arena, passes.items, (size_t)passes.count, sizeof(Pass)), passes.count};
    array_free(&passes);
    return arena_copy(arena, &graphics, 1, sizeof graphics);
}

void graphics_free(const Model *model) {
    for (int32_t i = 0; i < model->mdx.geoset_count; i++) {
        glDeleteVertexArrays(1, &model->graphics->meshes[i].array);
        glDeleteBuffers(2, model->graphics->meshes[i].buffers);
    }
}

GLuint graphics_upload_texture(int32_t width, int32_t height, const Color *pixels) {
    GLuint texture = texture_new(GL_RGBA8, width, height, pixels, GL_REPEAT);
    texture_finish_mipmaps(GL_TEXTURE_2D);
    return texture;
}
