// How the world maps to the screen in one frame. World axes: x east, y north, z up. Pixels count from the top left.
#pragma once

#include "stage/parts.h"

#include <cglm/types-struct.h>

typedef struct Lens {
    Vec3 eye, target;
    float roll, vertical_angle; // radians
    float near, far;
    float lift; // how far above the middle of the screen the target appears, as a share of half its height
} Lens;

typedef struct Viewpoint {
    Lens lens;
    int32_t width, height;
    mat4s view, projection, view_projection; // column-major, as GL takes them
    Vec3 right, up, forward;                 // unit vectors, for billboards
    vec4s planes[6];                         // of the frustum, facing inward
} Viewpoint;

typedef struct Ray {
    Vec3 origin, direction; // the direction is a unit vector
} Ray;

Viewpoint viewpoint_make(Lens lens, int32_t width, int32_t height);
Ray viewpoint_ray(const Viewpoint *viewpoint, Vec2 pixel);
// False for a point behind the eye. The pixel may lie off the screen.
bool viewpoint_project(const Viewpoint *viewpoint, Vec3 point, Vec2 *pixel);
bool viewpoint_sees_sphere(const Viewpoint *viewpoint, Vec3 centre, float radius);
// Where the ray through a pixel meets a level plane; at the far distance when it does not.
Vec2 viewpoint_point_at_height(const Viewpoint *viewpoint, Vec2 pixel, float height);
