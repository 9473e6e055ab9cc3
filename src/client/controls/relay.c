// The keys and the mouse as commands, for a script that has triggers on them.
#include "client/controls/input.h"

static bool script_hears(const WorldInput *input, int32_t event_id) {
    return audience_hears(input->match->script, input->match->viewer->id, event_id);
}

// The script's oskeytype, which is a virtual key code of Windows; zero for a key that has none.
static int32_t key_number(SDL_Keycode key) {
    static const struct {
        SDL_Keycode first, last;
        uint8_t number;
    } runs[] = {
        {SDLK_a, SDLK_z, 'A'},
        {SDLK_0, SDLK_9, '0'},
        {SDLK_F1, SDLK_F12, 0x70},
        {SDLK_KP_1, SDLK_KP_9, 0x61},
        {SDLK_COMMA, SDLK_SLASH, 0xBC},
        {SDLK_LEFTBRACKET, SDLK_RIGHTBRACKET, 0xDB},
        {SDLK_BACKSPACE, SDLK_TAB, 0x08},
    };
    static const struct {
        SDL_Keycode key;
        uint8_t number;
    } singles[] = {
        {SDLK_RETURN, 0x0D},    {SDLK_KP_ENTER, 0x0D}, {SDLK_PAUSE, 0x13},     {SDLK_CAPSLOCK, 0x14},
        {SDLK_ESCAPE, 0x1B},    {SDLK_SPACE, 0x20},    {SDLK_PAGEUP, 0x21},    {SDLK_PAGEDOWN, 0x22},
        {SDLK_END, 0x23},       {SDLK_HOME, 0x24},     {SDLK_LEFT, 0x25},      {SDLK_UP, 0x26},
        {SDLK_RIGHT, 0x27},     {SDLK_DOWN, 0x28},     {SDLK_INSERT, 0x2D},    {SDLK_DELETE, 0x2E},
        {SDLK_LGUI, 0x5B},      {SDLK_RGUI, 0x5C},     {SDLK_KP_0, 0x60},      {SDLK_KP_MULTIPLY, 0x6A},
        {SDLK_KP_PLUS, 0x6B},   {SDLK_KP_MINUS, 0x6D}, {SDLK_KP_PERIOD, 0x6E}, {SDLK_KP_DIVIDE, 0x6F},
        {SDLK_LSHIFT, 0xA0},    {SDLK_RSHIFT, 0xA1},   {SDLK_LCTRL, 0xA2},     {SDLK_RCTRL, 0xA3},
        {SDLK_LALT, 0xA4},      {SDLK_RALT, 0xA5},     {SDLK_SEMICOLON, 0xBA}, {SDLK_EQUALS, 0xBB},
        {SDLK_BACKQUOTE, 0xC0}, {SDLK_QUOTE, 0xDE},
    };
    for (int32_t i = 0; i < COUNT_OF(runs); i++)
        if (key >= runs[i].first && key <= runs[i].last) return runs[i].number + key - runs[i].first;
    for (int32_t i = 0; i < COUNT_OF(singles); i++)
        if (key == singles[i].key) return singles[i].number;
    return 0;
}

static void relay_key(const WorldInput *input, const SDL_KeyboardEvent *key) {
    bool is_down = key->type == SDL_KEYDOWN;
    int32_t number = key_number(key->keysym.sym), held = key->keysym.mod;
    if (!number || (!script_hears(input, ON_KEY) && !script_hears(input, is_down ? ON_KEY_DOWN : ON_KEY_UP))) return;
    number |= (held & KMOD_SHIFT ? KEY_WITH_SHIFT : 0) | (held & KMOD_CTRL ? KEY_WITH_CONTROL : 0) |
              (held & KMOD_ALT ? KEY_WITH_ALT : 0) | (held & KMOD_GUI ? KEY_WITH_META : 0) |
              (is_down ? KEY_IS_DOWN : 0);
    match_submit(input->match, (Command){COMMAND_KEY, .number = number});
}

// SDL numbers the first three buttons as scripts do.
static void relay_mouse(const WorldInput *input, MouseStroke stroke, uint8_t button) {
    if (button > SDL_BUTTON_RIGHT || !script_hears(input, ON_MOUSE + (int32_t)stroke)) return;
    Vec2 ground = scene_pick_ground(input->scene, input->viewpoint, input->controls->pointer);
    match_submit(input->match, (Command){COMMAND_MOUSE, .number = stroke, .order = order_at_point(button, ground)});
}

static void find_trackable(WorldInput *input) {
    Id before = input->trackable;
    bool may_point = input->controls->is_in_world && input_allows(input, FEATURE_USER_CONTROL);
    input->trackable =
        may_point ? scene_pick_trackable(input->scene, input->match, input->viewpoint, input->controls->pointer) : 0;
    if (input->trackable && input->trackable != before &&
        audience_hears(input->match->script, input->trackable, ON_TRACKABLE_TRACK))
        match_submit(input->match, (Command){COMMAND_TRACKABLE, .target = input->trackable});
}

void input_relay(WorldInput *input, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) relay_key(input, &event->key);
    if (event->type == SDL_MOUSEBUTTONUP) relay_mouse(input, MOUSE_RELEASED, event->button.button);
    if (event->type != SDL_MOUSEBUTTONDOWN) return;
    relay_mouse(input, MOUSE_PRESSED, event->button.button);
    find_trackable(input);
    if (input->trackable && event->button.button == SDL_BUTTON_LEFT)
        match_submit(input->match, (Command){COMMAND_TRACKABLE, .number = true, .target = input->trackable});
}

// A mouse may report a thousand times a second, and a game hears once a step.
void input_relay_pointer(WorldInput *input) {
    if (!input->has_pointer || input->relayed_at == input->match->world->steps) return;
    input->relayed_at = input->match->world->steps;
    find_trackable(input);
    if (!vec2_within(input->relayed_pointer, input->controls->pointer, 0)) relay_mouse(input, MOUSE_MOVED, 0);
    input->relayed_pointer = input->controls->pointer;
}
