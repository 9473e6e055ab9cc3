// SDL events as a mouse and a keyboard would send them.
#pragma once

#include "base/maths.h"

#include <SDL_events.h>

static inline SDL_Event motion_event(Vec2 pixel) {
    return (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = (int)pixel.x, .y = (int)pixel.y}};
}
static inline SDL_Event button_event(Vec2 pixel, uint8_t button, bool is_down) {
    return (SDL_Event){.button = {is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, .button = button, .clicks = 1,
                                  .x = (int)pixel.x, .y = (int)pixel.y}};
}
static inline SDL_Event key_event(SDL_Keycode key) { return (SDL_Event){.key = {SDL_KEYDOWN, .keysym.sym = key}}; }
static inline SDL_Event text_event(const char *text) {
    SDL_Event event = {.text.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    return event;
}
