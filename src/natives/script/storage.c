#include "natives/script/script.h"

// The script's numbers.
enum { ON_GAME_LOADED = 256, ON_GAME_SAVE = 259, MAP_FLAG_RELOADED = 1 << 19 };

SCHEMA(stored_cache_schema, StoredCache, FIELD(StoredCache, name, REQUIRED),
       ARRAY_FIELD(StoredCache, contents, u8_schema));
SCHEMA(chore_schema, Chore, FIELD(Chore, kind, UP_TO(CHORE_WRITE_FILE)), FIELD(Chore, name), FIELD(Chore, copy),
       STRUCT_FIELD(Chore, unlock, unlock_schema));
SCHEMA(storage_schema, Storage, ARRAY_FIELD(Storage, caches, stored_cache_schema),
       ARRAY_FIELD(Storage, files, stored_cache_schema), ARRAY_FIELD(Storage, saves, text_schema, REQUIRED),
       ARRAY_FIELD(Storage, chores, chore_schema), FIELD(Storage, save_title), DERIVED_FIELD(Storage, is_announcing));

char *storage_name(const char *name) {
    char spelled[MAX_STORED_NAME + 1];
    size_t size = 0, cost = 0;
    for (const char *c = name; *c; c++) {
        bool is_slash = *c == '/' || *c == '\\';
        if (is_slash && (size == 0 || spelled[size - 1] == '\\')) continue;
        cost += storage_is_plain(*c) ? 1 : 3;
        if (cost > MAX_STORED_NAME) return NULL;
        spelled[size++] = is_slash ? '\\' : ascii_lower(*c);
    }
    if (size && spelled[size - 1] == '\\') size--;
    return size ? text_from_span((Span){spelled, size}) : NULL;
}

static StoredCache *find(const StoredList *list, const char *name) {
    array_each (stored, list)
        if (strcmp(stored->name, name) == 0) return stored;
    return NULL;
}

static StoredCache *put(StoredList *list, const char *name) {
    int32_t at = 0;
    while (at < list->count && strcmp(list->items[at].name, name) < 0) at++;
    if (!find(list, name)) array_insert(list, at, (StoredCache){.name = text_from_span(span_of(name))});
    list->items[at].contents.count = 0;
    return &list->items[at];
}

StoredCache *storage_cache(const Storage *storage, const char *name) { return find(&storage->caches, name); }
StoredCache *storage_put_cache(Storage *storage, const char *name) { return put(&storage->caches, name); }
StoredCache *storage_file(const Storage *storage, const char *name) { return find(&storage->files, name); }

bool storage_put_file(Storage *storage, const char *name, Span text) {
    const StoredCache *old = storage_file(storage, name);
    size_t total = text.size;
    array_each (file, &storage->files) total += file == old ? 0 : (size_t)file->contents.count;
    if (total > MAX_STORED_FILE_BYTES || (!old && storage->files.count >= MAX_STORED_FILES)) return false;
    bytes_append(&put(&storage->files, name)->contents, text.data, text.size);
    return true;
}

bool storage_has_save(const Storage *storage, const char *name) {
    array_each (save, &storage->saves)
        if (strcmp(*save, name) == 0) return true;
    return false;
}

void storage_put_save(Storage *storage, const char *name) {
    int32_t at = 0;
    while (at < storage->saves.count && strcmp(storage->saves.items[at], name) < 0) at++;
    if (!storage_has_save(storage, name)) array_insert(&storage->saves, at, text_from_span(span_of(name)));
}

// These kinds write what there is at the end of the step, so asking twice in a row changes nothing.
static bool repeats_last(const Chores *chores, const Chore *chore) {
    if (chores->count == 0 ||
        (chore->kind != CHORE_WRITE_CACHE && chore->kind != CHORE_SAVE && chore->kind != CHORE_WRITE_FILE))
        return false;
    return array_last(chores)->kind == chore->kind && strcmp(array_last(chores)->name, chore->name) == 0;
}

bool storage_ask(Storage *storage, Chore chore) {
    if (repeats_last(&storage->chores, &chore)) return true;
    if (storage->chores.count >= MAX_CHORES) return false;
    Chore own = {chore.kind, .unlock = chore.unlock};
    text_set(&own.name, chore.name);
    text_set(&own.copy, chore.copy);
    array_push(&storage->chores, own);
    return true;
}

void chores_free(Chores *chores) {
    array_each (chore, chores) schema_free(&chore_schema, chore);
    array_free(chores);
}

void storage_announce_save(Script *script, const char *title) {
    if (script->storage.is_announcing) return;
    text_set(&script->storage.save_title, title);
    script->storage.is_announcing = true;
    audience_fire(script, 0, ON_GAME_SAVE, &(Responses){0}, NULL, NULL);
    script->storage.is_announcing = false;
}

// Maps that are made of several tell their own loads from the player's by the flag.
void storage_announce_load(Script *script, bool by_script) {
    int32_t *flags = &script->world->settings.map_flags;
    *flags = by_script ? *flags | MAP_FLAG_RELOADED : *flags & ~MAP_FLAG_RELOADED;
    audience_fire(script, 0, ON_GAME_LOADED, &(Responses){0}, NULL, NULL);
}
