// The formats behind image_parse.
#pragma once

#include "formats/image.h"

typedef enum DxtKind { DXT1, DXT3, DXT5 } DxtKind;

bool blp_parse(Span bytes, Arena *arena, Bitmap *bitmap, Error *error);
bool dds_parse(Span bytes, Arena *arena, Bitmap *bitmap, Error *error);

bool image_check_size(uint32_t width, uint32_t height, Error *error);
// These fill a bitmap of the size that the container gave.
bool dxt_decode(Span blocks, DxtKind kind, Bitmap *bitmap, Error *error);
// The channels are blue, green, red and alpha, with no conversion of colour space.
bool blp_decode_jpeg(Span jpeg, Bitmap *bitmap, Error *error);
