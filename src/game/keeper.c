#include "game/keeper.h"

#include "base/file.h"
#include "content/campaigns.h"
#include "game/progress.h"

void notices_add(Notices *notices, bool is_failure, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(format, arguments);
    va_end(arguments);
    if (notices->count && strcmp(array_last(notices)->text, text) == 0)
        free(text);
    else
        array_push(notices, (Notice){text, is_failure});
}

void notices_free(Notices *notices) {
    array_each (notice, notices) free(notice->text);
    array_free(notices);
}

static ShelfKey script_save(const char *name) { return (ShelfKey){SHELF_SCRIPT_SAVES, name, SAVE_ENDING}; }

#define PRELOAD_ENDING ".pld"

static ShelfKey preload_file(const char *name) { return (ShelfKey){SHELF_MAP_DATA, name, PRELOAD_ENDING}; }

// One that cannot be read, or is over the limit, is left out with a notice.
static void read_preload_files(const Keeper *keeper, Storage *storage) {
    NameList names = shelf_list(&keeper->shelf, SHELF_MAP_DATA, PRELOAD_ENDING);
    Bytes text = {0};
    Error error;
    array_each (name, &names) {
        if (!shelf_read(&keeper->shelf, preload_file(*name), &text, &error))
            notices_add(keeper->notices, false, "%s", error.message);
        else if (!storage_put_file(storage, *name, span_of_bytes(&text)))
            notices_add(keeper->notices, false, "%s/%s: left out, since the maps' files are over their limit",
                        SHELF_MAP_DATA, *name);
    }
    array_free(&text);
    names_free(&names);
}

void keeper_inherit_local_files(const Keeper *keeper, Heritage *heritage) {
    read_preload_files(keeper, &heritage->storage);
}

static bool write_preload_file(Keeper *keeper, const StoredCache *file, Error *error) {
    return !file || shelf_write(&keeper->shelf, preload_file(file->name), span_of_bytes(&file->contents), error);
}

static char *scope_of(const Content *content) {
    const Provenance *provenance = content_provenance(content);
    return progress_scope(content->edition, provenance->member ? provenance->file : NULL);
}

// A cache that only the storage has stays there: the save may come from another profile.
static bool fill_storage(const Keeper *keeper, Storage *storage, const Game *before, Error *error) {
    while (storage->saves.count) free(array_pop(&storage->saves));
    if (before) {
        array_each (cache, &before->script.storage.caches)
            bytes_append(&storage_put_cache(storage, cache->name)->contents, cache->contents.items,
                         (size_t)cache->contents.count);
    }
    NameList saves = shelf_list(&keeper->shelf, SHELF_SCRIPT_SAVES, SAVE_ENDING);
    array_each (name, &saves) storage_put_save(storage, *name);
    names_free(&saves);
    read_preload_files(keeper, storage);
    return before || caches_read(&keeper->shelf, storage, error);
}

static void show_first_buttons(const Content *content, Campaign *campaign) {
    const Provenance *provenance = content_provenance(content);
    if (!provenance->member || provenance->home != HOME_ON_DISK) return;
    CampaignList list = {0};
    campaigns_add_file(&list, provenance->file);
    const CampaignInfo *info = list.all.items;
    for (int32_t i = 0; i < info->mission_count; i++)
        campaign_set_unlock(campaign, (Unlock){UNLOCK_CUSTOM_BUTTON, i, .is_open = info->missions[i].is_open});
    campaigns_free(&list);
}

bool keeper_inherit(const Keeper *keeper, const Content *content, const Game *before, Heritage *heritage,
                    Error *error) {
    CampaignProgress progress = {0};
    char *scope = scope_of(content);
    bool ok = fill_storage(keeper, &heritage->storage, before, error) &&
              progress_read(&keeper->shelf, scope, &progress, error);
    if (ok) {
        show_first_buttons(content, &heritage->progress);
        array_each (unlock, &progress.unlocks) campaign_set_unlock(&heritage->progress, *unlock);
    } else {
        schema_free(&storage_schema, &heritage->storage);
    }
    schema_free(&progress_schema, &progress);
    free(scope);
    return ok;
}

bool keeper_refresh(const Keeper *keeper, Game *game, const Game *before, Error *error) {
    return fill_storage(keeper, &game->script.storage, before, error);
}

