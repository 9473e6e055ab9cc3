// Fails when memory grows over a long game of eight computers, or over many short games.
// usage: bench_soak hours|games COUNT BUNDLED_DATA MAP [DATA]
#include "game/session.h"

#include <malloc.h>
#include <stdio.h>
#include <sys/resource.h>

enum {
    COMPUTERS = 8,
    REPORTS = 8,
    STEPS_PER_MINUTE = 60 * STEPS_PER_SECOND,
    SHORT_GAME_STEPS = 40,
    RESTOCKED_GOLD = 10000
};
// In MiB, from the first half to the second. Armies come and go, and what the allocator keeps at hand counts as in use.
static const double MOST_GROWTH_IN_A_GAME = 1, MOST_GROWTH_OVER_GAMES = 1.0 / 16;

// With the scripts' stacks, most of which are never touched. Zero under a sanitizer, which has a heap of its own.
static double heap_mib(void) {
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / (1 << 20);
}

static double peak_resident_mib(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

static Session *open_or_exit(const char *map, const SessionOptions *options) {
    Error error;
    Session *session = session_open(map, options, &error);
    if (session) return session;
    fprintf(stderr, "bench_soak: %s\n", error.message);
    exit(2);
}

// Nobody is defeated, and nobody runs out of gold or wood.
static void keep_going(World *world) {
    pool_each (unit, &world->units) {
        if (!unit_is_alive(unit)) continue;
        if (mine_gold(world, unit) > 0) mine_set_gold(world, unit, RESTOCKED_GOLD);
        if (unit->classes & CLASS_TOWN_HALL) unit->widget.is_invulnerable = true;
    }
    for (int32_t slot = 0; slot < COMPUTERS; slot++) {
        Player *player = world_player(world, slot);
        player_set_state(world, player, STATE_GOLD, int_max(player->states[STATE_GOLD], RESTOCKED_GOLD / 10));
        player_set_state(world, player, STATE_LUMBER, int_max(player->states[STATE_LUMBER], RESTOCKED_GOLD / 10));
    }
}

static int32_t count_kills(const World *world) {
    int32_t kills = 0;
    for (int32_t slot = 0; slot < COMPUTERS; slot++) kills += player_kills(world_player(world, slot));
    return kills;
}

static void play_a_minute(Session *session) {
    keep_going(&session->game->world);
    for (int32_t step = 0; step < STEPS_PER_MINUTE; step++) session_step(session);
    while (session->report.messages.count) free(array_pop(&session->report.messages));
}

// The most that the heap held in the first half of the run, and in the second.
typedef struct Peaks {
    double halves[2];
} Peaks;

static void note_heap(Peaks *peaks, int32_t done, int32_t count) {
    double *peak = &peaks->halves[2 * done > count];
    *peak = fmax(*peak, heap_mib());
}

static bool is_flat(Peaks peaks, double most_growth) {
    printf("heap at most %.2f MiB in the first half, and %.2f MiB in the second\n", peaks.halves[0], peaks.halves[1]);
    return peaks.halves[1] <= peaks.halves[0] + most_growth;
}

static bool soak_one_game(const char *map, const SessionOptions *options, int32_t minutes) {
    Session *session = open_or_exit(map, options);
    const World *world = &session->game->world;
    Peaks peaks = {0};
    bool has_gone_on = true;
    puts("minutes   heap MiB   resident MiB   living   kills");
    for (int32_t minute = 1, kills = 0; minute <= minutes; minute++) {
        play_a_minute(session);
        note_heap(&peaks, minute, minutes);
        if (minute % int_max(minutes / REPORTS, 1)) continue;
        has_gone_on &= count_kills(world) > kills && !game_is_over(session->game);
        kills = count_kills(world);
        printf("%7d %10.2f %14.1f %8d %7d\n", minute, heap_mib(), peak_resident_mib(), world->living_units, kills);
        fflush(stdout);
    }
    if (!has_gone_on) puts("the fighting stopped");
    array_each (error, &session->report.errors) printf("script error: %s\n", error->message);
    bool is_sound = has_gone_on && session->report.errors.count == 0;
    session_close(session);
    return is_flat(peaks, MOST_GROWTH_IN_A_GAME) && is_sound;
}

// Each loads the data and the map anew.
static bool soak_many_games(const char *map, SessionOptions options, int32_t games) {
    Peaks peaks = {0};
    puts("  games   heap MiB   resident MiB");
    for (int32_t game = 1; game <= games; game++) {
        options.game.seed = (uint64_t)game;
        Session *session = open_or_exit(map, &options);
        for (int32_t step = 0; step < SHORT_GAME_STEPS; step++) session_step(session);
        session_close(session);
        note_heap(&peaks, game, games);
        if (game % int_max(games / REPORTS, 1) == 0)
            printf("%7d %10.2f %14.1f\n", game, heap_mib(), peak_resident_mib());
    }
    return is_flat(peaks, MOST_GROWTH_OVER_GAMES);
}

int main(int count, char **arguments) {
    int32_t amount = count == 5 || count == 6 ? int_clamp(strtol(arguments[2], NULL, 10), 0, 1000000) : 0;
    if (!amount || (strcmp(arguments[1], "hours") != 0 && strcmp(arguments[1], "games") != 0)) {
        fputs("usage: bench_soak hours|games COUNT BUNDLED_DATA MAP [DATA]\n", stderr);
        return 2;
    }
    SessionOptions options = {
        .content = {.bundled_folder = arguments[3],
                    .data = (const char *const *)&arguments[5],
                    .data_count = count - 5},
        .game = {.seed = 1, .difficulty = DIFFICULTY_NORMAL, .operation_limit = JASS_DEFAULT_OPERATION_LIMIT}};
    for (int32_t slot = 0; slot < COMPUTERS; slot++) options.game.slots[slot].occupant = OCCUPANT_NORMAL;
    return strcmp(arguments[1], "hours") == 0 ? !soak_one_game(arguments[4], &options, amount * 60)
                                              : !soak_many_games(arguments[4], options, amount);
}
