// Opening, stepping, saving, and going from one game to the next.
#include "base/file.h"
#include "game/session_parts.h"

#include <inttypes.h>

static const char *keep_text(Session *session, const char *text) {
    return text ? arena_text(&session->option_texts, span_of(text)) : NULL;
}

static void copy_options(Session *session, const SessionOptions *options) {
    SessionOptions *own = &session->options;
    *own = *options;
    const char **data = arena_new(&session->option_texts, const char *, options->content.data_count);
    for (int32_t i = 0; i < options->content.data_count; i++) data[i] = keep_text(session, options->content.data[i]);
    own->content.data = data;
    own->content.bundled_folder = keep_text(session, options->content.bundled_folder);
    own->content.map = keep_text(session, options->content.map);
    own->profile = keep_text(session, options->profile);
    own->record = keep_text(session, options->record);
}

void session_forget_old(Session *session) {
    game_free(session->old_game);
    venue_free(session->old_venue);
    session->old_game = NULL;
    session->old_venue = NULL;
}

void session_replace_game(Session *session, Game *game) {
    if (session->old_game)
        game_free(session->game);
    else
        session->old_game = session->game;
    session->game = game;
}

// A game that is ready to take the place of the session's.
typedef struct Arrival {
    Venue *venue; // may be the session's own
    Game *game;   // NULL when it could not be made
    GameOptions options;
    Replay *replay;
    bool is_announced, is_by_script; // for a load
    int32_t first_message;
} Arrival;

// A file or a server brings its own limit, and the game would not be the same under another.
static void note_raised_limit(Session *session) {
    int64_t limit = session->game->script.operation_limit, asked = session->options.game.operation_limit;
    if (asked == 0 || (limit > 0 && (limit <= asked || limit <= JASS_DEFAULT_OPERATION_LIMIT))) return;
    notices_add(&session->notices, false,
                "this game was started with --op-limit %" PRId64 ", so a script that never ends may hang it", limit);
}

static bool arrive(Session *session, Arrival arrival, SessionChange *change, Error *error) {
    bool is_elsewhere = arrival.venue != session->venue;
    *change = !arrival.game ? CHANGED_NOTHING : is_elsewhere ? CHANGED_CONTENT : CHANGED_GAME;
    if (!arrival.game) {
        replay_free(arrival.replay);
        if (is_elsewhere) venue_free(arrival.venue);
        return false;
    }
    session_stop_recording(session);
    replay_free(session->replay);
    session_replace_game(session, arrival.game);
    if (is_elsewhere) session->old_venue = session->venue;
    if (is_elsewhere) scenario_list_unsupported(&arrival.venue->scenario, false, &session->report);
    session->venue = arrival.venue;
    session->venue->recipe.options = arrival.options;
    session->content = arrival.venue->content;
    session->map = arrival.venue->recipe.name;
    session->replay = arrival.replay;
    session->keeper->recipe = &arrival.venue->recipe;
    session->keeper->victory_is_kept = false;
    note_raised_limit(session);
    if (session->options.progress) session->options.progress(session->options.progress_user, session->content, 1);
    if (session->replay) {
        session_start_watching(session);
        return true;
    }
    if (arrival.is_announced) {
        storage_announce_load(&arrival.game->script, arrival.is_by_script);
        world_end_step(&arrival.game->world);
    }
    keeper_serve(session->keeper, arrival.game);
    return session_start_recording(session, arrival.first_message, error);
}

// `before` is the game that leads into this one, or NULL.
static bool start(Session *session, Venue *venue, GameOptions options, const Game *before, SessionChange *change,
                  Error *error) {
    Heritage heritage = {.default_difficulty = options.difficulty};
    if (before) {
        heritage.default_difficulty = before->world.settings.default_difficulty;
        options.difficulty = before->world.settings.difficulty;
    }
    Arrival arrival = {venue, .options = options, .first_message = session->report.messages.count};
    if (venue && options.is_shared) keeper_inherit_local_files(session->keeper, &heritage);
    if (venue && (options.is_shared || keeper_inherit(session->keeper, venue->content, before, &heritage, error)))
        arrival.game = game_start_with(&venue->scenario, &options, &heritage, &session->report, error);
    return arrive(session, arrival, change, error);
}

// With no profile, a save that is opened first goes on exactly as it was written.
static bool refresh(Session *session, Game *game, bool by_script, Error *error) {
    return (!session->game && !session->options.profile) ||
           keeper_refresh(session->keeper, game, by_script ? session->game : NULL, error);
}

