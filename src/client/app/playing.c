// A frame of a running game: steps at the pace of the clock, and then the picture.
#include "client/app/shell.h"

#include <SDL.h>

#define QUICK_SAVE "Quick save"
// A script that has something to say of victory or defeat has said it by then.
#define OUTCOME_SECONDS 3.0
enum { AUTOSAVE_STEPS = 5 * 60 * STEPS_PER_SECOND, MAX_STEPPING_MILLISECONDS = 100 };

typedef enum Request { REQUEST_NONE, REQUEST_SEEK, REQUEST_SCORES } Request;

static void quick_load(App *app) {
    StoredGames saves = list_saves(app->options->session.profile);
    const char *path = NULL;
    array_each (save, &saves)
        if (!path && strcmp(save->name, QUICK_SAVE) == 0) path = save->path;
    if (path)
        app_load(app, path);
    else
        hud_notify(app->screen.hud, "There is no quick save. F6 makes one.");
    stored_games_free(&saves);
}

static bool shows_outcome(const App *app) {
    return !app->playing.knows_outcome && app->playing.decided_for > OUTCOME_SECONDS;
}
static Area outcome_area(const Canvas *canvas) {
    return area_around((Vec2){canvas->width / 2, canvas->height / 3}, 400, 130);
}

static bool is_over_own_panel(const App *app) {
    const Canvas *canvas = app->ui->canvas;
    return (app->screen.match.is_spectator && area_contains(replay_bar_area(canvas), ui_pointer(app->ui))) ||
           (shows_outcome(app) && area_contains(outcome_area(canvas), ui_pointer(app->ui)));
}

void playing_take_event(App *app, const SDL_Event *event) {
    SDL_Keycode key = event->type == SDL_KEYDOWN && !event->key.repeat ? event->key.keysym.sym : SDLK_UNKNOWN;
    bool is_replay = app->session->replay;
    app->screen.is_under_panel = is_over_own_panel(app);
    if (key == SDLK_F6 && !is_replay)
        app_save(app, QUICK_SAVE);
    else if (key == SDLK_F7 && !app->together.guest)
        quick_load(app);
    else if (key == SDLK_PAUSE && is_replay)
        app->watching.is_paused = !app->watching.is_paused;
    else
        game_screen_take_event(&app->screen, event);
}

// Steps for each second of real time.
static float pace(const App *app) {
    const Session *session = app->session;
    const World *world = &session->game->world;
    float rate = game_step_rate(session->game);
    if (session->replay) return world->steps < session_last_step(session) ? rate * replay_pace(&app->watching) : 0;
    // A script's dialog holds the world by itself, and needs steps to hear the click.
    return hud_holds_game(app->screen.hud) && !world_is_still(world) && !session->game->commands.count ? 0 : rate;
}

bool playing_is_at_limit(const App *app) {
    return app->options->step_limit >= 0 && app->playing.steps_taken >= app->options->step_limit;
}

static void take_steps(App *app, float seconds) {
    Playing *playing = &app->playing;
    uint64_t start = SDL_GetTicks64();
    playing->owed_steps += seconds * pace(app);
    while (playing->owed_steps >= 1 && !playing_is_at_limit(app) &&
           (app->session->replay || !app->session->game->stage.has_ended)) {
        playing->owed_steps--;
        playing->steps_taken++;
        app_adopt(app, session_step(app->session));
        game_screen_note_step(&app->screen);
        // A game too heavy for this machine slows down, and the window keeps answering.
        if (SDL_GetTicks64() - start > MAX_STEPPING_MILLISECONDS) break;
    }
    playing->owed_steps = float_min(playing->owed_steps, 1);
}

static void autosave(App *app) {
    const Game *game = app->session->game;
    bool is_in_play = interface_has(&game->stage.interface, FEATURE_USER_CONTROL) && !world_is_still(&game->world) &&
                      app->screen.match.viewer->outcome == OUTCOME_NONE;
    if (!app->preferences.autosaves || !is_in_play || game->world.steps - app->playing.autosaved_at < AUTOSAVE_STEPS)
        return;
    Error error;
    app->playing.autosaved_at = game->world.steps;
    hud_notify(app->screen.hud, session_save_as(app->session, "Autosave", &error) ? "Autosaved." : error.message);
}

