// The panels at the top right: a multiboard, a leaderboard under it, and timer dialogs beside them.
#include "client/hud/parts.h"

#include "client/model/team_color.h"

#define TITLE_HEIGHT 26.0F
#define ROW_HEIGHT 18.0F
#define PADDING 8.0F
#define GAP 4.0F
#define TEXT_SIZE 13.0F
#define NARROWEST 170.0F

static Color ink_or(Ink ink, Color usual) {
    // Scripts often pass a transparency where an opacity is meant.
    return ink.is_set ? (Color){ink.color.red, ink.color.green, ink.color.blue, 255} : usual;
}

static Lettering title_style(Color ink) { return (Lettering){14, ink, FACE_BOLD, ALIGN_CENTRE}; }

static float text_width(const Hud *hud, Lettering style, const char *text) {
    return label_measure(hud->canvas, style, NO_WRAP, text).x;
}

// Takes a panel off the top of the room, at its right.
static Area take_panel(Hud *hud, Area *room, float width, float height) {
    Area strip = area_cut_top(room, float_min(height, room->height));
    Area panel = area_cut_right(&strip, float_min(width, strip.width));
    area_cut_top(room, GAP);
    theme_sheet(hud->canvas, panel);
    return panel;
}

static float cell_width(const BoardCell *cell) { return float_clamp(cell->width, 0, 1) * UNITS_PER_SCREEN_UNIT; }

static float widest_row(const Multiboard *board) {
    float widest = 0;
    for (int32_t row = 0; row < board->row_count; row++) {
        float width = 0;
        for (int32_t column = 0; column < board->column_count; column++)
            width += cell_width(multiboard_cell(board, row, column));
        widest = float_max(widest, width);
    }
    return widest;
}

static void draw_cell(Hud *hud, Area area, const BoardCell *cell) {
    if (area.width <= 0) return;
    if (!cell->hides_icon) {
        Area icon = area_inset(area_cut_left(&area, area.height), 1);
        if (cell->icon && *cell->icon) draw_icon(hud, icon, (IconRef){FROM_PATH, .path = cell->icon});
        area_cut_left(&area, 2);
    }
    Lettering style = {TEXT_SIZE * area.height / ROW_HEIGHT, .color = ink_or(cell->ink, INK_WHITE)};
    if (!cell->hides_text && area.width > 0) label_line(hud->canvas, area, style, cell->text);
}

static void click_minimize(Hud *hud, UNUSED const Hotspot *spot, UNUSED Press press) {
    hud->flips_multiboard = !hud->flips_multiboard;
    hud->controls->cue = CUE_CLICKED;
}

static void draw_minimize_button(Hud *hud, Area area, bool is_minimized) {
    theme_button(hud->canvas, area, hud_spot(hud, (Hotspot){area, .click = click_minimize}), hud_is_pressed(hud, area),
                 true);
    Vec2 c = area_centre(area);
    float down = is_minimized ? 2.5F : -2.5F;
    canvas_triangle(hud->canvas, (Vec2){c.x - 5, c.y - down}, (Vec2){c.x + 5, c.y - down}, (Vec2){c.x, c.y + down},
                    INK_GOLD);
}

// Returns its width.
static float draw_multiboard(Hud *hud, Area *room, const Multiboard *board) {
    if (board->is_minimized != hud->script_minimized) hud->flips_multiboard = false;
    hud->script_minimized = board->is_minimized;
    bool is_minimized = board->is_minimized != hud->flips_multiboard;
    int32_t rows = is_minimized ? 0 : board->row_count;
    Lettering style = title_style(ink_or(board->title_ink, INK_GOLD));
    // A tall board gets smaller print before it loses rows.
    float row_height =
        float_clamp((room->height - TITLE_HEIGHT - PADDING - 1) / (float)int_max(rows, 1), 12, ROW_HEIGHT);
    float width =
        float_max(rows ? widest_row(board) : 0, text_width(hud, style, board->title) + TITLE_HEIGHT) + 2 * PADDING;
    Area panel = take_panel(hud, room, width, TITLE_HEIGHT + (rows ? rows * row_height + PADDING : 0));
    Area title = area_cut_top(&panel, TITLE_HEIGHT);
    draw_minimize_button(hud, area_inset(area_cut_right(&title, TITLE_HEIGHT), 3), is_minimized);
    label_line(hud->canvas, title, style, board->title);
    if (rows) theme_rule(hud->canvas, area_cut_top(&panel, 2));
    for (int32_t row = 0; row < rows && panel.height >= row_height; row++) {
        Area line = area_cut_top(&panel, row_height);
        area_cut_left(&line, PADDING);
        for (int32_t column = 0; column < board->column_count; column++) {
            const BoardCell *cell = multiboard_cell(board, row, column);
            draw_cell(hud, area_cut_left(&line, float_min(cell_width(cell), line.width)), cell);
        }
    }
    return panel.width;
}

