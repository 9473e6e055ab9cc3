// The saves that a script makes and loads. They are written at the end of the step.
#include "base/file.h"
#include "natives/native.h"

static const char retail_ending[] = ".w3z";

static char *without_ending(const char *name) {
    size_t spare = text_ends_with_any_case(name, retail_ending) ? strlen(retail_ending) : 0;
    return text_from_span((Span){name, strlen(name) - spare});
}

static char *save_name(const char *file) {
    char *stem = without_ending(file), *name = storage_name(stem);
    free(stem);
    return name;
}

static bool add_save(Storage *storage, const char *name, Chore chore) {
    if (!name || (storage->saves.count >= MAX_SCRIPT_SAVES && !storage_has_save(storage, name)) ||
        !storage_ask(storage, chore))
        return false;
    storage_put_save(storage, name);
    return true;
}

void native_SaveGame(Script *script, const char *file) {
    char *name = save_name(file), *title = without_ending(path_name(file));
    if (add_save(&script->storage, name, (Chore){CHORE_SAVE, .name = name})) storage_announce_save(script, title);
    free(name);
    free(title);
}

void native_SaveGameCheckpoint(Script *script, const char *file, UNUSED bool shows_window) {
    native_SaveGame(script, file);
}

const char *native_GetSaveBasicFilename(Script *script) { return text_or_empty(script->storage.save_title); }

bool native_SaveGameExists(Script *script, const char *file) {
    char *name = save_name(file);
    bool exists = name && storage_has_save(&script->storage, name);
    free(name);
    return exists;
}

void native_LoadGame(Script *script, const char *file, bool shows_scores) {
    char *name = save_name(file);
    if (native_SaveGameExists(script, file)) stage_end(script->stage, GO_TO_SAVE, name, shows_scores);
    free(name);
}

void native_ReloadGame(Stage *stage) { stage_end(stage, GO_TO_LAST_SAVE, NULL, false); }

static bool copy_save(Storage *storage, char *from, char *to) {
    if (!from || !to || !storage_has_save(storage, from)) return false;
    return strcmp(from, to) == 0 || add_save(storage, to, (Chore){CHORE_COPY_SAVE, .name = from, .copy = to});
}

bool native_CopySaveGame(Script *script, const char *source, const char *destination) {
    char *from = save_name(source), *to = save_name(destination);
    bool is_copied = copy_save(&script->storage, from, to);
    free(from);
    free(to);
    return is_copied;
}

static bool is_inside(const char *name, const char *folder) {
    return strncmp(name, folder, strlen(folder)) == 0 && name[strlen(folder)] == '\\';
}

static bool has_folder(const Storage *storage, const char *folder) {
    array_each (save, &storage->saves)
        if (folder && is_inside(*save, folder)) return true;
    return false;
}

// Takes each save out of the folder, after copying it into `to` if that is given.
static bool empty_folder(Storage *storage, const char *folder, const char *to) {
    if (!has_folder(storage, folder)) return false;
    for (int32_t i = 0; i < storage->saves.count;) {
        char *save = storage->saves.items[i];
        if (!is_inside(save, folder)) {
            i++;
            continue;
        }
        char *path = to ? text_format("%s%s", to, save + strlen(folder)) : NULL,
             *moved = to ? storage_name(path) : NULL;
        bool ok =
            (!to || copy_save(storage, save, moved)) && storage_ask(storage, (Chore){CHORE_REMOVE_SAVE, .name = save});
        free(path);
        free(moved);
        if (!ok) return false;
        // The copy may have been sorted in before it.
        array_remove(&storage->saves, storage->saves.items[i] == save ? i : i + 1);
        free(save);
    }
    return true;
}

bool native_RemoveSaveDirectory(Script *script, const char *directory) {
    char *folder = storage_name(directory);
    bool is_removed = empty_folder(&script->storage, folder, NULL);
    free(folder);
    return is_removed;
}

bool native_RenameSaveDirectory(Script *script, const char *source, const char *destination) {
    char *from = storage_name(source), *to = storage_name(destination);
    bool is_renamed = from && to && !has_folder(&script->storage, to) && !is_inside(to, from) &&
                      empty_folder(&script->storage, from, to);
    free(from);
    free(to);
    return is_renamed;
}
