#include "client/viewer/viewer.h"
#include "formats/art_samples.h"
#include "support/files.h"

#include <png.h>

enum { SIDE = 96 };

static char last_note[256];
static Error error;

static void keep_note(const char *text) { snprintf(last_note, sizeof last_note, "%s", text); }

static const char *sample_file(int32_t cut_size) {
    Bytes bytes = sample_mdx((SampleModel){.replaceable = 1});
    if (cut_size) bytes.count = cut_size;
    const char *path = scratch_file("Square.MDX", span_of_bytes(&bytes));
    array_free(&bytes);
    return path;
}

static bool view(const char *name, const char *sequence, float seconds) {
    return viewer_run(&(ViewerOptions){&name, 1, NULL, sequence, scratch_path("view.png"), SIDE, SIDE, .team = 4,
                                       seconds, .zoom = 1, .note = keep_note},
                      &error);
}

static bool is_yellow_in_the_middle(void) {
    static Color pixels[SIDE][SIDE];
    png_image png = {.version = PNG_IMAGE_VERSION};
    cr_assert(png_image_begin_read_from_file(&png, scratch_path("view.png")) && png.width == SIDE &&
              png.height == SIDE);
    png.format = PNG_FORMAT_RGBA;
    cr_assert(png_image_finish_read(&png, NULL, pixels, 0, NULL));
    return color_is_near(pixels[SIDE / 2][SIDE / 2], (Color){255, 255, 0, 255}, 8);
}

Test(viewer, pictures_a_moment_of_a_sequence_in_a_team_colour) {
    cr_assert(view(sample_file(0), "walk", 0.95F), "%s", error.message);
    cr_assert_not(is_yellow_in_the_middle(), "it has risen out of the middle");
    cr_assert(view(sample_file(0), "dance", 0.95F) && is_yellow_in_the_middle());
    cr_assert(strstr(last_note, "has no sequence \"dance\""));
}

Test(viewer, says_what_is_wrong_with_a_model) {
    cr_assert_not(view(sample_file(100), NULL, 0));
    cr_assert_str_eq(error.message, "Square.MDX: SEQS: truncated or damaged");
    cr_assert_not(view("Units\\Nobody.mdl", NULL, 0));
    cr_assert(strstr(error.message, "Units\\Nobody.mdl: no such model"));
    cr_assert_not(view("standin:nothing-of-the-kind", NULL, 0));
    cr_assert(strstr(error.message, "no such stand-in"));
}
