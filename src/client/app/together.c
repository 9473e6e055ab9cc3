// A game over the network in the window: hosting, joining, the lobby, and steps at the pace of the server's turns.
#include "client/app/shell.h"
#include "game/keeper.h"

#include <SDL.h>
#include <stdio.h>

enum { CATCH_UP_MILLISECONDS = 250, MAX_STEPPING_MILLISECONDS = 100 };

static void note(const App *app, const char *text) {
    if (app->options->listener.note) app->options->listener.note(text);
}

static void show_lobby(App *app) {
    app->phase = PHASE_MENU;
    menu_open(&app->menu, PAGE_FRONT);
    menu_turn_to(&app->menu, PAGE_LOBBY);
}

bool together_join(App *app, GuestOptions options, Error *error) {
    options.session.records_every_game = true;
    options.session.progress = loading_show;
    options.session.progress_user = app;
    text_set(&app->together.map_folder, app->preferences.map_folder);
    options.map_folder = app->together.map_folder;
    app->menu.guest = app->together.guest = guest_open(&options, error);
    app->together.games_shown = 0;
    text_set(&app->menu.network.talk, NULL);
    if (app->together.guest) show_lobby(app);
    return app->together.guest;
}

static GuestOptions options_of_form(App *app, const char *address) {
    NetworkForm *form = &app->menu.network;
    return (GuestOptions){address, .session = app_options_of_menu(app),
                          .hello = {form->name, .password = form->password}};
}

void together_join_chosen(App *app) {
    GuestOptions options = options_of_form(app, app->menu.network.address);
    Error error;
    options.hello.has_wish = app->menu.network.observes;
    options.hello.wish.slot = NO_SLOT;
    if (!together_join(app, options, &error)) menu_report(&app->menu, error.message);
}

static void stop_hosting(Together *together) {
    hosting_stop(together->hosting);
    together->hosting = NULL;
}

void together_host_chosen(App *app) {
    Together *together = &app->together;
    const NetworkForm *form = &app->menu.network;
    const Launch *launch = &app->menu.launch;
    GuestOptions own = options_of_form(app, together->own_address);
    Error error;
    own.map = launch->path;
    if (launch->is_bundled) own.session.content.data_count = 0;
    ServerOptions options = {
        launch->path,   own.session,    form->is_open_to_others ? "0.0.0.0" : NULL, (uint16_t)network_form_port(form),
        form->password, .last_step = -1};
    options.session.game =
        (GameOptions){app_new_seed(app), launch->game.difficulty, .operation_limit = own.session.game.operation_limit};
    options.session.records_every_game = true;
    stop_hosting(together);
    together->hosting = hosting_start(options, &error);
    if (together->hosting)
        snprintf(together->own_address, sizeof together->own_address, "127.0.0.1:%d", hosting_port(together->hosting));
    if (together->hosting && together_join(app, own, &error)) {
        notices_add(&together->guest->news, false, "Hosting on port %d, for %s", hosting_port(together->hosting),
                    form->is_open_to_others ? "any machine that can reach this one" : "this machine alone");
        return;
    }
    stop_hosting(together);
    menu_report(&app->menu, error.message);
}

// A host who leaves a running game goes on serving it for the others.
void together_leave(App *app) {
    Together *together = &app->together;
    if (!together->guest) return;
    bool closes_lobby = !together->guest->games_begun && together->guest->options.address == together->own_address;
    if (app->session) together->guest->session = NULL;
    guest_close(together->guest);
    app->menu.guest = together->guest = NULL;
    if (closes_lobby) stop_hosting(together);
}

void together_free(App *app) {
    stop_hosting(&app->together);
    free(app->together.map_folder);
}

// The game stays on the screen, to be looked at or saved.
static void go_on_alone(App *app) {
    const Guest *guest = app->together.guest;
    bool is_odd = guest->state == GUEST_FAILED || (guest->state == GUEST_ENDED && guest->ending.cause != END_DECIDED);
    char *problem = !is_odd ? NULL
                            : text_format("The game over the network has ended: %s.",
                                          guest->state == GUEST_FAILED ? guest->failure.message : guest->ending.text);
    together_leave(app);
    session_stop_recording(app->session);
    game_go_alone(app->session->game);
    app->screen.match.awaits_selection = false;
    if (!problem) return;
    note(app, problem);
    app_open_game_menu(app, PAGE_GAME);
    menu_report(&app->menu, problem);
    free(problem);
}

