#include "game/replay.h"

// A recording writes one every second. With the limit, the time to seek follows the size of the file.
enum { LONGEST_STRETCH = 60 * STEPS_PER_SECOND };

SCHEMA(entry_schema, ReplayEntry, FIELD(ReplayEntry, kind, UP_TO(ENTRY_KEYFRAME)),
       FIELD(ReplayEntry, step, UP_TO(0x1p40)), FIELD(ReplayEntry, hash),
       STRUCT_FIELD(ReplayEntry, command, command_schema));
SCHEMA(stretch_schema, Stretch, FIELD(Stretch, last_step, UP_TO(0x1p40)), ARRAY_FIELD(Stretch, entries, entry_schema));

// `bytes` starts with the description that all stretches share.
static bool add_stretch(Replay *replay, const Chunk *chunk, Bytes *bytes, Error *error) {
    int32_t description_size = bytes->count;
    Stretch stretch = {0};
    bool ok = chunk_unpack(chunk, bytes, error) &&
              schema_load(&stretch_schema, &stretch, span_of_bytes(bytes), error) &&
              schema_check(&stretch_schema, &stretch, NULL, error);
    bytes->count = description_size;
    ok = ok && (stretch.last_step >= replay->whole.last_step ||
                error_set(error, ERROR_INPUT, "corrupt: its steps run backwards"));
    ok = ok && (stretch.last_step - replay->whole.last_step <= LONGEST_STRETCH ||
                error_set(error, ERROR_INPUT, "corrupt: its steps leap ahead"));
    array_each (entry, &stretch.entries) array_push(&replay->whole.entries, *entry);
    array_free(&stretch.entries);
    replay->whole.last_step = stretch.last_step;
    return ok;
}

static bool read_stretches(Replay *replay, Error *error) {
    Bytes bytes = {0};
    bool ok = true;
    array_each (chunk, &replay->file.parts.chunks) {
        const Stretch *whole = &replay->whole;
        if (ok && chunk->tag == RAWCODE("TYPE")) ok = chunk_unpack(chunk, &bytes, error);
        if (ok && chunk->tag == RAWCODE("PLAY")) ok = add_stretch(replay, chunk, &bytes, error);
        if (chunk->tag == RAWCODE("GAME"))
            array_push(&replay->keyframes, (Keyframe){whole->last_step, chunk, whole->entries.count});
    }
    array_free(&bytes);
    return ok;
}

Replay *replay_open(GameFile *file, Error *error) {
    Replay *replay = memory_new(1, sizeof *replay);
    *replay = (Replay){.file = *file,
                       .whole = {.last_step = file->label.steps},
                       .has_other_rules = file->label.rules != rules_stamp,
                       .first_mismatch = -1};
    *file = (GameFile){0};
    if (read_stretches(replay, error)) return replay;
    error_prefix(error, replay->file.path);
    replay_free(replay);
    return NULL;
}

void replay_free(Replay *replay) {
    if (!replay) return;
    game_file_free(&replay->file);
    schema_free(&stretch_schema, &replay->whole);
    array_free(&replay->keyframes);
    free(replay);
}

const Keyframe *replay_keyframe_before(const Replay *replay, int64_t step) {
    const Keyframe *found = replay->keyframes.items;
    array_each (keyframe, &replay->keyframes)
        if (keyframe->step <= step) found = keyframe;
    return found;
}

bool replay_check_keyframe(const Keyframe *keyframe, const Game *game, Error *error) {
    return game->world.steps == keyframe->step ||
           error_set(error, ERROR_INPUT, "corrupt: a keyframe is of another moment");
}

Game *replay_load_keyframe(const Replay *replay, const Keyframe *keyframe, const Scenario *scenario, Report *report,
                           Error *error) {
    Bytes snapshot = {0};
    Game *game = chunk_unpack(keyframe->chunk, &snapshot, error)
                     ? game_load(scenario, span_of_bytes(&snapshot), report, error)
                     : NULL;
    array_free(&snapshot);
    if (game && replay_check_keyframe(keyframe, game, error)) return game;
    game_free(game);
    error_prefix(error, replay->file.path);
    return NULL;
}

static bool check(Replay *replay, const ReplayEntry *entry, const Game *game) {
    bool matches = game_hash(game) == entry->hash;
    replay->hashes_matched += matches;
    if (!matches && replay->first_mismatch < 0) replay->first_mismatch = entry->step;
    return matches;
}

// NULL when the file was cut between the entry and its keyframe.
static const Keyframe *keyframe_just_passed(const Replay *replay) {
    array_each (keyframe, &replay->keyframes)
        if (keyframe->next_entry == replay->next_entry) return keyframe;
    return NULL;
}

const Keyframe *replay_play_entries(Replay *replay, Game *game) {
    for (;;) {
        // A replay keeps nothing: the game that was recorded did all that.
        chores_free(&game->script.storage.chores);
        if (replay->next_entry == replay->whole.entries.count) return NULL;
        const ReplayEntry *entry = &replay->whole.entries.items[replay->next_entry];
        if (entry->step > game->world.steps) return NULL;
        replay->next_entry++;
        if (entry->kind == ENTRY_COMMAND) game_submit(game, entry->command);
        if (entry->kind == ENTRY_SAVE) game_announce_save(game, text_or_empty(entry->command.text));
        if (entry->kind == ENTRY_CHECK) check(replay, entry, game);
        if (entry->kind == ENTRY_KEYFRAME && !check(replay, entry, game) && keyframe_just_passed(replay))
            return keyframe_just_passed(replay);
    }
}
