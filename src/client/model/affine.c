#include "client/model/affine.h"

Affine affine_place_tilted(Vec3 position, float facing, float pitch, float roll, Vec3 scale) {
    Vec3 ahead = {cosf(facing) * cosf(pitch), sinf(facing) * cosf(pitch), sinf(pitch)};
    Vec3 level_left = {-sinf(facing), cosf(facing), 0}, level_up = vec3_cross(ahead, level_left);
    Vec3 left = vec3_add(vec3_scale(level_left, cosf(roll)), vec3_scale(level_up, sinf(roll)));
    return affine_from_columns(vec3_scale(ahead, scale.x), vec3_scale(left, scale.y),
                               vec3_scale(vec3_cross(ahead, left), scale.z), position);
}

Affine affine_inverse(const Affine *a) {
    Vec3 x = affine_column(a, 0), y = affine_column(a, 1), z = affine_column(a, 2);
    Vec3 rows[3] = {vec3_cross(y, z), vec3_cross(z, x), vec3_cross(x, y)};
    float determinant = vec3_dot(x, rows[0]);
    if (!(fabsf(determinant) > 1e-18F)) return AFFINE_IDENTITY;
    Affine inverse;
    for (int i = 0; i < 3; i++) {
        Vec3 row = vec3_scale(rows[i], 1 / determinant);
        inverse.rows[i] = (AffineRow){row.x, row.y, row.z, -vec3_dot(row, affine_origin(a))};
    }
    return inverse;
}

float affine_largest_scale(const Affine *a) {
    AffineRow squares = a->rows[0] * a->rows[0] + a->rows[1] * a->rows[1] + a->rows[2] * a->rows[2];
    return sqrtf(float_max(squares[0], float_max(squares[1], squares[2])));
}