// A script saves and then leaves the map in one breath, and the save is of the moment before it left.
static bool write_script_save(Keeper *keeper, Game *game, const char *name, Error *error) {
    Stage *stage = &game->stage;
    bool has_ended = stage->has_ended;
    Bytes bytes = {0};
    stage->has_ended = false;
    game_file_make_save(&bytes, (GameFileHead){.name = name, .cause = SAVED_BY_SCRIPT, .recipe = keeper->recipe}, game);
    stage->has_ended = has_ended;
    bool ok = shelf_write(&keeper->shelf, script_save(name), span_of_bytes(&bytes), error);
    array_free(&bytes);
    if (!ok) return false;
    text_set(&keeper->last_save, name);
    keeper->last_save_is_by_script = true;
    return true;
}

static bool copy_script_save(Keeper *keeper, const Chore *chore, Error *error) {
    Bytes bytes = {0};
    bool ok = shelf_read(&keeper->shelf, script_save(chore->name), &bytes, error) &&
              shelf_write(&keeper->shelf, script_save(chore->copy), span_of_bytes(&bytes), error);
    array_free(&bytes);
    return ok;
}

// `has_failed` spares a save whose copy could not be made.
static bool do_chore(Keeper *keeper, Game *game, const Chore *chore, bool has_failed, Error *error) {
    if (!chore->name) return true;
    const StoredCache *cache = storage_cache(&game->script.storage, chore->name);
    switch (chore->kind) {
    case CHORE_WRITE_CACHE: return !cache || cache_write(&keeper->shelf, cache, error);
    case CHORE_WRITE_FILE: return write_preload_file(keeper, storage_file(&game->script.storage, chore->name), error);
    case CHORE_SAVE: return write_script_save(keeper, game, chore->name, error);
    case CHORE_COPY_SAVE: return !chore->copy || copy_script_save(keeper, chore, error);
    case CHORE_REMOVE_SAVE:
        if (!has_failed) shelf_remove(&keeper->shelf, script_save(chore->name));
        break;
    case CHORE_UNLOCK: break;
    }
    return true;
}

// Read afresh, so that two games on one profile add to each other's progress.
static bool keep_progress(Keeper *keeper, const Content *content, const Chores *chores, bool has_won, Error *error) {
    bool is_needed = has_won, has_changed = false;
    array_each (chore, chores) is_needed |= chore->kind == CHORE_UNLOCK;
    if (!is_needed) return true;
    const Provenance *map = content_provenance(content);
    CampaignProgress progress = {0};
    char *scope = scope_of(content);
    bool ok = progress_read(&keeper->shelf, scope, &progress, error);
    array_each (chore, chores)
        if (chore->kind == CHORE_UNLOCK) has_changed |= progress_unlock(&progress, chore->unlock);
    if (has_won && map->file) has_changed |= progress_win(&progress, map->member ? map->member : map->file);
    ok = ok && (!has_changed || progress_write(&keeper->shelf, scope, &progress, error));
    schema_free(&progress_schema, &progress);
    free(scope);
    return ok;
}

void keeper_serve(Keeper *keeper, Game *game) {
    const Player *user = world_player(&game->world, game->stage.local_slot);
    bool has_won = !keeper->victory_is_kept && user && user->outcome == OUTCOME_VICTORY, has_failed = false;
    Chores chores = game->script.storage.chores;
    if (!has_won && chores.count == 0) return;
    game->script.storage.chores = (Chores){0};
    keeper->victory_is_kept |= has_won;
    Error error;
    array_each (chore, &chores) {
        if (do_chore(keeper, game, chore, has_failed, &error)) continue;
        has_failed = true;
        notices_add(keeper->notices, true, "%s", error.message);
    }
    if (!keep_progress(keeper, game->world.content, &chores, has_won, &error))
        notices_add(keeper->notices, true, "%s", error.message);
    chores_free(&chores);
}

bool keeper_read_script_save(const Keeper *keeper, const char *name, GameFile *file, Error *error) {
    Bytes bytes = {0};
    char *path = shelf_path(&keeper->shelf, script_save(name));
    *file = (GameFile){0};
    bool ok = shelf_read(&keeper->shelf, script_save(name), &bytes, error) && game_file_parse(file, path, bytes, error);
    free(path);
    return ok;
}

void keeper_free(Keeper *keeper) {
    shelf_free(&keeper->shelf);
    free(keeper->last_save);
}
