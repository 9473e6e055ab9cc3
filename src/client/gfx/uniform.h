// Uniforms by name, for programs that are set up once in a frame. The program must be in use.
#pragma once

#include "client/gfx/color.h"
#include "client/gfx/gl.h"

static inline void uniform_float(GLuint program, const char *name, float value) {
    glUniform1f(glGetUniformLocation(program, name), value);
}
static inline void uniform_vec2(GLuint program, const char *name, Vec2 value) {
    glUniform2f(glGetUniformLocation(program, name), value.x, value.y);
}
static inline void uniform_vec3(GLuint program, const char *name, Vec3 value) {
    glUniform3f(glGetUniformLocation(program, name), value.x, value.y, value.z);
}
static inline void uniform_matrix(GLuint program, const char *name, const float *columns) {
    glUniformMatrix4fv(glGetUniformLocation(program, name), 1, GL_FALSE, columns);
}
// As a vec4 with which `point * box.xy + box.zw` runs from 0 to 1 across the box.
static inline void uniform_box(GLuint program, const char *name, Box box) {
    Vec2 scale = {1 / (box.max.x - box.min.x), 1 / (box.max.y - box.min.y)};
    glUniform4f(glGetUniformLocation(program, name), scale.x, scale.y, -box.min.x * scale.x, -box.min.y * scale.y);
}
