// A rule table as text: every source's cells merged by row id and column name. It lasts only while content loads, and
// borrows its values.
#pragma once

#include "base/arena.h"
#include "base/lookup.h"
#include "formats/slk.h"

// A cell holds a whole value, or replaces one item (from 1) of a comma-separated one.
enum { WHOLE_VALUE = 0, MAX_LEVELS = 1000, MAX_COPY_DEPTH = 16 };

typedef struct Cell {
    int32_t column, item;
    Span value;
} Cell;

typedef Array(Cell) Cells; // ordered by column and item

typedef struct TableRow {
    Rawcode id, base;
    int32_t parent; // an earlier row that supplies the cells this one lacks, or NOT_FOUND
    int32_t copy_depth;
    bool is_text;     // written as profile text, where a level repeats the one before unless it says otherwise
    bool is_typed_in; // a text table has set cells of it, which may hold slips
    Cells cells;
    Cells changes; // from object data; rows that copy this one do not see them
} TableRow;

typedef struct ColumnUse {
    const char *name;
    Rawcode typed_for; // the first row for which a text table has set it
    bool is_read;
} ColumnUse;

// Starts zeroed.
typedef struct Table {
    Array(TableRow) rows;
    KeyLookup row_by_id, row_by_caseless_id;
    NameLookup column_by_name;
    Array(ColumnUse) columns;
    KeyLookup column_by_literal; // remembers what columns.c has looked up
    Arena names;
} Table;

// Gives the column name that a header stands for, which may be written into `buffer`.
typedef Span ColumnRenamer(Span header, char buffer[static 16]);

// Rows move when one is added.
TableRow *table_find(const Table *table, Rawcode id);
TableRow *table_find_any_case(const Table *table, Rawcode id);
TableRow *table_find_or_add(Table *table, Rawcode id);
// False unless `parent` is an earlier row, at most MAX_COPY_DEPTH copies away from an original.
bool table_inherit(Table *table, TableRow *row, Rawcode parent);
void table_set(Table *table, Cells *cells, Span column, int32_t item, Span value);
// The same for a text table, whose keys may be misspelt.
void table_type_in(Table *table, TableRow *row, Span column, Span value);
// The first row names the columns, and the first column the rows. `rename` may be NULL. Without
// `adds_rows`, rows that the table lacks are skipped.
void table_merge_slk(Table *table, const Slk *slk, ColumnRenamer *rename, bool adds_rows);
// Its index, or NOT_FOUND. The column then counts as read.
int32_t table_column(const Table *table, Span name);
// {NULL, 0} when there is no such cell or item.
Span table_get(const Table *table, const TableRow *row, Span column, int32_t item);
// The same, with what table_column gave.
Span table_get_at(const Table *table, const TableRow *row, int32_t column, int32_t item);
void table_free(Table *table);

// Tables write an empty cell as "-", "_" or spaces.
bool cell_is_blank(Span value);
