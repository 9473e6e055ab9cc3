#include "client/app/game_screen.h"

#include "client/model/library.h"

// Hears each event of the world, in the middle of a step. It must change nothing of the game.
static void hear(void *user, Event *event) {
    GameScreen *screen = user;
    hud_hear(screen->hud, event);
    soundtrack_hear(screen->soundtrack, event);
}

static void aim_viewpoint(GameScreen *screen) {
    Controls *controls = &screen->controls;
    if (controls->wants_look) rig_look_at(&screen->rig, screen->match.world, controls->look);
    controls->wants_look = false;
    Lens lens = rig_lens(&screen->rig, &screen->match);
    if (screen->scene) scene_take_model_camera(screen->scene, &screen->match, &lens);
    screen->viewpoint = viewpoint_make(lens, screen->window->width, screen->window->height);
}

void game_screen_open(GameScreen *screen, const Window *window, Ui *ui, Mixer *mixer, Game *game) {
    Match *match = &screen->match;
    *screen = (GameScreen){window, game, .match = match_of(game)};
    rig_start(&screen->rig, &game->stage.camera, &game->world);
    aim_viewpoint(screen);
    screen->scene = scene_create(match);
    screen->hud = hud_create((HudSources){ui, match, &screen->controls, &screen->viewpoint, screen->scene});
    screen->soundtrack = soundtrack_create(mixer, match);
    screen->input = (WorldInput){match, &screen->viewpoint, &screen->controls, &screen->rig, .scene = screen->scene};
    controls_follow(&screen->controls, match);
    game_watch(game, (Listener){hear, screen});
}

void game_screen_close(GameScreen *screen) {
    game_watch(screen->game, (Listener){0});
    soundtrack_free(screen->soundtrack);
    hud_free(screen->hud);
    scene_free(screen->scene);
    controls_free(&screen->controls);
}

void game_screen_note_step(GameScreen *screen) {
    rig_note_step(&screen->rig, screen->match.world);
    scene_note_step(screen->scene, &screen->match);
    controls_follow(&screen->controls, &screen->match);
}

static void find_pointer(GameScreen *screen) {
    screen->controls.is_in_world =
        screen->input.has_pointer && !screen->is_under_panel && !hud_covers(screen->hud, screen->controls.pointer);
}

void game_screen_take_event(GameScreen *screen, const SDL_Event *event) {
    WorldInput *input = &screen->input;
    bool is_typing = event->type == SDL_KEYDOWN && hud_has_keyboard(screen->hud);
    bool is_press = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEWHEEL;
    if (!is_typing) input_track(input, event);
    find_pointer(screen);
    if (!is_typing && !screen->is_under_panel) input_relay(input, event);
    // A box that began in the world may end anywhere.
    bool is_used = hud_event(screen->hud, event) && !(event->type == SDL_MOUSEBUTTONUP && input->is_pressed);
    if (is_used || (is_press && !screen->controls.is_in_world)) return;
    if (event->type == SDL_KEYDOWN)
        input_take_key(input, &event->key);
    else
        input_take_mouse(input, event);
}

void game_screen_draw(GameScreen *screen, float blend, float seconds) {
    match_advance(&screen->match, blend, seconds);
    input_steer(&screen->input);
    aim_viewpoint(screen);
    find_pointer(screen);
    input_hover(&screen->input);
    input_relay_pointer(&screen->input);
    hud_clip_world(screen->hud);
    scene_draw(screen->scene, &screen->match, &screen->viewpoint, &screen->controls);
    hud_draw(screen->hud);
    soundtrack_update(screen->soundtrack, &screen->viewpoint, &screen->controls, screen->volumes);
}

void game_screen_give_notes(GameScreen *screen, bool is_end, void (*take)(const char *note)) {
    if (!take) return;
    ModelLibrary *library = scene_library(screen->scene);
    for (const char *note; (note = model_library_next_note(library));) take(note);
    while (screen->soundtrack && screen->soundtrack->speaker.notes.count) {
        char *note = array_pop(&screen->soundtrack->speaker.notes);
        take(note);
        free(note);
    }
    // The bundled game's model paths only describe its stand-ins.
    const Content *content = screen->match.content;
    bool expects_files = !content->is_bundled_game || content->map.is_from_editor;
    char *missing = is_end && expects_files ? model_library_missing_note(library) : NULL;
    if (missing) take(missing);
    free(missing);
}
