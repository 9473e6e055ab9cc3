// The in-game interface. It reads the match, and acts only through the controls and through commands.
// docs/interface.md describes it.
#pragma once

#include "client/controls/controls.h"
#include "client/ui/ui.h"
#include "client/viewpoint.h"

typedef struct Hud Hud;

// All are borrowed, and must outlive the Hud.
typedef struct HudSources {
    Ui *ui;
    const Match *match;
    Controls *controls;
    const Viewpoint *viewpoint;
    struct Scene *scene;
} HudSources;

Hud *hud_create(HudSources sources);
void hud_free(Hud *hud);
// Each event of the world, in the middle of a step.
void hud_hear(Hud *hud, const Event *event);
// Before the scene: sets GL's scissor to the rows that the interface will not cover, which saves fill rate.
void hud_clip_world(Hud *hud);
// Over the scene, between ui_begin and ui_end. It also sets the mouse cursor.
void hud_draw(Hud *hud);

// After ui_event, and before the controls, which should not get an event that it used. Mouse motion is never used.
bool hud_event(Hud *hud, const SDL_Event *event);
// Whether a part of the interface lay under the pixel in the last frame.
bool hud_covers(const Hud *hud, Vec2 pixel);
// Chat, a dialog or a log has the keyboard, so held keys should not scroll.
bool hud_has_keyboard(const Hud *hud);
// A dialog or a log is open, for which a game of one player stands still.
bool hud_holds_game(const Hud *hud);
// A line among the game's messages, such as "Game saved."
void hud_notify(Hud *hud, const char *text);
