// Draws a stand-in in its rest pose, with no GL and no perspective.
#pragma once

#include "client/art/standin.h"
#include "formats/image.h"

// What the picture shows: `reach` to each side of `centre`, seen from `away`. With no reach, the whole model.
typedef struct Framing {
    Vec3 away, centre;
    float reach;
} Framing;

// Into a square bitmap, over what it holds.
void likeness_draw(Bitmap *picture, const Mdx *model, Framing framing, Color team);
