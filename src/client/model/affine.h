// Transforms that turn, scale and move: three rows of a matrix, as the shaders take them.
#pragma once

#include "base/vec3.h"

typedef float AffineRow __attribute__((vector_size(16), aligned(4)));

typedef struct Affine {
    AffineRow rows[3];
} Affine;

#define AFFINE_IDENTITY ((Affine){{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}})

// Where the x, y and z axes (0 to 2) and the origin (3) end up.
static inline Vec3 affine_column(const Affine *a, int32_t i) {
    return (Vec3){a->rows[0][i], a->rows[1][i], a->rows[2][i]};
}
static inline Vec3 affine_origin(const Affine *a) { return affine_column(a, 3); }
static inline Affine affine_from_columns(Vec3 x, Vec3 y, Vec3 z, Vec3 origin) {
    return (Affine){{{x.x, y.x, z.x, origin.x}, {x.y, y.y, z.y, origin.y}, {x.z, y.z, z.z, origin.z}}};
}

static inline Vec3 affine_direction(const Affine *a, Vec3 v) {
    return (Vec3){a->rows[0][0] * v.x + a->rows[0][1] * v.y + a->rows[0][2] * v.z,
                  a->rows[1][0] * v.x + a->rows[1][1] * v.y + a->rows[1][2] * v.z,
                  a->rows[2][0] * v.x + a->rows[2][1] * v.y + a->rows[2][2] * v.z};
}
static inline Vec3 affine_point(const Affine *a, Vec3 v) { return vec3_add(affine_direction(a, v), affine_origin(a)); }

// `inner` acts first.
static inline Affine affine_multiply(const Affine *outer, const Affine *inner) {
    Affine product;
    for (int i = 0; i < 3; i++) {
        AffineRow row = outer->rows[i];
        product.rows[i] =
            row[0] * inner->rows[0] + row[1] * inner->rows[1] + row[2] * inner->rows[2] + (AffineRow){0, 0, 0, row[3]};
    }
    return product;
}

// Upright, with +x turned to `facing` radians.
static inline Affine affine_place(Vec3 position, float facing, Vec3 scale) {
    float c = cosf(facing), s = sinf(facing);
    return affine_from_columns((Vec3){c * scale.x, s * scale.x, 0}, (Vec3){-s * scale.y, c * scale.y, 0},
                               (Vec3){0, 0, scale.z}, position);
}

// A positive pitch lifts the nose, and a positive roll lifts the left side.
Affine affine_place_tilted(Vec3 position, float facing, float pitch, float roll, Vec3 scale);
// The identity for one that flattens space.
Affine affine_inverse(const Affine *a);
float affine_largest_scale(const Affine *a);
