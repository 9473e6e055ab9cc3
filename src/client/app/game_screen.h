// One game in the window: the scene, the interface over it, and the controls between them. It never steps the game.
#pragma once

#include "client/controls/controls.h"
#include "client/controls/rig.h"
#include "client/gfx/window.h"
#include "client/hud/hud.h"
#include "client/scene/scene.h"

typedef struct GameScreen {
    const Window *window;
    Match match;
    Controls controls;
    Rig rig;
    Scene *scene;
    Hud *hud;
    Viewpoint viewpoint; // of the last frame
} GameScreen;

// The screen must stay where it is until it is closed, and the game must outlive it.
void game_screen_open(GameScreen *screen, const Window *window, Ui *ui, Game *game);
void game_screen_close(GameScreen *screen);
// After each step of the game.
void game_screen_note_step(GameScreen *screen);
// `blend` is how far the frame lies between the last two steps; `seconds` is the real time since the last frame.
// It goes between ui_begin and ui_end.
void game_screen_draw(GameScreen *screen, float blend, float seconds);
