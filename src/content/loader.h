// What the parts of content loading share. Private to this folder.
#pragma once

#include "content/content.h"
#include "content/layers.h"
#include "content/libraries.h"
#include "content/table.h"

typedef enum RowKind {
    ROW_UNIT,
    ROW_ITEM,
    ROW_DESTRUCTABLE,
    ROW_DOODAD,
    ROW_ABILITY,
    ROW_BUFF,
    ROW_UPGRADE,
    ROW_KIND_COUNT
} RowKind;

enum { TECH_GROUP_COUNT = 11 };
// Of war3map.w3i.
enum { LAST_ROC_VERSION = 18 };

// What a Content owns.
typedef struct ContentStore {
    Arena arena;
    Layers layers;
    Provenance provenance;
    Libraries libraries;
    KeyLookup row_by_id[ROW_KIND_COUNT];
    NameLookup unit_by_name;
    Array(const char *) strings;
    KeyLookup string_by_number;
    NameLookup string_by_key;
    RawcodeList tech_groups[TECH_GROUP_COUNT];
    Array(ContentNote) notes;
} ContentStore;

// The things of one kind that got a stand-in or were left out, which make one note together.
typedef struct Tally {
    NameLookup seen;
    const char *first;
} Tally;

// What lasts only until the content has loaded.
typedef struct Loader {
    Content *content;
    ContentStore *store;
    Arena *arena; // the content's
    Arena scratch;
    Array(Bytes) files;
    Span campaign_strings; // war3campaign.wts
    Table tables[ROW_KIND_COUNT];
    NameLookup footprint_by_path;
    Array(const Footprint *) footprints;
    Tally code_pages, unended_tables, bad_numbers, unknown_words, unread_keys;
    Tally missing_footprints, unknown_types, unknown_fields;
    Error *error;
} Loader;

typedef struct File {
    FilePlace location;
    Span text; // lasts as long as the loader; {NULL, 0} when there is no such file
} File;

// All three succeed when the file is absent, and fail when it is there but cannot be read.
bool loader_read_at(Loader *loader, FilePlace location, size_t max_size, File *file);
bool loader_read(Loader *loader, const char *path, File *file);
bool loader_read_from_map(Loader *loader, const char *path, File *file);
// Names the file in the error that its parser gave, and returns false.
bool loader_blame(Loader *loader, const File *file);
// The caller frees its cells. An absent file has none.
bool loader_parse_slk(Loader *loader, const File *file, Slk *slk);
void loader_note(Loader *loader, const char *format, ...) PRINTF_LIKE(2);
void loader_tally(Loader *loader, Tally *tally, Span name);
// For every file whose bytes shape the game.
void provenance_note(Loader *loader, const FilePlace *location, Span bytes);
void provenance_free(Provenance *provenance);
// Notes the tallies, and frees what the loader holds.
void loader_finish(Loader *loader);

// The steps of a load, each in a file of its own. Loading a map also settles the edition and the variant.
// `kept` stands for the map unless it is empty.
bool map_open(Loader *loader, const ContentOptions *options, const KeptList *kept);
bool strings_load_map(Loader *loader);
bool strings_load_interface(Loader *loader);
// NULL for a key that has none.
const char *strings_default(const char *key);
// A lasting copy of the text, or of what it refers to: "TRIGSTR_012" or "WESTRING_NAME".
const char *strings_resolve(Loader *loader, Span text);
bool map_load_binary(Loader *loader);
bool map_load_text(Loader *loader);
// `names` is a comma-separated list. The error is for the caller to blame on its own file.
bool libraries_load(Loader *loader, Span names, Error *error);
void map_make_empty(Loader *loader, bool is_melee);
// Takes note of a profile entry that lists a tech group's members. A later one replaces an earlier.
void tech_groups_read(Loader *loader, Span section, Span key, Span value);
bool constants_load(Loader *loader);
bool tables_load(Loader *loader);
// Once every row is built.
void tables_note_unread_keys(Loader *loader);
bool tables_apply_object_data(Loader *loader);
void rows_build_units(Loader *loader);
void rows_build_items(Loader *loader);
void rows_build_destructables(Loader *loader);
void rows_build_doodads(Loader *loader);
void rows_build_abilities(Loader *loader);
void rows_build_buffs(Loader *loader);
void rows_build_upgrades(Loader *loader);

// Settles the edition, unless the options did, and with it the variant of the tables.
void loader_choose_variant(Loader *loader, Edition edition_of_map, bool wants_melee_tables);
