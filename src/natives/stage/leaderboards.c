#include "natives/native.h"

static int32_t slot_of(const Player *player) { return player ? player->slot : NO_SLOT; }

Leaderboard *native_CreateLeaderboard(Stage *stage) { return pool_add(&stage->boards.leaderboards); }
void native_DestroyLeaderboard(Stage *stage, Leaderboard *board) { pool_remove(&stage->boards.leaderboards, board); }
void native_LeaderboardDisplay(Leaderboard *board, bool shown) { board->is_shown = shown; }
bool native_IsLeaderboardDisplayed(const Leaderboard *board) { return board->is_shown; }

void native_PlayerSetLeaderboard(Stage *stage, const Player *player, OPTIONAL const Leaderboard *board) {
    stage->boards.leaderboard_of[player->slot] = board ? board->id : 0;
}

Leaderboard *native_PlayerGetLeaderboard(Stage *stage, const Player *player) {
    return pool_get(&stage->boards.leaderboards, stage->boards.leaderboard_of[player->slot]);
}

const char *native_LeaderboardGetLabelText(const Leaderboard *board) { return text_or_empty(board->title); }
void native_LeaderboardSetLabel(Script *script, Leaderboard *board, const char *title) {
    text_set(&board->title, script_shown_text(script, title));
}

void native_LeaderboardSetSizeByItemCount(Leaderboard *board, int32_t count) {
    board->height = int_clamp(count, 0, MAX_BOARD_ROWS);
}

void native_LeaderboardAddItem(Script *script, Leaderboard *board, const char *label, int32_t value,
                               OPTIONAL const Player *player) {
    leaderboard_add(board, script_shown_text(script, label), value, slot_of(player));
}

int32_t native_LeaderboardGetItemCount(const Leaderboard *board) { return board->rows.count; }
void native_LeaderboardRemoveItem(Leaderboard *board, int32_t index) { leaderboard_remove(board, index); }

int32_t native_LeaderboardGetPlayerIndex(const Leaderboard *board, OPTIONAL const Player *player) {
    return leaderboard_find(board, slot_of(player));
}

bool native_LeaderboardHasPlayerItem(const Leaderboard *board, OPTIONAL const Player *player) {
    return leaderboard_find(board, slot_of(player)) != NO_ROW;
}

void native_LeaderboardRemovePlayerItem(Leaderboard *board, OPTIONAL const Player *player) {
    leaderboard_remove(board, leaderboard_find(board, slot_of(player)));
}

void native_LeaderboardClear(Leaderboard *board) {
    while (board->rows.count) leaderboard_remove(board, board->rows.count - 1);
}

void generic_sort_rows(Leaderboard *board, bool ascending, Variant order) { leaderboard_sort(board, order, ascending); }
VARIANT(LeaderboardSortItemsByValue, sort_rows, nothing, ROWS_BY_VALUE);
VARIANT(LeaderboardSortItemsByPlayer, sort_rows, nothing, ROWS_BY_PLAYER);
VARIANT(LeaderboardSortItemsByLabel, sort_rows, nothing, ROWS_BY_LABEL);

static void show_parts(RowStyle *style, bool label, bool value, bool icon) {
    style->hides_label = !label;
    style->hides_value = !value;
    style->hides_icon = !icon;
}

void native_LeaderboardSetLabelColor(Leaderboard *board, Color color) { board->style.label_ink = ink_of(color); }
void native_LeaderboardSetValueColor(Leaderboard *board, Color color) { board->style.value_ink = ink_of(color); }

void native_LeaderboardSetStyle(Leaderboard *board, bool title, bool labels, bool values, bool icons) {
    board->hides_title = !title;
    show_parts(&board->style, labels, values, icons);
}

void native_LeaderboardSetItemValue(Leaderboard *board, int32_t index, int32_t value) {
    LeaderboardRow *row = leaderboard_row(board, index);
    if (row) row->value = value;
}

void native_LeaderboardSetItemLabel(Script *script, Leaderboard *board, int32_t index, const char *label) {
    LeaderboardRow *row = leaderboard_row(board, index);
    if (row) text_set(&row->label, script_shown_text(script, label));
}

void native_LeaderboardSetItemStyle(Leaderboard *board, int32_t index, bool label, bool value, bool icon) {
    LeaderboardRow *row = leaderboard_row(board, index);
    if (row) show_parts(&row->style, label, value, icon);
}

void native_LeaderboardSetItemLabelColor(Leaderboard *board, int32_t index, Color color) {
    LeaderboardRow *row = leaderboard_row(board, index);
    if (row) row->style.label_ink = ink_of(color);
}

void native_LeaderboardSetItemValueColor(Leaderboard *board, int32_t index, Color color) {
    LeaderboardRow *row = leaderboard_row(board, index);
    if (row) row->style.value_ink = ink_of(color);
}
