// SYLK spreadsheets, the form of the rule tables.
#pragma once

#include "base/error.h"
#include "base/text.h"

enum { SLK_MAX_COLUMNS = 1 << 14, SLK_MAX_ROWS = 1 << 17 };

typedef struct SlkCell {
    int32_t column, row; // from zero
    Span value;          // without its quotes; borrowed from the text
} SlkCell;

typedef struct Slk {
    Array(SlkCell) cells; // in the order of the file
    int32_t column_count, row_count;
} Slk;

// Into a zeroed Slk. Free `cells` afterwards, also after a failure.
bool slk_parse(Span text, Slk *slk, Error *error);
