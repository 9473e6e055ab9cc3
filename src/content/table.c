#include "content/table.h"

#include "formats/profile.h"

TableRow *table_find(const Table *table, Rawcode id) {
    int32_t index = key_lookup_get(&table->row_by_id, id);
    return index == NOT_FOUND ? NULL : &table->rows.items[index];
}

static Rawcode caseless(Rawcode id) {
    RawcodeText code = rawcode_text(id);
    for (int i = 0; i < 4; i++) code.text[i] = ascii_lower(code.text[i]);
    return RAWCODE(code.text);
}

TableRow *table_find_any_case(const Table *table, Rawcode id) {
    int32_t index = key_lookup_get(&table->row_by_caseless_id, caseless(id));
    return index == NOT_FOUND ? NULL : &table->rows.items[index];
}

TableRow *table_find_or_add(Table *table, Rawcode id) {
    TableRow *row = table_find(table, id);
    if (row) return row;
    key_lookup_put(&table->row_by_id, id, table->rows.count);
    key_lookup_put(&table->row_by_caseless_id, caseless(id), table->rows.count);
    array_push(&table->rows, (TableRow){.id = id, .base = id, .parent = NOT_FOUND});
    return array_last(&table->rows);
}

bool table_inherit(Table *table, TableRow *row, Rawcode parent) {
    const TableRow *source = table_find(table, parent);
    if (!source || source >= row || source->copy_depth >= MAX_COPY_DEPTH) return false;
    row->copy_depth = source->copy_depth + 1;
    row->parent = (int32_t)(source - table->rows.items);
    row->base = source->base;
    row->is_text |= source->is_text;
    return true;
}

static int32_t find_or_add_column(Table *table, Span name) {
    table->column_by_name.any_case = true;
    int32_t column = name_lookup_get(&table->column_by_name, name);
    if (column != NOT_FOUND) return column;
    column = table->columns.count;
    array_push(&table->columns, (ColumnUse){.name = arena_text(&table->names, name)});
    name_lookup_put(&table->column_by_name, (Span){array_last(&table->columns)->name, name.size}, column);
    return column;
}

int32_t table_column(const Table *table, Span name) {
    int32_t column = name_lookup_get(&table->column_by_name, name);
    if (column != NOT_FOUND) table->columns.items[column].is_read = true;
    return column;
}

static bool precedes(const Cell *cell, int32_t column, int32_t item) {
    return cell->column < column || (cell->column == column && cell->item < item);
}

// Where the cell is, or would go.
static int32_t position_of(const Cells *cells, int32_t column, int32_t item) {
    if (cells->count == 0 || precedes(array_last(cells), column, item)) return cells->count;
    int32_t low = 0, high = cells->count - 1;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (precedes(&cells->items[middle], column, item))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool is_at(const Cells *cells, int32_t position, int32_t column, int32_t item) {
    return position < cells->count && cells->items[position].column == column && cells->items[position].item == item;
}

static const Cell *find_cell(const Cells *cells, int32_t column, int32_t item) {
    int32_t position = position_of(cells, column, item);
    return is_at(cells, position, column, item) ? &cells->items[position] : NULL;
}

static void put_cell(Cells *cells, Cell cell) {
    int32_t position = position_of(cells, cell.column, cell.item);
    if (is_at(cells, position, cell.column, cell.item))
        cells->items[position] = cell;
    else
        array_insert(cells, position, cell);
}

void table_set(Table *table, Cells *cells, Span column, int32_t item, Span value) {
    put_cell(cells, (Cell){find_or_add_column(table, column), item, value});
}

void table_type_in(Table *table, TableRow *row, Span column, Span value) {
    int32_t index = find_or_add_column(table, column);
    if (!table->columns.items[index].typed_for) table->columns.items[index].typed_for = row->id;
    put_cell(&row->cells, (Cell){index, WHOLE_VALUE, value});
}

void table_merge_slk(Table *table, const Slk *slk, ColumnRenamer *rename, bool adds_rows) {
    // The table's index for each column and row of the sheet, plus one.
    int32_t *columns = memory_new((size_t)slk->column_count + 1, sizeof *columns);
    int32_t *rows = memory_new((size_t)slk->row_count + 1, sizeof *rows);
    array_each (cell, &slk->cells) {
        if (cell->row > 0 && cell->column > 0) continue;
        char buffer[16];
        Span name = span_trim(cell->value);
        if (cell->row == 0 && cell->column > 0) {
            columns[cell->column] = find_or_add_column(table, rename ? rename(name, buffer) : name) + 1;
        } else if (cell->row > 0 && cell->column == 0 && rawcode_parse(name)) {
            const TableRow *row =
                adds_rows ? table_find_or_add(table, rawcode_parse(name)) : table_find(table, rawcode_parse(name));
            if (row) rows[cell->row] = (int32_t)(row - table->rows.items) + 1;
        }
    }
    array_each (cell, &slk->cells) {
        if (!rows[cell->row] || !columns[cell->column]) continue;
        Cells *cells = &table->rows.items[rows[cell->row] - 1].cells;
        Cell merged = {columns[cell->column] - 1, WHOLE_VALUE, cell->value};
        // Half of all cells are blank, and matter only where they clear an earlier value.
        if (!cell_is_blank(merged.value) || find_cell(cells, merged.column, WHOLE_VALUE)) put_cell(cells, merged);
    }
    free(columns);
    free(rows);
}

static Span item_of(Span list, int32_t item) {
    Span value = list;
    for (int32_t i = 0; i < item; i++)
        if (!profile_next_item(&list, &value)) return (Span){0};
    return value;
}

Span table_get(const Table *table, const TableRow *row, Span column, int32_t item) {
    return table_get_at(table, row, table_column(table, column), item);
}

Span table_get_at(const Table *table, const TableRow *row, int32_t column, int32_t item) {
    if (column == NOT_FOUND) return (Span){0};
    // Metadata calls many a single value the first item of a list.
    const Cell *cell = find_cell(&row->changes, column, item == WHOLE_VALUE ? 1 : item);
    if (cell) return cell->value;
    cell = find_cell(&row->changes, column, WHOLE_VALUE);
    for (; row && !cell; row = row->parent == NOT_FOUND ? NULL : &table->rows.items[row->parent])
        cell = find_cell(&row->cells, column, WHOLE_VALUE);
    return cell ? item_of(cell->value, item) : (Span){0};
}

void table_free(Table *table) {
    array_each (row, &table->rows) {
        array_free(&row->cells);
        array_free(&row->changes);
    }
    array_free(&table->rows);
    key_lookup_free(&table->row_by_id);
    key_lookup_free(&table->row_by_caseless_id);
    name_lookup_free(&table->column_by_name);
    array_free(&table->columns);
    key_lookup_free(&table->column_by_literal);
    arena_free(&table->names);
}

bool cell_is_blank(Span value) {
    if (value.size > 1 && (value.data[0] == ' ' || value.data[1] == ' ')) value = span_trim(value);
    return value.size == 0 ||
           (value.size == 1 && (value.data[0] == '-' || value.data[0] == '_' || value.data[0] == ' '));
}
