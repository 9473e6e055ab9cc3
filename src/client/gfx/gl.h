// OpenGL 3.3 core. Include this, never a system header of GL.
#pragma once

#include <epoxy/gl.h>

// GL takes a place in a buffer as a pointer.
#define BUFFER_OFFSET(bytes) ((const void *)(uintptr_t)(bytes)) // NOLINT(performance-no-int-to-ptr)