static bool resume(Session *session, GameFile *file, bool by_script, SessionChange *change, Error *error) {
    Arrival arrival = {.options = file->label.recipe.options,
                       .is_announced = session->options.is_interactive || file->label.cause != SAVED_UNHEARD,
                       .is_by_script = by_script,
                       .first_message = session->report.messages.count};
    bool fits = session->venue && venue_fits(session->venue, file);
    arrival.venue = fits ? session->venue : venue_find(file, &session->options, error);
    if (!arrival.venue) return arrive(session, arrival, change, error);
    Game *game = game_load(&arrival.venue->scenario, span_of_bytes(&file->snapshot), &session->report, error);
    if (game && file->is_replay && !replay_check_keyframe(&(Keyframe){.step = file->label.steps}, game, error)) {
        game_free(game);
        game = NULL;
    }
    if (!game) error_prefix(error, file->path);
    if (game && arrival.venue->change)
        notices_add(&session->notices, false, "%s: %s", file->path, arrival.venue->change);
    bool is_replay = file->is_replay;
    if (game && !is_replay && arrival.venue->change) game_adopt_rules(game);
    if (game && !is_replay) {
        game_go_alone(game);
        arrival.options.is_shared = false;
    }
    if (game && is_replay) arrival.replay = replay_open(file, error);
    if (game && (is_replay ? arrival.replay != NULL : refresh(session, game, by_script, error)))
        arrival.game = game;
    else
        game_free(game);
    return arrive(session, arrival, change, error);
}

static void remember_save(Session *session, const char *path) {
    text_set(&session->keeper->last_save, path);
    session->keeper->last_save_is_by_script = false;
}

static bool load_file(Session *session, const char *path, SessionChange *change, Error *error) {
    GameFile file;
    *change = CHANGED_NOTHING;
    bool ok = game_file_read(&file, path, error) &&
              (!file.is_replay || !session->options.record ||
               error_set(error, ERROR_INPUT, "%s: a replay cannot be recorded again; copy the file", path)) &&
              resume(session, &file, false, change, error);
    game_file_free(&file);
    if (ok && !session->replay) remember_save(session, path);
    return ok;
}

static bool load_script_save(Session *session, const char *name, SessionChange *change, Error *error) {
    GameFile file;
    *change = CHANGED_NOTHING;
    bool ok =
        keeper_read_script_save(session->keeper, name, &file, error) && resume(session, &file, true, change, error);
    game_file_free(&file);
    return ok;
}

bool session_load(Session *session, const char *path, SessionChange *change, Error *error) {
    session_forget_old(session);
    if (game_file_is_at(path)) return load_file(session, path, change, error);
    Venue *venue = venue_open(path, &session->options, error);
    bool ok = start(session, venue, session->options.game, NULL, change, error);
    if (ok) remember_save(session, NULL);
    return ok;
}

static Session *session_new(const SessionOptions *options) {
    Session *session = memory_new(1, sizeof *session);
    copy_options(session, options);
    session->report.insight = options->insight;
    session->keeper = memory_new(1, sizeof(Keeper));
    *session->keeper = (Keeper){{.folder = session->options.profile}, .notices = &session->notices};
    return session;
}

Session *session_prepare(const char *path, const SessionOptions *options, Error *error) {
    if (!shelf_check_folder(options->profile, error)) return NULL;
    Session *session = session_new(options);
    session->venue = venue_open(path, &session->options, error);
    if (!session->venue) {
        session_close(session);
        return NULL;
    }
    session->content = session->venue->content;
    session->map = session->venue->recipe.name;
    scenario_list_unsupported(&session->venue->scenario, false, &session->report);
    return session;
}

bool session_begin(Session *session, GameOptions options, const char *record, Error *error) {
    SessionChange change;
    session_forget_old(session);
    session->options.record = record;
    return start(session, session->venue, options, NULL, &change, error);
}

Session *session_open(const char *path, const SessionOptions *options, Error *error) {
    Session *session = session_new(options);
    SessionChange change;
    bool ok = shelf_check_folder(options->profile, error) && session_load(session, path, &change, error);
    session->options.content.map = NULL;
    if (ok) return session;
    session_close(session);
    return NULL;
}

Session *session_open_on(const Venue *venue, const SessionOptions *options, Error *error) {
    if (!shelf_check_folder(options->profile, error)) return NULL;
    Session *session = session_new(options);
    SessionChange change;
    session->options.content.map = NULL;
    if (start(session, venue_borrow(venue), options->game, NULL, &change, error)) return session;
    session_close(session);
    return NULL;
}

