// Framed icons and small bars, which most panels are made of.
#include "client/hud/parts.h"

#define FRAME 2.0F

const char *proper_name(const Unit *unit) {
    return unit->hero.level && *text_or_empty(hero_name(unit)) ? hero_name(unit) : unit_name(unit);
}

Color life_color(float share) {
    Color middle = RGB(0xF0D020);
    return share > 0.5F ? color_between(middle, RGB(0x30D038), share * 2 - 1)
                        : color_between(RGB(0xE82818), middle, share * 2);
}

float gauge_share(const Hud *hud, const Gauge *gauge) {
    return gauge->max > 0 ? gauge_read(gauge, hud->match->world->time) / gauge->max : 0;
}

void draw_icon(Hud *hud, Area area, IconRef icon) {
    icons_draw(&hud->icons, hud->canvas, area, icon, INK_WHITE, false);
}

bool draw_icon_button(Hud *hud, Hotspot spot, IconRef icon, Color tint, bool is_grey) {
    bool is_hovered = hud_spot(hud, spot), is_live = spot.click && !is_grey;
    if (is_live && hud_is_pressed(hud, spot.area)) tint = color_shaded(tint, 0.7F);
    canvas_fill(hud->canvas, area_inset(spot.area, 1), RGB(0x050506));
    icons_draw(&hud->icons, hud->canvas, area_inset(spot.area, FRAME), icon, tint, is_grey);
    if (is_hovered && is_live) canvas_fill(hud->canvas, area_inset(spot.area, FRAME), RGBA(0xFFF0C8, 36));
    theme_trim(hud->canvas, spot.area, is_live ? TRIM_THIN : TRIM_IRON, INK_WHITE);
    return is_hovered;
}

void draw_badge(Hud *hud, Area slot, int32_t number) {
    float width = number > 999 ? 33 : number > 99 ? 26 : number > 9 ? 19 : 13;
    Area badge = {area_right(slot) - FRAME - width, area_bottom(slot) - FRAME - 15, width, 15};
    canvas_fill(hud->canvas, badge, RGBA(0x050506, 220));
    label_format(hud->canvas, badge, (Lettering){12, INK_WHITE, FACE_BOLD, ALIGN_CENTRE}, "%d", number);
}

// Sparks that run round the edge while it is on, and a still mark in each corner while it is off.
static void draw_autocast(Hud *hud, Area area, bool is_on) {
    enum { SPARKS = 4, TAIL = 5 };
    const Vec2 corners[] = {{area.x, area.y},
                            {area_right(area), area.y},
                            {area_right(area), area_bottom(area)},
                            {area.x, area_bottom(area)}};
    for (int32_t side = 0; side < SPARKS; side++) {
        Vec2 from = corners[side], along = vec2_sub(corners[(side + 1) % SPARKS], from);
        Vec2 back = vec2_sub(corners[(side + SPARKS - 1) % SPARKS], from);
        canvas_triangle(hud->canvas, from, vec2_add(from, vec2_scale(along, 0.17F)),
                        vec2_add(from, vec2_scale(back, 0.17F)), is_on ? INK_GOLD : RGB(0xA88838));
        for (int32_t i = 0; is_on && i < TAIL; i++) {
            float share = (float)fmod(hud->match->clock * 0.7 + i * 0.07, 1);
            emblem_draw(hud->canvas, vec2_add(from, vec2_scale(along, share)), 2 + i * 0.8F, EMBLEM_DISC,
                        RGB(0xFFF0A0));
        }
    }
}

static void draw_cooldown(Hud *hud, Area face, const CardButton *button) {
    float left = time_to_seconds(button->cooldown_left), whole = float_max(time_to_seconds(button->cooldown), left);
    canvas_sweep(hud->canvas, face, left / whole, RGBA(0x04060C, 150));
    int32_t seconds = float_to_int(ceilf(left));
    // A long wait is shown by the sweep alone, which leaves the icon in view.
    if (seconds >= 100) return;
    emblem_draw(hud->canvas, area_centre(face), 24, EMBLEM_DISC, RGBA(0x04060C, 190));
    label_format(hud->canvas, face, (Lettering){14, INK_WHITE, FACE_BOLD, ALIGN_CENTRE}, "%d", seconds);
}

bool draw_card_button(Hud *hud, Hotspot spot, const CardButton *button) {
    Color tint = button->lacks_mana && !button->is_disabled ? RGB(0x5C70FF) : INK_WHITE;
    bool is_hovered = draw_icon_button(hud, spot, button->icon, tint, button->is_disabled);
    Area face = area_inset(spot.area, FRAME);
    if (button->cooldown_left > 0) draw_cooldown(hud, face, button);
    if (button->is_active) canvas_outline(hud->canvas, face, 2, RGBA(0x58F050, 220));
    if (button->autocast_order && !button->is_disabled) draw_autocast(hud, face, button->is_autocast);
    if (button->has_count) draw_badge(hud, spot.area, button->count);
    return is_hovered;
}

void draw_vitals(Hud *hud, Area area, const Unit *unit) {
    float life = gauge_share(hud, &unit->widget.life);
    theme_bar(hud->canvas, area, life, life_color(life));
    area.y += area.height - 1;
    if (unit->mana.max > 0) theme_bar(hud->canvas, area, gauge_share(hud, &unit->mana), COLOR_MANA);
}

bool aim_at_unit(Hud *hud, const Unit *unit) {
    if (!controls_are_aiming(hud->controls)) return false;
    if (hud->controls->aiming.takes_widget)
        controls_order_at(hud->controls, hud->match, unit_position(unit), &unit->widget);
    return true;
}
