// The middle of the console: who is selected, and how it fares.
#include "client/hud/card/tips.h"
#include "client/hud/parts.h"

#include <stdio.h>

#define NAME_HEIGHT 23.0F
#define BAR_HEIGHT 17.0F
#define BUFF_SIZE 22.0F

static void draw_name(Hud *hud, Area *area, const char *name) {
    label_line(hud->canvas, area_cut_top(area, NAME_HEIGHT), (Lettering){19, INK_GOLD, FACE_TITLE, ALIGN_CENTRE}, name);
}

static Area draw_captioned_bar(Hud *hud, Area row, float share, Color color, const char *caption) {
    Area bar = area_around(area_centre(row), float_min(row.width - 8, 280), row.height - 2);
    theme_bar(hud->canvas, bar, share, color);
    label_line(hud->canvas, bar, (Lettering){12, INK_WHITE, FACE_BOLD, ALIGN_CENTRE}, caption);
    return bar;
}

static void draw_experience(Hud *hud, Area row, const Unit *unit) {
    const Constants *constants = &hud->match->content->constants;
    const Hero *hero = &unit->hero;
    int32_t reached = level_table_at(constants->experience_needed, hero->level),
            next = level_table_at(constants->experience_needed, hero->level + 1);
    bool is_top = hero->level >= constants->max_hero_level || next <= reached;
    char text[160];
    snprintf(text, sizeof text, "Level %d %s", hero->level, unit_name(unit));
    float share = is_top ? 1 : ((float)hero->experience - reached) / ((float)next - reached);
    Area bar = draw_captioned_bar(hud, row, share, RGB(0x8A48C8), text);
    snprintf(text, sizeof text, is_top ? "%d, at the highest level" : "%d / %d", hero->experience, next);
    if (hud_spot(hud, (Hotspot){.area = bar})) tooltip_of_texts(hud, bar, "Experience", text);
}

static void draw_timed_life(Hud *hud, Area row, const Countdown *life) {
    float left =
        time_to_seconds(life->is_held ? life->held_remaining : alarm_remaining(hud->match->world, life->alarm));
    char text[32];
    snprintf(text, sizeof text, "%.0f s left", ceilf(left));
    draw_captioned_bar(hud, row, left / float_max(time_to_seconds(life->length), left), RGB(0x8A48C8), text);
}

static void draw_subtitle(Hud *hud, Area row, const Unit *unit) {
    const World *world = hud->match->world;
    Lettering style = {13, INK_DIM, .align = ALIGN_CENTRE};
    // An illusion must not give itself away.
    bool is_disguised = unit->summon.is_illusion && !player_is_ally(unit->owner, hud->match->viewer);
    if (!is_disguised && (alarm_remaining(world, unit->timed_life.alarm) || unit->timed_life.held_remaining))
        draw_timed_life(hud, row, &unit->timed_life);
    else if (unit->hero.level)
        draw_experience(hud, row, unit);
    else if (unit_is_creep(world, unit) && unit->type->level > 0)
        label_format(hud->canvas, row, style, "Level %d", unit->type->level);
    else if (unit->owner != hud->match->viewer && !player_is_neutral(world, unit->owner))
        label_line(hud->canvas, row, style, unit->owner->name);
    else
        theme_rule(hud->canvas, row);
}

static void draw_buffs(Hud *hud, Area row, const Unit *unit) {
    array_each (buff, &unit->buffs) {
        const BuffType *type = content_buff(hud->match->content, buff->type_id);
        if (!type || buff->flags & BUFF_TIMED_LIFE || unit_buff(unit, buff->type_id) != buff || row.width < BUFF_SIZE)
            continue;
        Area slot = area_cut_left(&row, BUFF_SIZE);
        area_cut_left(&row, 2);
        Time left = alarm_remaining(hud->match->world, buff->alarm);
        bool is_ending = left > 0 && left < 5 * (Time)SECOND && !(buff->flags & BUFF_AURA);
        Color tint = color_shaded(INK_WHITE, is_ending ? 0.4F + 0.6F * hud_pulse(hud, 2) : 1);
        if (draw_icon_button(hud, (Hotspot){.area = slot}, row_icon(FROM_BUFF, &type->row), tint, false))
            tooltip_of_texts(hud, slot, *type->row.tip ? type->row.tip : type->row.name, type->row.description);
        canvas_outline(hud->canvas, slot, 1, color_shaded(buff->flags & BUFF_POSITIVE ? INK_GOOD : INK_BAD, 0.75F));
    }
}

static void draw_unit(Hud *hud, Area area, const Unit *unit) {
    const Match *match = hud->match;
    bool is_open = match->is_spectator || match_controls(match, unit) ||
                   player_has_alliance(unit->owner, match->viewer, ALLIANCE_SHARED_VISION);
    draw_name(hud, &area, proper_name(unit));
    if (is_open && (unit->is_site || unit->production.queue.count)) {
        queue_panel_draw(hud, area, unit);
        return;
    }
    draw_subtitle(hud, area_cut_top(&area, BAR_HEIGHT), unit);
    area = area_around(area_centre(area), float_min(area.width, 340), area.height);
    Area buffs = area_cut_bottom(&area, BUFF_SIZE);
    if (is_open || !unit->summon.is_illusion) draw_buffs(hud, buffs, unit);
    unit_figures_draw(hud, area_inset(area, 1), unit);
}

static void draw_thing(Hud *hud, Area area, IconRef icon, const char *name, const char *description) {
    draw_name(hud, &area, name);
    theme_rule(hud->canvas, area_cut_top(&area, 12));
    draw_icon_button(hud, (Hotspot){.area = {area.x + 4, area.y + 4, 48, 48}}, icon, INK_WHITE, false);
    area_cut_left(&area, 62);
    char *text = tip_fill(hud->match->content, description);
    canvas_clip(hud->canvas, &area);
    label_draw(hud->canvas, area, (Lettering){.size = 13.5F}, text);
    canvas_clip(hud->canvas, NULL);
    free(text);
}

static void draw_item(Hud *hud, Area area, const Item *item) {
    const Captions *captions = &hud->match->stage->captions;
    const char *description = caption_of_item(captions, item, CAPTION_GROUND_DESCRIPTION);
    draw_thing(hud, area, item_icon(captions, item), caption_of_item(captions, item, CAPTION_NAME),
               *description ? description : caption_of_item(captions, item, CAPTION_DESCRIPTION));
}

void unit_panel_draw(Hud *hud, Area area) {
    theme_well(hud->canvas, area);
    area = area_inset(area, 5);
    const Widget *widget = world_widget(hud->match->world, hud->controls->leader);
    const Unit *unit = widget_as(widget, KIND_UNIT);
    const Item *item = widget_as(widget, KIND_ITEM);
    const Destructable *destructable = widget_as(widget, KIND_DESTRUCTABLE);
    if (hud->controls->selection.count > 1)
        group_panel_draw(hud, area);
    else if (unit)
        draw_unit(hud, area, unit);
    else if (item)
        draw_item(hud, area, item);
    else if (destructable)
        draw_thing(hud, area, row_icon(FROM_DESTRUCTABLE, &destructable->type->row), destructable->type->row.name,
                   NULL);
    else
        label_line(hud->canvas, area, (Lettering){20, RGBA(0xFFD257, 70), FACE_TITLE, ALIGN_CENTRE},
                   hud->match->content->map.name);
}
