#include "natives/native.h"

enum { MAX_BOARD_TEXT = 16 << 20 };

Multiboard *native_CreateMultiboard(Stage *stage) { return pool_add(&stage->boards.multiboards); }
void native_DestroyMultiboard(Stage *stage, Multiboard *board) { pool_remove(&stage->boards.multiboards, board); }

// One is shown at a time. As in retail, hiding any of them hides that one.
void native_MultiboardDisplay(Stage *stage, const Multiboard *board, bool shown) {
    stage->boards.shown_multiboard = shown ? board->id : 0;
}

bool native_IsMultiboardDisplayed(Stage *stage, const Multiboard *board) {
    return stage->boards.shown_multiboard == board->id;
}

void native_MultiboardSuppressDisplay(Stage *stage, bool on) { stage->boards.suppresses_multiboards = on; }
void native_MultiboardMinimize(Multiboard *board, bool minimized) { board->is_minimized = minimized; }
bool native_IsMultiboardMinimized(const Multiboard *board) { return board->is_minimized; }

const char *native_MultiboardGetTitleText(const Multiboard *board) { return text_or_empty(board->title); }
void native_MultiboardSetTitleTextColor(Multiboard *board, Color color) { board->title_ink = ink_of(color); }
void native_MultiboardSetTitleText(Script *script, Multiboard *board, const char *title) {
    text_set(&board->title, script_shown_text(script, title));
}

int32_t native_MultiboardGetRowCount(const Multiboard *board) { return board->row_count; }
int32_t native_MultiboardGetColumnCount(const Multiboard *board) { return board->column_count; }
void native_MultiboardClear(Multiboard *board) { multiboard_resize(board, 0, 0); }

static void resize(Script *script, Multiboard *board, int32_t row_count, int32_t column_count) {
    multiboard_resize(board, row_count, column_count);
    script_spend(script, board->cells.count * (int64_t)sizeof(BoardCell) / 8, USE_KEEPS);
}

// The text as it is to be put into every cell; NULL when there is no work or memory for that.
static const char *for_all_cells(Script *script, const Multiboard *board, const char *text) {
    int64_t bytes = board->cells.count * (int64_t)strlen(text);
    if (bytes <= MAX_BOARD_TEXT) return script_spend(script, bytes / 4, USE_KEEPS) ? text : NULL;
    jass_fail(script->vm, "the multiboard would hold more than %d MiB of text", MAX_BOARD_TEXT >> 20);
    return NULL;
}

void native_MultiboardSetRowCount(Script *script, Multiboard *board, int32_t count) {
    resize(script, board, count, board->column_count);
}

void native_MultiboardSetColumnCount(Script *script, Multiboard *board, int32_t count) {
    resize(script, board, board->row_count, count);
}

static void show_parts(BoardCell *cell, bool text, bool icon) {
    cell->hides_text = !text;
    cell->hides_icon = !icon;
}

void native_MultiboardSetItemsStyle(Multiboard *board, bool texts, bool icons) {
    array_each (cell, &board->cells) show_parts(cell, texts, icons);
}

void native_MultiboardSetItemsValue(Script *script, Multiboard *board, const char *text) {
    const char *shown = for_all_cells(script, board, script_shown_text(script, text));
    if (!shown) return;
    array_each (cell, &board->cells) text_set(&cell->text, shown);
}

void native_MultiboardSetItemsValueColor(Multiboard *board, Color color) {
    array_each (cell, &board->cells) cell->ink = ink_of(color);
}

void native_MultiboardSetItemsWidth(Multiboard *board, float width) {
    array_each (cell, &board->cells) cell->width = width;
}

void native_MultiboardSetItemsIcon(Script *script, Multiboard *board, const char *icon) {
    if (!for_all_cells(script, board, icon)) return;
    array_each (cell, &board->cells) text_set(&cell->icon, icon);
}

MultiboardItem *native_MultiboardGetItem(Stage *stage, const Multiboard *board, int32_t row, int32_t column) {
    MultiboardItem *item = pool_add(&stage->boards.multiboard_items);
    *item = (MultiboardItem){item->id, board->id, row, column};
    return item;
}

void native_MultiboardReleaseItem(Stage *stage, MultiboardItem *item) {
    pool_remove(&stage->boards.multiboard_items, item);
}

static BoardCell *cell_of(const Stage *stage, const MultiboardItem *item) {
    const Multiboard *board = pool_get(&stage->boards.multiboards, item->board);
    return board ? multiboard_cell(board, item->row, item->column) : NULL;
}

void native_MultiboardSetItemValue(Script *script, const MultiboardItem *item, const char *text) {
    BoardCell *cell = cell_of(script->stage, item);
    if (cell) text_set(&cell->text, script_shown_text(script, text));
}

void native_MultiboardSetItemStyle(Stage *stage, const MultiboardItem *item, bool text, bool icon) {
    BoardCell *cell = cell_of(stage, item);
    if (cell) show_parts(cell, text, icon);
}

void native_MultiboardSetItemValueColor(Stage *stage, const MultiboardItem *item, Color color) {
    BoardCell *cell = cell_of(stage, item);
    if (cell) cell->ink = ink_of(color);
}

void native_MultiboardSetItemWidth(Stage *stage, const MultiboardItem *item, float width) {
    BoardCell *cell = cell_of(stage, item);
    if (cell) cell->width = width;
}

void native_MultiboardSetItemIcon(Stage *stage, const MultiboardItem *item, const char *icon) {
    BoardCell *cell = cell_of(stage, item);
    if (cell) text_set(&cell->icon, icon);
}
