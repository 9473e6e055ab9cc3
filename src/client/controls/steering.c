// What is held down, and how that moves the camera.
#include "client/controls/input.h"

#define SCROLL_SPEED 2400.0F // world units a second
#define EDGE_PIXELS 4.0F
#define MAX_TURN (PI / 2)
#define GLIDE_SECONDS 0.1F // for each unit of smoothing
#define TURN_EASING 6.0F

static bool is_held(const WorldInput *input, SteeringKey key) { return input->held_keys >> key & 1; }

static void hold(WorldInput *input, SteeringKey key, bool is_down) {
    if (is_held(input, key) == is_down) return;
    input->held_keys ^= 1U << key;
    if (key <= STEER_UP)
        match_submit(input->match, (Command){COMMAND_ARROW_KEY, .number = (int32_t)key * 2 + !is_down});
}

static void track_key(WorldInput *input, const SDL_KeyboardEvent *key) {
    static const SDL_Keycode codes[] = {SDLK_LEFT, SDLK_RIGHT, SDLK_DOWN, SDLK_UP, SDLK_INSERT, SDLK_DELETE};
    input->controls->is_queuing = key->keysym.mod & KMOD_SHIFT;
    input->controls->shows_bars = key->keysym.mod & KMOD_ALT;
    input->holds_control = key->keysym.mod & KMOD_CTRL;
    for (int32_t i = 0; i < COUNT_OF(codes); i++)
        if (key->keysym.sym == codes[i]) hold(input, (SteeringKey)i, key->type == SDL_KEYDOWN);
}

// The ground follows the pointer.
static void pan(WorldInput *input, Vec2 pixels) {
    const Lens *lens = &input->viewpoint->lens;
    float span = 2 * vec3_length(vec3_sub(lens->eye, lens->target)) * tanf(lens->vertical_angle / 2);
    Vec2 offset = vec2_scale((Vec2){-pixels.x, pixels.y}, span / (float)input->viewpoint->height);
    rig_scroll(input->rig, input->match->world, offset);
}

static void track_pointer(WorldInput *input, int32_t x, int32_t y) {
    Vec2 pointer = {(float)x, (float)y};
    if (input->is_panning && input_allows(input, FEATURE_USER_CONTROL))
        pan(input, vec2_sub(pointer, input->controls->pointer));
    input->controls->pointer = pointer;
    input->has_pointer = true;
}

void input_track(WorldInput *input, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: track_key(input, &event->key); break;
    case SDL_MOUSEMOTION: track_pointer(input, event->motion.x, event->motion.y); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        track_pointer(input, event->button.x, event->button.y);
        if (event->button.button == SDL_BUTTON_MIDDLE) input->is_panning = false;
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE) input->has_pointer = false;
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) input_release(input);
        break;
    default: break;
    }
}

void input_release(WorldInput *input) {
    for (SteeringKey key = STEER_LEFT; key <= STEER_TURN_RIGHT; key++) hold(input, key, false);
    input->is_pressed = input->is_panning = input->holds_control = input->has_pointer = false;
    input->controls->is_dragging = input->controls->is_queuing = input->controls->shows_bars = false;
}

static Vec2 edge_push(const WorldInput *input) {
    if (!input->scrolling.at_edges || !input->has_pointer || input->is_panning || input->is_pressed) return (Vec2){0};
    Vec2 at = input->controls->pointer;
    return (Vec2){(float)((at.x >= (float)input->viewpoint->width - EDGE_PIXELS) - (at.x < EDGE_PIXELS)),
                  (float)((at.y < EDGE_PIXELS) - (at.y >= (float)input->viewpoint->height - EDGE_PIXELS))};
}

// Scrolling starts at once, and takes longer to stop the more smoothing a script has asked for.
static Vec2 smoothed(const WorldInput *input, Vec2 push) {
    float seconds = input->match->stage->camera.smoothing * GLIDE_SECONDS;
    if (push.x != 0 || push.y != 0 || !(seconds > 0) || vec2_length(input->glide) < 0.01F) return push;
    return vec2_scale(input->glide, expf(-input->match->frame_seconds / seconds));
}

void input_steer(WorldInput *input) {
    Rig *rig = input->rig;
    float seconds = input->match->frame_seconds;
    bool is_free = input_allows(input, FEATURE_USER_CONTROL);
    float turn = is_free ? MAX_TURN * (float)(is_held(input, STEER_TURN_LEFT) - is_held(input, STEER_TURN_RIGHT)) : 0;
    rig->turn += (turn - rig->turn) * (1 - expf(-TURN_EASING * seconds));

    Vec2 push = edge_push(input);
    push.x = float_clamp(push.x + (float)(is_held(input, STEER_RIGHT) - is_held(input, STEER_LEFT)), -1, 1);
    push.y = float_clamp(push.y + (float)(is_held(input, STEER_UP) - is_held(input, STEER_DOWN)), -1, 1);
    push = input->glide = smoothed(input, push);
    if (is_free && (push.x != 0 || push.y != 0))
        rig_scroll(rig, input->match->world,
                   vec2_scale(push, SCROLL_SPEED * input->scrolling.speed * rig->zoom * seconds));
}
