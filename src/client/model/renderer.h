// Draws a frame's models in few calls: begin, add each, draw the opaque, draw whatever lies between, draw the
// translucent. It may be used several times a frame, as for a portrait.
#pragma once

#include "client/model/instance.h"
#include "client/model/lighting.h"
#include "client/model/team_color.h"

typedef struct ModelRenderer ModelRenderer;

typedef struct ModelLook {
    Affine transform;
    Color tint;         // white for none; alpha below 255 makes it translucent
    Color team;         // from team_color
    GLuint replaceable; // the texture of a tree or cliff; zero for the model's usual one
    bool ignores_sight; // is not darkened by the fog of war
} ModelLook;

typedef struct ModelCounts {
    int32_t instances, draws, triangles, particles;
} ModelCounts;

ModelRenderer *model_renderer_new(void);
void model_renderer_free(ModelRenderer *renderer);

void model_renderer_begin(ModelRenderer *renderer, const Viewpoint *viewpoint, const Lighting *lighting);
// Poses the instance and moves its particles, unless it is out of view or the frame is full, which gives false. It must
// live until the translucent are drawn. An instance of a shareable model may be added any number of times and is posed
// once, which is the way to draw a forest.
bool model_renderer_add(ModelRenderer *renderer, ModelInstance *instance, const ModelLook *look);
// Both draw into the current viewport and set all the state that they need. They leave depth test and writes on with
// GL_LEQUAL, blending and culling off, and texture unit 0 active.
void model_renderer_draw_opaque(ModelRenderer *renderer);
void model_renderer_draw_translucent(ModelRenderer *renderer);
// Since the last begin.
ModelCounts model_renderer_counts(const ModelRenderer *renderer);
