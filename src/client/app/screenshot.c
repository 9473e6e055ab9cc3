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

bool screenshot_take(const Screenshot *shot, Game *game, Error *error) {
    Window window;
    if (!window_open(&window, (WindowOptions){shot->width, shot->height, .is_offscreen = true}, error)) return false;
    Ui *ui = ui_create(error);
    if (!ui) {
        window_close(&window);
        return false;
    }
    int64_t left = shot->steps;
    for (; left > WATCHED_STEPS && !game->stage.has_ended; left--) game_step(game);

    GameScreen screen;
    game_screen_open(&screen, &window, ui, game);
    screen.match.sees_all = shot->sees_all;
    screen.rig.zoom = screen.rig.wanted_zoom = shot->zoom;
    for (; left > 0 && !game->stage.has_ended; left--) {
        if (left % STEPS_PER_FRAME == 0) draw(&screen, &window, ui, shot);
        game_step(game);
        game_screen_note_step(&screen);
    }
    if (shot->select) select_type(&screen, shot->select);
    draw(&screen, &window, ui, shot);

    bool is_written = capture_png(&window, shot->path, error);
    game_screen_close(&screen);
    game_watch(game, (Listener){0});
    ui_free(ui);
    window_close(&window);
    return is_written;
}
