// Short forms of the GL calls that make textures and vertex arrays.
#pragma once

#include "base/array.h"
#include "client/gfx/gl.h"

// Smooth, with no mipmaps, and left bound. `format` is GL_RGBA8, GL_R8 or GL_R32F. `pixels` may be NULL.
GLuint texture_new(GLenum format, int32_t width, int32_t height, const void *pixels, GLenum wrap);
// The best that the renderer can afford: blending two mipmaps doubles a software renderer's work.
GLint texture_mipmap_filter(void);
// For the bound texture: makes mipmaps, and filters them as well as the renderer can afford.
void texture_finish_mipmaps(GLenum target);
// Leaves unit 0 active.
void texture_bind(GLuint program, const char *sampler, int32_t unit, GLenum target, GLuint texture);

// Of the bound vertex array and buffer.
void attribute_set(GLuint index, int32_t count, GLenum type, bool is_normalized, size_t stride, size_t offset);
// Binds the buffer, and replaces its contents with an Array's.
#define buffer_fill(target, buffer, array, usage) \
    (glBindBuffer(target, buffer),                \
     glBufferData(target, (GLsizeiptr)((size_t)(array)->count * sizeof *(array)->items), (array)->items, usage))
