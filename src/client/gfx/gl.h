// OpenGL 3.3 core. Include this, never a system header of GL.
#pragma once

#include <epoxy/gl.h>
