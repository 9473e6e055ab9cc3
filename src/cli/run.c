#include "cli/insight.h"
#include "cli/meter.h"
#include "cli/verbs.h"
#include "game/listings.h"
#include "game/replay.h"

#include <inttypes.h>

enum { DEFAULT_SECONDS = 600, DEMONSTRATION_SECONDS = 3600, LONGEST_REPLAY = 1000000000 };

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

static void print_json_report(const Session *session, ScriptProfile *profile, json_t *network) {
    Game *game = session->game;
    const Report *report = &session->report;
    const World *world = &game->world;
    json_t *object = json_pack("{s:o, s:f, s:I, s:f, s:o, s:o, s:i, s:o, s:o}", "map", json_text(session->map),
                               "seconds", (double)world->steps / STEPS_PER_SECOND, "steps", (json_int_t)world->steps,
                               "cpu_seconds", cpu_seconds(), "hash", json_hash(game_hash(game)), "state_hash",
                               json_hash(game_state_hash(game)), "units", count_living(world, NULL), "players",
                               json_players(world), "messages", json_messages(&report->messages));
    json_add_findings(object, report);
    json_add_notes(object, world->content);
    array_each (notice, &session->notices)
        json_array_append_new(json_object_get(object, "notes"), json_text(notice->text));
    if (session->replay) json_object_set_new(object, "replay", json_replay(session->replay));
    if (profile) json_add_script_profile(object, profile, game);
    if (network) json_object_set(object, "network", network);
    print_json(object);
}

// On stderr, which leaves stdout to the game's own text.
static void print_summary(const Session *session) {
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
               (double)world->steps / STEPS_PER_SECOND, cpu_seconds(), count_living(world, NULL), game_hash(game));
}

// A mission's victory dialog has the way on as its first button.
static bool press_on(Session *session) {
    Game *game = session->game;
    const Player *user = world_player(&game->world, game->stage.local_slot);
    if (game->stage.has_ended || !user || user->outcome != OUTCOME_VICTORY) return false;
    if (dialog_in_front(&game->stage.dialogs, user))
        session_submit(session, (Command){COMMAND_CLICK_DIALOG, .player_slot = user->slot});
    return true;
}

// A map that is not there is the script's error.
static bool follow(Session *session) {
    SessionChange change;
    Error error;
    if (session_follow(session, &change, &error)) return true;
    report_fault(&session->report, &(JassFault){.message = error.message, .file = session->map});
    return false;
}

// False at the end. Going on to another game counts as a step, so that maps which only lead to each other end too.
static bool advance(Session *session, const Options *options) {
    const Game *game = session->game;
    if (session->replay) {
        if (game->world.steps >= session_last_step(session)) return false;
    } else if (game_is_over(game)) {
        if (session_can_follow(session)) return (options->follows || !game_is_decided(game)) && follow(session);
        if (!options->follows || !press_on(session)) return false;
    }
    session_step(session);
    return true;
}

static int64_t steps_to_play(const Options *options, const Session *session) {
    if (!session->replay) return options_steps(options, DEFAULT_SECONDS);
    int64_t wanted = options_steps(options, LONGEST_REPLAY),
            left = session_last_step(session) - session->game->world.steps;
    return wanted < left ? wanted : left;
}

static int conclude(const Options *options, Session *session, ScriptProfile *profile, json_t *network) {
    int32_t notices_shown = session->notices.count;
    session_stop_recording(session);
    bool has_failed = print_notices(&session->notices, notices_shown);
    Error error;
    if (options->save && !session_save(session, options->save, &error)) has_failed = fail_with(&error);

    if (options->json)
        print_json_report(session, profile, network);
    else
        print_notes(session->content);
    json_decref(network);
    print_findings(stderr, &session->report);
    if (!options->json) print_summary(session);
    if (!options->json && profile) print_script_profile(profile, session->game);
    if (has_failed) return EXIT_BAD_INPUT;
    const Replay *replay = session->replay;
    bool has_strayed = replay && replay->first_mismatch >= 0 && (options->strict || !replay->has_other_rules);
    return has_strayed || (options->strict && has_findings(&session->report)) ? EXIT_AT_FAULT : EXIT_FINE;
}

int conclude_network_game(const Options *options, Session *session, json_t *network) {
    return conclude(options, session, NULL, network);
}

// `profile` may be NULL.
static int play(const Options *options, Session *session, ScriptProfile *profile) {
    bool has_failed = false;
    int32_t notices_shown = 0;
    int64_t steps = steps_to_play(options, session);
    Meter meter = options->traces ? (Meter){0} : meter_start(steps);
    for (int64_t left = steps;; left--) {
        if (session->notices.count > notices_shown || (!options->json && session->report.messages.count))
            meter_erase(&meter);
        has_failed |= print_notices(&session->notices, notices_shown);
        notices_shown = session->notices.count;
        if (!options->json) print_new_messages(&session->report);
        if (left <= 0 || !advance(session, options)) break;
        meter_step(&meter);
    }
    meter_erase(&meter);
    int status = conclude(options, session, profile, NULL);
    return has_failed ? EXIT_BAD_INPUT : status;
}

static int run_input(const Options *options, const char *path) {
    SessionOptions wanted = options_session(options);
    ScriptProfile profile = {0};
    wanted.insight = insight_wanted(options, &profile);
    Error error;
    Session *session = check_outputs(options, path, &error) ? session_open(path, &wanted, &error) : NULL;
    if (session && options->set_up_option && game_file_is_at(path))
        print_line(stderr, "note: %s has its own set-up, so %s does not apply", path, options->set_up_option);
    int status = session ? play(options, session, options->profiles_script ? &profile : NULL)
                         : input_failed(options, path, &error);
    session_close(session);
    script_profile_free(&profile);
    return status;
}

// Two computers on the bundled game, whatever data the settings name. --player changes a side.
static int run_demonstration(const Options *given) {
    Options options = *given;
    GameInfo info;
    Error error;
    if (!game_info_of_folder(options.bundled_folder, &info, &error)) return fail_with(&error);
    if (!*info.demonstration) {
        error_set(&error, ERROR_INPUT, "`run` needs a map: %s/game.txt names no Demonstration", options.bundled_folder);
        return fail_with(&error);
    }
    options.data.count = 0;
    if (options.seconds < 0) options.seconds = DEMONSTRATION_SECONDS;
    for (int32_t slot = 0; slot < 2; slot++)
        if (options.game.slots[slot].occupant == OCCUPANT_OF_MAP) options.game.slots[slot].occupant = OCCUPANT_NORMAL;
    char *path = text_format("Maps/%s", info.demonstration);
    int status = run_input(&options, path);
    free(path);
    return status;
}

int verb_run(const Options *options) {
    return options->inputs.count ? run_input(options, options->inputs.items[0]) : run_demonstration(options);
}
