// The light of one frame. Colours are red, green and blue, with 1 as full.
#pragma once

#include "base/vec3.h"
#include "client/gfx/gl.h"

typedef struct Lighting {
    Vec3 to_sun; // a unit vector
    Vec3 sun;
    Vec3 sky, ground; // the ambient light on what faces up, and on what faces down

    // Distance fog, by depth along the view. There is none unless the end is past the start.
    Vec3 fog_color;
    float fog_start, fog_end;

    // Fog of war: brightnesses, applied after the distance fog. Models read the bytes; NULL for none.
    const uint8_t *sight;
    int32_t sight_width, sight_height;
    GLuint sight_texture; // the same in its red
    Box sight_box;        // the part of the world that it covers, with its first row at the least y
} Lighting;

// Plain daylight from the south-west, for portraits and the model viewer.
static inline Lighting lighting_studio(void) {
    return (Lighting){.to_sun = vec3_normalize((Vec3){-0.35F, -0.55F, 0.76F}),
                      .sun = {0.66F, 0.62F, 0.54F},
                      .sky = {0.52F, 0.55F, 0.62F},
                      .ground = {0.36F, 0.34F, 0.32F}};
}
