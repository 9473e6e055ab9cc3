#include "window/desk.h"

#include "base/file.h"
#include "game/listings.h"
#include "support/files.h"

#include <criterion/criterion.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

// Generous, since it only bounds a test that has already failed.
enum { PATIENCE_SECONDS = 120, POLL_MICROSECONDS = 50000, POLLS_PER_PRESS = 40 };

typedef struct Desk {
    pid_t server, program;
    char display[16];
    const char *profile;
} Desk;

static Desk desks[2], *desk = desks;
static Session *observed;

void desk_turn_to(int32_t index) {
    desk = &desks[index];
    setenv("DISPLAY", desk->display, true);
}

pid_t desk_start_process(const char *command) {
    pid_t child = fork();
    cr_assert(child >= 0);
    if (child) return child;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

// The server picks a free display itself, and tells its number when it is ready.
static void start_server(void) {
    int ends[2];
    char *display = desk->display;
    *display = ':';
    cr_assert(pipe(ends) == 0);
    char *command = text_format("exec Xvfb -displayfd %d -nolisten tcp -noreset -screen 0 %dx%dx24 2> /dev/null",
                                ends[1], DESK_WIDTH, DESK_HEIGHT);
    desk->server = desk_start_process(command);
    free(command);
    close(ends[1]);
    size_t length = 1;
    while (length < sizeof desk->display - 1 && read(ends[0], &display[length], 1) == 1 &&
           ascii_is_digit(display[length]))
        length++;
    display[length] = 0;
    close(ends[0]);
    cr_assert(length > 1, "Xvfb did not start");
    setenv("DISPLAY", display, true);
}

void desk_open(const char *arguments) {
    start_server();
    desk->profile = scratch_path(desk == desks ? "profile" : "second-profile");
    // The graphics driver keeps memory that a leak checker cannot tell from ours.
    char *command = text_format("exec env -u WARKEEP_DATA -u WAYLAND_DISPLAY SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy "
                                "ASAN_OPTIONS=detect_leaks=0 "
                                "XDG_CONFIG_HOME='%s' '%s' play --size %dx%d --profile '%s' %s > '%s'",
                                scratch_path("config"), WARKEEP_PROGRAM, DESK_WIDTH, DESK_HEIGHT, desk->profile,
                                arguments, scratch_path("out"));
    desk->program = desk_start_process(command);
    free(command);
    desk_do("search --sync --onlyvisible --name Warkeep > /dev/null");
}

static void stop(pid_t *process) {
    if (*process <= 0) return;
    kill(*process, SIGTERM);
    waitpid(*process, NULL, 0);
    *process = 0;
}

void desk_close(void) {
    for (desk = desks; desk < desks + COUNT_OF(desks); desk++) {
        stop(&desk->program);
        stop(&desk->server);
    }
    desk = desks;
    if (observed) session_close(observed);
    observed = NULL;
}

static bool has_ended(int *status) {
    if (waitpid(desk->program, status, WNOHANG) == 0) return false;
    desk->program = 0;
    return true;
}

void desk_press_until_exit(Vec2 pixel) {
    int status;
    for (time_t end = time(NULL) + PATIENCE_SECONDS; !has_ended(&status); usleep(10 * POLL_MICROSECONDS)) {
        cr_assert(time(NULL) < end, "the program did not end");
        desk_click(pixel, 1);
    }
    cr_assert(WIFEXITED(status) && WEXITSTATUS(status) == 0);
}

void desk_do(const char *format, ...) {
    va_list list;
    va_start(list, format);
    char *arguments = text_vformat(format, list),
         *command = text_format("timeout %d xdotool %s", PATIENCE_SECONDS, arguments);
    va_end(list);
    cr_assert_eq(system(command), 0, "%s", command);
    free(arguments);
    free(command);
}

void desk_click(Vec2 pixel, int32_t button) {
    cr_assert(box_contains((Box){{0, 0}, {DESK_WIDTH, DESK_HEIGHT}}, pixel), "%g, %g is off the screen", pixel.x,
              pixel.y);
    desk_do("mousemove %d %d click %d", (int)pixel.x, (int)pixel.y, button);
}

static bool open_save(void) {
    StoredGames saves = list_saves(desk->profile);
    bool is_there = saves.count;
    if (is_there) {
        Error error;
        if (observed) session_close(observed);
        observed = session_open(saves.items[0].path,
                                &(SessionOptions){.content.bundled_folder = WARKEEP_SOURCE_DIR "/data"}, &error);
        cr_assert(observed, "%s", error.message);
        unlink(saves.items[0].path);
    }
    stored_games_free(&saves);
    return is_there;
}

Game *desk_repeat_until_saved(const char *arguments) {
    int status;
    time_t end = time(NULL) + PATIENCE_SECONDS;
    for (int32_t polls = 0; polls == 0 || !open_save(); polls++) {
        cr_assert(!has_ended(&status) && time(NULL) < end, "the program made no quick save");
        if (polls % POLLS_PER_PRESS == 0) desk_do("key F6 %s", arguments);
        usleep(POLL_MICROSECONDS);
    }
    return observed->game;
}

Game *desk_observe(void) { return desk_repeat_until_saved(""); }

Game *desk_await(const char *what, bool (*holds)(const Game *game)) {
    for (time_t end = time(NULL) + PATIENCE_SECONDS; !holds(desk_observe()); usleep(4 * POLL_MICROSECONDS))
        cr_assert(time(NULL) < end, "waited in vain until %s", what);
    return observed->game;
}

Vec2 desk_pixel_of(Game *game, Vec2 point, float above) {
    Match match = match_of(game);
    Rig rig;
    Vec2 pixel;
    rig_start(&rig, &game->stage.camera, &game->world);
    Viewpoint viewpoint = viewpoint_make(rig_lens(&rig, &match), DESK_WIDTH, DESK_HEIGHT);
    cr_assert(viewpoint_project(&viewpoint, vec3_at(point, ground_height(&game->world, point) + above), &pixel));
    return pixel;
}
