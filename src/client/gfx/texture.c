#include "client/gfx/texture.h"

#include "base/text.h"

enum { ANISOTROPY = 8 };

GLuint texture_new(GLenum format, int32_t width, int32_t height, const void *pixels, GLenum wrap) {
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, width, height, 0, format == GL_RGBA8 ? GL_RGBA : GL_RED,
                 format == GL_R32F ? GL_FLOAT : GL_UNSIGNED_BYTE, pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, (GLint)wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, (GLint)wrap);
    return texture;
}

static bool is_drawn_by_software(void) {
    const char *renderer = text_or_empty((const char *)glGetString(GL_RENDERER));
    return text_contains_any_case(renderer, "llvmpipe") || text_contains_any_case(renderer, "softpipe") ||
           text_contains_any_case(renderer, "software");
}

GLint texture_mipmap_filter(void) {
    return is_drawn_by_software() ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR;
}

void texture_finish_mipmaps(GLenum target) {
    glGenerateMipmap(target);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, texture_mipmap_filter());
    if (!is_drawn_by_software() && epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic"))
        glTexParameterf(target, GL_TEXTURE_MAX_ANISOTROPY_EXT, ANISOTROPY);
}

void texture_bind(GLuint program, const char *sampler, int32_t unit, GLenum target, GLuint texture) {
    glUniform1i(glGetUniformLocation(program, sampler), unit);
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(target, texture);
    glActiveTexture(GL_TEXTURE0);
}

void attribute_set(GLuint index, int32_t count, GLenum type, bool is_normalized, size_t stride, size_t offset) {
    glEnableVertexAttribArray(index);
    glVertexAttribPointer(index, count, type, is_normalized, (GLsizei)stride, BUFFER_OFFSET(offset));
}
