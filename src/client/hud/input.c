// Routes the mouse to the hotspots of the last frame, and keys to whatever has the keyboard.
#include "client/hud/parts.h"

#include "client/ui/text_edit.h"

static bool takes_input(const Hud *hud) {
    return (hud_has(hud, FEATURE_USER_CONTROL) || hud->match->is_spectator) && !hud_is_modal(hud);
}

bool hud_spot(Hud *hud, Hotspot spot) {
    array_push(&hud->hotspots, spot);
    return ui_hovers(hud->ui, spot.area) && takes_input(hud) && !hud->controls->is_dragging;
}

bool hud_is_pressed(const Hud *hud, Area area) {
    return hud->pressed.click && area_contains(area, area_centre(hud->pressed.area));
}

static Vec2 in_units(const Hud *hud, Vec2 pixel) { return vec2_scale(pixel, 1 / hud->canvas->scale); }

static const Hotspot *spot_at(const Hud *hud, Vec2 point) {
    for (int32_t i = hud->hotspots.count - 1; i >= 0; i--)
        if (area_contains(hud->hotspots.items[i].area, point)) return &hud->hotspots.items[i];
    return NULL;
}

bool hud_covers(const Hud *hud, Vec2 pixel) { return hud_is_modal(hud) || spot_at(hud, in_units(hud, pixel)); }

static Press press_of(const Hud *hud, const SDL_MouseButtonEvent *event) {
    return (Press){in_units(hud, (Vec2){(float)event->x, (float)event->y}), event->button == SDL_BUTTON_RIGHT,
                   event->clicks >= 2, SDL_GetModState() & KMOD_CTRL};
}

static bool press_mouse(Hud *hud, const SDL_MouseButtonEvent *event) {
    Press press = press_of(hud, event);
    const Hotspot *spot = spot_at(hud, press.point);
    if (hud_is_modal(hud)) return true;
    if (!spot || event->button == SDL_BUTTON_MIDDLE) return false;
    hud->pressed = (Hotspot){0};
    hud->pressed_button = event->button;
    if (!takes_input(hud) || event->button > SDL_BUTTON_RIGHT) return true;
    if (press.is_right && controls_are_aiming(hud->controls))
        controls_cancel_aim(hud->controls);
    else if (spot->acts_on_press)
        spot->click(hud, spot, press);
    else
        hud->pressed = *spot;
    return true;
}

static bool release_mouse(Hud *hud, const SDL_MouseButtonEvent *event) {
    if (event->button != hud->pressed_button) return false;
    Hotspot spot = hud->pressed;
    Press press = press_of(hud, event);
    hud->pressed = (Hotspot){0};
    hud->pressed_button = 0;
    hud->minimap.is_dragged = false;
    if (spot.click && takes_input(hud) && area_contains(spot.area, press.point)) spot.click(hud, &spot, press);
    return true;
}

static void edit_chat(Hud *hud, Keystroke stroke) {
    TextEdit edit = {hud->chat, sizeof hud->chat, hud->chat_caret};
    text_edit_apply(&edit, &stroke);
    hud->chat_caret = edit.caret;
}

static void close_chat(Hud *hud, bool sends) {
    if (sends && *hud->chat) match_submit(hud->match, (Command){COMMAND_CHAT, .text = hud->chat});
    hud->is_chatting = false;
    hud->chat[0] = 0;
    hud->chat_caret = 0;
}

// On a layout without Latin letters, a key means what it would on an American one.
static int32_t hotkey_of_keysym(SDL_Keysym key) {
    if (key.sym > 0 && key.sym <= '~') return ascii_upper((char)key.sym);
    return key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z
               ? 'A' + (int32_t)key.scancode - SDL_SCANCODE_A
               : 0;
}

static bool is_enter(SDL_Keycode key) { return key == SDLK_RETURN || key == SDLK_KP_ENTER; }

static bool press_inventory_key(Hud *hud, SDL_Keycode key) {
    static const SDL_Keycode keys[INVENTORY_SLOTS] = {SDLK_KP_7, SDLK_KP_8, SDLK_KP_4, SDLK_KP_5, SDLK_KP_1, SDLK_KP_2};
    for (int32_t slot = 0; slot < INVENTORY_SLOTS; slot++) {
        if (keys[slot] != key) continue;
        inventory_panel_use(hud, slot);
        return true;
    }
    return false;
}

