#include "client/viewpoint.h"

#include <criterion/criterion.h>

static const Lens lens = {{0, -900, 1400}, {0, 0, 0}, .vertical_angle = 0.7F, .near = 50, .far = 5000, .lift = 0.2F};

Test(viewpoint, the_target_appears_above_the_middle_by_the_lift) {
    Viewpoint viewpoint = viewpoint_make(lens, 800, 600);
    Vec2 pixel;
    cr_assert(viewpoint_project(&viewpoint, lens.target, &pixel));
    cr_assert(vec2_within(pixel, (Vec2){400, 240}, 0.1F));
    cr_assert(viewpoint_sees_sphere(&viewpoint, lens.target, 1));
    cr_assert(!viewpoint_sees_sphere(&viewpoint, (Vec3){4000, 0, 0}, 100));
}

Test(viewpoint, a_point_under_a_pixel_projects_to_that_pixel) {
    for (int32_t i = 0; i < 200; i++) {
        Lens rolled = lens;
        rolled.roll = (float)(i % 7) / 30;
        Viewpoint viewpoint = viewpoint_make(rolled, 640 + i * 3, 480 + i);
        Vec2 pixel = {(float)(i * 37 % 640), (float)(i * 91 % 480)}, back;
        cr_assert(viewpoint_project(&viewpoint, vec3_at(viewpoint_point_at_height(&viewpoint, pixel, 64), 64), &back));
        cr_assert(vec2_within(pixel, back, 0.1F));
    }
}
