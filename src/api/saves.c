// A save of the library's is the program's, with one more chunk for what the players know.
#include "api/saves.h"

#include "api/parts.h"

#define KNOWLEDGE_TAG "KNOW"
#define SAVE_NAME "the save"

void *warkeep_game_save(const WarkeepGame *game, size_t *size, WarkeepError *error) {
    if (!require(game, "game", error) || !require(size, "size", error)) return NULL;
    GameRecipe recipe = game->content->venue->recipe;
    recipe.options = game->options;
    Bytes bytes = {0};
    GameFileHead head = {SAVE_KIND, game->game->world.content->map.name, .recipe = &recipe};
    game_file_begin(&bytes, head, game->game);
    chunk_add_object(&bytes, KNOWLEDGE_TAG, &knowledge_schema, &game->knowledge);
    chunks_end(&bytes, game->game->world.steps);
    *size = (size_t)bytes.count;
    return bytes.items;
}

bool save_parse(GameFile *file, const void *save, size_t size, WarkeepError *error) {
    if (!require(save, "save", error)) return false;
    if (size > INT32_MAX) return fail_call(error, "a save has at most %d bytes, not %zu", INT32_MAX, size);
    Bytes bytes = {0};
    Error cause;
    if (size) bytes_append(&bytes, save, size);
    return (game_file_parse(file, SAVE_NAME, bytes, &cause) &&
            (!file->is_replay || error_set(&cause, ERROR_INPUT, "that is a replay, not a save"))) ||
           fail_with_cause(error, &cause);
}

static bool check_fit(const Venue *venue, const GameFile *file, Error *cause) {
    const GameRecipe *own = &venue->recipe, *wanted = &file->label.recipe;
    const char *part = own->is_bundled_game != wanted->is_bundled_game ? "the game data"
                       : own->edition != wanted->edition               ? "the edition"
                       : own->script_hash != wanted->script_hash || own->with_test_natives != wanted->with_test_natives
                           ? "the added script"
                           : NULL;
    if (!part) {
        Mismatch mismatch = recipe_compare(wanted, venue->content, file->label.rules == rules_stamp, &part);
        if (mismatch == MISMATCH_NONE || (mismatch == MISMATCH_TABLES && venue_has_tables_of(venue, file))) return true;
    }
    return error_set(cause, ERROR_INPUT, "it was made with other content, for %s: %s differs", wanted->name, part);
}

static bool load_knowledge(Knowledge *knowledge, const GameFile *file, const World *world, Error *cause) {
    return !chunks_find(&file->parts, KNOWLEDGE_TAG) ||
           (chunk_load_object(&file->parts, KNOWLEDGE_TAG, &knowledge_schema, knowledge, cause) &&
            (knowledge_is_sound(knowledge, world) ||
             error_set(cause, ERROR_INPUT, "corrupt: what its players remember is not of this game")));
}

static Game *resume(WarkeepGame *game, const GameFile *file, Error *cause) {
    const Venue *venue = game->content->venue;
    Game *made = check_fit(venue, file, cause)
                     ? game_load(&venue->scenario, span_of_bytes(&file->snapshot), &game->report, cause)
                     : NULL;
    if (!made || !load_knowledge(&game->knowledge, file, &made->world, cause)) {
        game_free(made);
        error_prefix(cause, SAVE_NAME);
        return NULL;
    }
    if (venue->change) game_adopt_rules(made);
    game_go_alone(made);
    game->options.is_shared = false;
    if (file->label.cause != SAVED_UNHEARD) {
        storage_announce_load(&made->script, false);
        world_end_step(&made->world);
    }
    scenario_list_unsupported(&venue->scenario, false, &game->report);
    return made;
}

WarkeepGame *warkeep_game_load(WarkeepContent *content, const void *save, size_t size, WarkeepError *error) {
    GameFile file = {0};
    WarkeepGame *game = NULL;
    if (require(content, "content", error) && save_parse(&file, save, size, error)) {
        Error cause;
        HostState host = host_leave();
        game = public_game_new(content, file.label.recipe.options);
        game = public_game_finish(game, resume(game, &file, &cause), &cause, error);
        host_return(&host);
    }
    game_file_free(&file);
    return game;
}
