// The world on the screen: terrain, light, fog of war and everything that stands or flies in it. It only reads the
// game. Pixels count from the top left. docs/rendering.md describes it.
#pragma once

#include "client/controls/controls.h"
#include "client/viewpoint.h"
#include "formats/image.h"

typedef struct Scene Scene;
struct ModelLibrary;

// Both need a current GL context. The scene borrows the match's content and world, so a loaded game needs a new one.
Scene *scene_create(const Match *match);
void scene_free(Scene *scene);
// After each step of the game, for motion to be drawn between steps.
void scene_note_step(Scene *scene, const Match *match);
// Fills the viewport, whose depth must be clear. Leaves depth testing, culling and blending off. `controls` may be
// NULL.
void scene_draw(Scene *scene, const Match *match, const Viewpoint *viewpoint, const Controls *controls);

// These read the game as it is now, so they also know what has appeared since the last frame.
// The selectable unit, item or destructable under a pixel that the viewer sees or remembers; zero for none.
Id scene_pick(Scene *scene, const Match *match, const Viewpoint *viewpoint, Vec2 pixel);
// The point of the ground, a bridge or the water under a pixel. Always inside the map.
Vec2 scene_pick_ground(Scene *scene, const Viewpoint *viewpoint, Vec2 pixel);
// Appends the selectable units in sight that the box between two pixels touches.
void scene_pick_box(Scene *scene, const Match *match, const Viewpoint *viewpoint, Vec2 from, Vec2 to, IdArray *units);

// The nearest of the script's trackables under a pixel; zero for none.
Id scene_pick_trackable(Scene *scene, const Match *match, const Viewpoint *viewpoint, Vec2 pixel);
// Replaces the lens while the animated camera of a script's model plays.
void scene_take_model_camera(Scene *scene, const Match *match, Lens *lens);

// Where a widget is drawn in this frame.
typedef struct WidgetPlace {
    Vec3 feet, overhead;
    float radius; // of its selection circle
} WidgetPlace;

// False when it is not drawn: hidden, or neither seen nor remembered.
bool scene_place_of(Scene *scene, const Match *match, const Widget *widget, WidgetPlace *place);
// Of the ground as it is drawn, or of the water or bridge over it.
float scene_surface_height(Scene *scene, Vec2 point);

typedef struct Portrait {
    const Widget *widget; // or else a unit type and a player colour, as in a transmission
    Rawcode unit_type;
    int32_t team_color;
    bool is_talking;
} Portrait;

// Draws at once, with a backdrop, so flush what lies under it first. Leaves GL as scene_draw does.
void scene_draw_portrait(Scene *scene, const Match *match, Portrait portrait, Box pixels, int32_t screen_height);

// Terrain.bounds from above, with trees and blight but no fog or units. `revision` changes when the picture does. The
// scene owns it.
const Bitmap *scene_minimap(Scene *scene, uint32_t *revision);
// The models and textures in use, which the interface may share.
struct ModelLibrary *scene_library(Scene *scene);
