// The mouse cursor. The system draws it, so it keeps up with the hand however slow the frames are.
#pragma once

#include "base/maths.h"

typedef enum CursorLook { CURSOR_PLAIN, CURSOR_FRIEND, CURSOR_NEUTRAL, CURSOR_FOE, CURSOR_LOOK_COUNT } CursorLook;

typedef struct CursorShape {
    CursorLook look;
    bool is_aiming, is_hidden;
} CursorShape;

// A zeroed one is ready.
typedef struct Cursors {
    struct SDL_Cursor *made[2][CURSOR_LOOK_COUNT];
    int32_t size; // in pixels
} Cursors;

// `scale` is the canvas's. It does nothing where the video driver has no cursors.
void cursors_show(Cursors *cursors, CursorShape shape, float scale);
void cursors_free(Cursors *cursors);
