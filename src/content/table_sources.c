// Which files make up the rule tables, and in what order they are merged.
#include "content/loader.h"
#include "formats/profile.h"
#include "formats/scan.h"

#include <stdio.h>

// UnitUI.slk's `name` is the unit's name in orders, where profile text has `Name` for the one that players see.
static Span rename_unit_column(Span header, UNUSED char buffer[static 16]) {
    return span_equals_any_case(header, span_of("name")) ? span_of("orderName") : header;
}

static Span rename_item_column(Span header, UNUSED char buffer[static 16]) {
    return span_equals_any_case(header, span_of("itemClass")) ? span_of("class") : header;
}

// Reign of Chaos wrote the level and then a digit for the field: its Data12 is DataB1.
static Span rename_ability_column(Span header, char buffer[static 16]) {
    if (header.size != 6 || !span_equals_any_case((Span){header.data, 4}, span_of("Data"))) return header;
    char level = header.data[4], field = header.data[5];
    if (!ascii_is_digit(level) || !ascii_is_digit(field)) return header;
    snprintf(buffer, 16, "Data%c%c", 'A' + field - '1', level);
    return span_of(buffer);
}

static const struct Sheet {
    const char *path;
    ColumnRenamer *rename;
    RowKind kind;
    bool is_supplement; // adds columns to the rows of UnitData.slk, and no rows
} sheets[] = {
    {"Units\\UnitData.slk", NULL, ROW_UNIT, false},
    {"Units\\UnitBalance.slk", NULL, ROW_UNIT, true},
    {"Units\\UnitUI.slk", rename_unit_column, ROW_UNIT, true},
    {"Units\\UnitWeapons.slk", NULL, ROW_UNIT, true},
    {"Units\\UnitAbilities.slk", NULL, ROW_UNIT, true},
    {"Units\\ItemData.slk", rename_item_column, ROW_ITEM, false},
    {"Units\\DestructableData.slk", NULL, ROW_DESTRUCTABLE, false},
    {"Doodads\\Doodads.slk", NULL, ROW_DOODAD, false},
    {"Units\\AbilityData.slk", rename_ability_column, ROW_ABILITY, false},
    {"Units\\AbilityBuffData.slk", NULL, ROW_BUFF, false},
    {"Units\\UpgradeData.slk", NULL, ROW_UPGRADE, false},
};

// Each is the start of two names: Units\HumanUnitFunc.txt and Units\HumanUnitStrings.txt.
static const char *const profile_pairs[] = {
    "CampaignUnit",    "HumanUnit",    "NeutralUnit",    "NightElfUnit",    "OrcUnit",    "UndeadUnit",
    "CampaignAbility", "HumanAbility", "NeutralAbility", "NightElfAbility", "OrcAbility", "UndeadAbility",
    "CampaignUpgrade", "HumanUpgrade", "NeutralUpgrade", "NightElfUpgrade", "OrcUpgrade", "UndeadUpgrade",
    "CommonAbility",   "ItemAbility",  "Item",
};

// Patch 1.32 moved the art columns, and some names, to these.
static const char *const skin_profiles[] = {
    "Units\\UnitSkin",         "Units\\UnitSkinStrings",         "Units\\UnitWeaponsFunc", "Units\\UnitWeaponsSkin",
    "Units\\ItemSkin",         "Units\\ItemSkinStrings",         "Units\\AbilitySkin",     "Units\\AbilitySkinStrings",
    "Units\\UpgradeSkin",      "Units\\UpgradeSkinStrings",      "Doodads\\DoodadSkins",   "Doodads\\DoodadSkinStrings",
    "Units\\DestructableSkin", "Units\\DestructableSkinStrings",
};

static const char *const text_tables[ROW_KIND_COUNT] = {
    [ROW_UNIT] = "Units\\Units.txt",
    [ROW_ITEM] = "Units\\Items.txt",
    [ROW_DESTRUCTABLE] = "Units\\Destructables.txt",
    [ROW_DOODAD] = "Units\\Doodads.txt",
    [ROW_ABILITY] = "Units\\Abilities.txt",
    [ROW_BUFF] = "Units\\Buffs.txt",
    [ROW_UPGRADE] = "Units\\Upgrades.txt",
};

// The data's files are merged first and the map's after them: an older layout keeps a column in another file, and
// the map's value must still win.
typedef enum Pass { PASS_DATA, PASS_MAP } Pass;

static bool read_in_pass(Loader *loader, const char *path, Pass pass, File *file) {
    const Layers *layers = &loader->store->layers;
    if (pass == PASS_MAP) return loader_read_from_map(loader, path, file);
    FilePlace location = layers_find(layers, path);
    if (location.layer == &layers->map) location.layer = NULL;
    return loader_read_at(loader, location, MAX_MEMBER_SIZE, file);
}

static bool merge_sheets(Loader *loader, Pass pass) {
    Slk slk = {0};
    bool ok = true;
    for (const struct Sheet *sheet = sheets; ok && sheet < sheets + COUNT_OF(sheets); sheet++) {
        File file;
        // UnitData.slk is needed in the first pass even if it is the map's, for the rows that it lists.
        ok = sheet == sheets && pass == PASS_DATA ? loader_read(loader, sheet->path, &file)
                                                  : read_in_pass(loader, sheet->path, pass, &file);
        ok = ok && loader_parse_slk(loader, &file, &slk);
        if (ok) table_merge_slk(&loader->tables[sheet->kind], &slk, sheet->rename, !sheet->is_supplement);
    }
    array_free(&slk.cells);
    return ok;
}

