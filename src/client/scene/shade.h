// Shadows, pools of light and the fog of war, drawn from above into one small texture that the terrain reads. So they
// follow any slope, and cost the terrain one fetch however many there are.
#pragma once

#include "base/array.h"
#include "client/model/lighting.h"

typedef struct Blot {
    Vec2 centre, along, across; // half axes
    float squareness, taper;    // from 0 to 1; a tapered one narrows toward `along`
    Color color;                // alpha is its strength
} Blot;

typedef struct Shade {
    Array(Blot) shadows, glows;
    Box box; // what the texture covers
    GLuint texture, framebuffer, array, buffer, sight_program, blot_program;
} Shade;

void shade_init(Shade *shade);
void shade_free(Shade *shade);

// What casts a shadow.
typedef struct Caster {
    Vec2 position, half_size; // the size is before the turn
    float facing, height;
    float squareness, taper, strength;
} Caster;

Blot shade_blot_of(Caster caster);
void shade_add_glow(Shade *shade, Vec2 centre, float radius, Color color);
// Draws what was added and forgets it. It puts the framebuffer and the viewport back.
void shade_render(Shade *shade, Box area, const Lighting *lighting);
