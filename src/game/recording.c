#include "game/recording.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { WRITE_STEPS = STEPS_PER_SECOND, CHECK_STEPS = 5 * WRITE_STEPS, KEYFRAME_STEPS = 6 * CHECK_STEPS };

static bool cannot_write(const char *path, Error *error) {
    return error_set(error, ERROR_INPUT, "%s: the replay stops here: %s", path, strerror(errno));
}

Recording *recording_start(const char *path, GameFileHead head, const Game *game, Error *error) {
    Recording *recording = memory_new(1, sizeof *recording);
    recording->path = text_from_span(span_of(path));
    char *folder = path_folder(path);
    head.kind = REPLAY_KIND;
    head.folder = folder;
    Bytes bytes = {0}, description = {0};
    game_file_begin(&bytes, head, game);
    schema_describe(&stretch_schema, &description);
    chunks_add(&bytes, "TYPE", span_of_bytes(&description));
    bool is_begun = file_write(path, span_of_bytes(&bytes), error);
    recording->file = is_begun ? open(path, O_WRONLY | O_APPEND | O_CLOEXEC) : -1;
    if (is_begun && recording->file < 0) cannot_write(path, error);
    array_free(&bytes);
    array_free(&description);
    free(folder);
    if (recording->file >= 0) return recording;
    recording_free(recording);
    return NULL;
}

void recording_note(Recording *recording, ReplayEntryKind kind, const Game *game, const Command *command) {
    ReplayEntry entry = {kind, .step = game->world.steps};
    if (command)
        schema_copy(&command_schema, &entry.command, command);
    else
        entry.hash = game_hash(game);
    array_push(&recording->unwritten.entries, entry);
}

static void add_stretch(Recording *recording, const Game *game, bool with_keyframe, Bytes *out) {
    if (with_keyframe) recording_note(recording, ENTRY_KEYFRAME, game, NULL);
    Bytes plain = {0};
    recording->unwritten.last_step = game->world.steps;
    schema_save_value(&stretch_schema, &recording->unwritten, &plain);
    schema_free(&stretch_schema, &recording->unwritten);
    chunks_add(out, "PLAY", span_of_bytes(&plain));
    if (with_keyframe) chunk_add_object(out, "GAME", &game_schema, game);
    array_free(&plain);
}

// Frees the bytes.
static bool append(Recording *recording, Bytes *bytes, Error *error) {
    bool ok = descriptor_write(recording->file, span_of_bytes(bytes)) || cannot_write(recording->path, error);
    array_free(bytes);
    return ok;
}

bool recording_step(Recording *recording, const Game *game, Error *error) {
    int64_t step = game->world.steps;
    if (step % WRITE_STEPS) return true;
    if (step % CHECK_STEPS == 0 && step % KEYFRAME_STEPS) recording_note(recording, ENTRY_CHECK, game, NULL);
    Bytes bytes = {0};
    add_stretch(recording, game, step % KEYFRAME_STEPS == 0, &bytes);
    return append(recording, &bytes, error);
}

// The last keyframe lets any later rules show how the game ended.
bool recording_finish(Recording *recording, const Game *game, Error *error) {
    Bytes bytes = {0};
    add_stretch(recording, game, true, &bytes);
    chunks_end(&bytes, game->world.steps);
    return append(recording, &bytes, error) &&
           (fsync(recording->file) == 0 || errno == EINVAL || cannot_write(recording->path, error));
}

void recording_free(Recording *recording) {
    if (!recording) return;
    if (recording->file >= 0) close(recording->file);
    free(recording->path);
    schema_free(&stretch_schema, &recording->unwritten);
    free(recording);
}
