// A session's recording, and its watching of a replay.
#include "base/file.h"
#include "game/session_parts.h"

#include <stdio.h>
#include <time.h>

enum { RECENT_REPLAYS = 30 };

// The names start with the time, so the oldest come first.
static void drop_old_replays(Shelf *shelf) {
    NameList names = shelf_list(shelf, SHELF_RECENT_REPLAYS, REPLAY_ENDING);
    for (int32_t i = 0; i < names.count - RECENT_REPLAYS; i++)
        shelf_remove(shelf, (ShelfKey){SHELF_RECENT_REPLAYS, names.items[i], REPLAY_ENDING});
    names_free(&names);
}

static char *new_replay_path(const Shelf *shelf) {
    char date[32];
    strftime(date, sizeof date, "%Y-%m-%d %H.%M.%S", localtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    for (int32_t number = 1;; number++) {
        char *name = number == 1 ? text_format("%s", date) : text_format("%s (%d)", date, number);
        char *path = shelf_path(shelf, (ShelfKey){SHELF_RECENT_REPLAYS, name, REPLAY_ENDING});
        free(name);
        if (!path_exists(path)) return path;
        free(path);
    }
}

bool session_start_recording(Session *session, int32_t first_message, Error *error) {
    SessionOptions *options = &session->options;
    TextArray *messages = &session->report.messages;
    GameFileHead head = {.recipe = &session->venue->recipe, .is_portable = options->is_portable};
    head.opening.count = messages->count - first_message;
    if (head.opening.count) head.opening.items = messages->items + first_message;
    if (options->record) {
        session->recording = recording_start(options->record, head, session->game, error);
        options->record = NULL;
        return session->recording;
    }
    if (!options->records_every_game || !options->profile) return true;

    // A game is not refused for want of a replay that nobody asked for.
    char *path = new_replay_path(&session->keeper->shelf);
    if (path_make_parents(path, error)) session->recording = recording_start(path, head, session->game, error);
    free(path);
    if (!session->recording) {
        notices_add(&session->notices, true, "%s", error->message);
        return true;
    }
    session->recording->is_automatic = true;
    drop_old_replays(&session->keeper->shelf);
    return true;
}

static void drop_recording(Session *session) {
    recording_free(session->recording);
    session->recording = NULL;
}

void session_record_step(Session *session) {
    Error error;
    if (!session->recording || recording_step(session->recording, session->game, &error)) return;
    notices_add(&session->notices, true, "%s", error.message);
    drop_recording(session);
}

void session_stop_recording(Session *session) {
    Recording *recording = session->recording;
    Error error;
    if (!recording) return;
    if (recording->is_automatic && session->game->stage.campaign.discards_replay)
        remove(recording->path);
    else if (!recording_finish(recording, session->game, &error))
        notices_add(&session->notices, true, "%s", error.message);
    drop_recording(session);
}

int64_t session_first_step(const Session *session) { return session->replay ? session->replay->file.label.steps : 0; }

int64_t session_last_step(const Session *session) {
    return session->replay ? session->replay->whole.last_step : session->game->world.steps;
}

static bool take_keyframe(Session *session, const Keyframe *keyframe, Error *error) {
    Game *game = replay_load_keyframe(session->replay, keyframe, &session->venue->scenario, &session->report, error);
    if (!game) return false;
    session_replace_game(session, game);
    session->replay->next_entry = keyframe->next_entry;
    return true;
}

static void play_entries(Session *session) {
    Replay *replay = session->replay;
    bool was_in_step = replay->first_mismatch < 0;
    for (const Keyframe *keyframe; (keyframe = replay_play_entries(replay, session->game));) {
        Error error;
        if (take_keyframe(session, keyframe, &error))
            replay->times_caught_up++;
        else
            notices_add(&session->notices, true, "%s", error.message);
    }
    if (was_in_step && replay->first_mismatch >= 0)
        notices_add(&session->notices, false,
                    "%s: at %g s the hash is not the recorded one%s; it catches up at each keyframe", replay->file.path,
                    (double)replay->first_mismatch / STEPS_PER_SECOND,
                    replay->has_other_rules ? ", as the rules differ" : ", though the rules are the same");
}

void session_start_watching(Session *session) {
    Replay *replay = session->replay;
    const GameFile *file = &replay->file;
    if (replay->has_other_rules)
        notices_add(
            &session->notices, false,
            "%s: recorded by another build (Warkeep %s), whose rules may differ; it catches up at each keyframe",
            file->path, file->parts.release);
    if (file->parts.is_cut)
        notices_add(&session->notices, false, "%s: the replay was cut short, and plays up to the cut at %g s",
                    file->path, (double)replay->whole.last_step / STEPS_PER_SECOND);
    replay->has_other_rules |= session->venue->change != NULL;
    array_each (text, &file->label.opening) report_message(&session->report, *text);
    play_entries(session);
}

static void advance(Session *session) {
    game_step(session->game);
    play_entries(session);
}

SessionChange session_watch_step(Session *session) {
    if (session->game->world.steps < session_last_step(session)) advance(session);
    return session->old_game ? CHANGED_GAME : CHANGED_NOTHING;
}

bool session_seek(Session *session, int64_t step, SessionChange *change, Error *error) {
    session_forget_old(session);
    *change = CHANGED_NOTHING;
    if (!session->replay) return error_set(error, ERROR_INPUT, "only a replay can be sought in");
    if (step > session_last_step(session)) step = session_last_step(session);
    const Keyframe *keyframe = replay_keyframe_before(session->replay, step);
    int64_t now = session->game->world.steps;
    if ((step < now || keyframe->step > now) && !take_keyframe(session, keyframe, error)) return false;

    TextArray *messages = &session->report.messages;
    int32_t shown = messages->count;
    play_entries(session);
    while (session->game->world.steps < step) advance(session);
    while (messages->count > shown) free(array_pop(messages));
    if (session->old_game) *change = CHANGED_GAME;
    return true;
}
