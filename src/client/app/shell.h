// What the parts of the application share.
#pragma once

#include "client/app/app.h"
#include "client/app/game_screen.h"
#include "client/app/hosting.h"
#include "client/app/showcase.h"
#include "client/menu/menu.h"
#include "net/pacer.h"

typedef enum Phase { PHASE_MENU, PHASE_PLAYING, PHASE_GAME_MENU, PHASE_SCORES, PHASE_CLOSED } Phase;

typedef struct Watching {
    bool is_paused, is_seeking;
    int32_t speed;  // an index of replay_bar.c's speeds
    float position; // of the slider, in steps
} Watching;

// Of the game in the window. It starts zeroed with each new game.
typedef struct Playing {
    float owed_steps;
    int64_t steps_taken, autosaved_at;
    double decided_for; // real seconds since the player won or lost
    bool knows_outcome; // the script or our own panel has told them
    int32_t load_dialog_requests;
    Scroll scores;
} Playing;

// Of a game over the network.
typedef struct Together {
    Guest *guest; // NULL when there is none. App.session is its session, once the game is shown
    Hosting *hosting;
    Pacer pacer;
    int32_t games_shown;
    char own_address[32], *map_folder; // for the guest to borrow
    Error failure;                     // to join the server of the command line
} Together;

typedef struct App {
    const AppOptions *options;
    Preferences preferences;
    Window window;
    bool is_fullscreen;
    Ui *ui;
    Mixer *mixer; // NULL without a sound device
    Menu menu;
    Showcase showcase;
    Phase phase;

    Session *session; // NULL in PHASE_MENU
    GameScreen screen;
    Playing playing;
    Watching watching;
    Together together;
} App;

// games.c: starting and ending. A failure leaves the game as it was, and is shown by the menu unless it is returned.
bool app_launch(App *app, const char *path, SessionOptions options, Error *error);
SessionOptions app_options_of_menu(const App *app);
uint64_t app_new_seed(const App *app);
// These two leave the session open.
void app_show(App *app, Session *session);
void app_hide(App *app);
void app_launch_chosen(App *app);
void app_load(App *app, const char *path);
void app_restart(App *app);
// Where the script said to go, or else to the menu.
void app_go_on(App *app);
void app_leave_game(App *app);
// The session has replaced its game.
void app_adopt(App *app, SessionChange change);
void app_open_game_menu(App *app, Page page);
bool app_save(App *app, const char *name);

// playing.c
void playing_take_event(App *app, const SDL_Event *event);
void playing_frame(App *app, float seconds);
bool playing_is_at_limit(const App *app);

// together.c
bool together_join(App *app, GuestOptions options, Error *error);
void together_join_chosen(App *app);
void together_host_chosen(App *app);
// While there is a guest, before each frame of any kind: such a game does not stand still for a menu.
void together_frame(App *app, float seconds);
// A session that is shown stays open.
void together_leave(App *app);
void together_free(App *app);

// replay_bar.c
// Steps of the replay for each step of real time.
float replay_pace(const Watching *watching);
void replay_bar_start(Watching *watching);
Area replay_bar_area(const Canvas *canvas);
// True when the player asks for the step in `watching.position`.
bool replay_bar_draw(App *app);
// In the same place: only the choice of view.
void observer_bar_draw(App *app);

// loading.c: a SessionProgress for an App. It draws and presents a frame of its own.
void loading_show(void *user, const Content *content, float share);
