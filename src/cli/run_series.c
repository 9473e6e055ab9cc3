// `run --games`: one map with consecutive seeds, on all cores.
#include "cli/jobs.h"
#include "cli/run.h"

#include <inttypes.h>

// A game that has ended stays in memory until those before it are reported.
enum { GAMES_AHEAD = 4 };

typedef struct Series {
    const Options *options;
    const char *path;
    const Venue *venue;
    int status;
    int32_t victories[PLAYER_SLOTS], without_victory;
} Series;

typedef struct Played {
    Session *session; // NULL when the game did not start
    Error error;
    double cpu_seconds;
} Played;

static uint64_t seed_of(const Series *series, int32_t index) { return series->options->game.seed + (uint64_t)index; }

static Session *open_game(const Series *series, int32_t index, Error *error) {
    SessionOptions wanted = options_session(series->options);
    wanted.game.seed = seed_of(series, index);
    return session_open_on(series->venue, &wanted, error);
}

static void *play(void *user, int32_t index) {
    const Series *series = user;
    double started = thread_cpu_seconds();
    Played *played = memory_new(1, sizeof *played);
    played->session = open_game(series, index, &played->error);
    int64_t left = played->session ? run_steps_wanted(series->options, played->session) : 0;
    while (left > 0 && run_advance(played->session, series->options)) left--;
    played->cpu_seconds = thread_cpu_seconds() - started;
    return played;
}

static void count_victories(Series *series, const World *world) {
    bool has_victor = false;
    pool_each (player, &world->players) {
        series->victories[player->slot] += player->outcome == OUTCOME_VICTORY;
        has_victor |= player->outcome == OUTCOME_VICTORY;
    }
    series->without_victory += !has_victor;
}

static int report_game(Series *series, Played *played) {
    Session *session = played->session;
    bool is_json = series->options->json;
    if (!session) return input_failed(series->options, series->path, &played->error);
    bool has_failed = print_notices(&session->notices, 0);
    if (is_json)
        print_json(run_json_report(session, played->cpu_seconds));
    else
        print_new_messages(&session->report);
    print_findings(stderr, &session->report);
    if (!is_json) run_print_summary(session, played->cpu_seconds);
    count_victories(series, &session->game->world);
    return has_failed ? EXIT_BAD_INPUT : run_status(series->options, session);
}

// The document is printed a game at a time, so that a long series need not fit in memory.
static void take(void *user, int32_t index, void *result) {
    Series *series = user;
    const Options *options = series->options;
    Played *played = result;
    if (options->json) puts(index ? "," : "{\"games\": [");
    if (!options->json || !played->session || has_findings(&played->session->report))
        print_line(stderr, "game %d of %d, seed %" PRIu64, index + 1, options->games, seed_of(series, index));
    series->status = int_max(series->status, report_game(series, played));
    fflush(stdout);
    session_close(played->session);
    free(played);
}

static void print_tally(const Series *series) {
    int32_t games = series->options->games;
    print_line(stderr, "%d game%s in %.2f s of CPU time", games, games == 1 ? "" : "s", cpu_seconds());
    for (int32_t slot = 0; slot < PLAYER_SLOTS; slot++)
        if (series->victories[slot]) print_line(stderr, "player %d won %d", slot, series->victories[slot]);
    if (series->without_victory) print_line(stderr, "nobody won %d", series->without_victory);
}

// A set-up that the map refuses is one error, as it is for one game.
static bool can_start(const Series *series, Error *error) {
    Session *trial = open_game(series, 0, error);
    bool has_started = trial;
    session_close(trial);
    return has_started;
}

int run_series(const Options *options, const char *path) {
    SessionOptions wanted = options_session(options);
    Error error;
    error_set(&error, ERROR_INPUT, "%s: --games needs a map or a script; a save or a replay has its own seed", path);
    Venue *venue = game_file_is_at(path) ? NULL : venue_open(path, &wanted, &error);
    Series series = {options, path, venue, .status = EXIT_FINE};
    if (!venue || !can_start(&series, &error)) {
        venue_free(venue);
        return input_failed(options, path, &error);
    }
    if (!options->json) print_notes(venue->content);
    jobs_run((Jobs){options->games, options->jobs, GAMES_AHEAD, &series, play, take});
    if (options->json)
        puts("]}");
    else
        print_tally(&series);
    venue_free(venue);
    return series.status;
}