// A section belongs to whichever table has its id: map optimisers pay no heed to the files' names. Retail's own files
// spell some ids in the wrong case.
static void find_section_rows(Loader *loader, Rawcode id, TableRow *rows[ROW_KIND_COUNT]) {
    bool found = false;
    for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++) {
        rows[kind] = table_find(&loader->tables[kind], id);
        found |= rows[kind] != NULL;
    }
    for (RowKind kind = 0; !found && kind < ROW_KIND_COUNT; kind++)
        rows[kind] = table_find_any_case(&loader->tables[kind], id);
}

// From patch 1.32 a key may say when it holds: "file:sd", "Tip:custom,V1". This takes such conditions off it.
static bool key_holds(const Layers *layers, Span *key) {
    char *variant = text_from_span(span_of(layers->variant ? layers->variant : "Melee_V1"));
    *strchr(variant, '_') = ',';
    Span conditions = *key, condition;
    bool holds = span_split(&conditions, ':', key);
    while (span_split(&conditions, ':', &condition))
        holds &= span_equals_any_case(condition, span_of("sd")) || span_equals_any_case(condition, span_of(variant));
    free(variant);
    return holds;
}

// Merges the keys with conditions, or those without. True when there are some of the other kind.
static bool merge_keys(Loader *loader, Span text, bool with_conditions) {
    bool has_others = false;
    Rawcode section = 0;
    TableRow *rows[ROW_KIND_COUNT] = {0};
    for (Profile profile = profile_open(text); profile_next(&profile);) {
        bool is_other = (memchr(profile.key.data, ':', profile.key.size) != NULL) != with_conditions;
        has_others |= is_other;
        if (is_other || (with_conditions && !key_holds(&loader->store->layers, &profile.key))) continue;
        if (rawcode_parse(profile.section) != section) {
            section = rawcode_parse(profile.section);
            find_section_rows(loader, section, rows);
        }
        tech_groups_read(loader, profile.section, profile.key, profile.value);
        for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++) {
            Table *table = &loader->tables[kind];
            if (rows[kind]) table_set(table, &rows[kind]->cells, profile.key, WHOLE_VALUE, profile.value);
        }
    }
    return has_others;
}

static bool merge_profile(Loader *loader, const char *folder, const char *name, const char *ending, Pass pass) {
    char path[MAX_PATH_SIZE];
    snprintf(path, sizeof path, "%s%s%s.txt", folder, name, ending);
    File file;
    if (!read_in_pass(loader, path, pass, &file)) return false;
    if (merge_keys(loader, file.text, false)) merge_keys(loader, file.text, true);
    return true;
}

static bool merge_profiles(Loader *loader, Pass pass) {
    for (int32_t i = 0; i < COUNT_OF(profile_pairs); i++)
        if (!merge_profile(loader, "Units\\", profile_pairs[i], "Func", pass) ||
            !merge_profile(loader, "Units\\", profile_pairs[i], "Strings", pass))
            return false;
    for (int32_t i = 0; i < COUNT_OF(skin_profiles); i++)
        if (!merge_profile(loader, "", skin_profiles[i], "", pass)) return false;
    return true;
}

static bool merge_text_table(Table *table, Span text, Error *error) {
    if (!profile_check(text, error)) return false;
    for (Profile profile = profile_open(text); profile_next(&profile);) {
        Rawcode id = rawcode_parse(profile.section);
        if (!id)
            return error_set(error, ERROR_INPUT, "line %d: [%.*s] is not an id of four characters", profile.line,
                             SPAN_ARGS(profile.section));
        bool is_new = !table_find(table, id);
        TableRow *row = table_find_or_add(table, id);
        row->is_text |= is_new;
        row->is_typed_in = true;
        if (!span_equals_any_case(profile.key, span_of("copies")))
            table_type_in(table, row, profile.key, profile.value);
        else if (!table_inherit(table, row, rawcode_parse(profile.value)))
            return error_set(error, ERROR_INPUT, "line %d: '%.*s' is not an earlier row, or is too many copies deep",
                             profile.line, SPAN_ARGS(profile.value));
    }
    return true;
}

// Unlike other files, a layer's text tables add to those of the layers below.
static bool merge_text_tables(Loader *loader, const Layer *layer) {
    for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++) {
        File file;
        if (!loader_read_at(loader, layer_find(layer, text_tables[kind]), MAX_MEMBER_SIZE, &file)) return false;
        if (!merge_text_table(&loader->tables[kind], file.text, loader->error)) return loader_blame(loader, &file);
    }
    return true;
}

bool tables_load(Loader *loader) {
    const Layers *layers = &loader->store->layers;
    if (!merge_sheets(loader, PASS_DATA) || !merge_sheets(loader, PASS_MAP) || !merge_profiles(loader, PASS_DATA))
        return false;
    array_each (layer, &layers->data) {
        if (!merge_text_tables(loader, layer)) return false;
    }
    return merge_text_tables(loader, &layers->campaign) && merge_profiles(loader, PASS_MAP) &&
           merge_text_tables(loader, &layers->map);
}

void tables_note_unread_keys(Loader *loader) {
    for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++)
        array_each (column, &loader->tables[kind].columns) {
            if (!column->typed_for || column->is_read) continue;
            char *key =
                text_format("%s of %s in %s", column->name, rawcode_text(column->typed_for).text, text_tables[kind]);
            loader_tally(loader, &loader->unread_keys, span_of(key));
            free(key);
        }
}
