// The bundled map that game.txt names as its Showcase, playing by itself behind the menu.
#pragma once

#include "client/gfx/window.h"
#include "client/scene/scene.h"
#include "game/session.h"

// A zeroed one opens when it is first drawn.
typedef struct Showcase {
    Session *session;
    Match match;
    Scene *scene;
    float owed_steps;
    bool has_failed;
} Showcase;

// False when there is no map to show.
bool showcase_draw(Showcase *showcase, const Window *window, const char *bundled_folder, float seconds);
void showcase_close(Showcase *showcase);
