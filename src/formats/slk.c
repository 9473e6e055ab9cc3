#include "formats/slk.h"

#include "base/maths.h"
#include "formats/scan.h"

enum { ESCAPE = 0x1B, FIRST_OF_LATIN_1 = 0xA0 };

// What follows ESC N for each byte from 0xA0: an accent and then its letter, or a sign of its own.
static const char *const latin_1_escapes[] = {
    "",   "!",  "\"", "#",  "(",  "%",  "",   "'",  "H ", "S",  "c",  "+",  "",   "",   "R",  "",
    "J ", "1",  "2",  "3",  "B ", "5",  "6",  "7",  "",   "Q",  "k",  ";",  "<",  "=",  ">",  "?",
    "AA", "BA", "CA", "DA", "HA", "JA", "a",  "KC", "AE", "BE", "CE", "HE", "AI", "BI", "CI", "HI",
    "b",  "DN", "AO", "BO", "CO", "DO", "HO", "",   "i",  "AU", "BU", "CU", "HU", "",   "l",  "{",
    "Aa", "Ba", "Ca", "Da", "Ha", "Ja", "q",  "Kc", "Ae", "Be", "Ce", "He", "Ai", "Bi", "Ci", "Hi",
    "s",  "Dn", "Ao", "Bo", "Co", "Do", "Ho", "",   "y",  "Au", "Bu", "Cu", "Hu", "",   "|",  "Hy"};

typedef struct Record {
    SlkCell cell;
    bool has_value, has_formula;
} Record;

// The size of the escape that `text` starts with, and the byte of Windows-1252 that it stands for; zero for none.
static size_t read_escape(Span text, char *byte) {
    if (text.size >= 2 && text.data[0] == ';' && text.data[1] == ';') {
        *byte = ';';
        return 2;
    }
    if (text.size < 3 || text.data[0] != ESCAPE) return 0;
    if ((text.data[1] & 0xF0) == 0x20 && (text.data[2] & 0xF0) == 0x30) {
        *byte = (char)((text.data[1] & 0xF) << 4 | (text.data[2] & 0xF));
        return 3;
    }
    if (text.data[1] != 'N') return 0;
    Span code = span_from(text, 2);
    for (int32_t i = 0; i < COUNT_OF(latin_1_escapes); i++) {
        *byte = (char)(FIRST_OF_LATIN_1 + i);
        if (*latin_1_escapes[i] && span_starts_with(code, latin_1_escapes[i])) return 2 + strlen(latin_1_escapes[i]);
    }
    *byte = code.data[0] == 'j' ? '\x8C' : code.data[0] == 'z' ? '\x9C' : code.data[0] == '0' ? '\xB0' : '\0';
    return *byte ? 3 : 0;
}

static Span unescape(Span value, Arena *arena) {
    char *plain = arena_alloc(arena, value.size + 1, 1);
    size_t size = 0;
    for (; value.size; size++) {
        size_t taken = read_escape(value, &plain[size]);
        if (taken == 0) plain[size] = value.data[taken++];
        value = span_from(value, taken);
    }
    return (Span){plain, size};
}

// Takes a field off a record. Spreadsheets double a semicolon in a value; map tools just quote the value.
static Span take_field(Span *record, bool *has_escapes) {
    bool is_quoted = span_starts_with(*record, "K\"");
    // A formula and a comment are text too.
    bool may_escape = is_quoted || record->data[0] == 'E' || record->data[0] == 'A';
    size_t end = is_quoted ? 2 : 0;
    for (; end < record->size; end++) {
        char byte = record->data[end];
        if (byte != ';' && byte != ESCAPE) continue;
        size_t escape_size = may_escape ? read_escape(span_from(*record, end), &byte) : 0;
        if (escape_size) {
            *has_escapes = true;
            end += escape_size - 1;
        } else if (record->data[end] == ';' && (!is_quoted || (end > 2 && record->data[end - 1] == '"'))) {
            break;
        }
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

// A record names only the coordinates that differ from those of the one before.
static void read_record(Span fields, Arena *arena, Record *record) {
    record->has_value = record->has_formula = false;
    while (fields.size) {
        bool has_escapes = false;
        Span field = take_field(&fields, &has_escapes);
        if (field.size == 0) continue;
        Span rest = span_from(field, 1);
        if (field.data[0] == 'X') record->cell.column = coordinate(rest);
        if (field.data[0] == 'Y') record->cell.row = coordinate(rest);
        record->has_formula |= field.data[0] == 'E' || field.data[0] == 'S';
        if (field.data[0] != 'K') continue;
        record->cell.value = has_escapes ? unescape(unquote(rest), arena) : unquote(rest);
        record->has_value = true;
    }
}

static bool add_cell(const Record *record, int32_t line, Slk *slk, Error *error) {
    SlkCell cell = record->cell;
    if (!record->has_value)
        return !record->has_formula ||
               error_set(error, ERROR_INPUT, "line %d: a formula with no value; recalculate and save again", line);
    if (cell.column < 0 || cell.column >= SLK_MAX_COLUMNS || cell.row < 0 || cell.row >= SLK_MAX_ROWS)
        return error_set(error, ERROR_INPUT, "line %d: a cell outside the limit of %d columns and %d rows", line,
                         SLK_MAX_COLUMNS, SLK_MAX_ROWS);
    array_push(&slk->cells, cell);
    slk->column_count = int_max(slk->column_count, cell.column + 1);
    slk->row_count = int_max(slk->row_count, cell.row + 1);
    return true;
}

bool slk_parse(Span text, Arena *arena, Slk *slk, Error *error) {
    text = scan_skip_bom(text);
    slk->cells.count = slk->column_count = slk->row_count = 0;
    slk->lacks_end = span_trim(text).size > 0;
    if (slk->lacks_end && !span_starts_with(span_trim(text), "ID"))
        return error_set(error, ERROR_INPUT, "not an SLK table: it does not start with an ID record");
    Record record = {0};
    Span line;
    for (int32_t number = 1; scan_line(&text, &line); number++) {
        // Format records hold no value, but they move the position too.
        bool is_cell = span_starts_with(line, "C;");
        if (is_cell || span_starts_with(line, "F;")) read_record(span_from(line, 2), arena, &record);
        if (is_cell && !add_cell(&record, number, slk, error)) return false;
        if (span_starts_with(line, "E")) slk->lacks_end = false;
    }
    return true;
}