// Scripts hear of Escape whatever else it does.
static bool press_escape(Hud *hud) {
    if (controls_are_aiming(hud->controls) || hud->layout.letterbox > 0 || !command_card_press_key(hud, KEY_ESCAPE))
        return false;
    match_submit(hud->match, (Command){.kind = COMMAND_SKIP_CINEMATIC});
    return true;
}

static bool press_play_key(Hud *hud, SDL_Keysym key) {
    if (key.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI)) return false;
    if (is_enter(key.sym))
        hud->is_chatting = !hud->match->is_spectator;
    else if (key.sym >= SDLK_F1 && key.sym <= SDLK_F5)
        roster_call_hero(hud, key.sym - SDLK_F1);
    else if (key.sym == SDLK_F8 || key.sym == SDLK_BACKQUOTE)
        roster_call_idle_worker(hud);
    else if (key.sym == SDLK_F9 || key.sym == SDLK_F12)
        sheets_toggle(hud, key.sym == SDLK_F9 ? SHEET_QUESTS : SHEET_LOG);
    else if (key.sym == SDLK_ESCAPE)
        return press_escape(hud);
    else
        return press_inventory_key(hud, key.sym) || command_card_press_key(hud, hotkey_of_keysym(key));
    return true;
}

static bool press_key(Hud *hud, const SDL_KeyboardEvent *event) {
    SDL_Keysym key = event->keysym;
    const Dialog *dialog = dialog_box_current(hud);
    bool closes = !event->repeat && (key.sym == SDLK_ESCAPE || is_enter(key.sym));
    if (key.sym == SDLK_F10) return false;
    if (hud->is_chatting && closes)
        close_chat(hud, key.sym != SDLK_ESCAPE);
    else if (hud->is_chatting)
        edit_chat(hud, (Keystroke){key.sym, .with_control = key.mod & KMOD_CTRL});
    else if (event->repeat)
        return hud_is_modal(hud);
    else if (dialog)
        dialog_box_press_key(hud, dialog, hotkey_of_keysym(key));
    else if (hud->sheet == SHEET_NONE)
        return takes_input(hud) && press_play_key(hud, key);
    else if (closes || key.sym == SDLK_F9 || key.sym == SDLK_F12)
        sheets_toggle(hud, closes ? hud->sheet : key.sym == SDLK_F9 ? SHEET_QUESTS : SHEET_LOG);
    return true;
}

static bool type_text(Hud *hud, const SDL_TextInputEvent *event) {
    Keystroke stroke = {0};
    memcpy(stroke.text, event->text, sizeof stroke.text - 1);
    if (hud->is_chatting) edit_chat(hud, stroke);
    return hud->is_chatting;
}

bool hud_event(Hud *hud, const SDL_Event *event) {
    switch (event->type) {
    case SDL_MOUSEBUTTONDOWN: return press_mouse(hud, &event->button);
    case SDL_MOUSEBUTTONUP: return release_mouse(hud, &event->button);
    case SDL_MOUSEWHEEL: return hud_is_modal(hud);
    case SDL_KEYDOWN: return press_key(hud, &event->key);
    case SDL_TEXTINPUT: return type_text(hud, &event->text);
    case SDL_MOUSEMOTION:
        if (hud->minimap.is_dragged && takes_input(hud))
            minimap_drag(hud, in_units(hud, (Vec2){(float)event->motion.x, (float)event->motion.y}));
        return false;
    default: return false;
    }
}

void hud_press_forced_keys(Hud *hud) {
    const Interface *stage = &hud->match->stage->interface;
    int32_t unread = int_clamp(stage->keys_forced - hud->keys_read, 0, stage->forced_keys.count);
    hud->keys_read = stage->keys_forced;
    for (int32_t i = stage->forced_keys.count - unread; i < stage->forced_keys.count; i++) {
        int32_t key = stage->forced_keys.items[i].key;
        if (key == KEY_ESCAPE) hud->sheet = SHEET_NONE;
        if (!hud->match->is_spectator) command_card_press_key(hud, key);
    }
}
