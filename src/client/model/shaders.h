// The programs that draw models, each built when it is first needed.
#pragma once

#include "client/model/draw_list.h"

enum { UNIT_SURFACE, UNIT_MATRICES };

typedef struct ModelProgram {
    GLuint name;
    GLint frame, view_projection, flags, haze;
    uint32_t last_frame; // whose uniforms it holds
} ModelProgram;

typedef struct ModelShaders {
    ModelProgram programs[SKIN_COUNT][PAINT_COUNT];
} ModelShaders;

// Makes the state's program current, with all its uniforms set.
void model_shaders_use(ModelShaders *shaders, const DrawList *list, const DrawState *state);
void model_shaders_free(ModelShaders *shaders);
