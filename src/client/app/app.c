// The window's loop, and what the menus ask of it.
#include "base/settings.h"
#include "client/app/shell.h"
#include "client/menu/scores.h"

#include <SDL.h>

// Where presenting does not wait for the monitor, these keep a core from spinning.
enum { GAME_FRAME_MILLISECONDS = 6, MENU_FRAME_MILLISECONDS = 16, HIDDEN_FRAME_MILLISECONDS = 50 };

static void keep_preferences(App *app) {
    Error error;
    char *path = settings_path();
    if (!preferences_save(&app->preferences, path, &error) && app->options->listener.note)
        app->options->listener.note(error.message);
    free(path);
}

static void take_event(App *app, const SDL_Event *event) {
    bool is_key = event->type == SDL_KEYDOWN && !event->key.repeat;
    if (event->type == SDL_QUIT) {
        app->phase = PHASE_CLOSED;
    } else if (is_key && event->key.keysym.sym == SDLK_RETURN && event->key.keysym.mod & KMOD_ALT) {
        app->preferences.is_fullscreen = !app->preferences.is_fullscreen;
    } else {
        ui_event(app->ui, event);
        if (app->phase == PHASE_PLAYING) playing_take_event(app, event);
    }
}

// Between frames, since loading draws frames of its own.
static void grant(App *app, Wish wish) {
    switch (wish) {
    case WISH_NOTHING: break;
    case WISH_LAUNCH: app_launch_chosen(app); break;
    case WISH_JOIN: together_join_chosen(app); break;
    case WISH_HOST: together_host_chosen(app); break;
    case WISH_QUIT: app->phase = PHASE_CLOSED; break;
    case WISH_KEEP_PREFERENCES: keep_preferences(app); break;
    case WISH_RESUME: app->phase = PHASE_PLAYING; break;
    case WISH_RESTART: app_restart(app); break;
    case WISH_LEAVE: app->phase = PHASE_SCORES; break;
    case WISH_SAVE:
        if (app_save(app, app->menu.save_name)) app->phase = PHASE_PLAYING;
        break;
    }
}

static void menu_frame(App *app, float seconds) {
    Wish wish = WISH_NOTHING;
    bool is_done = false;
    window_begin_frame(&app->window);
    ui_begin(app->ui, app->window.width, app->window.height);
    if (app->phase == PHASE_SCORES) {
        is_done = scores_draw(app->ui, &app->screen.match, &app->playing.scores);
    } else {
        app->ui->is_covered = true;
        if (app->phase == PHASE_GAME_MENU)
            game_screen_draw(&app->screen, app->playing.owed_steps, seconds);
        else if (app->together.guest ||
                 !showcase_draw(&app->showcase, &app->window, app->menu.data.bundled_folder, seconds))
            ui_backdrop(app->ui);
        wish = menu_draw(&app->menu);
    }
    ui_end(app->ui);
    window_present(&app->window);
    grant(app, wish);
    if (is_done) app_go_on(app);
}

static void rest(const App *app, uint64_t frame_start) {
    uint64_t length = SDL_GetWindowFlags(app->window.handle) & SDL_WINDOW_MINIMIZED ? HIDDEN_FRAME_MILLISECONDS
                      : app->phase == PHASE_PLAYING                                 ? GAME_FRAME_MILLISECONDS
                                                                                    : MENU_FRAME_MILLISECONDS;
    uint64_t spent = SDL_GetTicks64() - frame_start;
    if (spent < length) SDL_Delay((uint32_t)(length - spent));
}

static void follow_preferences(App *app) {
    const Preferences *preferences = &app->preferences;
    if (app->is_fullscreen != preferences->is_fullscreen)
        window_set_fullscreen(&app->window, preferences->is_fullscreen);
    app->is_fullscreen = preferences->is_fullscreen;
    app->screen.volumes = (Volumes){preferences->sound_volume, preferences->music_volume};
    app->screen.input.scrolling = (Scrolling){preferences->scroll_speed, preferences->scrolls_at_edges};
}

static void run_frames(App *app) {
    // After a longer hitch the game is late, rather than leaping ahead of the player.
    const float longest_frame = 0.5F;
    for (uint64_t last = SDL_GetPerformanceCounter(); app->phase != PHASE_CLOSED;) {
        uint64_t frame_start = SDL_GetTicks64(), now = SDL_GetPerformanceCounter();
        float seconds = float_min((float)(now - last) / (float)SDL_GetPerformanceFrequency(), longest_frame);
        last = now;
        for (SDL_Event event; app->phase != PHASE_CLOSED && SDL_PollEvent(&event);) take_event(app, &event);
        follow_preferences(app);
        if (app->together.guest && app->phase != PHASE_CLOSED) together_frame(app, seconds);
        if (app->phase == PHASE_PLAYING)
            playing_frame(app, seconds);
        else if (app->phase != PHASE_CLOSED)
            menu_frame(app, seconds);
        rest(app, frame_start);
    }
}

static bool run_in_window(App *app, Error *error) {
    const AppOptions *options = app->options;
    Preferences *preferences = &app->preferences;
    SessionOptions first = options->session;
    if (!options->has_difficulty) first.game.difficulty = (Difficulty)preferences->difficulty;
    app->menu = (Menu){app->ui, preferences, options->session.content, .profile = options->session.profile};
    app->menu.data.map = NULL;
    network_form_start(&app->menu.network, options->port);
    menu_open(&app->menu, PAGE_FRONT);
    SDL_StartTextInput();

    bool is_fine = options->join ? together_join(app, *options->join, error)
                                 : !options->path || app_launch(app, options->path, first, error);
    if (is_fine) {
        run_frames(app);
        if (!options->width && !app->is_fullscreen)
            SDL_GetWindowSize(app->window.handle, &preferences->width, &preferences->height);
        keep_preferences(app);
        if (app->session && options->final_save) is_fine = session_save(app->session, options->final_save, error);
    }
    if (app->together.failure.kind != ERROR_NONE)
        is_fine = error_set(error, ERROR_INPUT, "%s", app->together.failure.message);
    app_leave_game(app);
    together_free(app);
    showcase_close(&app->showcase);
    menu_free(&app->menu);
    return is_fine;
}

bool app_run(const AppOptions *options, Error *error) {
    char *path = settings_path();
    App app = {options, .preferences = preferences_load(path)};
    free(path);
    // A size on the command line asks for a window of that size.
    app.is_fullscreen = app.preferences.is_fullscreen = app.preferences.is_fullscreen && !options->width;
    WindowOptions shape = {options->width ? options->width : app.preferences.width,
                           options->height ? options->height : app.preferences.height,
                           .is_fullscreen = app.is_fullscreen};
    bool is_fine = window_open(&app.window, shape, error);
    if (is_fine) {
        app.ui = ui_create(error);
        app.mixer = mixer_open();
        is_fine = app.ui && run_in_window(&app, error);
        mixer_close(app.mixer);
        if (app.ui) ui_free(app.ui);
        window_close(&app.window);
    }
    preferences_free(&app.preferences);
    return is_fine;
}
