// One game in the window: the scene, the interface over it, the controls between them, and its sound. It never steps
// the game.
#pragma once

#include "client/controls/input.h"
#include "client/gfx/window.h"
#include "client/hud/hud.h"
#include "client/sound/soundtrack.h"

typedef struct GameScreen {
    const Window *window;
    Game *game; // only to watch it, and to move its camera
    Match match;
    Controls controls;
    WorldInput input;
    Rig rig;
    Viewpoint viewpoint; // of the last frame
    Scene *scene;
    Hud *hud;
    Soundtrack *soundtrack;

    // For the owner to set.
    Volumes volumes;
    bool is_under_panel; // the pointer is over something that the owner draws
} GameScreen;

// The screen must stay where it is until it is closed, and the game must outlive it. `mixer` may be NULL.
void game_screen_open(GameScreen *screen, const Window *window, Ui *ui, Mixer *mixer, Game *game);
void game_screen_close(GameScreen *screen);
// After each step of the game.
void game_screen_note_step(GameScreen *screen);
// After ui_event.
void game_screen_take_event(GameScreen *screen, const SDL_Event *event);
// `blend` is how far the frame lies between the last two steps; `seconds` is the real time since the last frame.
// It goes between ui_begin and ui_end.
void game_screen_draw(GameScreen *screen, float blend, float seconds);
// Passes on each new note on a broken file and, at the end, the one on those that were missing. `take` may be NULL.
void game_screen_give_notes(GameScreen *screen, bool is_end, void (*take)(const char *note));
