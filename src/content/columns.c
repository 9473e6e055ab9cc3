#include "content/columns.h"

#include "formats/profile.h"
#include "formats/scan.h"

#include <stdio.h>

enum { MAX_NUMBER = 1000000000, MAX_NAME = 64 };

const Word target_words[] = {
    {"none", TARGET_NONE},
    {"ground", TARGET_GROUND},
    {"air", TARGET_AIR},
    {"structure", TARGET_STRUCTURE},
    {"ward", TARGET_WARD},
    {"item", TARGET_ITEM},
    {"tree", TARGET_TREE},
    {"wall", TARGET_WALL},
    {"debris", TARGET_DEBRIS},
    {"decoration", TARGET_DECORATION},
    {"bridge", TARGET_BRIDGE},
    {"terrain", TARGET_TERRAIN},
    {"self", TARGET_SELF},
    {"player", TARGET_PLAYER},
    {"ally", TARGET_ALLY},
    {"allies", TARGET_ALLY},
    {"friend", TARGET_FRIEND},
    {"neutral", TARGET_NEUTRAL},
    {"enemy", TARGET_ENEMY},
    {"enemies", TARGET_ENEMY},
    {"notself", TARGET_NOT_SELF},
    {"vuln", TARGET_VULNERABLE},
    {"vulnerable", TARGET_VULNERABLE},
    {"invu", TARGET_INVULNERABLE},
    {"invulnerable", TARGET_INVULNERABLE},
    {"hero", TARGET_HERO},
    {"nonhero", TARGET_NON_HERO},
    {"alive", TARGET_ALIVE},
    {"dead", TARGET_DEAD},
    {"organic", TARGET_ORGANIC},
    {"mechanical", TARGET_MECHANICAL},
    {"nonsapper", TARGET_NON_SAPPER},
    {"sapper", TARGET_SAPPER},
    {"nonancient", TARGET_NON_ANCIENT},
    {"ancient", TARGET_ANCIENT},
    {0},
};

const Word race_words[] = {
    {"human", RACE_HUMAN},       {"orc", RACE_ORC},     {"undead", RACE_UNDEAD}, {"nightelf", RACE_NIGHT_ELF},
    {"demon", RACE_DEMON},       {"other", RACE_OTHER}, {"creeps", RACE_CREEPS}, {"commoner", RACE_COMMONER},
    {"critters", RACE_CRITTERS}, {"naga", RACE_NAGA},   {"unknown", 0},          {0},
};

static const Column row_columns[] = {
    COLUMN(Row, name, "Name", .item = 1),
    COLUMN(Row, icon, "Art", .item = 1),
    COLUMN(Row, tip, "Tip", .item = 1),
    COLUMN(Row, description, "Ubertip", .item = 1),
    COLUMN(Row, hotkey, "Hotkey", .item = 1),
    COLUMN(Row, button_x, "Buttonpos", .item = 1, .is_signed = true),
    COLUMN(Row, button_y, "Buttonpos", .item = 2, .is_signed = true),
};

// The list's zeroed end when there is none.
static const Word *find_word(const Word *words, Span text) {
    while (words->text && !span_equals_any_case(span_of(words->text), text)) words++;
    return words;
}

static uint32_t read_code(const Column *column, Span list) {
    uint32_t flags = 0;
    for (Span item; profile_next_item(&list, &item);) {
        if (!column->any_of) return column->one_of ? find_word(column->one_of, item)->value : rawcode_parse(item);
        flags |= find_word(column->any_of, item)->value;
    }
    return flags;
}

static double read_number(const Column *column, Span text) {
    double high = column->kind == COLUMN_BYTE ? UINT8_MAX : column->max ? column->max : MAX_NUMBER;
    double low = column->is_signed ? -high : 0, value = scan_number(text);
    return value < low ? low : value > high ? high : value;
}

static bool read_bool(const Column *column, Span text) {
    if (column->bit) return (uint32_t)scan_integer(text) & column->bit;
    return scan_number(text) != 0 || span_equals_any_case(text, span_of("true"));
}

// Lists of ids and names hold no commas of their own, so a list in quotes is still a list.
static Span unquoted_list(Span list) {
    Span rest = list, first, second;
    return profile_next_item(&rest, &first) && !profile_next_item(&rest, &second) ? first : list;
}

static int32_t most_items(Span list) {
    int32_t count = 1;
    for (size_t i = 0; i < list.size; i++) count += list.data[i] == ',';
    return count;
}

RawcodeList read_code_list(Loader *loader, Span list) {
    if (list.size == 0) return (RawcodeList){0};
    list = unquoted_list(list);
    Rawcode *codes = arena_new(loader->arena, Rawcode, most_items(list));
    int32_t count = 0;
    for (Span item; profile_next_item(&list, &item);)
        if (rawcode_parse(item)) codes[count++] = rawcode_parse(item);
    return (RawcodeList){codes, count};
}

static TextList read_text_list(Loader *loader, Span list) {
    if (list.size == 0) return (TextList){0};
    const char *referred = content_map_string(loader->content, list);
    list = unquoted_list(referred ? span_of(referred) : list);
    const char **texts = arena_new(loader->arena, const char *, most_items(list));
    int32_t count = 0;
    for (Span item; profile_next_item(&list, &item);)
        if (!cell_is_blank(item)) texts[count++] = strings_resolve(loader, item);
    return (TextList){texts, count};
}

