#include "base/file.h"
#include "support/files.h"

#include <criterion/criterion.h>
#include <png.h>
#include <sys/wait.h>

// Returns the exit status. The graphics driver keeps memory that a leak checker cannot tell from ours.
static int play(const char *environment, const char *arguments) {
    char *command =
        text_format("cd '%s' && env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER -u WARKEEP_DATA XDG_CONFIG_HOME=. "
                    "XDG_DATA_HOME=. ASAN_OPTIONS=detect_leaks=0 %s '%s' play %s 2> err",
                    scratch_path(""), environment, WARKEEP_PROGRAM, arguments);
    int status = system(command);
    free(command);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static void assert_said(const char *part) {
    Bytes text = {0};
    Error error;
    cr_assert(file_read(scratch_path("err"), 1 << 20, &text, &error));
    array_push(&text, 0);
    cr_assert(strstr((char *)text.items, part), "no \"%s\" in: %s", part, text.items);
    array_free(&text);
}

Test(no_display, play_points_to_run) {
    cr_assert_eq(play("", "last-ford"), 2);
    assert_said("there is no display");
    assert_said("`warkeep run`");
    cr_assert_eq(play("SDL_VIDEODRIVER=dummy", "last-ford"), 2);
    assert_said("OpenGL 3.3 is not available");
    assert_said("`warkeep run`");
}

Test(no_display, a_screenshot_shows_green_ground_over_a_grey_console) {
    enum { WIDTH = 480, HEIGHT = 360 };
    cr_assert_eq(play("", "last-ford --screenshot a.png --seconds 0.1 --size 480x360"), 0);
    png_image image = {.version = PNG_IMAGE_VERSION};
    cr_assert(png_image_begin_read_from_file(&image, scratch_path("a.png")) && image.width == WIDTH &&
              image.height == HEIGHT);
    static uint8_t pixels[HEIGHT][WIDTH][3];
    image.format = PNG_FORMAT_RGB;
    cr_assert(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    const uint8_t *ground = pixels[HEIGHT * 2 / 3][WIDTH * 2 / 3], *console = pixels[HEIGHT - 20][WIDTH / 2];
    cr_assert(ground[1] > ground[2] + 30 && ground[1] > 70);
    cr_assert(console[1] < 60 && abs(console[0] - console[1]) < 10);
}

Test(no_display, a_screenshot_that_cannot_be_written_names_the_file) {
    cr_assert_eq(play("", "last-ford --screenshot absent/a.png"), 2);
    assert_said("absent/a.png");
}
