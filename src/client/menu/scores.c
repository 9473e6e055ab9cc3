#include "client/menu/scores.h"

#include "client/menu/parts.h"
#include "client/model/team_color.h"

enum { NAME_WIDTH = 230, ROW_HEIGHT = 32 };

static const struct {
    const char *heading;
    Score score;
} columns[] = {
    {"Units|ntrained", SCORE_UNITS_TRAINED},
    {"Units|nkilled", SCORE_UNITS_KILLED},
    {"Heroes|nkilled", SCORE_HEROES_KILLED},
    {"Buildings|nraised", SCORE_STRUCTURES_BUILT},
    {"Buildings|nrazed", SCORE_STRUCTURES_RAZED},
    {"Items|nfound", SCORE_ITEMS_GAINED},
    {"Gold|nmined", SCORE_GOLD_MINED},
    {"Lumber|ncut", SCORE_LUMBER_GATHERED},
};

static bool is_listed(const Match *match, const Player *player) {
    bool has_played = player->slot_state != SLOT_EMPTY || player->outcome != OUTCOME_NONE;
    return !player_is_neutral(match->world, player) && has_played && player->is_on_score_screen;
}

static void draw_player(Canvas *canvas, Area row, const Match *match, const Player *player) {
    if (player == match->viewer) canvas_fill(canvas, row, RGBA(0xFFD257, 26));
    Area name = area_cut_left(&row, NAME_WIDTH);
    canvas_fill(canvas, area_inset(area_cut_left(&name, ROW_HEIGHT), 8), team_color(player->color));
    bool has_won = player->outcome == OUTCOME_VICTORY;
    label_line(canvas, area_cut_right(&name, 56), (Lettering){12, has_won ? INK_GOOD : INK_DIM, .align = ALIGN_RIGHT},
               outcome_name(player->outcome));
    label_line(canvas, name, (Lettering){.size = 16}, player->name);
    float width = row.width / COUNT_OF(columns);
    for (int32_t i = 0; i < COUNT_OF(columns); i++)
        label_format(canvas, area_cut_left(&row, width), (Lettering){16, .align = ALIGN_CENTRE}, "%d",
                     player->scores[columns[i].score]);
}

static void draw_headings(Canvas *canvas, Area row) {
    row.width = ui_scroll_width(row);
    area_cut_left(&row, NAME_WIDTH);
    float width = row.width / COUNT_OF(columns);
    for (int32_t i = 0; i < COUNT_OF(columns); i++)
        label_draw(canvas, area_cut_left(&row, width), (Lettering){13, INK_GOLD, .align = ALIGN_CENTRE},
                   columns[i].heading);
}

bool scores_draw(Ui *ui, const Match *match, Scroll *scroll) {
    Outcome outcome = match->viewer->outcome;
    int32_t count = 0, seconds = (int32_t)(match->world->time / SECOND);
    pool_each (player, &match->world->players) count += is_listed(match, player);
    ui_backdrop(ui);
    Area body = ui_panel(
        ui,
        area_around(area_centre(canvas_area(ui->canvas)), 920, float_clamp(220 + (float)count * ROW_HEIGHT, 380, 680)),
        outcome == OUTCOME_VICTORY  ? "Victory"
        : outcome == OUTCOME_DEFEAT ? "Defeat"
                                    : "Scores");
    label_format(ui->canvas, menu_row(&body), (Lettering){16, .align = ALIGN_CENTRE}, "%s|r, after %d:%02d",
                 match->content->map.name, seconds / 60, seconds % 60);
    Area footer = area_cut_bottom(&body, MENU_ROW);
    area_cut_bottom(&body, MENU_GAP);
    draw_headings(ui->canvas, area_cut_top(&body, 38));
    Area rows = ui_scroll_begin(ui, body, (float)count * ROW_HEIGHT, scroll);
    pool_each (player, &match->world->players)
        if (is_listed(match, player)) draw_player(ui->canvas, area_cut_top(&rows, ROW_HEIGHT), match, player);
    ui_scroll_end(ui);
    return ui_button(ui, area_cut_right(&footer, MENU_BUTTON_WIDTH), "Continue") || ui_take_key(ui, SDLK_RETURN) ||
           ui_take_key(ui, SDLK_ESCAPE);
}
