#include "client/viewpoint.h"

#include <cglm/struct.h>

static vec3s to_glm(Vec3 v) { return (vec3s){{v.x, v.y, v.z}}; }
static Vec3 from_glm(vec3s v) { return (Vec3){v.x, v.y, v.z}; }

Viewpoint viewpoint_make(Lens lens, int32_t width, int32_t height) {
    vec3s offset = glms_vec3_sub(to_glm(lens.target), to_glm(lens.eye));
    vec3s forward = glms_vec3_norm(offset) > 1e-3F ? glms_vec3_normalize(offset) : (vec3s){{0, 1, 0}};
    vec3s level = glms_vec3_cross(forward, (vec3s){{0, 0, 1}});
    vec3s right = glms_vec3_norm(level) > 1e-6F ? glms_vec3_normalize(level) : (vec3s){{1, 0, 0}};
    right = glms_vec3_rotate(right, lens.roll, forward);
    vec3s up = glms_vec3_cross(right, forward);

    Viewpoint viewpoint = {lens,
                           int_max(width, 1),
                           int_max(height, 1),
                           .right = from_glm(right),
                           .up = from_glm(up),
                           .forward = from_glm(forward)};
    viewpoint.view = glms_look(to_glm(lens.eye), forward, up);
    viewpoint.projection =
        glms_perspective(lens.vertical_angle, (float)viewpoint.width / (float)viewpoint.height, lens.near, lens.far);
    viewpoint.projection.raw[2][1] = -lens.lift;
    viewpoint.view_projection = glms_mat4_mul(viewpoint.projection, viewpoint.view);
    glms_frustum_planes(viewpoint.view_projection, viewpoint.planes);
    return viewpoint;
}

Ray viewpoint_ray(const Viewpoint *viewpoint, Vec2 pixel) {
    float across = (2 * pixel.x / (float)viewpoint->width - 1) / viewpoint->projection.raw[0][0];
    float upward =
        (1 - 2 * pixel.y / (float)viewpoint->height - viewpoint->lens.lift) / viewpoint->projection.raw[1][1];
    vec3s direction = glms_vec3_muladds(to_glm(viewpoint->right), across, to_glm(viewpoint->forward));
    direction = glms_vec3_muladds(to_glm(viewpoint->up), upward, direction);
    return (Ray){viewpoint->lens.eye, from_glm(glms_vec3_normalize(direction))};
}

bool viewpoint_project(const Viewpoint *viewpoint, Vec3 point, Vec2 *pixel) {
    vec4s clip = glms_mat4_mulv(viewpoint->view_projection, (vec4s){{point.x, point.y, point.z, 1}});
    if (!(clip.w > 1e-3F)) return false;
    *pixel = (Vec2){(1 + clip.x / clip.w) * (float)viewpoint->width / 2,
                    (1 - clip.y / clip.w) * (float)viewpoint->height / 2};
    return true;
}

bool viewpoint_sees_sphere(const Viewpoint *viewpoint, Vec3 centre, float radius) {
    for (int32_t i = 0; i < COUNT_OF(viewpoint->planes); i++) {
        const vec4s *plane = &viewpoint->planes[i];
        if (plane->x * centre.x + plane->y * centre.y + plane->z * centre.z + plane->w < -radius) return false;
    }
    return true;
}

Vec2 viewpoint_point_at_height(const Viewpoint *viewpoint, Vec2 pixel, float height) {
    Ray ray = viewpoint_ray(viewpoint, pixel);
    float distance = (height - ray.origin.z) / ray.direction.z;
    if (!(distance > 0 && distance < viewpoint->lens.far)) distance = viewpoint->lens.far;
    return vec2_add(vec3_flat(ray.origin), vec2_scale(vec3_flat(ray.direction), distance));
}
