// A model's meshes and textures as GL holds them, and the passes that draw it.
#pragma once

#include "client/model/model.h"

// The shaders' inputs: those of a vertex, then those of an instance.
typedef enum ShaderInput {
    AT_POSITION,
    AT_NORMAL,
    AT_UV,
    AT_COLOR,
    AT_SLOTS,
    AT_WEIGHTS,
    AT_TRANSFORM, // three rows
    AT_TINT = AT_TRANSFORM + 3,
    AT_TEAM,
    AT_FIRST_MATRIX,
    AT_UV_TRANSFORM, // two rows
    AT_END = AT_UV_TRANSFORM + 2
} ShaderInput;

// Where a vertex is moved from.
typedef enum Skin { SKIN_NONE, SKIN_RIGID, SKIN_WEIGHTED, SKIN_SPRITE, SKIN_COUNT } Skin;

typedef enum TextureRole { TEXTURE_FILE, TEXTURE_MISSING, TEXTURE_TEAM_COLOR, TEXTURE_TEAM_GLOW } TextureRole;

typedef struct ModelTexture {
    TextureRole role;
    GLuint name;
} ModelTexture;

typedef struct Mesh {
    const MdxGeoset *geoset;
    GLuint array, buffers[2];
    Skin skin;
    int32_t only_slot; // of a mesh that moves as one piece, and so needs no skinning
} Mesh;

typedef struct Pass {
    const Mesh *mesh;
    const MdxLayer *layer;
    const MdxLayer *team_layer; // a team colour right under it, which the same pass draws; or NULL
    int32_t priority;
} Pass;

typedef struct ModelGraphics {
    uint16_t serial; // orders models when drawing
    ModelTexture *textures;
    Mesh *meshes;
    Pass *passes;
    int32_t pass_count;
} ModelGraphics;

// `textures` has one for each of the model's.
ModelGraphics *graphics_new(const Model *model, ModelTexture *textures, uint16_t serial, Arena *arena);
void graphics_free(const Model *model);
GLuint graphics_upload_texture(int32_t width, int32_t height, const Color *pixels);
