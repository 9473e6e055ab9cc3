#include "client/app/screenshot.h"

#include "client/app/game_screen.h"
#include "client/gfx/capture.h"

// The screen watches the last steps, so that animations, particles and fog are under way in the picture.
enum { WATCHED_STEPS = STEPS_PER_SECOND, STEPS_PER_FRAME = 10 };

static const Unit *nearest_unselected(const GameScreen *screen, Rawcode type) {
    const Unit *best = NULL;
    float best_distance = INFINITY;
    pool_each (unit, &screen->match.world->units) {
        if (unit->type_id != type || !unit_is_present(unit)) continue;
        if (ids_find(&screen->controls.selection, unit->widget.id) >= 0) continue;
        float distance = vec2_distance(unit_position(unit), vec3_flat(screen->rig.now.target)) +
                         (match_controls(&screen->match, unit) ? 0 : 1e6F);
        if (distance >= best_distance) continue;
        best = unit;
        best_distance = distance;
    }
    return best;
}

static void select_type(GameScreen *screen, Rawcode type) {
    controls_select(&screen->controls, &screen->match, NULL, 0, false);
    const Unit *first = nearest_unselected(screen, type);
    for (int32_t i = 0; first && i < SELECTION_LIMIT; i++) {
        const Unit *unit = nearest_unselected(screen, type);
        if (!unit || !vec2_within(unit_position(unit), unit_position(first), 600) || (i && unit->type->is_building))
            break;
        controls_select(&screen->controls, &screen->match, &unit->widget.id, 1, true);
    }
}

static void draw(GameScreen *screen, Window *window, Ui *ui, const Screenshot *shot) {
    if (shot->has_look) controls_look_at(&screen->controls, shot->look);
    window_begin_frame(window);
    ui_begin(ui, window->width, window->height);
    game_screen_draw(screen, 1, STEPS_PER_FRAME * STEP_SECONDS);
    ui_end(ui);
}

static bool can_step(const Session *session) {
    const Game *game = session->game;
    return session->replay ? game->world.steps < session_last_step(session) : !game->stage.has_ended;
}

static void open_screen(GameScreen *screen, const Window *window, Ui *ui, const Screenshot *shot, Game *game) {
    game_screen_open(screen, window, ui, NULL, game);
    // What is selected for the picture is no command of the player's.
    screen->match.outlet.submit = NULL;
    screen->match.sees_all = shot->sees_all;
    screen->rig.zoom = screen->rig.wanted_zoom = shot->zoom;
}

static bool run_and_capture(const Screenshot *shot, Session *session, Window *window, Ui *ui, Error *error) {
    int64_t left = shot->steps;
    for (; left > WATCHED_STEPS && can_step(session); left--) session_step(session);

    GameScreen screen;
    open_screen(&screen, window, ui, shot, session->game);
    for (; left > 0 && can_step(session); left--) {
        if (left % STEPS_PER_FRAME == 0) draw(&screen, window, ui, shot);
        if (session_step(session) != CHANGED_NOTHING) {
            game_screen_close(&screen);
            open_screen(&screen, window, ui, shot, session->game);
        }
        game_screen_note_step(&screen);
    }
    if (shot->select) select_type(&screen, shot->select);
    draw(&screen, window, ui, shot);

    bool is_written = capture_png(window, shot->path, error);
    game_screen_give_notes(&screen, true, shot->take_note);
    game_screen_close(&screen);
    return is_written;
}

bool screenshot_take(const Screenshot *shot, Session *session, Error *error) {
    Window window;
    if (!window_open(&window, (WindowOptions){shot->width, shot->height, .is_offscreen = true}, error)) return false;
    Ui *ui = ui_create(error);
    bool is_written = ui && run_and_capture(shot, session, &window, ui, error);
    if (ui) ui_free(ui);
    window_close(&window);
    return is_written;
}
