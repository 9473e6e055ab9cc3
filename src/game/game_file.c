#include "game/game_file.h"

#include "base/file.h"

#include <time.h>

enum { MAX_FILE_SIZE = INT32_MAX, LABEL_REACH = 256 << 10, MAGIC_REACH = 8 };

SCHEMA(save_label_schema, SaveLabel, FIELD(SaveLabel, name), FIELD(SaveLabel, title), FIELD(SaveLabel, written_at),
       FIELD(SaveLabel, steps, UP_TO(0x1p40)), FIELD(SaveLabel, rules), FIELD(SaveLabel, cause, UP_TO(SAVED_BY_SCRIPT)),
       ARRAY_FIELD(SaveLabel, opening, text_schema, REQUIRED), STRUCT_FIELD(SaveLabel, recipe, recipe_schema));

void chunk_add_object(Bytes *out, const char *tag, const Schema *schema, const void *object) {
    Bytes plain = {0};
    schema_save(schema, object, &plain);
    chunks_add(out, tag, span_of_bytes(&plain));
    array_free(&plain);
}

static bool unpack_required(const ChunkFile *file, const char *tag, Bytes *plain, Error *error) {
    const Chunk *chunk = chunks_find(file, tag);
    if (chunk) return chunk_unpack(chunk, plain, error);
    return file->is_cut ? error_set(error, ERROR_INPUT, "truncated: it stops before the end of its part \"%s\"", tag)
                        : error_set(error, ERROR_INPUT, "corrupt: it has no part \"%s\"", tag);
}

bool chunk_load_object(const ChunkFile *file, const char *tag, const Schema *schema, void *object, Error *error) {
    Bytes plain = {0};
    bool ok = unpack_required(file, tag, &plain, error) && schema_load(schema, object, span_of_bytes(&plain), error) &&
              schema_check(schema, object, NULL, error);
    array_free(&plain);
    return ok;
}

void game_file_begin(Bytes *out, GameFileHead head, const Game *game) {
    const Content *content = game->world.content;
    SaveLabel label = {.name = (char *)head.name,
                       .title = (char *)content->map.name,
                       .written_at = head.is_portable ? 0 : time(NULL),
                       .steps = game->world.steps,
                       .rules = rules_stamp,
                       .cause = head.cause,
                       .opening = head.opening,
                       .recipe = recipe_for_file(head.recipe, game, head.folder, head.is_portable)};
    chunks_begin(out, head.kind);
    chunk_add_object(out, "INFO", &save_label_schema, &label);
    schema_free(&recipe_schema, &label.recipe);

    KeptFiles kept = recipe_keep_files(content);
    if (kept.map.count || kept.data.count) chunk_add_object(out, "KEPT", &kept_files_schema, &kept);
    schema_free(&kept_files_schema, &kept);
    chunk_add_object(out, "GAME", &game_schema, game);
}

void game_file_make_save(Bytes *out, GameFileHead head, const Game *game) {
    head.kind = SAVE_KIND;
    game_file_begin(out, head, game);
    chunks_end(out, game->world.steps);
}

bool game_file_is_at(const char *path) {
    Bytes start = {0};
    Error unreadable;
    bool has_magic =
        file_read_part(path, 0, MAGIC_REACH, &start, &unreadable) && chunks_recognise(span_of_bytes(&start));
    array_free(&start);
    return has_magic || text_ends_with_any_case(path, SAVE_ENDING) || text_ends_with_any_case(path, REPLAY_ENDING);
}

static bool names_its_map(const GameRecipe *recipe) {
    return recipe->home == HOME_NOWHERE || recipe->home == HOME_ON_DISK || recipe->map_name;
}

static bool parse_label(GameFile *file, Error *error) {
    if (!chunks_parse(span_of_bytes(&file->bytes), &file->parts, error)) return false;
    file->is_replay = file->parts.kind == RAWCODE(REPLAY_KIND);
    if (!file->is_replay && file->parts.kind != RAWCODE(SAVE_KIND))
        return error_set(error, ERROR_INPUT, "a part of a profile, not a save or a replay");
    return chunk_load_object(&file->parts, "INFO", &save_label_schema, &file->label, error);
}

static bool parse_rest(GameFile *file, Error *error) {
    if (file->parts.is_cut && !file->is_replay)
        return error_set(error, ERROR_INPUT, "truncated: the save stops after %d bytes", file->bytes.count);
    if (chunks_find(&file->parts, "KEPT") &&
        !chunk_load_object(&file->parts, "KEPT", &kept_files_schema, &file->kept, error))
        return false;
    return (names_its_map(&file->label.recipe) || error_set(error, ERROR_INPUT, "corrupt: its label has gaps")) &&
           unpack_required(&file->parts, "GAME", &file->snapshot, error);
}

bool game_file_parse(GameFile *file, const char *path, Bytes bytes, Error *error) {
    *file = (GameFile){text_from_span(span_of(path)), .bytes = bytes};
    return (parse_label(file, error) && parse_rest(file, error)) || error_prefix(error, path);
}

bool game_file_read(GameFile *file, const char *path, Error *error) {
    Bytes bytes = {0};
    *file = (GameFile){0};
    return file_read(path, MAX_FILE_SIZE, &bytes, error) && game_file_parse(file, path, bytes, error);
}

bool game_file_peek(GameFile *file, const char *path, Error *error) {
    *file = (GameFile){0};
    return file_read_part(path, 0, LABEL_REACH, &file->bytes, error) &&
           (parse_label(file, error) || error_prefix(error, path));
}

void game_file_free(GameFile *file) {
    free(file->path);
    array_free(&file->bytes);
    array_free(&file->parts.chunks);
    schema_free(&save_label_schema, &file->label);
    schema_free(&kept_files_schema, &file->kept);
    array_free(&file->snapshot);
    *file = (GameFile){0};
}
