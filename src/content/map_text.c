// A map written as text (map.txt and terrain.txt), and the empty map.
#include "content/drawing.h"
#include "content/loader.h"
#include "formats/profile.h"
#include "formats/scan.h"

enum { DEFAULT_SIDE = 64, EMPTY_MAP_SIDE = 128, DEFAULT_FACING = 270 };

typedef struct TextMap {
    Loader *loader;
    Drawing drawing;
    Tile legend[256];
    bool in_legend[256];
} TextMap;

static const struct {
    const char *word;
    char character; // that stands for it without a legend
    TileFeature feature;
} features[] = {
    {"ramp", '/', TILE_RAMP},
    {"shallow", '-', TILE_SHALLOW},
    {"deep", '~', TILE_DEEP},
    {"unwalkable", '#', TILE_UNWALKABLE},
    {"unbuildable", ':', TILE_UNBUILDABLE},
    {"unflyable", '^', TILE_UNFLYABLE},
    {"blight", '%', TILE_BLIGHT},
    {"deck", '+', TILE_DECK},
};

static void define(TextMap *text, char character, Tile tile) {
    text->legend[(uint8_t)character] = tile;
    text->in_legend[(uint8_t)character] = true;
}

static void define_standard_legend(TextMap *text) {
    define(text, '.', (Tile){.level = GROUND_CLIFF_LEVEL});
    for (int32_t level = 0; level <= 9; level++) define(text, (char)('0' + level), (Tile){.level = level});
    for (int32_t i = 0; i < COUNT_OF(features); i++)
        define(text, features[i].character, (Tile){.level = NO_LEVEL, .features = features[i].feature});
}

static bool read_whole_number(Span text, int32_t low, int32_t high, int32_t *number) {
    text = span_trim(text);
    for (size_t i = 0; i < text.size; i++)
        if (!ascii_is_digit(text.data[i])) return false;
    *number = scan_integer(text);
    return text.size > 0 && *number >= low && *number <= high;
}

static bool read_ground(Span id, Drawing *drawing, Tile *tile) {
    Rawcode ground = rawcode_parse(span_trim(id));
    for (tile->ground = 1; tile->ground <= drawing->painted_count; tile->ground++)
        if (drawing->grounds[tile->ground] == ground) return true;
    if (!ground || tile->ground == MAX_GROUND_TYPES) return false;
    drawing->grounds[++drawing->painted_count] = ground;
    return true;
}

static bool read_legend_item(Span item, Drawing *drawing, Tile *tile) {
    Span word = {0}, argument = item;
    span_split(&argument, ' ', &word);
    if (span_is_word(word, "level")) return read_whole_number(argument, 0, MAX_CLIFF_LEVEL, &tile->level);
    if (span_is_word(word, "ground")) return read_ground(argument, drawing, tile);
    if (span_is_word(item, "varied") || span_is_word(item, "scattered")) {
        tile->features |= span_is_word(item, "varied") ? TILE_VARIED : TILE_SCATTERED;
        return true;
    }
    int32_t degrees;
    if (span_is_word(word, "facing") && read_whole_number(argument, 0, 360, &degrees)) {
        tile->facing = (float)degrees;
        return true;
    }
    for (int32_t i = 0; i < COUNT_OF(features); i++) {
        if (!span_is_word(item, features[i].word)) continue;
        tile->features |= features[i].feature;
        return true;
    }
    tile->destructable = rawcode_parse(item);
    return tile->destructable != 0;
}

static bool read_legend_entry(TextMap *text, Span key, Span value, Error *error) {
    if (key.size != 1)
        return error_set(error, ERROR_INPUT, "a legend entry is for one character, not '%.*s'", SPAN_ARGS(key));
    Tile tile = {.level = NO_LEVEL, .facing = DEFAULT_FACING};
    for (Span item; profile_next_item(&value, &item);)
        if (!read_legend_item(item, &text->drawing, &tile))
            return error_set(
                error, ERROR_INPUT,
                "'%.*s' is not a kind of ground, a destructable's id, 'level 0' to 'level %d', 'facing DEGREES' "
                "or one of up to %d different 'ground ID'",
                SPAN_ARGS(item), MAX_CLIFF_LEVEL, MAX_GROUND_TYPES - 1);
    define(text, key.data[0], tile);
    return true;
}

