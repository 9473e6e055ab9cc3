// Small smooth shapes, painted at the size that they are drawn at.
#pragma once

#include "client/ui/canvas.h"

typedef enum Emblem {
    EMBLEM_DISC,
    EMBLEM_RING,
    EMBLEM_BEZEL, // a gold ring
    EMBLEM_SUN,
    EMBLEM_MOON,
    EMBLEM_POINTER, // its tip is at the top left
    EMBLEM_CROSSHAIR,
} Emblem;

// Fills a square of `size` by `size` pixels.
void emblem_paint(Emblem emblem, int32_t size, Color tint, Color *pixels);
void emblem_draw(Canvas *canvas, Vec2 centre, float size, Emblem emblem, Color tint);
