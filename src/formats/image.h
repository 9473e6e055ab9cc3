// Pictures of any supported format, as pixels.
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "base/maths.h"

enum { MAX_IMAGE_SIDE = 4096 };

typedef struct Bitmap {
    int32_t width, height;
    Color *pixels; // top row first; alpha is not multiplied in
} Bitmap;

// Transparent black.
static inline Bitmap bitmap_new(Arena *arena, int32_t width, int32_t height) {
    return (Bitmap){width, height, arena_new(arena, Color, width * height)};
}

// BLP, DDS or TGA, told apart by their bytes, because maps misname them. Only the largest mipmap is read.
bool image_parse(Span bytes, Arena *arena, Bitmap *bitmap, Error *error);