void session_close(Session *session) {
    if (!session) return;
    session_stop_recording(session);
    session_forget_old(session);
    replay_free(session->replay);
    game_free(session->game);
    venue_free(session->venue);
    keeper_free(session->keeper);
    free(session->keeper);
    report_free(&session->report);
    notices_free(&session->notices);
    arena_free(&session->option_texts);
    free(session);
}

void session_clear_notices(Session *session) { notices_free(&session->notices); }

void session_submit(Session *session, Command command) {
    if (session->replay) return;
    if (session->recording) recording_note(session->recording, ENTRY_COMMAND, session->game, &command);
    game_submit(session->game, command);
}

SessionChange session_step(Session *session) {
    session_forget_old(session);
    if (session->replay) return session_watch_step(session);
    game_step(session->game);
    keeper_serve(session->keeper, session->game);
    session_record_step(session);
    return CHANGED_NOTHING;
}

static bool save(Session *session, const char *path, const char *name, Error *error) {
    bool is_heard = session->options.is_interactive && !session->replay;
    if (is_heard) {
        if (session->recording)
            recording_note(session->recording, ENTRY_SAVE, session->game, &(Command){.text = (char *)name});
        game_announce_save(session->game, name);
        keeper_serve(session->keeper, session->game);
    }
    char *folder = path_folder(path);
    GameFileHead head = {.name = name,
                         .folder = folder,
                         .cause = is_heard ? SAVED_BY_PLAYER : SAVED_UNHEARD,
                         .recipe = &session->venue->recipe,
                         .is_portable = session->options.is_portable};
    Bytes bytes = {0};
    game_file_make_save(&bytes, head, session->game);
    bool ok = file_write(path, span_of_bytes(&bytes), error);
    array_free(&bytes);
    free(folder);
    if (ok) remember_save(session, path);
    return ok;
}

bool session_save(Session *session, const char *path, Error *error) {
    const char *file = path_name(path), *dot = strrchr(file, '.');
    char *name = text_from_span(dot && dot != file ? (Span){file, (size_t)(dot - file)} : span_of(file));
    bool ok = save(session, path, name, error);
    free(name);
    return ok;
}

bool session_save_as(Session *session, const char *name, Error *error) {
    if (!session->options.profile) return error_set(error, ERROR_INPUT, "there is no profile to save into");
    if (!*name) return error_set(error, ERROR_INPUT, "a save needs a name");
    char *path = shelf_path(&session->keeper->shelf, (ShelfKey){SHELF_SAVES, name, SAVE_ENDING});
    bool ok = path_make_parents(path, error) && save(session, path, name, error);
    free(path);
    return ok;
}

bool session_can_follow(const Session *session) {
    const Stage *stage = &session->game->stage;
    return !session->replay && stage->has_ended && stage->campaign.destination != GO_TO_MENU;
}

bool session_restart(Session *session, SessionChange *change, Error *error) {
    if (session->replay) return session_seek(session, session_first_step(session), change, error);
    session_forget_old(session);
    return start(session, session->venue, session->venue->recipe.options, session->game, change, error);
}

static bool go_to_next_map(Session *session, const char *map, SessionChange *change, Error *error) {
    GameOptions options = session->venue->recipe.options;
    memset(options.slots, 0, sizeof options.slots);
    Venue *venue = venue_open_next(session->venue, map, &session->options, error);
    bool ok = start(session, venue, options, session->game, change, error);
    if (ok) remember_save(session, NULL);
    return ok;
}

bool session_follow(Session *session, SessionChange *change, Error *error) {
    session_forget_old(session);
    const Campaign *campaign = &session->game->stage.campaign;
    const Keeper *keeper = session->keeper;
    *change = CHANGED_NOTHING;
    if (!session_can_follow(session)) return error_set(error, ERROR_INPUT, "the script has named nowhere to go");
    if (campaign->destination == GO_TO_NEXT_MAP)
        return go_to_next_map(session, text_or_empty(campaign->next_map), change, error);
    if (campaign->destination == GO_TO_SAVE)
        return load_script_save(session, text_or_empty(campaign->next_map), change, error);
    if (campaign->destination != GO_TO_LAST_SAVE || !keeper->last_save) return session_restart(session, change, error);
    char *last = text_from_span(span_of(keeper->last_save)); // the loaded game may save again at once
    bool ok = keeper->last_save_is_by_script ? load_script_save(session, last, change, error)
                                             : load_file(session, last, change, error);
    free(last);
    return ok;
}
