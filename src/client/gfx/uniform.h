// Uniforms by name, for programs that are set up once in a frame. The program must be in use.
#pragma once

#include "base/vec3.h"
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

// From 0xRRGGBB.
static inline Vec3 rgb_of_hex(uint32_t hex) {
    return (Vec3){(float)(hex >> 16 & 255) / 255, (float)(hex >> 8 & 255) / 255, (float)(hex & 255) / 255};
}
static inline Vec3 rgb_of_color(Color color) {
    return vec3_scale((Vec3){color.red, color.green, color.blue}, 1.0F / 255);
}
static inline Vec3 rgb_multiply(Vec3 a, Vec3 b) { return (Vec3){a.x * b.x, a.y * b.y, a.z * b.z}; }
static inline Color color_of_rgb(Vec3 rgb, float alpha) {
    return color_clamped(float_to_int(rgb.x * 255), float_to_int(rgb.y * 255), float_to_int(rgb.z * 255),
                         float_to_int(alpha * 255));
}
