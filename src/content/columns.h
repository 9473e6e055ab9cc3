// Fills typed rows from a table's text. A member is one line of a column list, and its C type says how it is read:
//
//     COLUMN(UnitType, armor, "def", .is_signed = true),
//     COLUMN(UnitType, race, "race", .one_of = race_words),
#pragma once

#include "content/loader.h"

// Lists of these end with a zeroed one.
typedef struct Word {
    const char *text;
    uint32_t value;
} Word;

typedef enum ColumnKind {
    COLUMN_BOOL,
    COLUMN_BYTE,
    COLUMN_INTEGER,
    COLUMN_FLOAT,
    COLUMN_CODE, // a Rawcode, or with words an enum or flags
    COLUMN_TEXT,
    COLUMN_CODE_LIST,
    COLUMN_TEXT_LIST,
} ColumnKind;

// As `.item`: the item whose number is that of the weapon or level being filled.
enum { NUMBERED_ITEM = -1 };

typedef struct Column {
    const char *name;     // a literal; a final '#' stands for the number of the weapon or level being filled
    const char *fallback; // for a blank or absent cell
    const Word *one_of, *any_of;
    ColumnKind kind;
    uint32_t offset;
    int32_t item;   // which of a comma-separated value, from 1; by default all of it
    uint32_t bit;   // of an integer, for a bool
    int32_t max;    // by default a billion
    bool is_signed; // other numbers are held to zero or more
} Column;

// clang-format off
#define COLUMN_KIND(member) _Generic((member), \
    bool: COLUMN_BOOL, uint8_t: COLUMN_BYTE, int32_t: COLUMN_INTEGER, float: COLUMN_FLOAT, uint32_t: COLUMN_CODE, \
    const char *: COLUMN_TEXT, RawcodeList: COLUMN_CODE_LIST, TextList: COLUMN_TEXT_LIST)
#define COLUMN(Type, member, ...) \
    {.kind = COLUMN_KIND(((Type *)0)->member), .offset = offsetof(Type, member), .name = __VA_ARGS__}
// clang-format on

// The row being read.
typedef struct RowSource {
    Loader *loader;
    Table *table;
    const TableRow *row;
    int32_t number; // of the weapon or level
    bool inherits;  // an absent cell leaves its member as it is
} RowSource;

extern const Word target_words[], race_words[];

void columns_fill_counted(const RowSource *source, const Column *columns, int32_t count, void *object);
#define columns_fill(source, columns, object) columns_fill_counted((source), (columns), COUNT_OF(columns), (object))

// The whole of a cell; {NULL, 0} when it is absent.
Span source_cell(const RowSource *source, const char *column);
// Starts on a table's row: fills what all rows share, and makes it findable by id.
RowSource source_open(Loader *loader, RowKind kind, int32_t index, Row *row);
// `Requires` and `Requiresamount` for tier 0, `Requires1` and `Requiresamount1` for tier 1.
RequirementList source_requirements(const RowSource *source, int32_t tier);
RawcodeList read_code_list(Loader *loader, Span list);
