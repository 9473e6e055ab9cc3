#include "formats/slk.h"

#include "base/maths.h"
#include "formats/scan.h"

// Takes a field off a record. Spreadsheets double a semicolon in a value; map tools just quote the value.
static Span take_field(Span *record) {
    size_t end = 0;
    bool quoted = span_starts_with(*record, "K\"");
    if (quoted) end = 2;
    for (; end < record->size; end++) {
        if (record->data[end] != ';') continue;
        if (!quoted || (end > 2 && record->data[end - 1] == '"')) break;
    }
    Span field = {record->data, end};
    *record = span_from(*record, end + (end < record->size));
    return field;
}

static Span unquote(Span value) {
    if (!span_starts_with(value, "\"")) return value;
    value = span_from(value, 1);
    const char *end = memrchr(value.data, '"', value.size);
    return end ? (Span){value.data, (size_t)(end - value.data)} : value;
}

// From zero. Every cell has one or two of these, so they get a shorter path than other numbers.
static int32_t coordinate(Span digits) {
    int32_t value = 0;
    for (size_t i = 0; i < digits.size && ascii_is_digit(digits.data[i]) && value <= SLK_MAX_ROWS; i++)
        value = value * 10 + (digits.data[i] - '0');
    return value - 1;
}

// A record names only the coordinates that differ from those of the one before. True when it has a value.
static bool read_record(Span record, SlkCell *cell) {
    bool has_value = false;
    while (record.size) {
        Span field = take_field(&record);
        if (field.size == 0) continue;
        Span rest = span_from(field, 1);
        if (field.data[0] == 'X') cell->column = coordinate(rest);
        if (field.data[0] == 'Y') cell->row = coordinate(rest);
        if (field.data[0] == 'K') {
            cell->value = unquote(rest);
            has_value = true;
        }
    }
    return has_value;
}

bool slk_parse(Span text, Slk *slk, Error *error) {
    text = span_trim(scan_skip_bom(text));
    if (text.size && !span_starts_with(text, "ID"))
        return error_set(error, ERROR_INPUT, "not an SLK table: it does not start with an ID record");
    SlkCell cell = {0};
    Span line;
    for (int32_t number = 1; scan_line(&text, &line); number++) {
        // Format records hold no value, but they move the position too.
        bool is_cell = span_starts_with(line, "C;");
        if (!is_cell && !span_starts_with(line, "F;")) continue;
        if (!read_record(span_from(line, 2), &cell) || !is_cell) continue;
        if (cell.column < 0 || cell.column >= SLK_MAX_COLUMNS || cell.row < 0 || cell.row >= SLK_MAX_ROWS)
            return error_set(error, ERROR_INPUT, "line %d: a cell outside the limit of %d columns and %d rows", number,
                             SLK_MAX_COLUMNS, SLK_MAX_ROWS);
        array_push(&slk->cells, cell);
        slk->column_count = int_max(slk->column_count, cell.column + 1);
        slk->row_count = int_max(slk->row_count, cell.row + 1);
    }
    return true;
}
