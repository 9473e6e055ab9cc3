#include "client/gfx/window.h"

#include "base/text.h"
#include "client/gfx/gl.h"

#include <SDL.h>

enum { MIN_WIDTH = 640, MIN_HEIGHT = 400 };

static bool is_set(const char *variable) { return *text_or_empty(getenv(variable)); }

static bool has_display(void) { return is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") || is_set("SDL_VIDEODRIVER"); }

static bool refuse(Window *window, Error *error, const char *what, const char *cause) {
    error_set(error, ERROR_INPUT, "%s (%s); `warkeep run` plays a map without a window", what, cause);
    window_close(window);
    return false;
}

static bool start_video(bool is_offscreen) {
    // An interrupt should end the program even while a map is loading.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_VideoInit(is_offscreen ? "offscreen" : NULL) != 0) return false;
    // SDL falls back on a driver that shows nothing, where the player would wait for ever.
    return is_offscreen || is_set("SDL_VIDEODRIVER") || strcmp(SDL_GetCurrentVideoDriver(), "offscreen") != 0;
}

bool window_open(Window *window, WindowOptions options, Error *error) {
    *window = (Window){0};
    if (!options.is_offscreen && !has_display())
        return refuse(window, error, "there is no display", "neither DISPLAY nor WAYLAND_DISPLAY is set");
    if (!start_video(options.is_offscreen))
        return refuse(window, error, "there is no display", *SDL_GetError() ? SDL_GetError() : "none answers");

    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    uint32_t flags = SDL_WINDOW_OPENGL | (options.is_offscreen ? SDL_WINDOW_HIDDEN : SDL_WINDOW_RESIZABLE);
    window->handle = SDL_CreateWindow("Warkeep", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, options.width,
                                      options.height, flags);
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    if (!window->context) return refuse(window, error, "OpenGL 3.3 is not available", SDL_GetError());

    if (!options.is_offscreen) {
        SDL_SetWindowMinimumSize(window->handle, MIN_WIDTH, MIN_HEIGHT);
        SDL_GL_SetSwapInterval(1);
        if (options.is_fullscreen) window_set_fullscreen(window, true);
    }
    window_begin_frame(window);
    return true;
}

void window_close(Window *window) {
    if (window->context) SDL_GL_DeleteContext(window->context);
    if (window->handle) SDL_DestroyWindow(window->handle);
    SDL_VideoQuit();
    SDL_Quit();
    *window = (Window){0};
}

void window_begin_frame(Window *window) {
    SDL_GL_GetDrawableSize(window->handle, &window->width, &window->height);
    glViewport(0, 0, window->width, window->height);
    glDisable(GL_SCISSOR_TEST);
    glDepthMask(GL_TRUE);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void window_present(const Window *window) { SDL_GL_SwapWindow(window->handle); }

void window_set_fullscreen(const Window *window, bool is_fullscreen) {
    SDL_SetWindowFullscreen(window->handle, is_fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    // Edge scrolling needs the pointer to stop at the edge when there is a second monitor.
    SDL_SetWindowMouseGrab(window->handle, is_fullscreen);
}
