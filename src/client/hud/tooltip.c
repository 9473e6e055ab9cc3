#include "client/hud/card/tips.h"
#include "client/hud/parts.h"

#define WIDTH 300.0F
#define PADDING 10.0F
#define COST_HEIGHT 22.0F
#define RULE_HEIGHT 10.0F

static void forget(Tooltip *tooltip) {
    free(tooltip->title);
    free(tooltip->needs);
    free(tooltip->body);
    *tooltip = (Tooltip){0};
}

void tooltip_show(Hud *hud, Tooltip tooltip) {
    forget(&hud->tooltip);
    hud->tooltip = tooltip;
}

void tooltip_of_texts(Hud *hud, Area anchor, const char *title, const char *body) {
    const Content *content = hud->match->content;
    tooltip_show(hud, (Tooltip){tip_fill(content, title), .body = tip_fill(content, body), .anchor = anchor});
}

static const char *note_on(const CardButton *button) {
    if (button->autocast_order)
        return button->is_autocast ? "Right-click to stop using it automatically."
                                   : "Right-click to use it automatically.";
    return button->has_count && !button->count && button->verb ? "Out of stock." : NULL;
}

void tooltip_of_button(Hud *hud, const CardButton *button, const Player *buyer) {
    const Content *content = hud->match->content;
    char *body = tip_fill(content, button->description);
    const char *note = note_on(button);
    tooltip_show(hud, (Tooltip){tip_title(content, button), tip_needs(hud->match->world, buyer, button),
                                text_format("%s%s|cffc3dbff%s", body, note && *body ? "\n" : "", text_or_empty(note)),
                                button->cost, .mana_cost = button->mana_cost});
    free(body);
}

static void draw_price(Hud *hud, Area *row, IconSymbol symbol, int32_t amount, bool is_short) {
    if (amount <= 0) return;
    draw_icon(hud, area_around(area_centre(area_cut_left(row, 20)), 18, 18), symbol_icon(symbol));
    area_cut_left(row, 3);
    Lettering style = {14, is_short ? INK_BAD : INK_GOLD, .face = FACE_BOLD};
    area_cut_left(row, label_format(hud->canvas, *row, style, "%d", amount) + 12);
}

static void draw_prices(Hud *hud, Area row, const Tooltip *tooltip) {
    const Player *viewer = hud->match->viewer;
    const Unit *leader = controls_leader(hud->controls, hud->match);
    Cost cost = tooltip->cost;
    draw_price(hud, &row, ICON_GOLD, cost.gold, purse_check(viewer, (Cost){.gold = cost.gold}) != ACCEPTED);
    draw_price(hud, &row, ICON_LUMBER, cost.lumber, purse_check(viewer, (Cost){.lumber = cost.lumber}) != ACCEPTED);
    draw_price(hud, &row, ICON_FOOD, cost.food, purse_check(viewer, (Cost){.food = cost.food}) != ACCEPTED);
    draw_price(hud, &row, ICON_MANA, tooltip->mana_cost,
               leader && gauge_read(&leader->mana, hud->match->world->time) < (float)tooltip->mana_cost);
}

static Area place(const Hud *hud, Area anchor, Vec2 size) {
    Area block = hud->layout.card_block, area = {area_right(block) - size.x - 4, block.y - size.y - 4, size.x, size.y};
    if (anchor.width > 0) {
        area.x = float_clamp(area_centre(anchor).x - size.x / 2, 4, hud->canvas->width - size.x - 4);
        area.y = anchor.y > hud->canvas->height / 2 ? anchor.y - size.y - 6 : area_bottom(anchor) + 6;
    }
    area.y = float_max(area.y, 0);
    return area;
}

static void draw(Hud *hud, const Tooltip *tooltip) {
    Canvas *canvas = hud->canvas;
    const Lettering title_style = {15, INK_WHITE, .face = FACE_BOLD}, needs_style = {13.5F, .color = RGB(0xFFF050)},
                    body_style = {.size = 13.5F};
    Vec2 title = label_measure(canvas, title_style, WIDTH, tooltip->title),
         needs = label_measure(canvas, needs_style, WIDTH, tooltip->needs),
         body = label_measure(canvas, body_style, WIDTH, tooltip->body);
    bool has_price =
        tooltip->cost.gold > 0 || tooltip->cost.lumber > 0 || tooltip->cost.food > 0 || tooltip->mana_cost > 0;
    float width = tooltip->anchor.width > 0 ? float_max(title.x, body.x) + 1 : WIDTH;
    float height = title.y + has_price * COST_HEIGHT + needs.y + (body.y > 0) * RULE_HEIGHT + body.y;
    Area area = place(hud, tooltip->anchor, (Vec2){width + 2 * PADDING, height + 2 * PADDING});
    theme_sheet(canvas, area);
    area = area_inset(area, PADDING);
    label_draw(canvas, area_cut_top(&area, title.y), title_style, tooltip->title);
    if (has_price) draw_prices(hud, area_cut_top(&area, COST_HEIGHT), tooltip);
    label_draw(canvas, area_cut_top(&area, needs.y), needs_style, tooltip->needs);
    if (body.y > 0) theme_rule(canvas, area_cut_top(&area, RULE_HEIGHT));
    label_draw(canvas, area, body_style, tooltip->body);
}

void tooltip_draw(Hud *hud) {
    if (hud->tooltip.title && hud_has(hud, FEATURE_USER_UI)) draw(hud, &hud->tooltip);
    forget(&hud->tooltip);
}
