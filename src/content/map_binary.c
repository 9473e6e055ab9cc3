// A map as the World Editor saves it.
#include "content/ground.h"
#include "content/installs.h"
#include "content/loader.h"
#include "formats/doo.h"
#include "formats/w3i.h"
#include "formats/wpm.h"

enum { FIRST_EDITOR_WITH_24_PLAYERS = 6060, OLD_MAX_PLAYERS = 12, WADING_DEPTH = 64 };

static bool read_required(Loader *loader, const char *path, File *file) {
    if (!loader_read_from_map(loader, path, file)) return false;
    if (file->text.data) return true;
    const Layer *map = &loader->store->layers.map;
    return error_set(loader->error, ERROR_INPUT, "%s: %s is missing: this is %s", map->name, path,
                     map->archive ? "not a map, or a truncated or damaged one"
                                  : "not a whole map, and it has no map.txt");
}

static void describe(Loader *loader, const W3i *info, Map *map) {
    map->name = strings_resolve(loader, info->name);
    map->author = strings_resolve(loader, info->author);
    map->description = strings_resolve(loader, info->description);
    map->loading_title = strings_resolve(loader, info->loading_title);
    map->loading_subtitle = strings_resolve(loader, info->loading_subtitle);
    map->loading_text = strings_resolve(loader, info->loading_text);
    map->is_melee = info->flags & W3I_MELEE;
    map->has_fixed_players = info->flags & W3I_FIXED_PLAYERS;
    map->has_custom_forces = info->flags & W3I_CUSTOM_FORCES;
    bool is_new = info->version > 25 || info->editor_version >= FIRST_EDITOR_WITH_24_PLAYERS;
    map->editor_format = info->version;
    map->max_players = is_new ? MAX_PLAYERS : OLD_MAX_PLAYERS;
    for (const W3iPlayer *player = info->players; player < info->players + info->player_count; player++)
        if (player->slot >= 0 && player->slot < map->max_players)
            map->players[player->slot] =
                (MapPlayer){true, player->has_fixed_start, strings_resolve(loader, player->name)};
}

static bool load_terrain(Loader *loader, Terrain *terrain) {
    File file;
    W3e parsed;
    if (!read_required(loader, "war3map.w3e", &file)) return false;
    if (!w3e_parse(file.text, loader->arena, &parsed, loader->error)) return loader_blame(loader, &file);
    Vec2 size = {(float)(parsed.width * TILE_SIZE), (float)(parsed.height * TILE_SIZE)};
    *terrain = (Terrain){
        .width = parsed.width,
        .height = parsed.height,
        .bounds = {parsed.origin, vec2_add(parsed.origin, size)},
        .tileset = parsed.tileset,
        .ground_types = {parsed.ground_types, parsed.ground_type_count},
        .cliff_types = {parsed.cliff_types, parsed.cliff_type_count},
        .corners = parsed.corners,
    };
    return true;
}

static uint8_t pathing_from_corners(const Terrain *terrain, int32_t x, int32_t y) {
    bool is_ramp = true, is_boundary = false;
    float depth = 0;
    for (int i = 0; i < 4; i++) {
        const TerrainCorner *corner = ground_corner(terrain, x, y, i);
        is_ramp &= corner->is_ramp;
        is_boundary |= i == 0 && corner->is_boundary;
        if (corner->has_water) depth += (corner->water_height - corner->height) / 4;
    }
    if (is_boundary) return GROUND_CLIFF | PATHING_NO_FLY;
    if (ground_is_uneven(terrain, x, y)) return is_ramp ? GROUND_LAND | PATHING_NO_BUILD : GROUND_CLIFF;
    return depth > WADING_DEPTH ? GROUND_DEEP_WATER : depth > 0 ? GROUND_SHALLOW_WATER : GROUND_LAND;
}