static bool read_player(TextMap *text, Span key, Span value, Error *error) {
    int32_t slot;
    if (!read_whole_number(key, 0, MAX_PLAYERS - 1, &slot))
        return error_set(error, ERROR_INPUT, "'%.*s' is not a player's number, 0 to %d", SPAN_ARGS(key),
                         MAX_PLAYERS - 1);
    text->loader->content->map.players[slot] =
        (MapPlayer){true, true, strings_resolve(text->loader, profile_text(value))};
    return true;
}

static bool read_size(Span value, Drawing *drawing, Error *error) {
    Span width;
    if (span_split(&value, ',', &width) && read_whole_number(width, 1, MAX_TERRAIN_TILES, &drawing->width) &&
        read_whole_number(value, 1, MAX_TERRAIN_TILES, &drawing->height))
        return true;
    return error_set(error, ERROR_INPUT, "Size is WIDTH,HEIGHT, each of 1 to %d tiles", MAX_TERRAIN_TILES);
}

static bool read_tileset(Span value, Drawing *drawing, Error *error) {
    if (value.size != 1 || value.data[0] < 'A' || value.data[0] > 'Z')
        return error_set(error, ERROR_INPUT, "Tileset is one capital letter, such as L for summer or W for winter");
    drawing->tileset = value.data[0];
    return true;
}

static bool read_setting(TextMap *text, Span key, Span value, Error *error) {
    Map *map = &text->loader->content->map;
    const char **words = span_is_word(key, "Name")          ? &map->name
                         : span_is_word(key, "Author")      ? &map->author
                         : span_is_word(key, "Description") ? &map->description
                                                            : NULL;
    bool *flag = span_is_word(key, "Melee")          ? &map->is_melee
                 : span_is_word(key, "FixedPlayers") ? &map->has_fixed_players
                 : span_is_word(key, "CustomForces") ? &map->has_custom_forces
                                                     : NULL;
    if (span_is_word(key, "Size")) return read_size(profile_text(value), &text->drawing, error);
    if (span_is_word(key, "Tileset")) return read_tileset(profile_text(value), &text->drawing, error);
    if (span_is_word(key, "Uses")) return libraries_load(text->loader, value, error);
    if (!words && !flag) return error_set(error, ERROR_INPUT, "[Map] has no setting '%.*s'", SPAN_ARGS(key));
    value = profile_text(value);
    if (flag && !span_is_word(value, "0") && !span_is_word(value, "1"))
        return error_set(error, ERROR_INPUT, "%.*s is 0 or 1", SPAN_ARGS(key));
    if (words) *words = strings_resolve(text->loader, value);
    if (flag) *flag = span_is_word(value, "1");
    return true;
}

static bool read_entry(TextMap *text, const Profile *entry, Error *error) {
    if (span_is_word(entry->section, "Map")) return read_setting(text, entry->key, entry->value, error);
    if (span_is_word(entry->section, "Players")) return read_player(text, entry->key, entry->value, error);
    if (span_is_word(entry->section, "Legend")) return read_legend_entry(text, entry->key, entry->value, error);
    return error_set(error, ERROR_INPUT, "[%.*s] is not one of [Map], [Players] and [Legend]",
                     SPAN_ARGS(entry->section));
}

static bool read_description(TextMap *text, Span contents, Error *error) {
    if (!profile_check(contents, error)) return false;
    for (Profile profile = profile_open(contents); profile_next(&profile);) {
        Error cause;
        if (!read_entry(text, &profile, &cause))
            return error_set(error, ERROR_INPUT, "line %d: %s", profile.line, cause.message);
    }
    return true;
}

