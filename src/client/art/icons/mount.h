// Makes an icon of a drawing: outlines it, and sets it on a backdrop.
#pragma once

#include "client/art/icon.h"
#include "client/art/palette.h"

enum { DRAWING_SIZE = 2 * ICON_SIZE };

// The drawing is DRAWING_SIZE square, and each of its pixels is opaque or clear. With no backdrop, the icon is clear
// around it.
Bitmap mount_drawing(const Bitmap *drawing, Paint backdrop, Arena *arena);
// A dot in the corner for each level.
void mount_add_pips(Bitmap *icon, int32_t count);