static void pass_on_news(App *app, Notices *news) {
    array_each (notice, news) {
        note(app, notice->text);
        if (app->session)
            hud_notify(app->screen.hud, notice->text);
        else
            lobby_add_talk(&app->menu, notice->text);
    }
    notices_free(news);
}

static void give_up(App *app) {
    Together *together = &app->together;
    Error failure = together->guest->failure;
    // As for a map that will not open, a failure to join from the command line is the program's.
    bool ends_program =
        app->options->join && together->guest->options.address == app->options->join->address && !together->games_shown;
    app_leave_game(app);
    if (ends_program) {
        together->failure = failure;
        app->phase = PHASE_CLOSED;
    } else {
        menu_turn_to(&app->menu, PAGE_NETWORK);
        menu_report(&app->menu, failure.message);
    }
}

// An observer's own slot has nothing to show.
static void watch_first_player(GameScreen *screen) {
    const World *world = screen->match.world;
    const Player *first = world_player(world, lobby_local_slot(world));
    screen->match.is_spectator = screen->match.sees_all = true;
    if (!first) return;
    screen->match.viewer = first;
    controls_look_at(&screen->controls,
                     world->settings.starts[int_clamp(first->start_location, 0, PLAYER_SLOTS - 1)].position);
}

static void show_game(App *app) {
    Together *together = &app->together;
    const Guest *guest = together->guest;
    together->games_shown = guest->games_begun;
    together->pacer = (Pacer){0};
    app_show(app, guest->session);
    if (!guest->start.token) watch_first_player(&app->screen);
    app->playing.steps_taken = guest->session->game->world.steps;
    app->menu.is_shared = true;
    char *text = guest->start.token ? text_format("Playing in slot %d; rejoin with --token %s",
                                                  guest->start.options.local_slot, guest->start.token)
                                    : text_format("Observing");
    note(app, text);
    free(text);
}

static void wait_in_lobby(App *app) {
    Guest *guest = app->together.guest;
    for (uint64_t end = SDL_GetTicks64() + CATCH_UP_MILLISECONDS;
         guest_is_catching_up(guest) && guest_backlog(guest) && SDL_GetTicks64() < end;)
        guest_step(guest);
    if (guest->state == GUEST_FAILED)
        give_up(app);
    else if (guest->state == GUEST_ENDED || (guest->state == GUEST_PLAYING && !guest_is_catching_up(guest)))
        show_game(app);
}

static void take_steps(App *app, float seconds) {
    Together *together = &app->together;
    Guest *guest = together->guest;
    const Game *game = app->session->game;
    uint64_t end = SDL_GetTicks64() + MAX_STEPPING_MILLISECONDS;
    int32_t steps = pacer_steps(&together->pacer, seconds, game_step_rate(game), guest_backlog(guest));
    for (; steps > 0 && !playing_is_at_limit(app) && !game->stage.has_ended && SDL_GetTicks64() < end; steps--) {
        guest_step(guest);
        app->playing.steps_taken++;
        app->screen.match.awaits_selection = guest_awaits_selection(guest);
        game_screen_note_step(&app->screen);
    }
    app->playing.owed_steps = together->pacer.owed;
}

void together_frame(App *app, float seconds) {
    Together *together = &app->together;
    Guest *guest = together->guest;
    if (!app->session && app->menu.page != PAGE_LOBBY) {
        together_leave(app);
        return;
    }
    guest_poll(guest, 0);
    // It has found the server again, and replays the game from its start.
    if (app->session && together->games_shown != guest->games_begun) {
        app_hide(app);
        show_lobby(app);
    }
    if (app->session) take_steps(app, seconds);
    pass_on_news(app, &guest->news);
    if (!app->session)
        wait_in_lobby(app);
    else if (playing_is_at_limit(app))
        app->phase = PHASE_CLOSED;
    else if (guest->state == GUEST_ENDED || guest->state == GUEST_FAILED || app->phase == PHASE_SCORES)
        go_on_alone(app);
}
