#include "game/listings.h"

#include "base/file.h"
#include "game/game_file.h"
#include "game/progress.h"

#include <sys/stat.h>

enum { TAIL_SIZE = 64 };

static void describe(StoredGame *game) {
    GameFile file;
    Error error;
    Bytes tail = {0};
    struct stat status;
    bool ok =
        game_file_peek(&file, game->path, &error) && file_read_part(game->path, -TAIL_SIZE, TAIL_SIZE, &tail, &error);
    if (!chunks_read_end(span_of_bytes(&tail), &game->steps)) game->steps = -1;
    if (ok && game->steps < 0 && !file.is_replay)
        ok = error_set(&error, ERROR_INPUT, "%s: truncated or corrupt at its end", game->path);
    text_set(&game->title, text_or_empty(file.label.title));
    game->written_at = file.label.written_at;
    if (!game->written_at && stat(game->path, &status) == 0) game->written_at = status.st_mtime;
    if (!ok) text_set(&game->problem, error.message);
    array_free(&tail);
    game_file_free(&file);
}

// What a script saves into a folder is a part of its map's workings, not a game to go back to.
static void add_section(StoredGames *games, const char *profile, const char *section, const char *ending) {
    Shelf shelf = {.folder = profile};
    NameList names = shelf_list(&shelf, section, ending);
    array_each (name, &names) {
        if (strcmp(section, SHELF_SCRIPT_SAVES) == 0 && strchr(*name, '\\')) continue;
        StoredGame game = {.path = shelf_path(&shelf, (ShelfKey){section, *name, ending})};
        text_set(&game.name, *name);
        describe(&game);
        array_push(games, game);
    }
    names_free(&names);
}

static int newest_first(const void *a, const void *b) {
    const StoredGame *left = a, *right = b;
    if (left->written_at != right->written_at) return left->written_at > right->written_at ? -1 : 1;
    return strcmp(right->name, left->name);
}

static StoredGames list_sections(const char *profile, const char *first, const char *second, const char *ending) {
    StoredGames games = {0};
    add_section(&games, profile, first, ending);
    add_section(&games, profile, second, ending);
    if (games.count) qsort(games.items, (size_t)games.count, sizeof(StoredGame), newest_first);
    return games;
}

StoredGames list_saves(const char *profile) {
    return list_sections(profile, SHELF_SAVES, SHELF_SCRIPT_SAVES, SAVE_ENDING);
}

StoredGames list_replays(const char *profile) {
    return list_sections(profile, SHELF_REPLAYS, SHELF_RECENT_REPLAYS, REPLAY_ENDING);
}

void stored_games_free(StoredGames *games) {
    array_each (game, games) {
        free(game->path);
        free(game->name);
        free(game->title);
        free(game->problem);
    }
    array_free(games);
}

static void apply_unlock(const CampaignProgress *progress, UnlockKind kind, int32_t number, int32_t mission,
                         bool *is_open) {
    const Unlock *unlock = progress_find(progress, kind, number, mission);
    if (unlock) *is_open = unlock->is_open;
}

static void apply_progress(CampaignInfo *info, const CampaignProgress *progress) {
    if (!info->file) apply_unlock(progress, UNLOCK_CAMPAIGN, info->number, 0, &info->is_open);
    for (int32_t i = 0; i < info->mission_count; i++) {
        MissionInfo *mission = &info->missions[i];
        if (info->file)
            apply_unlock(progress, UNLOCK_CUSTOM_BUTTON, mission->number, 0, &mission->is_open);
        else
            apply_unlock(progress, UNLOCK_MISSION, info->number, mission->number, &mission->is_open);
        mission->is_won = progress_has_won(progress, mission->map);
        // One that was reached from the command line opens its campaign too.
        if (i > 0 && mission->is_open && !info->problem) info->is_open = true;
    }
}

bool list_campaigns(CampaignList *list, const ContentOptions *data, const char *profile, Error *error) {
    Shelf shelf = {.folder = profile};
    bool ok = campaigns_add_from_data(list, data, error);
    char *folder = profile ? text_format("%s/" SHELF_CAMPAIGNS, profile) : NULL;
    if (folder) campaigns_add_from_folder(list, folder);
    free(folder);
    array_each (info, &list->all) {
        CampaignProgress progress = {0};
        char *scope = progress_scope(info->edition, info->file);
        ok = ok && progress_read(&shelf, scope, &progress, error);
        apply_progress(info, &progress);
        schema_free(&progress_schema, &progress);
        free(scope);
    }
    return ok;
}

char *default_profile_folder(void) {
    const char *data = getenv("XDG_DATA_HOME");
    return data && *data ? text_format("%s/warkeep/profile", data)
                         : text_format("%s/.local/share/warkeep/profile", text_or_empty(getenv("HOME")));
}