static void pass_on_news(App *app) {
    const AppListener *listener = &app->options->listener;
    array_each (notice, &app->session->notices) {
        hud_notify(app->screen.hud, notice->text);
        if (listener->note) listener->note(notice->text);
    }
    session_clear_notices(app->session);
    game_screen_give_notes(&app->screen, false, listener->note);
    if (listener->frame) listener->frame(app->session);
}

// For maps whose script ends the game without a word.
static Request draw_outcome(App *app, float seconds) {
    Ui *ui = app->ui;
    Outcome outcome = app->screen.match.viewer->outcome;
    if (outcome == OUTCOME_NONE || app->screen.match.is_spectator) return REQUEST_NONE;
    app->playing.decided_for += seconds;
    app->playing.knows_outcome |=
        (world_is_still(app->screen.match.world) || app->menu.is_shared) && hud_holds_game(app->screen.hud);
    if (!shows_outcome(app)) return REQUEST_NONE;
    Area body = ui_panel(ui, outcome_area(ui->canvas),
                         outcome == OUTCOME_VICTORY  ? "Victory!"
                         : outcome == OUTCOME_DEFEAT ? "Defeat"
                                                     : "The game is over");
    Area row = area_cut_bottom(&body, 42);
    app->playing.knows_outcome = ui_button(ui, area_inset(area_cut_left(&row, row.width / 2), 4), "Keep Watching");
    return ui_button(ui, area_inset(row, 4), "See the Scores") ? REQUEST_SCORES : REQUEST_NONE;
}

static Request draw(App *app, float seconds) {
    window_begin_frame(&app->window);
    ui_begin(app->ui, app->window.width, app->window.height);
    game_screen_draw(&app->screen, app->playing.owed_steps, seconds);
    if (app->screen.match.is_spectator && !app->session->replay) observer_bar_draw(app);
    Request request = app->session->replay && replay_bar_draw(app) ? REQUEST_SEEK : draw_outcome(app, seconds);
    ui_end(app->ui);
    window_present(&app->window);
    return request;
}

static void seek(App *app) {
    SessionChange change = CHANGED_NOTHING;
    Error error;
    // The screen would otherwise hear, all at once, of everything in between.
    game_watch(app->session->game, (Listener){0});
    bool is_found = session_seek(app->session, (int64_t)app->watching.position, &change, &error);
    app_adopt(app, change == CHANGED_NOTHING ? CHANGED_GAME : change);
    if (!is_found) hud_notify(app->screen.hud, error.message);
}

static void follow_requests(App *app, Request request) {
    const Stage *stage = &app->session->game->stage;
    bool has_ended = stage->has_ended && !app->session->replay;
    if (playing_is_at_limit(app)) {
        app->phase = PHASE_CLOSED;
    } else if (request == REQUEST_SEEK) {
        seek(app);
    } else if (request == REQUEST_SCORES || (has_ended && stage->campaign.shows_scores)) {
        app->phase = PHASE_SCORES;
    } else if (has_ended) {
        app_go_on(app);
    } else if (app->screen.controls.wants_menu) {
        app->screen.controls.wants_menu = false;
        app_open_game_menu(app, PAGE_GAME);
    } else if (app->playing.load_dialog_requests != stage->interface.load_dialog_requests && !app->session->replay) {
        app->playing.load_dialog_requests = stage->interface.load_dialog_requests;
        app_open_game_menu(app, PAGE_SAVES);
    }
}

void playing_frame(App *app, float seconds) {
    if (!app->together.guest) take_steps(app, seconds);
    if (!app->session->replay && !app->menu.is_shared) autosave(app);
    pass_on_news(app);
    follow_requests(app, draw(app, seconds));
}
