// SYLK spreadsheets, the form of the rule tables.
#pragma once

#include "base/arena.h"
#include "base/error.h"

enum { SLK_MAX_COLUMNS = 1 << 14, SLK_MAX_ROWS = 1 << 17 };

typedef struct SlkCell {
    int32_t column, row; // from zero
    Span value;          // without its quotes and escapes; borrowed from the text, or else in the arena
} SlkCell;

typedef struct Slk {
    Array(SlkCell) cells; // in the order of the file
    int32_t column_count, row_count;
    bool lacks_end; // it has no E record, so it may have been cut short
} Slk;

// Into a zeroed Slk, or one that was used before. Free `cells` afterwards, also after a failure.
bool slk_parse(Span text, Arena *arena, Slk *slk, Error *error);
