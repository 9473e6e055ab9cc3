#include "client/app/game_screen.h"

// Hears each event of the world, in the middle of a step. It must change nothing of the game.
static void hear(void *user, Event *event) {
    GameScreen *screen = user;
    hud_hear(screen->hud, event);
}

void game_screen_open(GameScreen *screen, const Window *window, Ui *ui, Game *game) {
    *screen = (GameScreen){.window = window, .match = match_of(game)};
    rig_start(&screen->rig, &game->stage.camera, &game->world);
    screen->scene = scene_create(&screen->match);
    screen->hud = hud_create((HudSources){ui, &screen->match, &screen->controls, &screen->viewpoint, screen->scene});
    game_watch(game, (Listener){hear, screen});
}

void game_screen_close(GameScreen *screen) {
    hud_free(screen->hud);
    scene_free(screen->scene);
    controls_free(&screen->controls);
}

void game_screen_note_step(GameScreen *screen) {
    rig_note_step(&screen->rig, screen->match.world);
    scene_note_step(screen->scene, &screen->match);
    controls_follow(&screen->controls, &screen->match);
}

static void advance_clocks(Match *match, float blend, float seconds) {
    Time behind = (Time)((1 - blend) * STEP_TIME);
    Time game_time = match->world->time - (match->world->is_paused ? 0 : behind);
    // Never backward, as when a pause ends.
    match->game_time = game_time > match->game_time ? game_time : match->game_time;
    match->stage_time = match->world->sleep_time > behind ? match->world->sleep_time - behind : 0;
    match->blend = blend;
    match->frame_seconds = seconds;
    match->clock += seconds;
}

void game_screen_draw(GameScreen *screen, float blend, float seconds) {
    Match *match = &screen->match;
    Controls *controls = &screen->controls;
    advance_clocks(match, blend, seconds);
    if (controls->wants_look) rig_look_at(&screen->rig, match->world, controls->look);
    controls->wants_look = false;
    screen->viewpoint = viewpoint_make(rig_lens(&screen->rig, match), screen->window->width, screen->window->height);
    scene_draw(screen->scene, match, &screen->viewpoint, controls);
    hud_draw(screen->hud);
}
