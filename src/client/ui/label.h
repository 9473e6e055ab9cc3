// Text on the canvas, in the markup of markup.h. It always has a shadow. NULL text is empty.
#pragma once

#include "client/ui/canvas.h"
#include "client/ui/font.h"

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

// `size` is the font's, in units. Zeroed parts mean body text: 14, parchment, plain, left.
typedef struct Lettering {
    float size;
    Color color;
    Typeface face;
    Align align;
} Lettering;

#define NO_WRAP 1e9F

float label_line_height(const Canvas *canvas, Lettering style);
// Wrapped at `width`. Empty text has no height.
Vec2 label_measure(Canvas *canvas, Lettering style, float width, const char *text);
// Wraps at the area's width, from its top, and goes on past its bottom. Returns the height used.
float label_draw(Canvas *canvas, Area area, Lettering style, const char *text);
// The first line, centred between top and bottom, and cut short with an ellipsis if need be. Returns its width.
float label_line(Canvas *canvas, Area area, Lettering style, const char *text);
float label_format(Canvas *canvas, Area area, Lettering style, const char *format, ...) PRINTF_LIKE(4);
