#include "content/loader.h"

#include "base/encoding.h"
#include "base/text_file.h"

bool loader_read_at(Loader *loader, FilePlace location, size_t max_size, File *file) {
    *file = (File){.location = location};
    if (!location.layer) return true;
    Bytes bytes = {0};
    if (!location_read(&location, max_size, &bytes, loader->error)) return false;
    array_push(&loader->files, bytes);
    provenance_note(loader, &location, span_of_bytes(&bytes));
    file->text = bytes.count ? span_of_bytes(&bytes) : span_of("");
    if (path_is_text(location.path) && !utf8_is_valid(file->text))
        loader_tally(loader, &loader->code_pages, span_of(location.path));
    return true;
}

bool loader_read(Loader *loader, const char *path, File *file) {
    return loader_read_at(loader, layers_find(&loader->store->layers, path), MAX_MEMBER_SIZE, file);
}

bool loader_read_from_map(Loader *loader, const char *path, File *file) {
    return loader_read_at(loader, layer_find(&loader->store->layers.map, path), MAX_MEMBER_SIZE, file);
}

bool loader_blame(Loader *loader, const File *file) { return location_blame(&file->location, loader->error); }

// A title above the names, or an empty column before the ids, would leave the table with no rows.
static bool check_layout(const Slk *slk, Error *error) {
    bool has_names = slk->column_count < 2, has_ids = slk->row_count < 2;
    for (int32_t i = 0; i < slk->cells.count && !(has_names && has_ids); i++) {
        const SlkCell *cell = &slk->cells.items[i];
        has_names |= cell->row == 0 && cell->column > 0;
        has_ids |= cell->column == 0;
    }
    return (has_names && has_ids) ||
           error_set(error, ERROR_INPUT, "its first row must name the columns, and its first column hold the ids");
}

bool loader_parse_slk(Loader *loader, const File *file, Slk *slk) {
    if (!slk_parse(file->text.data ? file->text : span_of(""), &loader->scratch, slk, loader->error) ||
        !check_layout(slk, loader->error))
        return loader_blame(loader, file);
    if (slk->lacks_end) loader_tally(loader, &loader->unended_tables, span_of(file->location.path));
    return true;
}

void loader_note(Loader *loader, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(format, arguments);
    va_end(arguments);
    array_push(&loader->store->notes, (ContentNote){.text = arena_text(loader->arena, span_of(text))});
    free(text);
}

void loader_tally(Loader *loader, Tally *tally, Span name) {
    if (name_lookup_get(&tally->seen, name) != NOT_FOUND) return;
    const char *kept = arena_text(&loader->scratch, name);
    name_lookup_put(&tally->seen, (Span){kept, name.size}, 0);
    if (!tally->first) tally->first = kept;
}

void loader_choose_variant(Loader *loader, Edition edition_of_map, bool wants_melee_tables) {
    Content *content = loader->content;
    if (content->edition == EDITION_OF_MAP) content->edition = edition_of_map;
    if (content->edition == EDITION_ROC)
        loader->store->layers.variant = wants_melee_tables ? "Melee_V0" : "Custom_V0";
    else
        loader->store->layers.variant = wants_melee_tables ? NULL : "Custom_V1";
}

static void note_tally(Loader *loader, Tally *tally, const char *what) {
    if (tally->seen.count == 1) loader_note(loader, "%s: %s", what, tally->first);
    if (tally->seen.count > 1) loader_note(loader, "%s: %s and %u more", what, tally->first, tally->seen.count - 1);
    name_lookup_free(&tally->seen);
}

void loader_finish(Loader *loader) {
    note_tally(loader, &loader->code_pages, "text that is not UTF-8 is shown as Windows-1252");
    note_tally(loader, &loader->unended_tables, "a table with no E record may have been cut short");
    note_tally(loader, &loader->bad_numbers, "a cell that is no number is read only as far as it is one");
    note_tally(loader, &loader->unknown_words, "a word that its column does not have is ignored");
    note_tally(loader, &loader->unread_keys, "a key that names no column in use is ignored");
    note_tally(loader, &loader->missing_footprints, "stand-ins serve for missing or unreadable footprints");
    note_tally(loader, &loader->unknown_types, "the map changes or copies types that the game data lacks");
    note_tally(loader, &loader->unknown_fields, "the map changes fields that the game data does not describe");
    loader->content->notes = loader->store->notes.items;
    loader->content->note_count = loader->store->notes.count;

    for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++) table_free(&loader->tables[kind]);
    array_each (file, &loader->files) array_free(file);
    array_free(&loader->files);
    array_free(&loader->footprints);
    name_lookup_free(&loader->footprint_by_path);
    arena_free(&loader->scratch);
}
