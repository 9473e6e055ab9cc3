// The strip along the top: menu buttons, the day clock, resources and upkeep.
#include "client/hud/parts.h"

#include <stdio.h>

enum { BUTTON_QUESTS, BUTTON_MENU, BUTTON_LOG, BUTTON_CHAT, BUTTON_COUNT };
#define CLOCK_SIZE 62.0F
#define AMOUNT_WIDTH 92.0F
#define AMOUNTS_WIDTH (3 * AMOUNT_WIDTH + 14)

static void click_button(Hud *hud, const Hotspot *spot, Press press) {
    if (press.is_right) return;
    hud->controls->cue = CUE_CLICKED;
    if (spot->index == BUTTON_MENU) hud->controls->wants_menu = true;
    if (spot->index == BUTTON_CHAT) hud->is_chatting = !hud->is_chatting && !hud->match->is_spectator;
    if (spot->index == BUTTON_QUESTS) sheets_toggle(hud, SHEET_QUESTS);
    if (spot->index == BUTTON_LOG) sheets_toggle(hud, SHEET_LOG);
}

static void draw_buttons(Hud *hud, Area row) {
    static const char *const texts[BUTTON_COUNT] = {"Quests |cffb8bcc8F9", "Menu |cffb8bcc8F10", "Log |cffb8bcc8F12",
                                                    "Chat |cffb8bcc8Enter"};
    const Match *match = hud->match;
    for (int32_t i = 0; i < BUTTON_COUNT; i++) {
        Area area = area_cut_left(&row, 92);
        area_cut_left(&row, 3);
        bool is_hovered = hud_spot(hud, (Hotspot){area, click_button, .index = i});
        theme_button(hud->canvas, area, is_hovered, hud_is_pressed(hud, area), true);
        if (i == BUTTON_QUESTS && !interval_is_over(match->stage->quest_log.button_flash, match->stage_time))
            canvas_fill(hud->canvas, area_inset(area, 2), color_faded(INK_GOLD, 0.5F * hud_pulse(hud, 1.5)));
        label_line(hud->canvas, area, (Lettering){12.5F, is_hovered ? INK_WHITE : INK_GOLD, FACE_BOLD, ALIGN_CENTRE},
                   texts[i]);
    }
}

// The sun by day and the moon by night cross the dial from left to right.
static void draw_clock(Hud *hud, Vec2 centre) {
    const Constants *constants = &hud->match->content->constants;
    const Daylight *daylight = &hud->match->world->daylight;
    float day = constants->dusk - constants->dawn,
          since = daylight->hour - (daylight->is_night ? constants->dusk : constants->dawn);
    if (since < 0) since += constants->day_hours;
    float share = float_clamp(since / (daylight->is_night ? constants->day_hours - day : day), 0, 1);
    float height = float_min(sinf(share * PI) * 6, 1), angle = PI * (0.9F - 0.8F * share);
    Color sky = color_between(RGB(0xC8703C), daylight->is_night ? RGB(0x10163A) : RGB(0x4C8FDC), height);
    Canvas *canvas = hud->canvas;
    emblem_draw(canvas, centre, CLOCK_SIZE - 6, EMBLEM_DISC, sky);
    emblem_draw(canvas, (Vec2){centre.x + 13 * cosf(angle), centre.y - 13 * sinf(angle)}, 21,
                daylight->is_night ? EMBLEM_MOON : EMBLEM_SUN, daylight->is_night ? RGB(0xE4ECFF) : RGB(0xFFE870));
    emblem_draw(canvas, centre, CLOCK_SIZE, EMBLEM_BEZEL, INK_WHITE);
    int32_t minutes = float_to_int(daylight->hour * 60);
    label_format(canvas, area_around((Vec2){centre.x, centre.y + 11}, 50, 14),
                 (Lettering){12, INK_WHITE, FACE_BOLD, ALIGN_CENTRE}, "%d:%02d", minutes / 60, minutes % 60);
    Area area = area_around(centre, CLOCK_SIZE - 10, CLOCK_SIZE);
    if (hud_spot(hud, (Hotspot){.area = area}))
        tooltip_of_texts(hud, area, daylight->is_night ? "Night" : "Day",
                         "At night, most units see less far and creeps sleep.");
}

