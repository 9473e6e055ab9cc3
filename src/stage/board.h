// The panels in the corner of the screen: timer dialogs, leaderboards and multiboards.
#pragma once

#include "stage/parts.h"

enum { MAX_BOARD_ROWS = 512, MAX_BOARD_COLUMNS = 128, NO_ROW = -1, NO_SLOT = -1 };

// A colour, or the interface's own while `is_set` is false.
typedef struct Ink {
    Color color;
    bool is_set;
} Ink;

typedef struct TimerDialog {
    Id id;
    Id timer;           // the script's timer whose time it shows
    Interval countdown; // shown while there is no timer
    float speed;        // multiplies the time shown
    char *title;        // NULL for the interface's own
    Ink title_ink, time_ink;
    bool is_shown;
} TimerDialog;

// Of a row, or of all rows.
typedef struct RowStyle {
    Ink label_ink, value_ink;
    bool hides_label, hides_value, hides_icon;
} RowStyle;

typedef struct LeaderboardRow {
    char *label;
    int32_t value, player_slot; // or NO_SLOT
    RowStyle style;
} LeaderboardRow;

typedef struct Leaderboard {
    Id id;
    char *title;
    Array(LeaderboardRow) rows;
    int32_t height; // in rows
    RowStyle style;
    bool is_shown, hides_title;
} Leaderboard;

typedef enum RowOrder { ROWS_BY_VALUE, ROWS_BY_PLAYER, ROWS_BY_LABEL } RowOrder;

typedef struct BoardCell {
    char *text, *icon;
    Ink ink;
    float width; // a share of the screen's
    bool hides_text, hides_icon;
} BoardCell;

typedef struct Multiboard {
    Id id;
    char *title;
    Ink title_ink;
    int32_t row_count, column_count;
    Array(BoardCell) cells; // row by row
    bool is_minimized;
} Multiboard;

// Names a place on a multiboard, which may have no cell.
typedef struct MultiboardItem {
    Id id, board;
    int32_t row, column;
} MultiboardItem;

typedef struct Boards {
    PoolOf(TimerDialog) timer_dialogs;
    PoolOf(Leaderboard) leaderboards;
    PoolOf(Multiboard) multiboards;
    PoolOf(MultiboardItem) multiboard_items;
    Id leaderboard_of[PLAYER_SLOTS];
    Id shown_multiboard;
    bool suppresses_multiboards;
} Boards;

extern const Schema boards_schema;

static inline Ink ink_of(Color color) { return (Ink){color, true}; }

// NULL when there is no such row.
LeaderboardRow *leaderboard_row(const Leaderboard *board, int32_t index);
// The player's first row, or NO_ROW.
int32_t leaderboard_find(const Leaderboard *board, int32_t player_slot);
void leaderboard_add(Leaderboard *board, const char *label, int32_t value, int32_t player_slot);
void leaderboard_remove(Leaderboard *board, int32_t index);
// Rows that tie keep their order.
void leaderboard_sort(Leaderboard *board, RowOrder order, bool ascending);

// NULL when there is no such cell.
BoardCell *multiboard_cell(const Multiboard *board, int32_t row, int32_t column);
// Cells that remain keep their place.
void multiboard_resize(Multiboard *board, int32_t row_count, int32_t column_count);
