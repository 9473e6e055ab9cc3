// Pictures of any supported format, as pixels.
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "base/maths.h"

enum { MAX_IMAGE_SIDE = 4096 };

typedef struct Image {
    int32_t width, height;
    Color *pixels; // top row first; alpha is not multiplied in
} Image;

// Transparent black.
static inline Image image_new(Arena *arena, int32_t width, int32_t height) {
    return (Image){width, height, arena_new(arena, Color, width * height)};
}

// BLP, DDS or TGA, told apart by their bytes, because maps misname them. Only the largest mipmap is read.
bool image_parse(Span bytes, Arena *arena, Image *image, Error *error);
