// Writing a game's tables and texts into the caller's memory.
#include "api/parts.h"

enum { LARGEST_ROW = 4096 };

bool rows_open(Rows *rows, void *items, size_t size, size_t first_size, int32_t capacity, WarkeepError *error) {
    *rows = (Rows){items, size, .capacity = capacity};
    if (size < first_size || size > LARGEST_ROW)
        return fail_call(error, "row_size is %zu, but this table's rows have %zu bytes", size, first_size);
    return require_range(capacity, 0, INT32_MAX, "capacity", error) && (!capacity || require(items, "rows", error));
}

void rows_add(Rows *rows, const void *row, size_t size) {
    if (rows->count++ >= rows->capacity) return;
    char *place = rows->items + (size_t)(rows->count - 1) * rows->size;
    memcpy(place, row, size < rows->size ? size : rows->size);
    if (rows->size > size) memset(place + size, 0, rows->size - size);
}

void copy_name(char *name, size_t size, const char *text) {
    enum { LEAD_BITS = 0xC0, CONTINUATION = 0x80 };
    text = text_or_empty(text);
    size_t length = strnlen(text, size - 1);
    while (length && (text[length] & LEAD_BITS) == CONTINUATION) length--;
    memcpy(name, text, length);
    name[length] = 0;
}

// `first_size` is that of the row in the release that brought the table, and must stay when the row grows.
static const struct {
    TableReader *read;
    size_t first_size;
} tables[] = {
    [WARKEEP_TABLE_STATUS] = {read_status, 56},       [WARKEEP_TABLE_PLAYERS] = {read_players, 116},
    [WARKEEP_TABLE_UNITS] = {read_units, 128},        [WARKEEP_TABLE_CORPSES] = {read_corpses, 128},
    [WARKEEP_TABLE_ITEMS] = {read_items, 40},         [WARKEEP_TABLE_DESTRUCTABLES] = {read_destructables, 32},
    [WARKEEP_TABLE_ABILITIES] = {read_abilities, 48}, [WARKEEP_TABLE_BUFFS] = {read_buffs, 16},
    [WARKEEP_TABLE_WARES] = {read_wares, 16},         [WARKEEP_TABLE_RESEARCH] = {read_research, 12},
    [WARKEEP_TABLE_JOBS] = {read_jobs, 24},           [WARKEEP_TABLE_EVENTS] = {read_events, 56},
    [WARKEEP_TABLE_STARTS] = {read_starts, 8},        [WARKEEP_TABLE_TILES] = {read_tiles, 8},
    [WARKEEP_TABLE_CELLS] = {read_cells, 1},
};

int32_t warkeep_game_read(const WarkeepGame *game, int32_t player, int32_t table, void *rows, size_t row_size,
                          int32_t capacity, WarkeepError *error) {
    Player *reader;
    Rows out;
    if (!find_player(game, player, &reader, error) ||
        !require_range(table, WARKEEP_TABLE_STATUS, COUNT_OF(tables) - 1, "a game's table", error) ||
        !rows_open(&out, rows, row_size, tables[table].first_size, capacity, error))
        return -1;
    HostState host = host_leave();
    tables[table].read(&(Reading){game->game, &game->game->world, &game->knowledge, reader}, &out);
    host_return(&host);
    return out.count;
}

static void add_text(Bytes *texts, const char *text) {
    enum { MOST_BYTES = 1 << 30 };
    size_t size = strlen(text_or_empty(text)) + 1;
    if ((size_t)texts->count + size <= MOST_BYTES) bytes_append(texts, text_or_empty(text), size);
}

static void add_own_text(Bytes *texts, char *text) {
    add_text(texts, text);
    free(text);
}

static void list_dialog(Bytes *texts, Dialogs *dialogs, const Player *player) {
    const Dialog *dialog = player ? dialog_in_front(dialogs, player) : NULL;
    if (!dialog) return;
    add_text(texts, dialog->message);
    array_each (id, &dialog->buttons) {
        const Button *button = pool_get(&dialogs->buttons, *id);
        add_text(texts, button ? button->text : NULL);
    }
}

static void list_texts(Bytes *texts, const WarkeepGame *game, const Player *player, int32_t kind) {
    if (kind == WARKEEP_TEXT_DIALOG) list_dialog(texts, &game->game->stage.dialogs, player);
    if (kind == WARKEEP_TEXT_MESSAGES && (!player || stage_is_for(&game->game->stage, player))) {
        array_each (message, &game->knowledge.messages) add_text(texts, *message);
    }
    if (kind == WARKEEP_TEXT_SCRIPT_ERRORS) {
        array_each (fault, &game->report.errors) add_own_text(texts, script_error_text(fault));
    }
    if (kind == WARKEEP_TEXT_UNSUPPORTED) {
        array_each (gap, &game->report.unsupported) add_own_text(texts, text_format("%s %s", gap->kind, gap->name));
    }
}

int32_t warkeep_game_texts(const WarkeepGame *game, int32_t player, int32_t kind, char *texts, int32_t capacity,
                           WarkeepError *error) {
    Player *reader;
    if (!find_player(game, player, &reader, error) ||
        !require_range(kind, WARKEEP_TEXT_MESSAGES, WARKEEP_TEXT_UNSUPPORTED, "the kind of text", error) ||
        !require_range(capacity, 0, INT32_MAX, "capacity", error) || (capacity && !require(texts, "texts", error)))
        return -1;
    Bytes all = {0};
    list_texts(&all, game, reader, kind);
    int32_t size = all.count;
    if (size && size <= capacity) memcpy(texts, all.items, (size_t)size);
    array_free(&all);
    return size;
}
