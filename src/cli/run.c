#include "cli/verbs.h"

#include <inttypes.h>

enum { DEFAULT_SECONDS = 600 };

static void print_new_messages(Report *report) {
    array_each (message, &report->messages) {
        char *text = printable_game_text(*message);
        puts(text);
        free(text);
        free(*message);
    }
    report->messages.count = 0;
}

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

static void print_json_report(const char *path, const Game *game, const Report *report) {
    const World *world = &game->world;
    json_t *object = json_pack("{s:o, s:f, s:I, s:f, s:o, s:o, s:i, s:o, s:o}", "map", json_text(path), "seconds",
                               (double)world->steps / STEPS_PER_SECOND, "steps", (json_int_t)world->steps,
                               "cpu_seconds", cpu_seconds(), "hash", json_hash(game_hash(game)), "state_hash",
                               json_hash(game_state_hash(game)), "units", count_living(world, NULL), "players",
                               json_players(world), "messages", json_messages(&report->messages));
    json_add_findings(object, report);
    json_add_notes(object, world->content);
    print_json(object);
}

// On stderr, which leaves stdout to the game's own text.
static void print_summary(const Game *game) {
    const World *world = &game->world;
    pool_each (player, &world->players)
        if (player->outcome != OUTCOME_NONE)
            print_line(stderr, "player %d: %s", player->slot, outcome_name(player->outcome));
    print_line(stderr, "%g game seconds in %.2f s, %d units alive, hash %016" PRIx64,
               (double)world->steps / STEPS_PER_SECOND, cpu_seconds(), count_living(world, NULL), game_hash(game));
}

static int play(const Options *options, const char *path, const Scenario *scenario, Report *report) {
    Error error;
    scenario_list_unsupported(scenario, false, report);
    Game *game = game_start(scenario, &options->game, report, &error);
    if (!game) return input_failed(options, path, &error);
    for (int64_t left = options_steps(options, DEFAULT_SECONDS);; left--) {
        if (!options->json) print_new_messages(report);
        if (left <= 0 || game_is_over(game)) break;
        game_step(game);
    }
    if (options->json)
        print_json_report(path, game, report);
    else
        print_notes(scenario->content);
    print_findings(stderr, report);
    if (!options->json) print_summary(game);
    game_free(game);
    return options->strict && has_findings(report) ? EXIT_AT_FAULT : EXIT_FINE;
}

int verb_run(const Options *options) {
    const char *path = options->inputs.items[0];
    Input input;
    Error error;
    Report report = {0};
    int status = input_load(&input, options, path, &error) ? play(options, path, &input.scenario, &report)
                                                           : input_failed(options, path, &error);
    report_free(&report);
    input_free(&input);
    return status;
}
