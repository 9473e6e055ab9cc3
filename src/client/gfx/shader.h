#pragma once

#include "client/gfx/gl.h"

// Turns shader code that is written in place into a string. It cannot hold preprocessor lines.
#define GLSL(...) #__VA_ARGS__

// `shared` goes before both stages, after the version line, and may be NULL. The sources are our own, so one that does
// not compile is a fault of the program: it prints the driver's log and aborts.
GLuint shader_build(const char *shared, const char *vertex, const char *fragment);
