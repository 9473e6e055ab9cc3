// The mouse and the keys over the world: whatever the interface has not taken for itself.
#pragma once

#include "client/controls/rig.h"
#include "client/scene/scene.h"

#include <SDL_events.h>

typedef struct Scrolling {
    float speed; // a factor
    bool at_edges;
} Scrolling;

// The pointers are borrowed. The rest starts zeroed.
typedef struct WorldInput {
    const Match *match;
    const Viewpoint *viewpoint;
    Controls *controls;
    Rig *rig;
    Scene *scene;
    Scrolling scrolling;

    bool has_pointer; // it is inside the window
    bool is_pressed;  // the left button went down over the world
    bool is_panning;  // with the middle button
    bool holds_control;
    uint8_t held_keys;   // a bit for each SteeringKey
    Id last_clicked;     // for a double click
    uint32_t clicked_at; // in SDL's milliseconds
    int32_t last_group;  // plus one, for a double tap
    uint32_t grouped_at;
    Id last_hall;
    Vec2 glide;           // the scrolling of the last frame, which a script's smoothing carries on
    Vec2 relayed_pointer; // as the script last heard of it
    int64_t relayed_at;   // the step
    Id trackable;         // under the pointer
} WorldInput;

// The first four are in the order of the script's arrow key events.
typedef enum SteeringKey {
    STEER_LEFT,
    STEER_RIGHT,
    STEER_DOWN,
    STEER_UP,
    STEER_TURN_LEFT,
    STEER_TURN_RIGHT
} SteeringKey;

enum { DOUBLE_PRESS_MILLISECONDS = 400 };

// For every event, before the interface sees it: follows the pointer and the keys that are held.
void input_track(WorldInput *input, const SDL_Event *event);
// For the events that the interface has passed over.
void input_take_mouse(WorldInput *input, const SDL_Event *event);
void input_take_key(WorldInput *input, const SDL_KeyboardEvent *key);
// Before each frame.
void input_steer(WorldInput *input);
// Once the camera has moved: finds what lies under the pointer.
void input_hover(WorldInput *input);
// Both pass on what the script has triggers for: the first each key and button, and the second, after each frame, where
// the pointer is.
void input_relay(WorldInput *input, const SDL_Event *event);
void input_relay_pointer(WorldInput *input);
// Lets go of everything, as when a menu opens or the window loses the focus.
void input_release(WorldInput *input);

static inline bool input_allows(const WorldInput *input, Feature feature) {
    const Interface *ui = &input->match->stage->interface;
    return input->match->is_spectator || (interface_has(ui, FEATURE_USER_CONTROL) && interface_has(ui, feature));
}
