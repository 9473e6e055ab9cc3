// One frame of a game, drawn with no display.
#pragma once

#include "game/session.h"

typedef struct Screenshot {
    const char *path;
    int32_t width, height;
    int64_t steps; // to run first
    bool has_look; // or else the camera is where the script left it
    Vec2 look;
    float zoom;     // on the camera's distance
    Rawcode select; // the units of this type nearest to the camera, the viewer's own first; zero for none
    bool sees_all;
    void (*take_note)(const char *note); // on broken and missing art; may be NULL
} Screenshot;

bool screenshot_take(const Screenshot *shot, Session *session, Error *error);
