// Applies a campaign's and a map's object data to the tables. The data's metadata says which column each field's code
// stands for.
#include "content/custom_campaign.h"
#include "content/loader.h"
#include "formats/objects.h"
#include "formats/scan.h"

#include <stdio.h>

enum { MAX_COLUMN_NAME = 64 };

static const struct ObjectFile {
    const char *extension, *metadata;
    bool has_levels;
} object_files[ROW_KIND_COUNT] = {
    [ROW_UNIT] = {"w3u", "Units\\UnitMetaData.slk", false},
    [ROW_ITEM] = {"w3t", "Units\\UnitMetaData.slk", false},
    [ROW_DESTRUCTABLE] = {"w3b", "Units\\DestructableMetaData.slk", false},
    [ROW_DOODAD] = {"w3d", "Doodads\\DoodadMetaData.slk", true},
    [ROW_ABILITY] = {"w3a", "Units\\AbilityMetaData.slk", true},
    [ROW_BUFF] = {"w3h", "Units\\AbilityBuffMetaData.slk", false},
    [ROW_UPGRADE] = {"w3q", "Units\\UpgradeMetaData.slk", true},
};

// A few field codes have three characters, and are padded with a zero byte in object data.
static void pad_field_codes(Loader *loader, Slk *slk) {
    array_each (cell, &slk->cells) {
        if (cell->column == 0 && cell->value.size == 3)
            cell->value = (Span){arena_text(&loader->scratch, cell->value), 4};
    }
}

static bool load_metadata(Loader *loader, const char *path, Table *metadata) {
    File file;
    Slk slk = {0};
    bool ok = loader_read(loader, path, &file) && loader_parse_slk(loader, &file, &slk);
    pad_field_codes(loader, &slk);
    if (ok) table_merge_slk(metadata, &slk, NULL, true);
    array_free(&slk.cells);
    return ok;
}

static int32_t field_number(const Table *metadata, const TableRow *field, const char *column) {
    return scan_integer(table_get(metadata, field, span_of(column), WHOLE_VALUE));
}

// Writes the name of the column that a field has at a level, and returns the item of it.
static int32_t locate(const Table *metadata, const TableRow *field, int32_t level, char column[MAX_COLUMN_NAME]) {
    Span name = table_get(metadata, field, span_of("field"), WHOLE_VALUE);
    bool in_profile = span_equals_any_case(table_get(metadata, field, span_of("slk"), WHOLE_VALUE), span_of("Profile"));
    int32_t data = field_number(metadata, field, "data");
    char letter[2] = {(char)(data >= 1 && data <= ABILITY_DATA_COUNT ? 'A' + data - 1 : 0)};
    int32_t item = WHOLE_VALUE, suffix = 0;

    if (field_number(metadata, field, "repeat") <= 0) {
        if (in_profile) item = int_clamp(field_number(metadata, field, "index"), -1, MAX_LEVELS) + 1;
    } else if (!in_profile) {
        suffix = level; // Cool1, DataA1
    } else if (field_number(metadata, field, "appendIndex")) {
        suffix = level - 1; // Requires, Requires1
    } else {
        item = level; // Tip=first,second
    }
    // With a precision of zero, a suffix of zero prints nothing.
    snprintf(column, MAX_COLUMN_NAME, "%.*s%s%.0d", (int)name.size, text_or_empty(name.data), letter, suffix);
    return item;
}

// printf follows the locale of a host program, whose decimal mark may be a comma, or several bytes.
static void use_decimal_point(char *number) {
    char *mark = number + strspn(number, "+-0123456789e");
    if (!*mark) return;
    const char *decimals = mark + strcspn(mark, "0123456789");
    *mark = '.';
    memmove(mark + 1, decimals, strlen(decimals) + 1);
}

static Span value_text(Loader *loader, const ObjectChange *change) {
    if (change->kind == OBJECT_TEXT) return change->text;
    char number[32];
    if (change->kind == OBJECT_INTEGER)
        snprintf(number, sizeof number, "%d", change->integer);
    else
        snprintf(number, sizeof number, "%.9g", change->real);
    use_decimal_point(number);
    return span_of(arena_text(&loader->scratch, span_of(number)));
}

static void apply_object(Loader *loader, RowKind kind, const Table *metadata, const ChangedObject *object,
                         const ObjectChange *changes) {
    // Reign of Chaos kept items with the units.
    if (kind == ROW_UNIT && !table_find(&loader->tables[kind], object->base) &&
        !table_find(&loader->tables[kind], object->id))
        kind = ROW_ITEM;
    Table *table = &loader->tables[kind];
    TableRow *row = table_find(table, object->id);
    if (!row) {
        if (!table_find(table, object->base)) {
            loader_tally(loader, &loader->unknown_types, span_of(rawcode_text(object->base).text));
            return;
        }
        row = table_find_or_add(table, object->id);
        table_inherit(table, row, object->base);
    }
    for (int32_t i = 0; i < object->change_count; i++) {
        const ObjectChange *change = &changes[object->first_change + i];
        const TableRow *field = table_find(metadata, change->field);
        if (!field) loader_tally(loader, &loader->unknown_fields, span_of(rawcode_text(change->field).text));
        if (!field || change->level > MAX_LEVELS) continue;
        char column[MAX_COLUMN_NAME];
        int32_t item = locate(metadata, field, int_max(change->level, 1), column);
        table_set(table, &row->changes, span_of(column), item, value_text(loader, change));
    }
}

static bool apply_file(Loader *loader, RowKind kind, const Layer *layer, const char *stem, Table *metadata) {
    const struct ObjectFile *format = &object_files[kind];
    char path[MAX_PATH_SIZE];
    snprintf(path, sizeof path, "%s.%s", stem, format->extension);
    File file;
    if (!loader_read_at(loader, layer_find(layer, path), MAX_MEMBER_SIZE, &file)) return false;
    if (file.text.size == 0) return true;

    // Doodads got their variations, which are stored as levels, in version 2.
    bool has_levels = format->has_levels && (kind != ROW_DOODAD || file.text.data[0] != 1);
    ObjectData data = {0};
    bool ok = objects_parse(file.text, has_levels, &data, loader->error) || loader_blame(loader, &file);
    array_each (change, &data.changes) {
        if (layer == &loader->store->layers.campaign && change->kind == OBJECT_TEXT)
            change->text = custom_campaign_text(loader->campaign_strings, change->text);
    }
    if (ok && metadata->rows.count == 0) ok = load_metadata(loader, format->metadata, metadata);
    for (int32_t i = 0; ok && i < data.objects.count; i++)
        apply_object(loader, kind, metadata, &data.objects.items[i], data.changes.items);
    objects_free(&data);
    return ok;
}

bool tables_apply_object_data(Loader *loader) {
    const Layer *campaign = &loader->store->layers.campaign, *map = &loader->store->layers.map;
    bool ok = true;
    for (RowKind kind = 0; ok && kind < ROW_KIND_COUNT; kind++) {
        Table metadata = {0};
        ok = apply_file(loader, kind, campaign, "war3campaign", &metadata) &&
             apply_file(loader, kind, campaign, "war3campaignSkin", &metadata) &&
             apply_file(loader, kind, map, "war3map", &metadata) &&
             apply_file(loader, kind, map, "war3mapSkin", &metadata);
        table_free(&metadata);
    }
    return ok;
}
