#include "formats/w3i.h"

#include "formats/scan.h"

enum { OLDEST_VERSION = 18, NEWEST_VERSION = 33 };

static void skip_words(Reader *reader, size_t count) { read_span(reader, 4 * count); }

static void skip_strings(Reader *reader, int count) {
    while (count--) read_string(reader);
}

static void read_settings(Reader *reader, W3i *info) {
    int32_t version = info->version;
    skip_words(reader, 1); // times saved
    info->editor_version = read_i32(reader);
    if (version >= 27) skip_words(reader, 4); // game version
    info->name = read_string(reader);
    info->author = read_string(reader);
    info->description = read_string(reader);
    skip_strings(reader, 1); // recommended players
    skip_words(reader, 8);   // camera bounds, which the script sets too
    info->border_left = read_i32(reader);
    info->border_right = read_i32(reader);
    info->border_bottom = read_i32(reader);
    info->border_top = read_i32(reader);
    skip_words(reader, 2); // playable size
    info->flags = read_u32(reader);
    read_u8(reader);                            // tileset
    skip_words(reader, 1);                      // loading screen
    if (version >= 20) skip_strings(reader, 1); // its model
    info->loading_text = read_string(reader);
    info->loading_title = read_string(reader);
    info->loading_subtitle = read_string(reader);
    info->data_set = read_i32(reader);
    skip_strings(reader, version >= 20 ? 4 : 3); // prologue
    if (version >= 19) skip_words(reader, 5);    // fog
    if (version >= 21) skip_words(reader, 1);    // weather
    if (version >= 22) skip_strings(reader, 1);  // sound environment
    if (version >= 23) read_u8(reader);          // light environment
    if (version >= 25) skip_words(reader, 1);    // water tint
    if (version >= 28) info->is_lua = read_i32(reader) == 1;
    if (version >= 29) skip_words(reader, 1); // graphics modes
    if (version >= 30) skip_words(reader, 1); // data version
    if (version >= 32) skip_words(reader, 2); // default and farthest zoom
    if (version >= 33) skip_words(reader, 1); // nearest zoom
}

static void read_players(Reader *reader, Arena *arena, W3i *info) {
    info->player_count = read_count(reader, 33);
    W3iPlayer *players = arena_new(arena, W3iPlayer, info->player_count);
    for (int32_t i = 0; i < info->player_count; i++) {
        players[i].slot = read_i32(reader);
        skip_words(reader, 2); // controller and race, which `config` sets too
        players[i].has_fixed_start = read_u32(reader) & 1;
        players[i].name = read_string(reader);
        skip_words(reader, info->version >= 31 ? 6 : 4); // start position and priorities
    }
    info->players = players;
}

// The editor writes all of these into the script as well.
static void skip_to_item_tables(Reader *reader) {
    for (int32_t forces = read_count(reader, 9); forces > 0; forces--) {
        skip_words(reader, 2);
        skip_strings(reader, 1);
    }
    skip_words(reader, 4 * (size_t)read_count(reader, 16)); // upgrades
    skip_words(reader, 2 * (size_t)read_count(reader, 8));  // forbidden techs
    for (int32_t unit_tables = read_count(reader, 13); unit_tables > 0; unit_tables--) {
        skip_words(reader, 1);
        skip_strings(reader, 1);
        size_t columns = (size_t)read_count(reader, 4);
        skip_words(reader, columns);
        skip_words(reader, (size_t)read_count(reader, 4 * (columns + 1)) * (columns + 1));
    }
}

static void read_item_tables(Reader *reader, Arena *arena, W3i *info) {
    int32_t count = read_count(reader, 9);
    W3iItemTable *tables = arena_new(arena, W3iItemTable, count);
    for (int32_t i = 0; i < count; i++) {
        tables[i].number = read_i32(reader);
        skip_strings(reader, 1);
        tables[i].sets = item_sets_read(reader, PERCENT_FIRST, arena);
    }
    info->item_tables = tables;
    info->item_table_count = reader->failed ? 0 : count;
}

bool w3i_parse(Span bytes, Arena *arena, W3i *info, Error *error) {
    Reader reader = {.rest = bytes};
    *info = (W3i){.version = read_i32(&reader)};
    if (!reader.failed && (info->version < OLDEST_VERSION || info->version > NEWEST_VERSION))
        return error_set(error, ERROR_INPUT, "version %d is not supported, only %d to %d", info->version,
                         OLDEST_VERSION, NEWEST_VERSION);
    read_settings(&reader, info);
    read_players(&reader, arena, info);
    if (reader.failed) return error_set(error, ERROR_INPUT, "truncated or damaged");

    // The game never reads this far, so protected maps cut it off.
    skip_to_item_tables(&reader);
    if (info->version >= 24) read_item_tables(&reader, arena, info);
    return true;
}
