#include "game/progress.h"

#include "base/file.h"
#include "game/game_file.h"

enum { MAX_WON = 4096 };

SCHEMA(progress_schema, CampaignProgress, ARRAY_FIELD(CampaignProgress, unlocks, unlock_schema),
       ARRAY_FIELD(CampaignProgress, won, text_schema, REQUIRED));

// A file that holds one object.
typedef struct Record {
    const char *kind, *section, *ending;
    const Schema *schema;
} Record;

static const Record progress_record = {"PROG", SHELF_PROGRESS, ".wkp", &progress_schema};
static const Record cache_record = {"CACH", SHELF_CACHES, ".wkc", &stored_cache_schema};

static bool parse_record(const Record *record, Span bytes, void *object, Error *error) {
    ChunkFile file;
    bool ok = chunks_parse(bytes, &file, error) &&
              (!file.is_cut || error_set(error, ERROR_INPUT, "truncated: it stops after %zu bytes", bytes.size)) &&
              (file.kind == RAWCODE(record->kind) || error_set(error, ERROR_INPUT, "another kind of file")) &&
              chunk_load_object(&file, "DATA", record->schema, object, error) &&
              (record != &cache_record || stored_cache_check(object, error));
    array_free(&file.chunks);
    return ok;
}

static bool read_record(const Shelf *shelf, const Record *record, const char *name, void *object, Error *error) {
    ShelfKey key = {record->section, name, record->ending};
    Bytes bytes = {0};
    char *path = shelf_path(shelf, key);
    bool ok = shelf_read(shelf, key, &bytes, error) &&
              (parse_record(record, span_of_bytes(&bytes), object, error) ||
               error_set(error, ERROR_INPUT, "%s: %s; move it away to play without it", path, error->message));
    free(path);
    array_free(&bytes);
    return ok;
}

static bool write_record(Shelf *shelf, const Record *record, const char *name, const void *object, Error *error) {
    Bytes bytes = {0};
    chunks_begin(&bytes, record->kind);
    chunk_add_object(&bytes, "DATA", record->schema, object);
    chunks_end(&bytes, 0);
    // Some maps save their cache many times a second, and reading costs far less than a synced write.
    ShelfKey key = {record->section, name, record->ending};
    Bytes old = {0};
    bool ok = (shelf_read(shelf, key, &old, error) && span_equals(span_of_bytes(&old), span_of_bytes(&bytes))) ||
              shelf_write(shelf, key, span_of_bytes(&bytes), error);
    array_free(&old);
    array_free(&bytes);
    return ok;
}

char *progress_scope(Edition edition, const char *file) {
    char *scope =
        file ? text_format("custom %s", path_name(file)) : text_format(edition == EDITION_ROC ? "roc" : "tft");
    for (char *c = scope; *c; c++) *c = ascii_lower(*c);
    return scope;
}

bool progress_read(const Shelf *shelf, const char *scope, CampaignProgress *progress, Error *error) {
    return !shelf_has(shelf, (ShelfKey){progress_record.section, scope, progress_record.ending}) ||
           read_record(shelf, &progress_record, scope, progress, error);
}

bool progress_write(Shelf *shelf, const char *scope, const CampaignProgress *progress, Error *error) {
    return write_record(shelf, &progress_record, scope, progress, error);
}

const Unlock *progress_find(const CampaignProgress *progress, UnlockKind kind, int32_t number, int32_t mission) {
    array_each (unlock, &progress->unlocks)
        if (unlock->kind == kind && unlock->number == number && unlock->mission == mission) return unlock;
    return NULL;
}

bool progress_unlock(CampaignProgress *progress, Unlock unlock) {
    Unlock *known = (Unlock *)progress_find(progress, unlock.kind, unlock.number, unlock.mission);
    if (known ? known->is_open == unlock.is_open : progress->unlocks.count >= MAX_UNLOCKS) return false;
    if (known)
        *known = unlock;
    else
        array_push(&progress->unlocks, unlock);
    return true;
}

bool progress_has_won(const CampaignProgress *progress, const char *map) {
    array_each (won, &progress->won)
        if (text_equals_any_case(*won, path_name(map))) return true;
    return false;
}

bool progress_win(CampaignProgress *progress, const char *map) {
    if (progress_has_won(progress, map) || progress->won.count >= MAX_WON) return false;
    array_push(&progress->won, text_from_span(span_of(path_name(map))));
    return true;
}

bool caches_read(const Shelf *shelf, Storage *storage, Error *error) {
    NameList names = shelf_list(shelf, cache_record.section, cache_record.ending);
    bool ok = true;
    for (int32_t i = 0; ok && i < names.count; i++) {
        StoredCache cache = {0};
        ok = read_record(shelf, &cache_record, names.items[i], &cache, error);
        if (ok)
            bytes_append(&storage_put_cache(storage, names.items[i])->contents, cache.contents.items,
                         (size_t)cache.contents.count);
        schema_free(&stored_cache_schema, &cache);
    }
    names_free(&names);
    return ok;
}

bool cache_write(Shelf *shelf, const StoredCache *cache, Error *error) {
    return write_record(shelf, &cache_record, cache->name, cache, error);
}
