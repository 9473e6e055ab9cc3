// What `run` says of a game that has ended.
#include "cli/run.h"
#include "game/listings.h"
#include "game/replay.h"

#include <inttypes.h>

static int32_t count_living(const World *world, const Player *player) {
    int32_t count = 0;
    pool_each (unit, &world->units) count += unit_is_alive(unit) && (!player || unit->owner == player);
    return count;
}

static json_t *json_hash(uint64_t hash) { return json_sprintf("%016" PRIx64, hash); }

static json_t *json_players(const World *world) {
    json_t *players = json_array();
    pool_each (player, &world->players) {
        if (player_is_neutral(world, player) ||
            (player->slot_state == SLOT_EMPTY && player->outcome == OUTCOME_NONE && !player->units.count))
            continue;
        json_array_append_new(players,
                              json_pack("{s:i, s:s, s:i, s:i, s:i, s:i, s:i}", "id", player->slot, "outcome",
                                        outcome_name(player->outcome), "gold", player->states[STATE_GOLD], "lumber",
                                        player->states[STATE_LUMBER], "food", player->states[STATE_FOOD_USED], "units",
                                        count_living(world, player), "kills", player_kills(player)));
    }
    return players;
}

static json_t *json_replay(const Replay *replay) {
    json_t *mismatch = replay->first_mismatch < 0 ? json_null() : json_integer(replay->first_mismatch);
    return json_pack("{s:I, s:o, s:i, s:b, s:b}", "hashes_matched", (json_int_t)replay->hashes_matched,
                     "first_mismatch_step", mismatch, "caught_up", replay->times_caught_up, "other_rules",
                     replay->has_other_rules, "cut_short", replay->file.parts.is_cut);
}

// Jansson's integers are signed.
static json_t *json_seed(uint64_t seed) {
    return seed <= INT64_MAX ? json_integer((json_int_t)seed) : json_sprintf("%" PRIu64, seed);
}

json_t *run_json_report(const Session *session, double cpu_seconds_taken) {
    const Game *game = session->game;
    const Report *report = &session->report;
    const World *world = &game->world;
    json_t *object = json_pack("{s:o, s:o, s:f, s:I, s:f, s:o, s:o, s:i, s:o, s:o}", "map", json_text(session->map),
                               "seed", json_seed(session->venue->recipe.options.seed), "seconds",
                               (double)world->steps / STEPS_PER_SECOND, "steps", (json_int_t)world->steps,
                               "cpu_seconds", cpu_seconds_taken, "hash", json_hash(game_hash(game)), "state_hash",
                               json_hash(game_state_hash(game)), "units", count_living(world, NULL), "players",
                               json_players(world), "messages", json_messages(&report->messages));
    json_add_findings(object, report);
    json_add_notes(object, world->content);
    array_each (notice, &session->notices)
        json_array_append_new(json_object_get(object, "notes"), json_text(notice->text));
    if (session->replay) json_object_set_new(object, "replay", json_replay(session->replay));
    return object;
}

void run_print_summary(const Session *session, double cpu_seconds_taken) {
    const Game *game = session->game;
    const Replay *replay = session->replay;
    if (replay && replay->first_mismatch < 0)
        print_line(stderr, "replay: all %" PRId64 " hashes match", replay->hashes_matched);
    else if (replay)
        print_line(stderr, "replay: %" PRId64 " hashes match, and it caught up at %d keyframes", replay->hashes_matched,
                   replay->times_caught_up);
    const World *world = &game->world;
    pool_each (player, &world->players)
        if (player->outcome != OUTCOME_NONE)
            print_line(stderr, "player %d: %s", player->slot, outcome_name(player->outcome));
    print_line(stderr, "%g game seconds in %.2f s, %d units alive, hash %016" PRIx64,
               (double)world->steps / STEPS_PER_SECOND, cpu_seconds_taken, count_living(world, NULL), game_hash(game));
}

int run_status(const Options *options, const Session *session) {
    const Replay *replay = session->replay;
    bool has_strayed = replay && replay->first_mismatch >= 0 && (options->strict || !replay->has_other_rules);
    return has_strayed || (options->strict && has_findings(&session->report)) ? EXIT_AT_FAULT : EXIT_FINE;
}
