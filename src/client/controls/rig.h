// The camera as the player sees and steers it. Where it looks is the stage's, since scripts read and set that; zoom and
// smoothness are the rig's own.
#pragma once

#include "client/match.h"
#include "client/viewpoint.h"

typedef struct Rig {
    Camera *camera;          // the stage's, which is local to this machine
    Lens before, now;        // at the last two steps
    float zoom, wanted_zoom; // on the camera's distance
    float turn;              // radians, while a key is held
    float floor;             // the ground's height under the target, eased so that cliffs do not jolt the view
} Rig;

void rig_start(Rig *rig, Camera *camera, const World *world);
void rig_note_step(Rig *rig, const World *world);
// Both leave a camera alone that a script has locked to a unit.
void rig_look_at(Rig *rig, const World *world, Vec2 point);
// `offset.y` is toward the top of the screen.
void rig_scroll(Rig *rig, const World *world, Vec2 offset);
void rig_zoom(Rig *rig, float notches);
// For this frame.
Lens rig_lens(Rig *rig, const Match *match);
