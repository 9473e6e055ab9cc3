// A window with a current OpenGL 3.3 context. There is at most one at a time.
#pragma once

#include "base/error.h"

typedef struct WindowOptions {
    int32_t width, height;
    bool is_offscreen; // needs no display, and is never shown
    bool is_fullscreen;
} WindowOptions;

typedef struct Window {
    struct SDL_Window *handle;
    void *context;
    int32_t width, height; // in pixels, which is also how mouse events count
} Window;

bool window_open(Window *window, WindowOptions options, Error *error);
void window_close(Window *window);
// Reads the size again, sets the viewport to it, and clears colour and depth.
void window_begin_frame(Window *window);
void window_present(const Window *window);
void window_set_fullscreen(const Window *window, bool is_fullscreen);