static bool load_pathing(Loader *loader, Terrain *terrain) {
    File file;
    if (!loader_read_from_map(loader, "war3map.wpm", &file)) return false;
    uint8_t *cells = ground_new_cells(terrain, loader->arena);
    terrain->pathing = cells;
    if (!file.text.data) {
        loader_note(loader, "the map has no war3map.wpm, so its pathing follows the terrain alone");
        for (int32_t y = 0; y < terrain->height; y++)
            for (int32_t x = 0; x < terrain->width; x++)
                ground_paint_tile(terrain, cells, x, y, pathing_from_corners(terrain, x, y));
        return true;
    }
    Wpm parsed;
    if (!wpm_parse(file.text, &parsed, loader->error)) return loader_blame(loader, &file);
    if (parsed.width != (uint32_t)terrain->width * CELLS_PER_TILE ||
        parsed.height != (uint32_t)terrain->height * CELLS_PER_TILE) {
        error_set(loader->error, ERROR_INPUT, "%u by %u cells do not fit the terrain's %d by %d tiles", parsed.width,
                  parsed.height, terrain->width, terrain->height);
        return loader_blame(loader, &file);
    }
    memcpy(cells, parsed.cells.data, parsed.cells.size);
    return true;
}

static Box playable_area(const W3i *info, const Terrain *terrain) {
    int32_t left = int_clamp(info->border_left, 0, terrain->width - 1);
    int32_t bottom = int_clamp(info->border_bottom, 0, terrain->height - 1);
    int32_t right = int_clamp(info->border_right, 0, terrain->width - 1 - left);
    int32_t top = int_clamp(info->border_top, 0, terrain->height - 1 - bottom);
    return (Box){vec2_add(terrain->bounds.min, vec2_scale((Vec2){(float)left, (float)bottom}, TILE_SIZE)),
                 vec2_sub(terrain->bounds.max, vec2_scale((Vec2){(float)right, (float)top}, TILE_SIZE))};
}

static Placement placement_of(const DooEntry *entry, const W3i *info) {
    ItemSets drops = entry->drops;
    for (int32_t i = 0; entry->item_table >= 0 && i < info->item_table_count; i++)
        if (info->item_tables[i].number == entry->item_table) drops = info->item_tables[i].sets;
    return (Placement){
        .type = entry->type,
        .position = entry->position,
        .z = entry->z,
        .facing = entry->facing,
        .scale = {entry->scale[0], entry->scale[1], entry->scale[2]},
        .variation = entry->variation,
        .life_percent = int_min(entry->life_percent, 100),
        .created_by_script = !(entry->flags & DOO_NOT_IN_SCRIPT),
        .drops = drops.items,
        .drop_count = drops.count,
    };
}

static bool load_placements(Loader *loader, const W3i *info, Map *map) {
    File file;
    if (!loader_read_from_map(loader, "war3map.doo", &file)) return false;
    if (file.text.size == 0) return true;
    DooEntries entries = {0};
    bool ok = doo_parse(file.text, loader->arena, &entries, loader->error) || loader_blame(loader, &file);
    Placement *placements = arena_new(loader->arena, Placement, entries.count);
    for (int32_t i = 0; ok && i < entries.count; i++) placements[i] = placement_of(&entries.items[i], info);
    map->placements = placements;
    map->placement_count = entries.count;
    array_free(&entries);
    return ok;
}

static bool is_lua(const Layer *map, const W3i *info) {
    return info->is_lua || (layer_find(map, "war3map.lua").layer && !layer_find(map, "war3map.j").layer &&
                            !layer_find(map, "Scripts\\war3map.j").layer);
}

bool map_load_binary(Loader *loader) {
    Map *map = &loader->content->map;
    File file;
    W3i info;
    if (!read_required(loader, "war3map.w3i", &file)) return false;
    if (!w3i_parse(file.text, loader->arena, &info, loader->error)) return loader_blame(loader, &file);
    if (is_lua(&loader->store->layers.map, &info))
        return error_set(loader->error, ERROR_LUA, "%s: its script is Lua, and Lua maps are not supported", map->path);

    describe(loader, &info, map);
    map->is_from_editor = true;
    if (content_lacks_expansion(loader->content))
        loader_note(loader, "the map is for The Frozen Throne and the data has no War3x.mpq, so parts may be missing");
    bool wants_melee_tables = info.data_set == W3I_MELEE_DATA || (info.data_set != W3I_CUSTOM_DATA && map->is_melee);
    loader_choose_variant(loader, info.version <= LAST_ROC_VERSION ? EDITION_ROC : EDITION_TFT, wants_melee_tables);
    if (!load_terrain(loader, &map->terrain) || !load_pathing(loader, &map->terrain)) return false;
    map->playable_area = playable_area(&info, &map->terrain);
    return load_placements(loader, &info, map);
}
