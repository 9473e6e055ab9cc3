// Reads back the frame that is being drawn, before it is presented.
#pragma once

#include "base/maths.h"
#include "client/gfx/window.h"

// From the top left.
Color capture_pixel(const Window *window, int32_t x, int32_t y);
bool capture_png(const Window *window, const char *path, Error *error);
