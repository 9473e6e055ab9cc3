#include "client/gfx/shader.h"

#include <stdio.h>
#include <stdlib.h>

enum { LOG_SIZE = 4096 };

static _Noreturn void give_up(const char *log) {
    fprintf(stderr, "warkeep: the graphics driver refused a shader:\n%s\n", log);
    abort();
}

static void attach(GLuint program, GLenum stage, const char *shared, const char *source) {
    const char *parts[] = {"#version 330 core\n", shared ? shared : "", "\n", source};
    GLuint shader = glCreateShader(stage);
    GLint is_compiled;
    glShaderSource(shader, 4, parts, NULL);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &is_compiled);
    if (!is_compiled) {
        char log[LOG_SIZE];
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        give_up(log);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

GLuint shader_build(const char *shared, const char *vertex, const char *fragment) {
    GLuint program = glCreateProgram();
    GLint is_linked;
    attach(program, GL_VERTEX_SHADER, shared, vertex);
    attach(program, GL_FRAGMENT_SHADER, shared, fragment);
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &is_linked);
    if (!is_linked) {
        char log[LOG_SIZE];
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        give_up(log);
    }
    return program;
}
