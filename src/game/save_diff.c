// Compares two saves field by field, for `warkeep diff`.
#include "game/game_file.h"

// A save as it was stored: the game's derived fields stay empty.
typedef struct Compared {
    char *map;
    Game game;
} Compared;

static bool load_bare(Compared *compared, const char *path, Error *error) {
    GameFile file;
    bool ok =
        game_file_read(&file, path, error) &&
        (!file.is_replay || error_set(error, ERROR_INPUT,
                                      "%s: a replay; `run REPLAY --seconds S --save FILE` makes a save of it", path)) &&
        (schema_load(&game_schema, &compared->game, span_of_bytes(&file.snapshot), error) || error_prefix(error, path));
    if (ok) text_set(&compared->map, file.label.title);
    game_file_free(&file);
    return ok;
}

bool game_files_compare(const char *a, const char *b, int32_t limit, Differences *found, Error *error) {
    Compared *pair = memory_new(2, sizeof(Compared));
    for (int32_t i = 0; i < 2; i++) schema_init(&game_schema, &pair[i].game, NULL);
    bool ok = load_bare(&pair[0], a, error) && load_bare(&pair[1], b, error);
    if (ok) {
        const Field map_field = FIELD(Compared, map);
        schema_compare(&(Schema){SCHEMA_STRUCT, sizeof(Compared), &map_field, 1}, &pair[0], &pair[1], limit, found);
        schema_compare(&game_schema, &pair[0].game, &pair[1].game, limit, found);
    }
    for (int32_t i = 0; i < 2; i++) {
        schema_free(&game_schema, &pair[i].game);
        free(pair[i].map);
    }
    free(pair);
    return ok;
}