static Area take_well(Hud *hud, Area *row, float width, const char *title, const char *body) {
    Area area = area_cut_right(row, width);
    area_cut_right(row, 3);
    theme_well(hud->canvas, area);
    if (hud_spot(hud, (Hotspot){.area = area})) tooltip_of_texts(hud, area, title, body);
    return area;
}

static void draw_amount(Hud *hud, Area well, IconSymbol symbol, Color ink, const char *text) {
    draw_icon(hud, area_around(area_centre(area_cut_left(&well, 24)), 18, 18), symbol_icon(symbol));
    well.width -= 7;
    label_line(hud->canvas, well, (Lettering){14, ink, FACE_BOLD, ALIGN_RIGHT}, text);
}

static void draw_upkeep(Hud *hud, Area *row) {
    const UpkeepTier *tiers = hud->match->content->constants.upkeep;
    int32_t rate = hud->match->viewer->states[STATE_GOLD_UPKEEP_RATE];
    const char *key = rate <= 0 ? "UPKEEP_NONE" : rate <= tiers[1].gold_rate ? "UPKEEP_LOW" : "UPKEEP_HIGH";
    char body[96];
    snprintf(body, sizeof body, "You keep |cffffcc00%d%%|r of the gold that you mine. A larger army leaves you less.",
             100 - rate);
    // Maps often put their own name here.
    const char *text = content_interface_string(hud->match->content, key);
    Lettering style = {13, .face = FACE_BOLD, .align = ALIGN_CENTRE};
    float spare = (row->width - CLOCK_SIZE) / 2 - AMOUNTS_WIDTH;
    float width = float_clamp(label_measure(hud->canvas, style, NO_WRAP, text).x + 16, 100, spare);
    label_line(hud->canvas, area_inset(take_well(hud, row, width, "Upkeep", body), 4), style, text);
}

static void draw_resources(Hud *hud, Area row) {
    const int32_t *states = hud->match->viewer->states;
    int32_t food_cap = int_min(states[STATE_FOOD_CAP], states[STATE_FOOD_CEILING]), food = states[STATE_FOOD_USED];
    bool is_limited = states[STATE_FOOD_CEILING] > 0 && (food_cap > 0 || food > 0);
    char text[32];
    draw_upkeep(hud, &row);
    snprintf(text, sizeof text, is_limited ? "%d / %d" : "%d", food, food_cap);
    draw_amount(hud,
                take_well(hud, &row, AMOUNT_WIDTH, "Food", "What your units eat, and what your buildings provide."),
                ICON_FOOD, is_limited && food > food_cap ? INK_BAD : INK_PLAIN, text);
    snprintf(text, sizeof text, "%d", states[STATE_LUMBER]);
    draw_amount(hud, take_well(hud, &row, AMOUNT_WIDTH, "Lumber", "Workers cut it from trees."), ICON_LUMBER, INK_PLAIN,
                text);
    snprintf(text, sizeof text, "%d", states[STATE_GOLD]);
    draw_amount(hud, take_well(hud, &row, AMOUNT_WIDTH, "Gold", "Workers fetch it from mines."), ICON_GOLD, INK_PLAIN,
                text);
}

void top_bar_draw(Hud *hud) {
    Area bar = hud->layout.top_bar, frame = {bar.x, bar.y - 8, bar.width, bar.height + 8};
    hud_spot(hud, (Hotspot){.area = bar});
    theme_stone(hud->canvas, area_inset(frame, 1), 0.9F);
    theme_trim(hud->canvas, frame, TRIM_THIN, INK_WHITE);
    Area row = {bar.x + 6, bar.y + 2, bar.width - 12, bar.height - 7};
    draw_buttons(hud, row);
    draw_resources(hud, row);
    draw_clock(hud, (Vec2){area_centre(bar).x, bar.y + CLOCK_SIZE / 2 - 2});
}
