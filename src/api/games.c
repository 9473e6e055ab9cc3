// Starting, stepping, cloning and freeing games.
#include "api/parts.h"

static bool take_seat(GameOptions *options, const void *given, size_t size, PlayerSet *seated, WarkeepError *error) {
    static const Occupant occupants[] = {OCCUPANT_OF_MAP, OCCUPANT_USER,   OCCUPANT_EASY,
                                         OCCUPANT_NORMAL, OCCUPANT_INSANE, OCCUPANT_CLOSED};
    static const int32_t races[] = {0, PREFER_HUMAN, PREFER_ORC, PREFER_UNDEAD, PREFER_NIGHT_ELF, PREFER_RANDOM};
    WarkeepSeat seat;
    if (*(const size_t *)given != size) return fail_call(error, "all seats must have the same `size`");
    if (!take_sized(&seat, sizeof seat, given, "a seat", error) ||
        !require_range(seat.slot, 0, MAX_PLAYERS - 1, "a seat's slot", error) ||
        !require_range(seat.who, WARKEEP_WHO_OF_MAP, WARKEEP_CLOSED, "a seat's `who`", error) ||
        !require_range(seat.race, WARKEEP_NO_RACE, WARKEEP_RANDOM_RACE, "a seat's race", error) ||
        !require_range(seat.team, 0, MAX_PLAYERS, "a seat's team", error))
        return false;
    SlotChoice *choice = &options->slots[seat.slot];
    Span name = span_of(seat.name);
    if (*seated >> seat.slot & 1) return fail_call(error, "slot %d has two seats", seat.slot);
    *seated |= 1U << seat.slot;
    if (name.size >= PLAYER_NAME_SIZE)
        return fail_call(error, "a player's name has at most %d bytes, not %zu", PLAYER_NAME_SIZE - 1, name.size);
    *choice = (SlotChoice){occupants[seat.who], races[seat.race], seat.team > 0, .team = int_max(seat.team - 1, 0)};
    if (name.size) memcpy(choice->name, name.data, name.size);
    return true;
}

static bool take_options(GameOptions *options, const WarkeepGameOptions *given, WarkeepError *error) {
    static const Difficulty difficulties[] = {DIFFICULTY_NORMAL, DIFFICULTY_EASY, DIFFICULTY_HARD};
    WarkeepGameOptions own = {.seed = 1};
    if ((given && !take_sized(&own, sizeof own, given, "options", error)) ||
        !require_range(own.difficulty, WARKEEP_DIFFICULTY_NORMAL, WARKEEP_DIFFICULTY_HARD, "difficulty", error) ||
        !require_range(own.operation_limit, -1, INT64_MAX, "operation_limit", error) ||
        !require_range(own.seat_count, 0, MAX_PLAYERS, "seat_count", error) ||
        (own.seat_count && !require(own.seats, "seats", error)))
        return false;
    *options = (GameOptions){own.seed, difficulties[own.difficulty], .operation_limit = own.operation_limit};
    if (own.operation_limit <= 0) options->operation_limit = own.operation_limit ? 0 : JASS_DEFAULT_OPERATION_LIMIT;
    PlayerSet seated = 0;
    // The caller's seats are as far apart as the first one says, once it has been checked.
    for (int32_t i = 0; i < own.seat_count; i++)
        if (!take_seat(options, (const char *)own.seats + (size_t)i * own.seats->size, own.seats->size, &seated, error))
            return false;
    return true;
}

static void hear(void *user, Event *event) {
    WarkeepGame *game = user;
    knowledge_hear(&game->knowledge, &game->game->world, event);
}

WarkeepGame *public_game_new(WarkeepContent *content, GameOptions options) {
    WarkeepGame *game = memory_new(1, sizeof *game);
    atomic_fetch_add(&content->holders, 1);
    game->content = content;
    game->options = options;
    return game;
}

WarkeepGame *public_game_finish(WarkeepGame *game, Game *made, const Error *cause, WarkeepError *error) {
    if (!made) {
        fail_with_cause(error, cause);
        warkeep_game_free(game);
        return NULL;
    }
    game->game = made;
    game_watch(made, (Listener){hear, game});
    return game;
}

// There is no profile, so what a script asks to have written stays in its game.
void public_game_settle(WarkeepGame *game) {
    if (game->game->script.storage.chores.count) chores_free(&game->game->script.storage.chores);
}

WarkeepGame *warkeep_game_start(WarkeepContent *content, const WarkeepGameOptions *options, WarkeepError *error) {
    GameOptions own;
    if (!require(content, "content", error) || !take_options(&own, options, error)) return NULL;
    Error cause;
    HostState host = host_leave();
    const Scenario *scenario = &content->venue->scenario;
    WarkeepGame *game = public_game_new(content, own);
    scenario_list_unsupported(scenario, false, &game->report);
    game = public_game_finish(game, game_start(scenario, &own, &game->report, &cause), &cause, error);
    if (game) {
        public_game_settle(game);
        knowledge_update(&game->knowledge, &game->game->world);
        knowledge_tell_news(&game->knowledge, &game->report);
    }
    host_return(&host);
    return game;
}

WarkeepGame *warkeep_game_clone(const WarkeepGame *game, WarkeepError *error) {
    if (!require(game, "game", error)) return NULL;
    Error cause;
    HostState host = host_leave();
    WarkeepGame *clone = public_game_new(game->content, game->options);
    schema_copy(&knowledge_schema, &clone->knowledge, &game->knowledge);
    report_merge_findings(&clone->report, &game->report);
    array_each (message, &game->report.messages) report_message(&clone->report, *message);
    clone = public_game_finish(clone, game_clone(game->game, &clone->report, &cause), &cause, error);
    host_return(&host);
    return clone;
}

void warkeep_game_free(WarkeepGame *game) {
    if (!game) return;
    game_free(game->game);
    report_free(&game->report);
    schema_free(&knowledge_schema, &game->knowledge);
    warkeep_content_free(game->content);
    free(game);
}

static int32_t step(WarkeepGame *game, int32_t steps, bool forgets, WarkeepError *error) {
    if (!require(game, "game", error) || !require_range(steps, 0, INT32_MAX, "steps", error)) return -1;
    if (forgets) knowledge_forget_news(&game->knowledge);
    HostState host = host_leave();
    int32_t taken = 0;
    for (; taken < steps && !game_is_over(game->game); taken++) {
        game_step(game->game);
        public_game_settle(game);
        knowledge_update(&game->knowledge, &game->game->world);
    }
    host_return(&host);
    knowledge_tell_news(&game->knowledge, &game->report);
    return taken;
}

int32_t warkeep_game_step(WarkeepGame *game, int32_t steps, WarkeepError *error) {
    return step(game, steps, true, error);
}

int32_t warkeep_game_step_more(WarkeepGame *game, int32_t steps, WarkeepError *error) {
    return step(game, steps, false, error);
}

bool warkeep_game_hash(const WarkeepGame *game, uint64_t *hash, WarkeepError *error) {
    if (!require(game, "game", error) || !require(hash, "hash", error)) return false;
    *hash = game_hash(game->game);
    return true;
}
