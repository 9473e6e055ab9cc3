#include "cli/run.h"

#include "cli/insight.h"
#include "cli/meter.h"
#include "game/listings.h"

enum { DEFAULT_SECONDS = 600, DEMONSTRATION_SECONDS = 3600, LONGEST_REPLAY = 1000000000 };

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

// Going on to another game counts as a step, so that maps which only lead to each other end too.
bool run_advance(Session *session, const Options *options) {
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

int64_t run_steps_wanted(const Options *options, const Session *session) {
    if (!session->replay) return options_steps(options, DEFAULT_SECONDS);
    int64_t wanted = options_steps(options, LONGEST_REPLAY),
            left = session_last_step(session) - session->game->world.steps;
    return wanted < left ? wanted : left;
}

static void print_json_report(const Session *session, ScriptProfile *profile, json_t *network) {
    json_t *object = run_json_report(session, cpu_seconds());
    if (profile) json_add_script_profile(object, profile, session->game);
    if (network) json_object_set(object, "network", network);
    print_json(object);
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
    if (!options->json) run_print_summary(session, cpu_seconds());
    if (!options->json && profile) print_script_profile(profile, session->game);
    return has_failed ? EXIT_BAD_INPUT : run_status(options, session);
}

int conclude_network_game(const Options *options, Session *session, json_t *network) {
    return conclude(options, session, NULL, network);
}

// `profile` may be NULL.
static int play(const Options *options, Session *session, ScriptProfile *profile) {
    bool has_failed = false;
    int32_t notices_shown = 0;
    int64_t steps = run_steps_wanted(options, session);
    Meter meter = options->traces ? (Meter){0} : meter_start(steps);
    for (int64_t left = steps;; left--) {
        if (session->notices.count > notices_shown || (!options->json && session->report.messages.count))
            meter_erase(&meter);
        has_failed |= print_notices(&session->notices, notices_shown);
        notices_shown = session->notices.count;
        if (!options->json) print_new_messages(&session->report);
        if (left <= 0 || !run_advance(session, options)) break;
        meter_step(&meter);
    }
    meter_erase(&meter);
    int status = conclude(options, session, profile, NULL);
    return has_failed ? EXIT_BAD_INPUT : status;
}

static int run_input(const Options *options, const char *path) {
    if (options->games) return run_series(options, path);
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