static void draw_leaderboard_row(Hud *hud, Area line, const Leaderboard *board, const LeaderboardRow *row) {
    const Player *player = world_player(hud->match->world, row->player_slot);
    Color usual = player ? color_between(team_color(player->color), INK_WHITE, 0.25F) : INK_WHITE;
    Lettering label = {TEXT_SIZE, .color = ink_or(row->style.label_ink, ink_or(board->style.label_ink, usual))};
    Lettering value = {TEXT_SIZE, ink_or(row->style.value_ink, ink_or(board->style.value_ink, usual)), FACE_BOLD,
                       ALIGN_RIGHT};
    if (!row->style.hides_value && !board->style.hides_value)
        line.width -= label_format(hud->canvas, line, value, "%d", row->value);
    if (!row->style.hides_label && !board->style.hides_label) label_line(hud->canvas, line, label, row->label);
}

static float draw_leaderboard(Hud *hud, Area *room, const Leaderboard *board) {
    const float value_width = 56, widest = 420;
    Lettering style = title_style(ink_or(board->style.label_ink, INK_GOLD));
    const char *title = board->hides_title ? NULL : board->title;
    Vec2 title_size = label_measure(hud->canvas, style, widest, title);
    float width = float_max(NARROWEST, title_size.x + 1), title_height = title_size.y > 0 ? title_size.y + 6 : 0;
    array_each (row, &board->rows)
        width = float_max(width, text_width(hud, (Lettering){.size = TEXT_SIZE}, row->label) + value_width);
    Area panel = take_panel(hud, room, float_min(width, widest) + 2 * PADDING,
                            title_height + board->rows.count * ROW_HEIGHT + 2 * PADDING);
    Area inside = area_inset(panel, PADDING);
    label_draw(hud->canvas, area_cut_top(&inside, title_size.y), style, title);
    if (title_height > 0 && board->rows.count) theme_rule(hud->canvas, area_cut_top(&inside, 6));
    array_each (row, &board->rows)
        if (inside.height >= ROW_HEIGHT - 1) draw_leaderboard_row(hud, area_cut_top(&inside, ROW_HEIGHT), board, row);
    return panel.width;
}

static float seconds_left(const Match *match, const TimerDialog *dialog) {
    const Timer *timer = pool_get(&match->script->timers, dialog->timer);
    Time left = timer ? timer_remaining(match->world, timer) : interval_end(dialog->countdown) - match->stage_time;
    return float_max(time_to_seconds(left) * dialog->speed, 0);
}

static void draw_timer(Hud *hud, Area *room, const TimerDialog *dialog) {
    const float time_width = 66;
    const char *title =
        dialog->title ? dialog->title : content_interface_string(hud->match->content, "TIMER_COUNTDOWN");
    Lettering style = {TEXT_SIZE, ink_or(dialog->title_ink, INK_GOLD), .face = FACE_BOLD};
    float width = float_clamp(text_width(hud, style, title) + time_width, NARROWEST, 320) + 2 * PADDING;
    Area line = take_panel(hud, room, width, TITLE_HEIGHT);
    line = area_around(area_centre(line), line.width - 2 * PADDING, line.height);
    int32_t left = float_to_int(ceilf(seconds_left(hud->match, dialog)));
    Lettering digits = {14, ink_or(dialog->time_ink, INK_WHITE), FACE_BOLD, ALIGN_RIGHT};
    line.width -= left >= 3600
                      ? label_format(hud->canvas, line, digits, "%d:%02d:%02d", left / 3600, left / 60 % 60, left % 60)
                      : label_format(hud->canvas, line, digits, "%d:%02d", left / 60, left % 60);
    label_line(hud->canvas, line, style, title);
}

void boards_draw(Hud *hud) {
    const Boards *boards = &hud->match->stage->boards;
    const Multiboard *multiboard = pool_get(&boards->multiboards, boards->shown_multiboard);
    const Leaderboard *leaderboard = pool_get(&boards->leaderboards, boards->leaderboard_of[hud->match->viewer->slot]);
    Area console = hud->layout.console;
    Area room = {console.x + 60, TOP_BAR_HEIGHT + GAP, console.width - 60 - GAP, console.y - TOP_BAR_HEIGHT - 2 * GAP},
         beside = room;
    float taken = multiboard && !boards->suppresses_multiboards ? draw_multiboard(hud, &room, multiboard) : 0;
    if (leaderboard && leaderboard->is_shown && room.height > TITLE_HEIGHT)
        taken = float_max(taken, draw_leaderboard(hud, &room, leaderboard));
    // Timers keep clear of the clock, and go under the boards when those leave them no room.
    if (taken > 0) area_cut_right(&beside, taken + GAP);
    if (area_right(beside) - NARROWEST < hud->canvas->width / 2 + 50)
        beside = room.height > 3 * TITLE_HEIGHT ? room : beside;
    pool_each (dialog, &boards->timer_dialogs)
        if (dialog->is_shown && beside.height >= TITLE_HEIGHT) draw_timer(hud, &beside, dialog);
}