static void draw_level_ground(Drawing *drawing, Arena *scratch) {
    drawing->tiles = arena_new(scratch, Tile, drawing->width * drawing->height);
    for (int32_t i = 0; i < drawing->width * drawing->height; i++) drawing->tiles[i].level = GROUND_CLIFF_LEVEL;
}

// Skips blank lines, and counts all.
static bool next_row(Span *rest, Span *row, int32_t *line) {
    while (scan_line(rest, row)) {
        ++*line;
        *row = span_trim(*row);
        if (row->size) return true;
    }
    return false;
}

static bool measure_drawing(Span contents, Drawing *drawing, Error *error) {
    int32_t width = 0, height = 0, line = 0;
    for (Span row; next_row(&contents, &row, &line); height++) {
        if (height == 0) width = (int32_t)row.size;
        if (row.size != (size_t)width)
            return error_set(error, ERROR_INPUT, "line %d: %zu tiles, where the first row has %d", line, row.size,
                             width);
    }
    if (height == 0 || width > MAX_TERRAIN_TILES || height > MAX_TERRAIN_TILES)
        return error_set(error, ERROR_INPUT, "%d by %d tiles is outside the limit of 1 to %d a side", width, height,
                         MAX_TERRAIN_TILES);
    if (drawing->width && (width != drawing->width || height != drawing->height))
        return error_set(error, ERROR_INPUT, "%d by %d tiles, where map.txt says %d by %d", width, height,
                         drawing->width, drawing->height);
    drawing->width = width;
    drawing->height = height;
    return true;
}

static bool read_drawing(TextMap *text, Span contents, Error *error) {
    Drawing *drawing = &text->drawing;
    if (!measure_drawing(contents, drawing, error)) return false;
    draw_level_ground(drawing, &text->loader->scratch);
    int32_t line = 0, y = drawing->height - 1;
    for (Span row; next_row(&contents, &row, &line); y--)
        for (int32_t x = 0; x < drawing->width; x++) {
            uint8_t character = (uint8_t)row.data[x];
            if (!text->in_legend[character])
                return error_set(error, ERROR_INPUT, "line %d, column %d: '%c' is not in the legend", line, x + 1,
                                 character);
            drawing->tiles[y * drawing->width + x] = text->legend[character];
        }
    return true;
}

bool map_load_text(Loader *loader) {
    Map *map = &loader->content->map;
    TextMap text = {.loader = loader};
    define_standard_legend(&text);
    File description, terrain;
    if (!loader_read_from_map(loader, "map.txt", &description) ||
        !loader_read_from_map(loader, "terrain.txt", &terrain))
        return false;
    if (!read_description(&text, description.text, loader->error)) return loader_blame(loader, &description);
    if (!terrain.text.data) {
        if (!text.drawing.width) text.drawing.width = text.drawing.height = DEFAULT_SIDE;
        draw_level_ground(&text.drawing, &loader->scratch);
    } else if (!read_drawing(&text, terrain.text, loader->error)) {
        return loader_blame(loader, &terrain);
    }
    drawing_build(&text.drawing, loader->arena, map);
    loader_choose_variant(loader, EDITION_TFT, map->is_melee);
    return true;
}

void map_make_empty(Loader *loader, bool is_melee) {
    Map *map = &loader->content->map;
    map->is_empty = true;
    map->name = "Empty map";
    map->players[0] = (MapPlayer){true, true, "Player 1"};
    map->players[1] = (MapPlayer){true, true, "Player 2"};
    Drawing drawing = {.width = EMPTY_MAP_SIDE, .height = EMPTY_MAP_SIDE};
    draw_level_ground(&drawing, &loader->scratch);
    drawing_build(&drawing, loader->arena, map);
    loader_choose_variant(loader, EDITION_TFT, is_melee);
}