static void store(Loader *loader, const Column *column, Span value, void *member) {
    switch (column->kind) {
    case COLUMN_BOOL: *(bool *)member = read_bool(column, value); break;
    case COLUMN_BYTE:
        *(uint8_t *)member = column->any_of ? (uint8_t)read_code(column, value) : (uint8_t)read_number(column, value);
        break;
    case COLUMN_INTEGER: *(int32_t *)member = (int32_t)read_number(column, value); break;
    case COLUMN_FLOAT: *(float *)member = (float)read_number(column, value); break;
    case COLUMN_CODE: *(uint32_t *)member = read_code(column, unquoted_list(value)); break;
    case COLUMN_TEXT:
        *(const char **)member = strings_resolve(loader, column->item == WHOLE_VALUE ? profile_text(value) : value);
        break;
    case COLUMN_CODE_LIST: *(RawcodeList *)member = read_code_list(loader, value); break;
    case COLUMN_TEXT_LIST: *(TextList *)member = read_text_list(loader, value); break;
    }
}

static int32_t find_column(const Table *table, const char *pattern, int32_t number) {
    char numbered[MAX_NAME];
    Span name = span_of(pattern);
    if (name.data[name.size - 1] == '#') {
        // With a precision of zero, the number zero prints nothing.
        snprintf(numbered, sizeof numbered, "%.*s%.0d", (int)name.size - 1, pattern, number);
        name = span_of(numbered);
    }
    return table_column(table, name);
}

// Every row asks for the same columns, so the answers are kept under the address of the name.
static int32_t recall_column(Table *table, const char *pattern, int32_t number) {
    uint64_t key = (uint64_t)(uintptr_t)pattern * (MAX_LEVELS + 1) + (uint64_t)number;
    int32_t column_plus_one = key_lookup_get(&table->column_by_literal, key);
    if (column_plus_one == NOT_FOUND) {
        column_plus_one = find_column(table, pattern, number) + 1;
        key_lookup_put(&table->column_by_literal, key, column_plus_one);
    }
    return column_plus_one - 1;
}

static bool is_numeric(const Column *column) {
    return column->kind == COLUMN_BOOL || column->kind == COLUMN_INTEGER || column->kind == COLUMN_FLOAT ||
           (column->kind == COLUMN_BYTE && !column->any_of);
}

static void tally_cell(const RowSource *source, Tally *tally, const Column *column, Span value) {
    char *cell = text_format("%.*s=%.*s of %s", (int)strcspn(column->name, "#"), column->name, SPAN_ARGS(value),
                             rawcode_text(source->row->id).text);
    loader_tally(source->loader, tally, span_of(cell));
    free(cell);
}

static void check_words(const RowSource *source, const Column *column, Span list) {
    const Word *words = column->any_of ? column->any_of : column->one_of;
    list = unquoted_list(list);
    for (Span item; profile_next_item(&list, &item);)
        if (!cell_is_blank(item) && !find_word(words, item)->text)
            tally_cell(source, &source->loader->unknown_words, column, item);
}

// Such as a decimal comma, or a letter O. An ability's Data columns are read both as numbers and as names.
static void check_number(const RowSource *source, const Column *column, Span value) {
    if (scan_is_number(value) || span_is_word(value, "true") || span_is_word(value, "false")) return;
    if (span_starts_with(span_of(column->name), "Data") && !(value.size && ascii_is_digit(value.data[0]))) return;
    tally_cell(source, &source->loader->bad_numbers, column, value);
}

void columns_fill_counted(const RowSource *source, const Column *columns, int32_t count, void *object) {
    for (const Column *column = columns; column < columns + count; column++) {
        int32_t index = recall_column(source->table, column->name, source->number);
        int32_t item = column->item == NUMBERED_ITEM ? source->number : column->item;
        Span value = table_get_at(source->table, source->row, index, item);
        // A list that is too short leaves the remaining weapons or levels with its last item.
        if (!value.data && (source->inherits || (column->item == NUMBERED_ITEM && source->number > 1))) continue;
        if (cell_is_blank(value)) {
            value = span_of(text_or_empty(column->fallback));
        } else if (is_numeric(column)) {
            value = profile_text(value);
            if (source->row->is_typed_in) check_number(source, column, value);
        } else if (source->row->is_typed_in && (column->one_of || column->any_of)) {
            check_words(source, column, value);
        }
        store(source->loader, column, value, (char *)object + column->offset);
    }
}

Span source_cell(const RowSource *source, const char *column) {
    return table_get(source->table, source->row, span_of(column), WHOLE_VALUE);
}

RowSource source_open(Loader *loader, RowKind kind, int32_t index, Row *row) {
    Table *table = &loader->tables[kind];
    RowSource source = {.loader = loader, .table = table, .row = &table->rows.items[index]};
    *row = (Row){.id = source.row->id, .base = source.row->base, .index = index};
    columns_fill(&source, row_columns, row);
    key_lookup_put(&loader->store->row_by_id[kind], row->id, index);
    return source;
}

RequirementList source_requirements(const RowSource *source, int32_t tier) {
    char column[MAX_NAME];
    snprintf(column, sizeof column, "Requires%.0d", tier);
    RawcodeList techs = read_code_list(source->loader, source_cell(source, column));
    if (techs.count == 0) return (RequirementList){0};

    snprintf(column, sizeof column, "Requiresamount%.0d", tier);
    Span amounts = source_cell(source, column), amount;
    if (amounts.size) amounts = unquoted_list(amounts);
    Requirement *requirements = arena_new(source->loader->arena, Requirement, techs.count);
    for (int32_t i = 0; i < techs.count; i++) {
        bool is_given = amounts.size && profile_next_item(&amounts, &amount) && !cell_is_blank(amount);
        requirements[i] = (Requirement){techs.items[i], is_given ? int_max(scan_integer(amount), 0) : 1};
    }
    return (RequirementList){requirements, techs.count};
}
