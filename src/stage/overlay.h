// What scripts draw into the world without a model: lightning, and pictures on the ground. Its times are game time.
#pragma once

#include "stage/parts.h"

typedef struct Lightning {
    Id id;
    Rawcode type;
    Vec3 from, to;
    float tint[4]; // red, green, blue and alpha, from 0 to 1
    bool hides_in_fog;
} Lightning;

typedef struct Image {
    Id id;
    char *file;
    Vec3 size, position, origin; // its lower left corner is at `position` less `origin`
    int32_t layer;
    Color tint;
    float height; // when `is_level`; otherwise it follows the ground
    bool is_level, is_hidden, is_rendered, is_always_rendered, is_above_water, uses_water_alpha;
} Image;

typedef struct Ubersplat {
    Id id;
    char *type;
    Vec2 position;
    Color tint;
    Time since; // when its birth began, or its decay once it is finishing
    bool is_finishing, is_paused, skips_birth, is_hidden, is_rendered, is_always_rendered;
} Ubersplat;

typedef struct Overlays {
    PoolOf(Lightning) lightning;
    PoolOf(Image) images;
    PoolOf(Ubersplat) splats;
} Overlays;

extern const Schema overlays_schema;
