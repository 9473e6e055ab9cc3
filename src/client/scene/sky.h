// What shows where there is no ground: sky, clouds, stars and haze, and darkness below the map's edge.
#pragma once

#include "client/scene/atmosphere.h"

typedef struct Sky {
    GLuint program, array, noise;
} Sky;

void sky_init(Sky *sky);
void sky_free(Sky *sky);
// Behind all that has been drawn. `floor` is the height of the void around the map.
void sky_draw(const Sky *sky, const Viewpoint *viewpoint, const Atmosphere *air, float floor, float seconds);
