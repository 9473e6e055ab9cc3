// Times frames of a battle with 300 units in view, at 1280 by 720 with the interface.
// usage: bench_frames [PICTURE.png]
#include "client/app/game_screen.h"
#include "client/gfx/capture.h"
#include "client/gfx/gl.h"
#include "game/session.h"

#include <stdio.h>
#include <time.h>

enum { COLUMNS = 20, ROWS = 15, SPACING = 68, WARM_UP_FRAMES = 20, FRAMES = 120 };

typedef struct Bench {
    Window window;
    Ui *ui;
    Session *session;
    GameScreen screen;
} Bench;

static double milliseconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

// Two armies that fight and cannot die, on the open ground of the bundled map.
static void muster(World *world, Vec2 centre) {
    static const char *const types[] = {"kswd", "karc", "kswd", "kwrk", "karc"};
    for (int32_t i = 0; i < COLUMNS * ROWS; i++) {
        int32_t column = i % COLUMNS - COLUMNS / 2, row = i / COLUMNS - ROWS / 2;
        Vec2 at = {centre.x + (float)(column * SPACING), centre.y + (float)(row * SPACING)};
        const UnitType *type = content_unit(world->content, RAWCODE(types[i % COUNT_OF(types)]));
        Unit *unit = unit_create(world, (UnitSpawn){type, world_player(world, column >= 0), at, column >= 0 ? PI : 0});
        unit->base.max_life = 1e5F;
        unit_refresh(world, unit);
    }
}

static int32_t count_in_view(const Bench *bench) {
    int32_t count = 0;
    pool_each (unit, &bench->screen.match.world->units)
        count += unit_is_present(unit) &&
                 viewpoint_sees_sphere(&bench->screen.viewpoint, vec3_at(unit_position(unit), 40), 0);
    return count;
}

// In milliseconds. The game's own step is left out.
static double time_frame(Bench *bench, clockid_t clock) {
    session_step(bench->session);
    double start = milliseconds_on(clock);
    game_screen_note_step(&bench->screen);
    window_begin_frame(&bench->window);
    ui_begin(bench->ui, bench->window.width, bench->window.height);
    game_screen_draw(&bench->screen, 0.5F, STEP_SECONDS);
    ui_end(bench->ui);
    glFinish();
    return milliseconds_on(clock) - start;
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double report(Bench *bench, const char *what, clockid_t clock) {
    double times[FRAMES];
    for (int32_t i = 0; i < FRAMES; i++) times[i] = time_frame(bench, clock);
    qsort(times, FRAMES, sizeof *times, compare_times);
    printf("%-14s median %6.2f ms, 95th percentile %6.2f ms\n", what, times[FRAMES / 2], times[FRAMES * 95 / 100]);
    return times[FRAMES / 2];
}

static void skip_clear(UNUSED GLbitfield mask) {}
static void skip_arrays(UNUSED GLenum mode, UNUSED GLint first, UNUSED GLsizei count) {}
static void skip_instanced_arrays(UNUSED GLenum mode, UNUSED GLint first, UNUSED GLsizei count,
                                  UNUSED GLsizei instances) {}
static void skip_elements(UNUSED GLenum mode, UNUSED GLsizei count, UNUSED GLenum type, UNUSED const void *indices) {}
static void skip_instanced_elements(UNUSED GLenum mode, UNUSED GLsizei count, UNUSED GLenum type,
                                    UNUSED const void *indices, UNUSED GLsizei instances) {}

// What is then left is our own code, with the driver's uploads and changes of state.
static void stop_drawing(void) {
    epoxy_glClear = skip_clear;
    epoxy_glDrawArrays = skip_arrays;
    epoxy_glDrawArraysInstanced = skip_instanced_arrays;
    epoxy_glDrawElements = skip_elements;
    epoxy_glDrawElementsInstanced = skip_instanced_elements;
}

static bool run(Bench *bench, const char *picture, Error *error) {
    const Vec2 centre = {1300, -100};
    muster(&bench->session->game->world, centre);
    game_screen_open(&bench->screen, &bench->window, bench->ui, NULL, bench->session->game);
    controls_look_at(&bench->screen.controls, centre);
    for (int32_t i = 0; i < WARM_UP_FRAMES; i++) time_frame(bench, CLOCK_MONOTONIC);

    printf("%s, %d by %d, %d units in view\n", glGetString(GL_RENDERER), bench->window.width, bench->window.height,
           count_in_view(bench));
    double whole = report(bench, "whole frame", CLOCK_MONOTONIC);
    bool is_fine = !picture || capture_png(&bench->window, picture, error);
    stop_drawing();
    report(bench, "our own code", CLOCK_THREAD_CPUTIME_ID);
    printf("%.1f frames a second\n", 1000 / whole);
    game_screen_close(&bench->screen);
    return is_fine;
}

int main(int count, char **arguments) {
    Bench bench = {0};
    Error error;
    bool is_fine = window_open(&bench.window, (WindowOptions){1280, 720, .is_offscreen = true}, &error);
    if (is_fine) bench.ui = ui_create(&error);
    if (bench.ui)
        bench.session =
            session_open("last-ford", &(SessionOptions){.content.bundled_folder = WARKEEP_SOURCE_DIR "/data"}, &error);
    is_fine = bench.session && run(&bench, count > 1 ? arguments[1] : NULL, &error);
    if (!is_fine) fprintf(stderr, "bench_frames: %s\n", error.message);
    if (bench.session) session_close(bench.session);
    if (bench.ui) ui_free(bench.ui);
    window_close(&bench.window);
    return !is_fine;
}
