// Translucent textured quads in the world: circles, markers, splats, lightning and weather.
#pragma once

#include "base/array.h"
#include "client/model/lighting.h"
#include "client/viewpoint.h"

// Our own pictures, which are white with a shape in their alpha.
typedef enum Picture {
    PICTURE_SOLID,
    PICTURE_DOT,    // soft and round
    PICTURE_LINE,   // runs along u, with soft sides
    PICTURE_BEAM,   // the same, with a bright core in a glow
    PICTURE_CELL,   // a square with a rim
    PICTURE_STAIN,  // a ragged patch
    PICTURE_CIRCLE, // a ring
    PICTURE_COUNT
} Picture;

// What the fog of war and the haze do to a sprite.
typedef enum Fogging {
    FOG_DARKENS, // as it does the ground
    FOG_THINS,   // what is in the air, which would be black specks against the sky
    FOG_IGNORED, // the interface's marks
} Fogging;

typedef struct Brush {
    GLuint texture;
    Color color;
    bool adds; // light, instead of covering what is behind
    Fogging fogging;
} Brush;

typedef struct SpriteVertex {
    Vec3 position;
    Vec2 uv;
    Color color;
    uint8_t covers, fades, thins, padding;
} SpriteVertex;

typedef struct SpriteRun {
    GLuint texture;
    int32_t first, count;
} SpriteRun;

typedef struct Sprites {
    Array(SpriteVertex) vertices;
    Array(SpriteRun) runs;
    GLuint pictures[PICTURE_COUNT], program, array, buffer;
} Sprites;

void sprites_init(Sprites *sprites);
void sprites_free(Sprites *sprites);

static inline Brush sprites_brush(const Sprites *sprites, Picture picture, Color color) {
    return (Brush){.texture = sprites->pictures[picture], .color = color};
}
// The corners are those of `uv` in the order: least, more u, more v, both.
void sprites_add_quad(Sprites *sprites, Brush brush, const Vec3 corners[static 4], Box uv);
// A band that turns its face to the eye. `u` has its texture coordinates at both ends.
void sprites_add_band(Sprites *sprites, Brush brush, Vec3 eye, Vec3 from, Vec3 to, float width, Vec2 u);
void sprites_add_billboard(Sprites *sprites, Brush brush, const Viewpoint *viewpoint, Vec3 centre, float radius);
// Draws what was added, in order, and forgets it. They are hidden by what is nearer, but for a little slack that keeps
// those on the ground out of it.
void sprites_flush(Sprites *sprites, const Viewpoint *viewpoint, const Lighting *lighting);
