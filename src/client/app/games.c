// Starting, replacing and ending the game in the window.
#include "client/app/shell.h"

#include <SDL.h>
#include <time.h>

static void submit(void *user, Command command) {
    App *app = user;
    if (app->together.guest)
        guest_submit(app->together.guest, command);
    else
        session_submit(app->session, command);
}

static void open_screen(App *app) {
    game_screen_open(&app->screen, &app->window, app->ui, app->mixer, app->session->game);
    app->screen.match.outlet = (struct Outlet){submit, app};
    app->screen.match.is_spectator = app->session->replay;
    // The replay of a server or an observer is nobody's view.
    app->screen.match.sees_all = app->session->replay && app->screen.match.viewer->slot_state == SLOT_EMPTY;
    app->playing = (Playing){.autosaved_at = app->session->game->world.steps,
                             .load_dialog_requests = app->session->game->stage.interface.load_dialog_requests};
    app->phase = PHASE_PLAYING;
}

static void close_screen(App *app) {
    game_screen_give_notes(&app->screen, true, app->options->listener.note);
    game_screen_close(&app->screen);
}

// A watcher of a replay stays where they were, and with whom.
void app_adopt(App *app, SessionChange change) {
    if (change == CHANGED_NOTHING) return;
    Match old = app->screen.match;
    Rig old_rig = app->screen.rig;
    int32_t viewer = old.viewer->slot;
    bool was_free = interface_has(&old.stage->interface, FEATURE_USER_CONTROL);
    close_screen(app);
    open_screen(app);
    if (!old.is_spectator || !app->session->replay || change == CHANGED_CONTENT) return;
    app->screen.match.viewer = world_player(app->screen.match.world, viewer);
    app->screen.match.sees_all = old.sees_all;
    app->screen.rig.zoom = app->screen.rig.wanted_zoom = old_rig.wanted_zoom;
    if (was_free && interface_has(&app->screen.match.stage->interface, FEATURE_USER_CONTROL))
        controls_look_at(&app->screen.controls, vec3_flat(old_rig.now.target));
}

void app_show(App *app, Session *session) {
    showcase_close(&app->showcase);
    app->session = session;
    replay_bar_start(&app->watching);
    open_screen(app);
}

void app_hide(App *app) {
    close_screen(app);
    app->session = NULL;
}

void app_leave_game(App *app) {
    together_leave(app);
    app->menu.is_shared = false;
    if (app->session) {
        close_screen(app);
        if (app->options->listener.leaving) app->options->listener.leaving(app->session);
        session_close(app->session);
    }
    app->session = NULL;
    app->phase = PHASE_MENU;
    menu_open(&app->menu, PAGE_FRONT);
}

uint64_t app_new_seed(const App *app) {
    return app->options->has_seed ? app->options->session.game.seed
                                  : SDL_GetPerformanceCounter() ^ (uint64_t)time(NULL) << 32;
}

bool app_launch(App *app, const char *path, SessionOptions options, Error *error) {
    options.game.seed = app_new_seed(app);
    options.is_interactive = options.records_every_game = true;
    options.progress = loading_show;
    options.progress_user = app;
    Session *session = session_open(path, &options, error);
    if (!session) return false;
    app_leave_game(app);
    app_show(app, session);
    return true;
}

SessionOptions app_options_of_menu(const App *app) {
    SessionOptions options = app->options->session;
    options.content = app->menu.data;
    options.data_is_chosen = false;
    options.record = NULL;
    return options;
}

void app_launch_chosen(App *app) {
    const Launch *launch = &app->menu.launch;
    SessionOptions options = app_options_of_menu(app);
    Error error;
    options.game.difficulty = launch->game.difficulty;
    memcpy(options.game.slots, launch->game.slots, sizeof options.game.slots);
    if (launch->is_bundled) options.content.data_count = 0;
    if (!app_launch(app, launch->path, options, &error)) menu_report(&app->menu, error.message);
}

void app_open_game_menu(App *app, Page page) {
    input_release(&app->screen.input);
    app->menu.is_replay = app->session->replay;
    app->menu.forbids_restart =
        !app->session->replay && !interface_has(&app->session->game->stage.interface, FEATURE_RESTART);
    menu_open(&app->menu, PAGE_GAME);
    menu_turn_to(&app->menu, page);
    app->phase = PHASE_GAME_MENU;
}

static void report_over_game(App *app, const Error *error) {
    if (app->phase != PHASE_GAME_MENU) app_open_game_menu(app, PAGE_GAME);
    menu_report(&app->menu, error->message);
}

void app_load(App *app, const char *path) {
    Error error;
    if (!app_launch(app, path, app_options_of_menu(app), &error)) report_over_game(app, &error);
}

void app_restart(App *app) {
    SessionChange change = CHANGED_NOTHING;
    Error error;
    bool is_fine = app->session->replay ? session_seek(app->session, session_first_step(app->session), &change, &error)
                                        : session_restart(app->session, &change, &error);
    app_adopt(app, change);
    if (is_fine)
        app->phase = PHASE_PLAYING;
    else
        report_over_game(app, &error);
}

void app_go_on(App *app) {
    SessionChange change;
    Error error;
    bool has_next = session_can_follow(app->session),
         shows_campaigns = app->session->game->stage.campaign.shows_campaign_list;
    if (app->menu.is_shared)
        error_set(&error, ERROR_INPUT, "Going on to another game over the network is not supported.");
    if (has_next && !app->menu.is_shared && session_follow(app->session, &change, &error)) {
        app_adopt(app, change);
        return;
    }
    app_leave_game(app);
    if (has_next) menu_report(&app->menu, error.message);
    if (has_next || shows_campaigns) menu_turn_to(&app->menu, PAGE_CAMPAIGNS);
}

bool app_save(App *app, const char *name) {
    Error error;
    if (!session_save_as(app->session, name, &error)) {
        report_over_game(app, &error);
        return false;
    }
    char *text = text_format("Saved as \"%s\".", name);
    hud_notify(app->screen.hud, text);
    free(text);
    return true;
}
