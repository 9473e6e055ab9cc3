// TGA images in true colour or grey, plain or run-length encoded.
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "base/maths.h"

typedef struct Tga {
    int32_t width, height;
    const Color *pixels; // bottom row first
} Tga;

// An image with a side over `max_side` is refused.
bool tga_parse(Span bytes, int32_t max_side, Arena *arena, Tga *image, Error *error);
