#include "stage/board.h"

#define DEFAULT_CELL_WIDTH 0.03F

SCHEMA(ink_schema, Ink, FIELD(Ink, color), FIELD(Ink, is_set));
SCHEMA(timer_dialog_schema, TimerDialog, FIELD(TimerDialog, id), FIELD(TimerDialog, timer),
       STRUCT_FIELD(TimerDialog, countdown, interval_schema), FIELD(TimerDialog, speed), FIELD(TimerDialog, title),
       STRUCT_FIELD(TimerDialog, title_ink, ink_schema), STRUCT_FIELD(TimerDialog, time_ink, ink_schema),
       FIELD(TimerDialog, is_shown));
SCHEMA(row_style_schema, RowStyle, STRUCT_FIELD(RowStyle, label_ink, ink_schema),
       STRUCT_FIELD(RowStyle, value_ink, ink_schema), FIELD(RowStyle, hides_label), FIELD(RowStyle, hides_value),
       FIELD(RowStyle, hides_icon));
SCHEMA(leaderboard_row_schema, LeaderboardRow, FIELD(LeaderboardRow, label), FIELD(LeaderboardRow, value),
       FIELD(LeaderboardRow, player_slot, SLOT_OR_NONE(KIND_PLAYER)),
       STRUCT_FIELD(LeaderboardRow, style, row_style_schema));
SCHEMA(leaderboard_schema, Leaderboard, FIELD(Leaderboard, id), FIELD(Leaderboard, title),
       ARRAY_FIELD(Leaderboard, rows, leaderboard_row_schema), FIELD(Leaderboard, height),
       STRUCT_FIELD(Leaderboard, style, row_style_schema), FIELD(Leaderboard, is_shown),
       FIELD(Leaderboard, hides_title));
SCHEMA(board_cell_schema, BoardCell, FIELD(BoardCell, text), FIELD(BoardCell, icon),
       STRUCT_FIELD(BoardCell, ink, ink_schema), FIELD(BoardCell, width), FIELD(BoardCell, hides_text),
       FIELD(BoardCell, hides_icon));
SCHEMA(multiboard_schema, Multiboard, FIELD(Multiboard, id), FIELD(Multiboard, title),
       STRUCT_FIELD(Multiboard, title_ink, ink_schema), FIELD(Multiboard, row_count, UP_TO(MAX_BOARD_ROWS)),
       FIELD(Multiboard, column_count, UP_TO(MAX_BOARD_COLUMNS)), ARRAY_FIELD(Multiboard, cells, board_cell_schema),
       FIELD(Multiboard, is_minimized));
SCHEMA(multiboard_item_schema, MultiboardItem, FIELD(MultiboardItem, id), FIELD(MultiboardItem, board),
       FIELD(MultiboardItem, row), FIELD(MultiboardItem, column));
SCHEMA(boards_schema, Boards, POOL_FIELD(Boards, timer_dialogs, timer_dialog_schema, KIND_TIMER_DIALOG),
       POOL_FIELD(Boards, leaderboards, leaderboard_schema, KIND_LEADERBOARD),
       POOL_FIELD(Boards, multiboards, multiboard_schema, KIND_MULTIBOARD),
       POOL_FIELD(Boards, multiboard_items, multiboard_item_schema, KIND_MULTIBOARD_ITEM),
       FIELD(Boards, leaderboard_of), FIELD(Boards, shown_multiboard), FIELD(Boards, suppresses_multiboards));

LeaderboardRow *leaderboard_row(const Leaderboard *board, int32_t index) {
    return index >= 0 && index < board->rows.count ? &board->rows.items[index] : NULL;
}

int32_t leaderboard_find(const Leaderboard *board, int32_t player_slot) {
    for (int32_t index = 0; index < board->rows.count; index++)
        if (board->rows.items[index].player_slot == player_slot) return index;
    return NO_ROW;
}

void leaderboard_add(Leaderboard *board, const char *label, int32_t value, int32_t player_slot) {
    if (board->rows.count >= MAX_BOARD_ROWS) return;
    array_push(&board->rows, (LeaderboardRow){.value = value, .player_slot = player_slot});
    text_set(&array_last(&board->rows)->label, label);
}

void leaderboard_remove(Leaderboard *board, int32_t index) {
    LeaderboardRow *row = leaderboard_row(board, index);
    if (!row) return;
    schema_free(&leaderboard_row_schema, row);
    array_remove(&board->rows, index);
}

static bool comes_before(const LeaderboardRow *a, const LeaderboardRow *b, RowOrder order) {
    if (order == ROWS_BY_LABEL) return strcmp(text_or_empty(a->label), text_or_empty(b->label)) < 0;
    return order == ROWS_BY_VALUE ? a->value < b->value : a->player_slot < b->player_slot;
}

// By insertion, which is stable, and quick on a board that was in order before its last change.
void leaderboard_sort(Leaderboard *board, RowOrder order, bool ascending) {
    LeaderboardRow *rows = board->rows.items;
    for (int32_t next = 1; next < board->rows.count; next++) {
        LeaderboardRow row = rows[next];
        int32_t at = next;
        for (; at > 0; at--) {
            if (!(ascending ? comes_before(&row, &rows[at - 1], order) : comes_before(&rows[at - 1], &row, order)))
                break;
            rows[at] = rows[at - 1];
        }
        rows[at] = row;
    }
}

BoardCell *multiboard_cell(const Multiboard *board, int32_t row, int32_t column) {
    if (row < 0 || row >= board->row_count || column < 0 || column >= board->column_count) return NULL;
    return &board->cells.items[row * board->column_count + column];
}

void multiboard_resize(Multiboard *board, int32_t row_count, int32_t column_count) {
    Multiboard old = *board;
    board->row_count = int_clamp(row_count, 0, MAX_BOARD_ROWS);
    board->column_count = int_clamp(column_count, 0, MAX_BOARD_COLUMNS);
    memset(&board->cells, 0, sizeof board->cells);
    array_resize(&board->cells, board->row_count * board->column_count);
    array_each (cell, &board->cells) cell->width = DEFAULT_CELL_WIDTH;

    for (int32_t index = 0; index < old.cells.count; index++) {
        BoardCell *kept = multiboard_cell(board, index / old.column_count, index % old.column_count);
        if (kept)
            *kept = old.cells.items[index];
        else
            schema_free(&board_cell_schema, &old.cells.items[index]);
    }
    array_free(&old.cells);
}
