#include "client/gfx/capture.h"

#include "client/gfx/gl.h"

#include <png.h>

Color capture_pixel(const Window *window, int32_t x, int32_t y) {
    Color color;
    glReadPixels(x, window->height - 1 - y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &color);
    return color;
}

bool capture_png(const Window *window, const char *path, Error *error) {
    enum { CHANNELS = 3 };
    uint8_t *pixels = memory_new((size_t)window->width * (size_t)window->height, CHANNELS);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, window->width, window->height, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (uint32_t)window->width,
                       .height = (uint32_t)window->height,
                       .format = PNG_FORMAT_RGB};
    // A negative stride says that the bottom row comes first.
    bool is_written = png_image_write_to_file(&image, path, 0, pixels, -window->width * CHANNELS, NULL);
    free(pixels);
    return is_written || error_set(error, ERROR_INPUT, "%s: %s", path, image.message);
}
