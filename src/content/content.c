// The steps of a load, in order.
#include "content/installs.h"
#include "content/loader.h"
#include "formats/scan.h"

#include <stdio.h>

enum { MAX_TOTAL_LEVELS = 500000 };

static bool open_data(Loader *loader, const ContentOptions *options) {
    Layers *layers = &loader->store->layers;
    if (options->data_count == 0) {
        if (!options->bundled_folder) return error_set(loader->error, ERROR_INPUT, "no game data: give --data DIR");
        return layers_add_data(layers, options->bundled_folder, loader->error);
    }
    for (int32_t i = 0; i < options->data_count; i++)
        if (!layers_add_data(layers, options->data[i], loader->error)) return false;
    if (layers_find(layers, "Units\\UnitData.slk").layer || layers_find(layers, "Units\\Units.txt").layer ||
        layers_find(layers, "Scripts\\common.j").layer)
        return true;
    return error_set(loader->error, ERROR_INPUT,
                     "%s: not game data: it has no Units\\UnitData.slk and no Scripts\\common.j", options->data[0]);
}

static bool load_map(Loader *loader, const ContentOptions *options, const KeptFiles *kept) {
    Layers *layers = &loader->store->layers;
    Map *map = &loader->content->map;
    *map = (Map){
        .path = arena_text(loader->arena, span_of(text_or_empty(options->map))),
        .name = "",
        .author = "",
        .description = "",
        .max_players = MAX_PLAYERS,
        .camera_margins = {512, 512, 256, 256},
    };
    for (int32_t slot = 0; slot < MAX_PLAYERS; slot++) map->players[slot].name = "";
    if (kept->data.count) array_push(&layers->data, (Layer){text_format("the save"), .kept = &kept->data});
    if (!options->map) {
        map_make_empty(loader, options->empty_map_is_melee);
        return true;
    }
    if (!map_open(loader, options, &kept->map) || !strings_load_map(loader)) return false;
    bool is_text = layer_find(&layers->map, "map.txt").layer && !layer_find(&layers->map, "war3map.w3i").layer;
    return is_text ? map_load_text(loader) : map_load_binary(loader);
}

// A map's root comes before its Scripts folder, where protected maps may keep a decoy.
static bool load_script(Loader *loader, const char *name, bool may_be_in_data, ScriptFile *script) {
    const Layers *layers = &loader->store->layers;
    char path[MAX_PATH_SIZE];
    snprintf(path, sizeof path, "Scripts\\%s", name);
    FilePlace location = layer_find(&layers->map, name);
    if (!location.layer) location = may_be_in_data ? layers_find(layers, path) : layer_find(&layers->map, path);
    File file;
    if (!loader_read_at(loader, location, MAX_SCRIPT_SIZE, &file)) return false;
    script->name = name;
    if (file.text.data) script->text = (Span){arena_text(loader->arena, file.text), file.text.size};
    return true;
}

static bool load_scripts(Loader *loader) {
    Content *content = loader->content;
    if (!load_script(loader, "common.j", true, &content->common_script) ||
        !load_script(loader, "Blizzard.j", true, &content->library_script) ||
        !load_script(loader, "war3map.j", false, &content->map_script))
        return false;
    Span script = content->map_script.text;
    if (content->map.is_empty || span_trim(script).size) return true;
    return error_set(loader->error, ERROR_INPUT, "%s: its script, war3map.j, is %s", content->map.path,
                     script.data ? "empty" : "missing");
}

// A level takes memory though the file need say nothing about it.
static bool check_level_count(Loader *loader, RowKind kind, const char *column, const char *what) {
    const Table *table = &loader->tables[kind];
    int64_t total = 0;
    array_each (row, &table->rows)
        total += int_clamp(scan_integer(table_get(table, row, span_of(column), WHOLE_VALUE)), 1, MAX_LEVELS);
    if (total <= MAX_TOTAL_LEVELS) return true;
    return error_set(loader->error, ERROR_INPUT, "%s: its %s have more than the limit of %d levels in all",
                     loader->content->map.path, what, MAX_TOTAL_LEVELS);
}

static bool load_rules(Loader *loader) {
    if (!strings_load_interface(loader) || !tables_load(loader) || !constants_load(loader) ||
        !tables_apply_object_data(loader) || !check_level_count(loader, ROW_ABILITY, "levels", "abilities") ||
        !check_level_count(loader, ROW_UPGRADE, "maxlevel", "upgrades"))
        return false;
    rows_build_units(loader);
    rows_build_items(loader);
    rows_build_destructables(loader);
    rows_build_doodads(loader);
    rows_build_abilities(loader);
    rows_build_buffs(loader);
    rows_build_upgrades(loader);
    tables_note_unread_keys(loader);
    return true;
}

// Last, so that no rule can depend on it.
static void add_tileset(Loader *loader) {
    Error error;
    if (!layers_add_tileset(&loader->store->layers, loader->content->map.terrain.tileset, &error))
        loader_note(loader, "%s; the tileset's own art is left out", error.message);
}

Content *content_load(const ContentOptions *options, Error *error) {
    return content_load_with(options, &(KeptFiles){0}, error);
}

Content *content_load_with(const ContentOptions *options, const KeptFiles *kept, Error *error) {
    Content *content = memory_new(1, sizeof *content);
    ContentStore *store = memory_new(1, sizeof *store);
    *content = (Content){.edition = options->edition, .is_bundled_game = options->data_count == 0, .store = store};
    Loader loader = {.content = content, .store = store, .arena = &store->arena, .error = error};
    bool ok =
        open_data(&loader, options) && load_map(&loader, options, kept) && load_scripts(&loader) && load_rules(&loader);
    if (ok) add_tileset(&loader);
    loader_finish(&loader);
    if (ok) return content;
    content_free(content);
    return NULL;
}

void content_free(Content *content) {
    if (!content) return;
    ContentStore *store = content->store;
    layers_free(&store->layers);
    provenance_free(&store->provenance);
    for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++) key_lookup_free(&store->row_by_id[kind]);
    name_lookup_free(&store->unit_by_name);
    key_lookup_free(&store->string_by_number);
    name_lookup_free(&store->string_by_key);
    array_free(&store->strings);
    array_free(&store->notes);
    arena_free(&store->arena);
    free(store);
    free(content);
}
